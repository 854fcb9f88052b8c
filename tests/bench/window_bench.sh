#!/usr/bin/env bash
# The window's figures. `make bench` runs this in the rig, on a display that holds a 4K window.
set -euo pipefail

# Under Wine the frame and the menu bar add 8 by 46 pixels. A slow fall keeps the pair in view.
data=$WINEPREFIX/drive_c/bench
mkdir -p "$data"
printf '%s\n' '[window]' x=0 y=0 width=1288 height=766 '[holy-night]' fall_wait_ms=5000 \
    >"$data/settings.ini"

build/host/bench/onlooker build/otoshimono.exe build/bench/bare.exe 'C:\bench'
wine build/bench/window-bench.exe 'C:\bench' | tr -d '\r'

size=$((($(wc -c <build/otoshimono.exe) + 1023) / 1024))
echo "otoshimono.exe: $size KB  goal 1440 KB: $([ "$size" -le 1440 ] && echo met || echo MISSED)"
echo "Load average: $(cut -d ' ' -f 1 /proc/loadavg), on $(nproc) cores"
