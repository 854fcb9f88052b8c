#!/usr/bin/env bash
# Runs a command with a display, a home and a Wine prefix of its own, and ends them after.
#   tests/rig.sh [--managed] wine build/tests/e2e-tests.exe [PART-OF-A-TEST'S-NAME...]
# Windows stand on Wine's own desktop, or with --managed under a window manager, where X11 tools can
# find them. RIG_SCREEN sets the display's size.
set -euo pipefail

managed=false
if [ "$1" = --managed ]; then
    managed=true
    shift
fi
screen=${RIG_SCREEN:-1920x1080}

rig=$(mktemp -d)
started=()
finish() {
    wineserver -k 2>/dev/null || true
    wineserver -w
    kill "${started[@]}" 2>/dev/null || true
    rm -rf "$rig"
}
# Wine links a prefix's Desktop to the one in HOME, and the installer's tests write there.
export HOME=$rig/home WINEPREFIX=$rig/prefix LC_ALL=C.UTF-8
export WINEDEBUG=-all,err+seh # Wine survives a crash in a window procedure, and only this shows one
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
unset WAYLAND_DISPLAY "${!XDG_@}"
trap finish EXIT
mkdir "$HOME" "$WINEPREFIX"

# No sound device. A test that wants one rewrites this file, which IN_TEST_RIG says is ours.
: >"$rig/asound.conf"
export ALSA_CONFIG_PATH=$rig/asound.conf PULSE_SERVER=unix:$rig/none IN_TEST_RIG=1

mkfifo "$rig/display"
Xvfb -displayfd 3 -screen 0 "${screen}x24" -nolisten tcp -noreset 3>"$rig/display" 2>"$rig/log" &
started+=($!)
read -r number <"$rig/display"
export DISPLAY=:$number

start_window_manager() {
    mkfifo "$rig/managed"
    exec 4<>"$rig/managed"
    openbox --startup "sh -c 'echo >$rig/managed'" >>"$rig/log" 2>&1 &
    started+=($!)
    read -r -t 30 <&4
}

# There the focus moves at once, as on Windows. Under a window manager, a busy machine may take it
# away for a moment after a dialog has closed, and the game then rightly pauses.
use_wine_desktop() {
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Rig
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Rig /d "$screen"
    wineserver -k # a desktop reads these only as it starts
    wineserver -w
    wineserver --persistent
}

if $managed; then start_window_manager; fi
wineserver --persistent
wineboot --init >>"$rig/log" 2>&1 || { cat "$rig/log"; exit 1; }
if ! $managed; then use_wine_desktop >>"$rig/log"; fi
"$@"
