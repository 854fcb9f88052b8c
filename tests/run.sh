#!/usr/bin/env bash
# Runs every suite that `make test` has built, and adds up their closing lines.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

[ "${1:-}" = --in-rig ] || exec tests/rig.sh tests/run.sh --in-rig

passed=0 failed=0
log=build/tests/suite.log

suite() {
    local name=$1 status counts
    shift
    timeout 900 "$@" >"$log" 2>&1 </dev/null
    status=$?
    tr -d '\r' <"$log" | grep -v '^ALSA lib' | sed -E "s/^([0-9]+) passed, ([0-9]+) failed$/$name: \1 ok, \2 not/"
    read -r -a counts < <(tr -d '\r' <"$log" | sed -nE 's/^([0-9]+) passed, ([0-9]+) failed$/\1 \2/p')
    passed=$((passed + ${counts[0]:-0}))
    failed=$((failed + ${counts[1]:-0}))
    # A crash, a leak or a time-out is a failure that the suite could not count itself.
    if [ "${counts[1]:-0}" = 0 ] && { [ "$status" != 0 ] || [ "${counts[0]:-0}" = 0 ]; }; then
        echo "$name: ended with status $status"
        failed=$((failed + 1))
    elif grep -q 'ignoring exception' "$log"; then
        echo "$name: a program crashed in a window procedure"
        failed=$((failed + 1))
    fi
}

suite 'rules, with sanitizers' build/host/unit-tests
suite 'a later release' tests/next_release/run.sh
suite 'console tool' tests/cli.sh build/host/otoshimono-cli
suite 'imports' tests/imports.sh build/otoshimono.exe build/otoshimono-cli.exe
suite 'the manual' tests/manual.sh build/package/Otoshimono/docs
suite 'rules, under Wine' wine build/tests/unit-tests.exe
suite 'console tool, under Wine' tests/cli.sh wine build/otoshimono-cli.exe
suite 'serve and join' tests/online.sh build/host/otoshimono-cli build/otoshimono-cli.exe
suite "the window's parts" wine build/tests/win32-tests.exe
suite 'end to end' wine build/tests/e2e-tests.exe
suite 'a few kills' wine build/tests/kills-soak.exe 8
suite 'a kill in each kind of save' wine build/tests/save-kills-soak.exe 1
suite 'a few visits of the monkey' wine build/tests/monkey-soak.exe 9
suite 'a short soak of the window' wine build/tests/window-soak.exe 0

# Last, since the scale stays with the prefix. Wine's desktop reads it as it starts.
for dpi in 120 192; do
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $dpi /f >"$log"
    wineserver -k
    wineserver -w
    TEST_DPI=$dpi suite "dialogs at $dpi DPI" wine build/tests/win32-tests.exe dialog_cuts_off
done

echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
