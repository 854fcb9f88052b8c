#!/usr/bin/env bash
# The window's figures. `make bench` runs this in the rig, on a display that holds a 4K window.
set -euo pipefail

# Under Wine the frame and the menu bar add 8 by 46 pixels. A slow fall keeps the pair in view.
data=$WINEPREFIX/drive_c/bench
mkdir -p "$data"
printf '%s\n' '[window]' x=0 y=0 width=1288 height=766 '[holy-night]' fall_wait_ms=5000 \
    >"$data/settings.ini"

# A room with a CPU waiting in it, 150 ms away.
exec 3< <(exec build/host/otoshimono-cli serve --listen 127.0.0.1:0)
helpers=($!)
trap 'kill "${helpers[@]}" 2>/dev/null || true' EXIT
read -r listening <&3
port=${listening##*:} port=${port%%\"*}
exec 4< <(exec python3 tests/bench/slow_line.py "$port" 150)
helpers+=($!)
read -r slow_port <&4
build/host/otoshimono-cli join "127.0.0.1:$port" --room BENCH --level 1 --out /dev/null &>/dev/null &
helpers+=($!)

build/host/bench/onlooker build/otoshimono.exe build/bench/bare.exe 'C:\bench' \
    "otoshimono://127.0.0.1:$slow_port/BENCH"
kill "${helpers[@]}"
wine build/bench/window-bench.exe 'C:\bench' | tr -d '\r'

size=$((($(wc -c <build/otoshimono.exe) + 1023) / 1024))
echo "otoshimono.exe: $size KB  goal 1440 KB: $([ "$size" -le 1440 ] && echo met || echo MISSED)"
echo "Load average: $(cut -d ' ' -f 1 /proc/loadavg), on $(nproc) cores"
