#!/bin/bash
# Checks that input past a stated limit is refused quickly and in little memory, and that ten times
# the usual input costs no more than ten times as much. It needs GNU time.
#   tests/soak/limits.sh build/host/otoshimono-cli
set -u

if [ $# -ne 1 ]; then
    echo "Usage: $0 HOST_CONSOLE_TOOL" >&2
    exit 2
fi
tool=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C
readonly most_seconds=3 most_kb=$((256 * 1024)) mb=$((1024 * 1024))
passed=0 failed=0

# judge OUTCOME WHAT
judge() {
    if [ "$1" -eq 0 ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED ${2:0:200}"
    fi
}

# answers STATUS TEXT ARGUMENT...: under both caps, the tool exits so and prints the text. The cap
# on time counts the processor's, so that a busy machine does not fail it.
answers() {
    (ulimit -v "$most_kb" -t "$most_seconds" && exec "$tool" "${@:3}") >"$work/out" 2>&1
    local status=$?
    [ "$status" -eq "$1" ] && grep -qF -- "$2" "$work/out"
    judge $? "$3 should say '$2': exit $status, $(tail -c 150 "$work/out")"
}

# repeated COUNT TEXT
repeated() {
    yes -- "$2" | head -n "$1" | tr -d '\n'
}

# A number as the stored files hold it.
number() {
    local rest=$1
    for (( ; rest >= 128; rest >>= 7)); do
        printf '%b' "\\x$(printf %x $((rest & 127 | 128)))"
    done
    printf '%b' "\\x$(printf %x "$rest")"
}

# replay TIME INPUTS: an unfinished Marathon, in which every input is a release at time 0.
replay() {
    {
        printf 'OTRP\1\0\0\1\10marathon\1\1\5lines\0\144\0\0'
        number "$1"
        printf '\0\0\0\0\0'
        number "$2"
        head -c "$2" /dev/zero
    } >"$work/body"
    cat "$work/body"
    gzip <"$work/body" | tail -c 8 | head -c 4 # a gzip stream ends with the same CRC-32
}

# fumen PAGES
fumen() {
    printf 'v115@%s\n' "$(repeated "$1" vhAAgH)"
}

# paste_of BYTES: escapes, and then a link that is padded with them and has words on the next lines.
paste_of() {
    repeated $(($1 / 40)) '&amp;#95;%255F；/pon'
    printf ' v115@vhAAgH%s\n' "$(repeated $(($1 / 20)) '&#63;%3F?')"
    yes '?' | head -n 20
}

# tbp_start ROWS QUEUED COMBO
tbp_start() {
    local row board queue
    row="[$(repeated 9 null,)null]"
    board=$(repeated "$1" "$row,")
    queue=$(repeated "$2" '"O",')
    printf '{"type":"start","hold":null,"queue":[%s],"combo":%d,"board":[%s]}\n' \
        "${queue%,}" "$3" "${board%,}"
}

# conversation PIECES: every fifth O empties the board, whatever the bot suggests.
conversation() {
    local piece
    tbp_start 40 6 0
    for ((piece = 0; piece < $1; piece++)); do
        echo '{"type":"suggest"}'
        printf '{"type":"play","move":{"spin":"none","location":'
        printf '{"type":"O","orientation":"north","x":%d,"y":0}}}\n' $((piece % 5 * 2))
        echo '{"type":"new_piece","piece":"O"}'
    done
}

test_fields() {
    answers 0 '"chains":0' chain --game tsu - < <(yes '' | head -c 65536)
    answers 1 'limit of 64 KB' chain --game tsu - < <(yes '' | head -c 65537)
    answers 1 'limit of 64 KB' chain --game tsu /dev/zero
    answers 1 'limit of 64 KB' perft T --board /dev/zero
    answers 1 'limit of 64 KB' suggest --queue RG /dev/zero
    answers 1 'more than 13 rows' chain --game tsu - < <(yes ...... | head -n 9000)
    answers 1 'more than 40 rows' perft T --board - < <(yes .......... | head -n 5000)
    answers 1 '60000 cells' chain --game tsu - < <(repeated 60000 R)
}

test_replays() {
    local longest_ms=$(((24 * 60 + 10) * 60 * 1000))
    answers 0 '"pieces":0' verify - < <(replay 0 4000000)
    answers 1 'damaged' verify - < <(replay 0 4000001)
    answers 1 'stored result' verify - < <(replay "$longest_ms" 0)
    answers 1 'damaged' verify - < <(replay $((longest_ms + 1)) 0)
    answers 1 'limit of 16384 KB' verify - < <(replay 0 $((16 * mb)))
    answers 1 'limit of 16384 KB' verify /dev/zero
}

test_links() {
    local text
    answers 1 'limit of 1024 KB' decode - </dev/zero
    answers 1 'limit of 1024 KB' solve - </dev/zero
    answers 1 'limit of 1024 KB' decode - < <(repeated $((mb + 1)) v)
    for text in % ' ' '>' v115 /simu/p /pon2/ ';' '&#' '&amp;' '%25' \\ '…' a: '`'; do
        answers 1 'no fumen' decode - < <(repeated "$mb" "$text" | head -c "$mb")
    done
    for text in ' ' _ . a. '(' 'ok,' ' a7b' '&mode' 'puyop.com/s/ ' '](puyop.com/s/9'; do
        answers 0 '"puyop"' decode - < <({ printf 'puyop.com/s/9 ' && repeated "$mb" "$text"; } | head -c "$mb")
    done
    answers 0 '"puyop"' decode - < <(repeated 80000 'puyop.com/s/ ')
    answers 0 '"puyop"' decode - < <(repeated 60000 '[puyop.com/s/9](')
    answers 0 '"puyop"' decode - < <(echo puyop.com/s/9 && yes Thanks | head -n 140000)
    answers 0 '"rows"' decode - < <(echo RRGG.. && yes thanks | head -n 140000)
    answers 1 'cut short' decode - < <(printf '/simu/pe.html?~' && repeated 1000000 . && echo 1)
    answers 1 'may or may not' decode - < <(printf 'v115@%s' "$(repeated 9000 vhAAgH)" && repeated 900000 '?' && yes '?' | head -n 400)
    answers 1 'may or may not' decode - < <(printf '/pon2/?%s' "$(repeated 130000 mode=0\&)" && yes a | head -n 50000 | sed '1s/^/mode=/')
    answers 1 'more cells' decode - < <(printf puyop.com/s/ && repeated 1000000 9)
    answers 1 'more cells' decode - < <(yes RRGGBB | head -n 140000)
    answers 0 '"fumen"' decode - < <(fumen 10000)
    answers 1 'limit of 10000 pages' decode - < <(fumen 10001)
    answers 1 'limit of 10000 pages' decode - < <(fumen 170000)
}

test_queues() {
    local ips='https://ishikawapuyo.net/simu/pn.html?9_'
    answers 0 '"puyop"' decode "puyop.com/s/_$(repeated 2000 10)"
    answers 1 'limit of 2000 pieces' decode "puyop.com/s/_$(repeated 2001 10)"
    answers 1 'limit of 2000 pieces' decode - < <(printf %s "$ips" && repeated 500000 01)
    answers 1 'limit of 2000 pieces' decode - < <(printf '......\nqueue:' && repeated 500000 RG)
    answers 1 'limit of 2000 pieces' decode - < <(printf '..........\nqueue:' && repeated 2001 T)
    answers 1 'must have 1 to 8' perft IOLJSZTIO
    answers 0 '"solutions"' solve "$ips$(repeated 12 01)__200"
    answers 0 '"complete":false' solve --time-ms 500 - <<<$'goal: u06\nqueue: RGBYRBGYRYGBRGBYRBRBRRBB\n......'
    answers 1 'limit of 12 pairs' solve "$ips$(repeated 13 01)__200"
    answers 1 'limit of 12 pairs' solve "$ips$(repeated 2000 01)__200"
    answers 2 '1 to 60000' suggest --queue RG --time-ms 60001 /dev/null
    answers 2 '1 to 100000' selfplay --game tsu --seed 1 --pieces 100001 --out "$work/unused.otr"
}

test_perfect_clears() {
    answers 1 'limit of 64 KB' pc --queue I /dev/zero
    answers 1 'limit of 8 lines' pc --queue I - < <(yes '.#########' | head -n 9)
    answers 2 '1 to 8' pc --queue I --lines 9 /dev/null
    answers 0 '"solvable":true' pc --queue "$(repeated 1024 O)" /dev/null
    answers 1 'limit of 1024 pieces' pc --queue "$(repeated 1025 O)" /dev/null
    answers 1 'limit of 1024 pieces' pc --pattern "$(repeated 30000 '*!;')" /dev/null
    answers 1 'limit of 5000000 queues' pc --pattern "$(repeated 1024 '*')" /dev/null
}

# The bot answers with an error, and goes on.
test_tbp() {
    answers 0 'longer than 16 KB' tbp < <(repeated 16385 '[')
    answers 0 'one JSON object' tbp < <(repeated 16384 '[')
    answers 0 'longer than 16 KB' tbp < <(head -c $((300 * mb)) /dev/zero)
    answers 0 '40 rows' tbp < <(tbp_start 41 6 0)
    answers 0 '64 at most' tbp < <(tbp_start 40 66 0)
    answers 0 '64 at most' tbp < <(tbp_start 40 3000 0)
    answers 0 '0 to 1000' tbp < <(tbp_start 40 6 1001)
}

test_outside_bots() {
    local match=(selfplay --game lines --seed 1 --out "$work/unused.otr" --against-bot)
    answers 0 'not a TBP message' "${match[@]}" yes
    answers 0 'flooded' "${match[@]}" 'cat /dev/zero'
    answers 0 'flooded' "${match[@]}" "yes '{\"type\":\"news\"}'"
    answers 2 '30 to 360' "${match[@]}" yes --bot-pace 361
    answers 2 '1 to 10000' "${match[@]}" yes --bot-ms 10001
}

# server_says TEXT WHAT.
server_says() {
    local until=$((SECONDS + 60))
    until grep -qsF -- "$1" "$work/served" || [ "$SECONDS" -ge "$until" ]; do sleep 0.05; done
    grep -qF -- "$1" "$work/served"
    judge $? "serve should say '$1' of $2"
}

# One server, under both caps, takes all of this and then ends cleanly. The limits that need a
# member of a room are tested in tests/unit/trust_test.c.
test_server() {
    local join=(join 127.0.0.1:1 --out "$work/unused.otr") server socket sockets=() path
    answers 2 'up to 32' "${join[@]}" --room "$(repeated 33 a)"
    answers 2 '2 to 4' "${join[@]}" --room a --players 5
    answers 2 '1 to 10' "${join[@]}" --room a --rounds 11

    (ulimit -v "$most_kb" -t "$most_seconds" && exec "$tool" serve --listen 127.0.0.1:0) >"$work/served" &
    server=$!
    server_says listening 'its port'
    path=/dev/tcp/$(head -n 1 "$work/served" | cut -d'"' -f4 | tr : /)
    { printf '\1\20' && head -c $((300 * mb)) /dev/zero; } 2>/dev/null >"$path"
    server_says nonsense 'a message of 4 KB and a byte, with 300 MB behind it'
    for _ in {1..200}; do
        exec {socket}<>"$path"
        sockets+=("$socket")
    done
    server_says too-many-tries '200 connections from one address'
    for socket in "${sockets[@]}"; do exec {socket}>&-; done
    kill "$server" && wait "$server"
    judge $? 'serve should have lived through it'
}

# measure RUNS FILE ARGUMENT...: sets bytes, microseconds of the processor a run, and peak_kb.
measure() {
    local TIMEFORMAT='%3U %3S' run user system
    bytes=$(wc -c <"$2")
    command time -f %M -o "$work/peak" "$tool" "${@:3}" <"$2" >"$work/out" &&
        ! grep -q '"error"' "$work/out"
    judge $? "$3 should accept $2"
    peak_kb=$(tail -n 1 "$work/peak")
    { time for ((run = 0; run < $1; run++)); do
        "$tool" "${@:3}" <"$2" >/dev/null
    done; } 2>"$work/time"
    read -r user system <"$work/time"
    microseconds=$(((10#${user/./} + 10#${system/./}) * 1000 / $1))
}

# grows NAME RUNS ARGUMENT...: compares $work/usual with $work/large. The time is allowed half as
# much again, since two timings of one input differ by that on a shared machine.
grows() {
    measure "$2" "$work/usual" "${@:3}"
    local usual_bytes=$bytes usual_microseconds=$microseconds usual_kb=$peak_kb
    measure "$2" "$work/large" "${@:3}"
    printf '%-28s %7d to %7d bytes, %7d to %7d us, %6d to %6d KB\n' "$1" \
        "$usual_bytes" "$bytes" "$usual_microseconds" "$microseconds" "$usual_kb" "$peak_kb"
    ((2 * microseconds * usual_bytes <= 3 * usual_microseconds * bytes))
    judge $? "$1: time grows faster than the input"
    ((peak_kb * usual_bytes <= usual_kb * bytes))
    judge $? "$1: memory grows faster than the input"
}

# record PIECES FILE
record() {
    "$tool" selfplay --game tsu --seed 1 --pieces "$1" --out "$2" | grep -q "\"pieces\":$1,"
    judge $? "selfplay should last for $1 pieces"
}

test_growth() {
    record 500 "$work/usual"
    record 5000 "$work/large"
    grows 'Replay, 500 to 5000 pairs' 20 verify -
    fumen 500 >"$work/usual"
    fumen 5000 >"$work/large"
    grows 'Fumen, 500 to 5000 pages' 20 decode -
    paste_of 100000 >"$work/usual"
    paste_of 1000000 >"$work/large"
    grows 'Paste, 0.1 to 1 MB' 5 decode -
    conversation 100 >"$work/usual"
    conversation 1000 >"$work/large"
    grows 'TBP, 100 to 1000 pieces' 2 tbp
}

test_fields
test_replays
test_links
test_queues
test_perfect_clears
test_tbp
test_outside_bots
test_server
test_growth
echo "limits: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
