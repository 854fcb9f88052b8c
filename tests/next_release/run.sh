#!/usr/bin/env bash
# Builds the rules as a later release might have them, and tests release 1's files against that.
# The copy has a new setting at the head of the enum and of Holy Night's list, and a rules version 2
# that deals other pieces.
set -euo pipefail
cd "$(dirname "$0")/../.."

copy=build/next-release
rm -rf "$copy"
mkdir -p "$copy/src"
cp -r include "$copy"
cp -r src/{base,chains,lines,play} "$copy/src"

change() {
    cp "$copy/$1" "$copy/before"
    sed -i -E "$2" "$copy/$1"
    ! cmp -s "$copy/$1" "$copy/before" || {
        echo "$0: nothing in $1 matches $2" >&2
        exit 1
    }
}

change include/otoshimono/settings.h 's/^    SETTING_COLOURS,/    SETTING_MADE_UP,\n&/'
change src/play/settings.c 's/^    \[SETTING_COLOURS\]/[SETTING_MADE_UP] = {"holy-night", "made_up", NUMBER(0, 9, 3)},\n&/'
change src/play/games.c 's/SETTING_LIST\(SETTING_COLOURS, SETTING_MINIMUM_CHAIN,/SETTING_LIST(SETTING_MADE_UP, SETTING_MINIMUM_CHAIN, SETTING_COLOURS,/'
change include/otoshimono/setup.h 's/RULES_VERSION = ([0-9]+)/RULES_VERSION = \1 + 1/'
change src/play/side_stream.c 's/setup->seed \+/setup->seed + (setup->rules_version == RULES_VERSION) +/'

"${HOST_CC:-gcc}" -std=c11 -I"$copy/include" -Itests "$copy"/src/*/*.c \
    tests/support/{check,data_file}.c tests/next_release/next_release_test.c -lz -lm -o "$copy/tests"
"$copy/tests"
