#!/usr/bin/env bash
# Runs a command with a display, a window manager and a Wine prefix of its own, and ends them after.
#   tests/rig.sh wine build/tests/e2e-tests.exe [PART-OF-A-TEST'S-NAME...]
# RIG_SCREEN sets the display's size.
set -euo pipefail

rig=$(mktemp -d)
started=()
finish() {
    wineserver -k 2>/dev/null || true
    wineserver -w
    kill "${started[@]}" 2>/dev/null || true
    rm -rf "$rig"
}
export WINEPREFIX=$rig/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
unset WAYLAND_DISPLAY
trap finish EXIT

# No sound device. A test that wants one rewrites this file, which IN_TEST_RIG says is ours.
: >"$rig/asound.conf"
export ALSA_CONFIG_PATH=$rig/asound.conf PULSE_SERVER=unix:$rig/none IN_TEST_RIG=1

mkfifo "$rig/display" "$rig/managed"
Xvfb -displayfd 3 -screen 0 "${RIG_SCREEN:-1920x1080}x24" -nolisten tcp 3>"$rig/display" 2>"$rig/log" &
started+=($!)
read -r number <"$rig/display"
export DISPLAY=:$number

# Focus needs a window manager.
exec 4<>"$rig/managed"
openbox --startup "sh -c 'echo >$rig/managed'" >>"$rig/log" 2>&1 &
started+=($!)
read -r -t 30 <&4

mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >>"$rig/log" 2>&1 || { cat "$rig/log"; exit 1; }
"$@"
