#!/bin/bash
# Tests the console tool's contract. From the top of the repository:
#   tests/cli.sh build/host/otoshimono-cli
#   tests/cli.sh wine build/otoshimono-cli.exe
# shellcheck disable=SC2319 # the status of a condition is just what judge is given
set -u

if [ $# -eq 0 ]; then
    echo "Usage: $0 COMMAND..." >&2
    exit 2
fi
tool=("$@")
stored=tests/data/stored
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export WINEDEBUG=-all LC_ALL=C.UTF-8
passed=0 failed=0

# Sets the standard input of the checks that follow.
given() {
    printf '%b' "$1" >"$work/in"
}

run() {
    "${tool[@]}" "$@" <"$work/in" >"$work/out" 2>"$work/err"
    status=$?
    out=$(tr -d '\r' <"$work/out")
    err=$(tr -d '\r' <"$work/err")
}

# judge OUTCOME ARGUMENT...
judge() {
    if [ "$1" -eq 0 ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED %s\n  exit %s\n  out: %s\n  err: %s\n' "${*:2}" "$status" "$out" "$err"
    fi
}

is_one_line() {
    [ "$(wc -l <"$1")" -eq 1 ]
}

# prints TEXT ARGUMENT...: succeeds with one line that holds the text.
prints() {
    run "${@:2}"
    [[ $status -eq 0 && $out == *"$1"* && -z $err ]] && is_one_line "$work/out"
    judge $? "${@:2}"
}

# refuses STATUS TEXT ARGUMENT...: fails with one line on standard error that holds the text.
refuses() {
    run "${@:3}"
    [[ $status -eq $1 && $err == *"$2"* && -z $out ]] && is_one_line "$work/err"
    judge $? "${@:3}"
}

repeated() {
    for ((i = 0; i < $1; i++)); do
        printf '%s' "$2"
    done
}

# altered FILE OFFSET BYTE: the file with one byte changed and its checksum put right.
altered() {
    { head -c "$2" "$1" && printf '%b' "$3" && tail -c +$(($2 + 2)) "$1"; } | head -c -4 >"$work/body"
    cat "$work/body"
    gzip <"$work/body" | tail -c 8 | head -c 4 # a gzip stream ends with the same CRC-32
}

test_usage() {
    given ''
    prints 'otoshimono-cli ' --version
    run chain --help
    [[ $status -eq 0 && $out == *chain*perft*verify* && -z $err ]]
    judge $? chain --help
    refuses 2 'command'
    refuses 2 '"fly"' fly
    refuses 2 '--game' chain -
    refuses 2 '--game' chain - --game
    refuses 2 '"lines"' chain --game lines -
    refuses 2 '--speed' chain --game tsu --speed 1 -
    refuses 2 'FILE' chain --game tsu
    refuses 2 '"extra"' chain --game tsu - extra
    refuses 2 '2 to 10' chain --game holy-night --min-chain 1 -
    refuses 2 '2 to 10' chain --game holy-night --min-chain 11 -
    refuses 2 'QUEUE' perft
    refuses 2 'REPLAY' verify
    refuses 2 '--listen' serve
    refuses 2 '65535' serve --listen 127.0.0.1:65536
    refuses 2 'not HOST:PORT' serve --listen ::1:5
    refuses 2 '--room' join 127.0.0.1:1 --room 'a b' --out "$work/none"
    refuses 2 '2 to 4' join 127.0.0.1:1 --room a --players 5 --out "$work/none"
    refuses 2 '--watch=yes' join 127.0.0.1:1 --room a --watch=yes --out "$work/none"
}

test_chain() {
    local field='.G....\n.R....\nGR....\nGR....\nGR...B\n' final two
    final="\"final\":[$(repeated 12 '"......",')\".....B\"]"
    two='{"chains":2,"score":"160400","steps":["400","160000"],'$final
    given "$field"
    prints "$two" chain --game holy-night -
    prints '"chains":2,"score":"360","steps":["40","320"]' chain --game tsu -
    prints '"chains":2,"score":"640","steps":["160","480"]' chain --game fever -
    prints '"chains":0,"score":"0","steps":[]' chain --min-chain 5 --game=holy-night -
    cp "$work/in" "$work/山田 太郎.txt"
    given "\xEF\xBB\xBF\r\n$(printf '%s' "${field//\\n/ \\r\\n}" | tr RGB rgb)\r\n"
    prints "$two" chain --game holy-night -
    given ''
    prints "$two" chain --game holy-night "$work/山田 太郎.txt"
    prints '"chains":0' chain --game tsu -
    given "$(repeated 4 'R.....\n')$(repeated 9 '#.....\n')"
    prints '"chains":1' chain --game holy-night -
    prints '"chains":0' chain --game tsu -
}

test_bad_fields() {
    given '......\n\n..X...\n'
    refuses 1 "standard input: line 3, column 3: 'X'" chain --game tsu -
    given '......\n..\x1A...\n' # the end of a file, to Windows in text mode
    refuses 1 'line 2, column 3: byte 0x1A' chain --game tsu -
    given '......\n.....\n'
    refuses 1 'line 2: 5 cells' chain --game tsu -
    given "$(repeated 14 '......\n')"
    refuses 1 'line 14: more than 13 rows' chain --game tsu -
    given '\xFF\xFER\x00'
    refuses 1 'UTF-16' chain --game tsu -
    refuses 1 'absent.txt: No such file' chain --game tsu absent.txt
    refuses 1 'tests: ' chain --game tsu tests
    head -c 65536 /dev/zero | tr '\0' '\n' >"$work/in"
    prints '"chains":0' chain --game tsu -
    echo >>"$work/in"
    refuses 1 'limit of 64 KB' chain --game tsu -
}

test_perft() {
    given ''
    prints '{"nodes":5266' perft IOL
    prints '{"nodes":153' perft io
    refuses 1 'piece 2' perft IXL
    refuses 1 '0 pieces' perft ''
    refuses 1 '100 pieces' perft "$(repeated 100 I)"
    given "$(repeated 20 '.#########\r\n')"
    prints '{"nodes":0' perft T --board -
    given '......\n'
    refuses 1 'line 1: 6 cells, where a row has 10' perft T --board -
    given "$(repeated 41 '..........\n')"
    refuses 1 'line 41' perft T --board -
}

test_pc() {
    local opener='#####.....\n######....\n#######...\n######....\n'
    given '######....\n'
    prints '{"solvable":true,"moves":[{"type":"I","cells":[[6,0],[7,0],[8,0],[9,0]]}]' pc --queue OI -
    prints '{"solvable":false' pc --queue OI --no-hold -
    prints '{"solvable":true' pc --queue 'ｏ、ｏｏｏｏｉ' -
    prints '{"solvable":false' pc --queue OOOOOI --lines 1 -
    prints '{"solvable":false' pc --queue OOOOOI --lines 2 -
    prints '{"solved":1,"total":3,"failing":["O","T"]' pc --pattern '[TOI],*' --no-hold -
    given "$opener"
    prints '{"solved":711,"total":840,' pc --pattern 'I,*p4' -
    prints '{"solved":132,"total":840,' pc --no-hold --lines 4 --pattern '*p7' -
    refuses 2 'either --queue or --pattern' pc -
    refuses 2 'either --queue or --pattern' pc --queue I --pattern I -
    refuses 2 '1 to 8' pc --queue I --lines 9 -
    refuses 2 '--no-hold=1' pc --queue I --no-hold=1 -
    refuses 1 'character 3 of the queue' pc --queue 'ＴＩX' -
    refuses 1 'the queue has no pieces' pc --queue '' -
    refuses 1 'give it as --pattern' pc --queue 'I*' -
    refuses 1 'character 3 of the pattern: this [ has no ]' pc --pattern 'I,[SZ' -
    refuses 1 'too few pieces' pc --pattern '*p3' -
    refuses 1 'multiple of 4' pc --pattern '*p7' --lines 5 -
    refuses 1 'higher than --lines 3' pc --queue I --lines 3 -
    given '..########\n....######\n...#######\n...#######\n'
    prints '{"solved":115,' pc --pattern '[SZ],*p3' -
    prints '{"solved":133,' pc --pattern '[SZ],*p3' --half-turns -
    given "$(repeated 12 '.#########\n')"
    refuses 1 'limit of 8 lines' pc --queue III -
}

test_verify() {
    given ''
    prints '"game":"holy-night","mode":"until-dawn","time_ms":61494,"pieces":38,"score":"10265664323700"' \
        verify $stored/holy-night.otr
    prints '"wins":[2,1]' verify $stored/versus.otr
    refuses 1 'damaged' verify -
    refuses 1 'records.ott: not an Otoshimono replay' verify $stored/records.ott
    cp $stored/lines.otr "$work/in"
    prints '"game":"lines","mode":"sprint","time_ms":60880,"pieces":104,"score":"8547"' verify -
    head -c -1 $stored/lines.otr >"$work/in"
    refuses 1 'standard input: damaged' verify -
    altered $stored/lines.otr 4 '\x63' >"$work/in"
    refuses 1 'later version' verify -
    head -c $((16 * 1024 * 1024 + 1)) /dev/zero >"$work/in"
    refuses 1 'limit' verify -

    local seed_offset=19
    altered $stored/lines.otr $seed_offset '\x02' >"$work/in"
    run verify -
    [[ $status -eq 1 && $err == *'stored result'*8547* ]] && is_one_line "$work/err"
    judge $? verify a replay with another seed
}

# A later version may print more keys after these.
test_stored_games() {
    local name printed
    given ''
    while read -r name printed; do
        prints "${printed%\}}" verify "$stored/$name"
    done < <(cat $stored/verified*.txt)
}

test_selfplay() {
    given ''
    prints '"against":"lines","wins":[0,2]' \
        selfplay --game lines --level 1 --against-level 4 --seed 1 --out "$work/a.otr"
    prints '"against":"lines","wins":[2,0]' \
        selfplay --game lines --level 4 --against-level 1 --seed 1 --out "$work/a.otr"
    prints '{"game":"tsu","mode":"endless",' selfplay --game tsu --level 1 --seed 7 --pieces 6 --out "$work/a.otr"
    [[ $out == *'"pieces":6,'*'"seed":7'* ]]
    judge $? selfplay keeps to its pieces and seed
    prints "$out" verify "$work/a.otr"
    prints '"against":"lines","wins":[' selfplay --game tsu --against lines --level 1 --seed 7 --pieces 3 --out "$work/a.otr"
    refuses 2 '"go" is not one of holy-night, tsu, lines, fever' selfplay --game go --seed 1 --out "$work/a.otr"
    prints '"against":"lines","wins":[' selfplay --game lines --against lines --preset league --seed 7 --pieces 40 --out "$work/a.otr"
    local league=$out
    prints "$league" verify "$work/a.otr"
    run selfplay --game lines --against lines --preset standard --seed 7 --pieces 40 --out "$work/a.otr"
    [[ $status -eq 0 && $out != "$league" ]]
    judge $? selfplay plays by its preset
    refuses 2 'tsu has no preset "league"' selfplay --game tsu --preset league --seed 1 --out "$work/a.otr"
    refuses 2 'tsu has no mode "sprint"' selfplay --game tsu --mode sprint --seed 1 --out "$work/a.otr"
    refuses 1 'missing' selfplay --game tsu --seed 1 --out "$work/missing/a.otr"
}

# eventually COMMAND...: true once the command succeeds, within 20 seconds.
eventually() {
    for _ in {1..200}; do
        "$@" && return
        sleep 0.1
    done
    false
}

has_ended() {
    [[ $(cut -d' ' -f3 "/proc/$1/stat" 2>/dev/null) != [RSD] ]]
}

test_outside_bots() {
    local own=${tool[-1]} stand_in=build/host/stand-in-bot fault
    local match=(selfplay --game lines --seed 7 --out "$work/a.otr")
    [[ $own == *.exe ]] && own=${own//\//\\} stand_in='build\tests\stand-in-bot.exe'
    given ''
    prints '"against":"lines","wins":[0,0]' "${match[@]}" --pieces 12 --against-bot "$own tbp" --bot-ms 1
    prints "$out" verify "$work/a.otr"
    for fault in dies:ended floods:flooded babbles:'not a TBP message' cheats:impossible; do
        run "${match[@]}" --against-bot "$stand_in ${fault%:*} $work/bot.pid"
        [[ $status -eq 0 && $out == *'"wins":[2,0]'* && $(grep -c "lost a round.*${fault#*:}" <<<"$err") -eq 2 ]]
        judge $? a bot that "${fault%:*}" loses each round
    done
    refuses 1 'was not found' "${match[@]}" --against-bot "$work/no-such-bot"
    refuses 2 'only lines' "${match[@]}" --against tsu --against-bot "$own tbp"
    refuses 2 'from 30 to 360' "${match[@]}" --against-bot "$own tbp" --bot-pace 0
    refuses 2 'either --against-level or' "${match[@]}" --against-bot "$own tbp" --against-level 4 --bot-pace 60
    # Its pace follows the 6 that stands for a bot: level 4 places 113 pieces a minute.
    run "${match[@]}" --pieces 1 --against-bot "$own tbp" --bot-ms 1 --against-level 4
    LC_ALL=C grep -qaF $'lines\6\161' "$work/a.otr"
    judge $? a bot plays at the pace of --against-level
    refuses 2 'only with --against-bot' "${match[@]}" --bot-ms 5

    # Windows has its own test of this, in tests/e2e.
    [[ $own == *.exe ]] && return
    rm -f "$work/bot.pid"
    "${tool[@]}" "${match[@]}" --against-bot "sh -c '$stand_in hangs $work/bot.pid; exit'" >/dev/null 2>&1 &
    eventually test -s "$work/bot.pid"
    kill -KILL $!
    wait $! 2>/dev/null
    [ -s "$work/bot.pid" ] && eventually has_ended "$(cat "$work/bot.pid")"
    judge $? what a bot starts does not outlive a tool that is killed
}

test_selfplay_out() {
    local short=(selfplay --game tsu --level 1 --seed 7 --pieces 6) folder=$work/replays
    given ''
    mkdir "$folder"
    echo old >"$folder/山田.otr"
    echo other >"$folder/otoshimono-0.tmp"

    # A second name for the old file shows whether anything was ever written to it.
    ln "$folder/山田.otr" "$work/second-name"
    prints '"pieces":6,' "${short[@]}" --out "$folder/山田.otr"
    prints "$out" verify "$folder/山田.otr"
    [[ $(<"$work/second-name") == old ]]
    judge $? selfplay replaces a file without writing to it
    prints '"pieces":6,' "${short[@]}" --out "$folder/new.otr"
    [[ $(cd "$folder" && echo *) == 'new.otr otoshimono-0.tmp 山田.otr' && $(<"$folder/otoshimono-0.tmp") == other ]]
    judge $? selfplay leaves nothing else behind, and keeps off the files of others
    refuses 1 'replays' "${short[@]}" --out "$folder"
    refuses 1 ': ' "${short[@]}" --out ''
    prints '"pieces":6,' "${short[@]}" --out /dev/null
    if [ "${tool[0]}" = wine ]; then
        prints '"pieces":6,' "${short[@]}" --out NUL
        return
    fi

    "${tool[@]}" "${short[@]}" --out /dev/stdout | head -c "$(wc -c <"$folder/new.otr")" | cmp -s - "$folder/new.otr"
    judge $? selfplay writes to a pipe

    echo old >"$folder/new.otr"
    err=$(trap '' XFSZ && ulimit -f 0 && "${tool[@]}" "${short[@]}" --out "$folder/new.otr" 2>&1)
    [[ $err == *'new.otr: '* && $(<"$folder/new.otr") == old && ! -e $folder/otoshimono-1.tmp ]]
    judge $? selfplay keeps the old file when there is no room for the new

    chmod 640 "$folder/new.otr"
    ln -s replays/new.otr "$work/link"
    prints '"pieces":6,' "${short[@]}" --out "$work/link"
    [[ -L $work/link && $(stat -c %a "$folder/new.otr") == 640 ]] && cmp -s "$folder/new.otr" "$folder/山田.otr"
    judge $? selfplay follows a link, and keeps permissions
}

test_suggest() {
    given 'RRR...\n'
    run suggest --queue RG,BY --time-ms 10 -
    [[ $status -eq 0 && $out =~ ^\{\"x\":[1-6],\"dir\":[0-3]\}$ ]]
    judge $? suggest a move
    local queue
    for queue in 'RG BY' 'rgby' 'ＲＧ、ＢＹ' "$(repeated 2001 RG,)BY"; do
        prints '{"x":' suggest --queue "$queue" --time-ms 1 -
    done
    refuses 1 'pair 2: "BX"' suggest --queue RG,BX -
    refuses 1 'pair 2: "XB"' suggest --queue 'RG XB RR' -
    refuses 1 'pair 3: "R"' suggest --queue 'RG BY R' -
    refuses 1 'pair 1: ""' suggest --queue '' -
    given "$(repeated 6 '..R...\n..G...\n')"
    refuses 1 'column 3 is full' suggest --queue RG -
}

test_links() {
    given 'v115@bhB8ReAgH\n'
    prints '{"format":"fumen","pages":[{"field":["XX........"],' decode -
    prints '{"solutions":[[{"x":3,"dir":1}],[{"x":4,"dir":0}],' solve 'https://ishikawapuyo.net/simu/pn.html?9_01__200'
    refuses 1 'column' decode 'v115@bh!8ReAgH'
    prints '{"format":"pon2",' decode 'https://24ik.github.io/pon2/stable/studio/?field=0_rr&steps=rr&goal=_0'
    refuses 1 'Water rule' decode 'https://24ik.github.io/pon2/stable/studio/?field=3_~rr&steps=rr&goal=_0'
    given 'https://www.puyop.com/s/999\nhaha\n'
    refuses 1 'line 2, column 1: this may or may not be more of the link' decode -
}

test_solve() {
    given 'goal: 200\nqueue: RR\n....RR\n'
    prints '[{"x":6,"dir":0}]],"more":false,"complete":true}' solve -
    prints '{"solutions":[[{"x":3,"dir":1}]],"more":true,"complete":false}' solve --limit 1 -
    prints '"more":false,"complete":true}' solve --limit 6 -
    refuses 2 '1 to 100' solve --limit 101 -
    refuses 2 '--time-ms takes a number' solve --time-ms 0 -
    given "goal: u06\nqueue: RG BY RB GY RY GB RG BY RB RB RR BB\n......\n"
    prints '"complete":false}' solve --time-ms 1 -
    prints '{"solutions":[[{"x":' solve --limit 1 -
    given "goal: u02\nqueue: $(repeated 13 RG)\n......\n"
    refuses 1 'limit of 12 pairs' solve -
}

# shows TEXT ARGUMENT...: a terminal is sent the text. To a Windows program it is a console. Wine's
# own processes may keep the terminal open, so this waits for the text and not for the end.
shows() {
    python3 - "$1" "${tool[@]}" "${@:2}" <<'PYTHON'
import os, select, subprocess, sys
screen, terminal = os.openpty()
program = subprocess.Popen(sys.argv[2:], stdin=terminal, stdout=terminal, stderr=terminal)
wanted, seen = os.fsencode(sys.argv[1]), b""
while wanted not in seen and select.select([screen], [], [], 30)[0]:
    seen += os.read(screen, 4096)
os.close(screen)
program.wait(30)
sys.exit(wanted not in seen)
PYTHON
    judge $? "${@:2}" on a terminal
}

test_console() {
    local snow='v115@vhBAgWdAlHxRA1Gq9BBYf8B4MHSAVXWSB0Xf8B4MHSAaBAAAAAA'
    given ''
    prints '"comment":"é雪🎄' decode "$snow"
    refuses 2 '"雪"' 雪
    shows 雪 decode "$snow"
    shows 雪 雪
}

test_tbp() {
    given '{"type":"rules"}\r\nnonsense\n{"type":"quit"}\n{"type":"rules"}\n'
    run tbp
    [[ $status -eq 0 && $out == '{"type":"info",'*$'\n{"type":"ready"}\n{"type":"error",'*'type"}' ]]
    judge $? tbp greets, answers and quits

    given "$(printf '%-16384s' '{"type":"rules"}')\r\n"
    run tbp
    [[ $out == *$'\n{"type":"ready"}' ]]
    judge $? tbp takes the longest message with a CRLF

    # The writer ends its line only once it has heard the refusal.
    local greeting refusal answer
    mkfifo "$work/replies"
    # shellcheck disable=SC2094
    {
        printf '%20000s' x
        read -r greeting && read -r -t 30 refusal
        printf 'x\n{"type":"rules"}\n'
        read -r -t 30 answer
        echo "$greeting $refusal $answer" >"$work/out"
    } <"$work/replies" | "${tool[@]}" tbp >"$work/replies"
    out=$(<"$work/out")
    [[ $out == *'longer than 16 KB'*'"ready"'* ]]
    judge $? tbp refuses a long line before its end
}

test_usage
test_chain
test_bad_fields
test_perft
test_pc
test_verify
test_stored_games
test_selfplay
test_selfplay_out
test_outside_bots
test_suggest
test_links
test_solve
test_console
test_tbp
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
