#!/usr/bin/env bash
# Tests `serve` and `join` over real sockets on the loopback address, with both builds of the tool.
#   tests/online.sh build/host/otoshimono-cli build/otoshimono-cli.exe
set -uo pipefail

host_tool=$1 windows_tool=$2
work=$(mktemp -d)
declare -A pids=()
trap 'kill -KILL "${pids[@]}" 2>/dev/null; rm -rf "$work"' EXIT
export WINEDEBUG=-all LC_ALL=C.UTF-8
passed=0 failed=0

# check WHAT COMMAND...
check() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED $1"
        tail -n 5 "$work"/*.out "$work"/*.err
    fi
}

# start NAME host|windows ARGUMENT...
start() {
    local tool=("$host_tool")
    [ "$2" = host ] || tool=(wine "$windows_tool")
    "${tool[@]}" "${@:3}" >"$work/$1.out" 2>"$work/$1.err" </dev/null &
    pids[$1]=$!
}

# ends NAME STATUS
ends() {
    wait "${pids[$1]}"
    local status=$?
    unset "pids[$1]"
    [ "$status" = "$2" ]
}

# says FILE TEXT [TIMES]: waits until it does.
says() {
    local until=$((SECONDS + 120))
    until [ "$(grep -cF -- "$2" "$work/$1")" -ge "${3:-1}" ]; do
        [ "$SECONDS" -lt "$until" ] || return 1
        sleep 0.05
    done
}

address_of() {
    says "$1.out" '{"listening":"' && head -n 1 "$work/$1.out" | cut -d'"' -f4
}

# join NAME host|windows ADDRESS ROOM ARGUMENT...
join() {
    start "$1" "$2" join "$3" --room "$4" --name "$1" --out "$work/$1.otr" "${@:5}"
}

prints_as_verify() {
    [ "$("$host_tool" verify "$work/$1.otr")" = "$(tr -d '\r' <"$work/$1.out")" ]
}

start linux host serve --listen 127.0.0.1:0
start windows windows serve --listen 127.0.0.1:0
linux=$(address_of linux) windows=$(address_of windows)

# A whole match plays on the Windows server, while the rest is tried on the other.
join strong host "$windows" whole --game lines --level 5 --rounds 1
says windows.out '"name":"strong"'
join weak windows "$windows" WHOLE --game lines --level 1
check 'a match begins' says windows.out '"event":"match-began"'
join watcher host "$windows" whole --watch

join 'ゆ"き' host "$linux" three --players 3 --game tsu
check 'a name is escaped' says linux.out '{"event":"joined","room":1,"name":"ゆ\"き"}'
join stays windows "$linux" three
join leaves host "$linux" three
check 'the first to come says how many play' says linux.out '"event":"match-began"'
check 'all three were there by then' says linux.out '"event":"joined"' 3
join fourth host "$linux" three
check 'a full room fails' ends fourth 1
check 'and says so' says fourth.err 'the room is full'
check 'and leaves no file' test ! -e "$work/fourth.otr"

exec 3<>"/dev/tcp/${linux%:*}/${linux#*:}"
printf 'GET / HTTP/1.1\r\n\r\n' >&3
check 'a stranger is turned away' says linux.out '{"event":"refused","reason":"nonsense"}'
exec 3>&-

start second host serve --listen "$linux"
check 'a port that is in use fails' ends second 1
check 'and says so' says second.err 'the port is in use'

kill -TERM "${pids[leaves]}"
check 'a player that is ended fails' ends leaves 1
check 'and has left' says linux.out '"name":"leaves","reason":"left"'
kill -TERM "${pids[linux]}"
check 'a server ends cleanly on a signal' ends linux 0
check 'its guests fail' ends stays 1
check 'and are told why' says stays.err 'the room was closed'
check 'its log has no code' test "$(grep -ci three "$work/linux.out")" = 0
ends 'ゆ"き' 1

join late windows "$linux" three
check 'a closed port fails' ends late 1
check 'and says so' says late.err 'the connection was refused'

for name in strong weak watcher; do
    check "$name sees the match through" ends $name 0
    check "$name prints as verify" prints_as_verify $name
    check "$name has the same replay" cmp -s "$work/strong.otr" "$work/$name.otr"
done
# Wine makes a Ctrl+C of it.
kill -INT "${pids[windows]}"
check 'the Windows server ends cleanly' ends windows 0

echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
