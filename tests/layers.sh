#!/usr/bin/env bash
# Checks that includes point one way, and a few other rules of docs/architecture.md. The arguments are the portable modules, lowest first, and each
# public header names its module in its first line.
set -euo pipefail

declare -A rank=()
for module in "$@"; do rank[$module]=${#rank[@]}; done
module_of() {
    case $1 in
    src/*) cut -d/ -f2 <<<"$1" ;;
    *) sed -nE '1s|^/\* ([a-z]+): .*|\1|p' "$1" ;;
    esac
}

status=0
complain() {
    echo "$1" >&2
    status=1
}

for file in include/otoshimono/*.h $(printf 'src/%s/*.[ch] ' "$@"); do
    own=$(module_of "$file")
    if [ -z "$own" ] || [ -z "${rank[$own]:-}" ]; then
        complain "$file: the first line names no module"
        continue
    fi
    while read -r included; do
        case $included in
        otoshimono/*)
            other=$(module_of "include/$included")
            # The two engines are peers, and know nothing of each other.
            if [ "${rank[${other:-$own}]:-0}" -gt "${rank[$own]}" ] || [ "$own $other" = 'lines chains' ]; then
                complain "$file: $own may not include $included, which belongs to $other"
            fi
            ;;
        windows.h | win32/* | sockets/* | bots/* | ../*) complain "$file: portable code may not include $included" ;;
        esac
    done < <(sed -nE 's/^#include ["<](.*)[">].*/\1/p' "$file")
done

# forbid RULE PATTERN PATH...
forbid() {
    local found
    found=$(grep -rnP --include='*.[ch]' "$2" "${@:3}") || return 0
    complain "$1:"$'\n'"$found"
}

forbid 'A painter changes nothing and plays no sound' \
    '#include "win32/(app|screen|input|view/|online/|progress/|screens/|sharing/|story/|studio/|store/|system/audio)' src/win32/paint
forbid 'A dialog calls no screen' \
    '#include "win32/(commands|online/|progress/|screens/|story/|studio/)|\bscreens?_[a-z_]+\(' src/win32/dialogs
forbid 'A screen keeps its state in its own struct' \
    '^ *static (?!const )(struct \{|[^(=]*(;| = ))' src/win32/{online,progress,screens,story,studio,view}

# `typedef struct App App;` only announces a type, and is not counted.
twice=$(grep -rhoP '^(\} |typedef (?!struct \w+ \w+;)[^(]*[ }])\K[A-Z]\w+(?=;)' src include | sort | uniq -d)
[ -z "$twice" ] || complain "A type's name has one meaning, but these are defined twice: $twice"

exit "$status"
