#!/usr/bin/env bash
# Makes the pictures in docs/images, inside tests/rig.sh.
set -euo pipefail

data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
mkdir -p docs/images

# launch SETTINGS ARGUMENT...: starts the game in an empty folder, with these lines of settings.ini
# and any journeys that STORY names.
launch() {
    rm -rf "${data:?}/game"
    mkdir "$data/game"
    printf '%b' "$1" >"$data/game/settings.ini"
    [ -z "${STORY:-}" ] || cp "$STORY" "$data/game"
    wine build/otoshimono.exe --loopback --data-dir "Z:$data/game" --seed 3 "${@:2}" 2>/dev/null &
    window=$(xdotool search --sync --onlyvisible --name Otoshimono)
    sleep 2
}

press() {
    xdotool key --delay 80 "$@"
}

# shoot NAME: takes what is on the screen where the game's window is, and closes the game.
shoot() {
    local place
    place=$(xwininfo -id "$window" |
        awk '/Absolute.*X/ {x = $4} /Absolute.*Y/ {y = $4} /Width/ {w = $2} /Height/ {h = $2}
             END {print w "x" h "+" x "+" y}')
    import -window root -crop "$place" +repage -strip -dither None -colors 255 "PNG8:docs/images/$1.png"
    wine taskkill /f /im otoshimono.exe >/dev/null
    wait
}

installer/wine_fonts.sh
xdotool mousemove 0 0

launch ''
shoot start

LC_ALL=ja_JP.UTF-8 launch ''
shoot start-ja

launch ''
press Left Return Return Return
sleep 1
shoot scene

STORY=tests/data/stored/story.ots launch ''
press Left Down Right Right Return Left Left Left Left
sleep 1
shoot map

launch '' --game holy-night
press F5
sleep 2
shoot rules

# Its 73rd pair fires a chain of four.
launch '' tests/data/night.otr
press space Left Left Left Left Left Left Left Left
press --repeat 73 Right
press b space
sleep 8.6
shoot holy-night

launch '' tests/data/stored/match-league-tsu.otr
press space
press --repeat 40 Right
sleep 1
shoot replay

# The first pair sets off the first seed chain, and the second has just dropped.
launch '' --game fever
press Right Right Right z z space
sleep 8.4
shoot fever

launch '[versus]\nleft_game=tsu\nright_game=lines\nleft_player=cpu-4\nright_player=cpu-4
left_character=akari\nright_character=mouse\n' --mode versus
sleep 22
shoot versus

launch '[lines]\npreviews=5\nkicks=srs+\nspins=all\nattack_table=league\nentry=high\ngravity=league\nmargin_time_s=180
[versus]\nleft_game=lines\nright_game=lines\nleft_player=cpu-4\nright_player=cpu-3\nleft_character=akari
right_character=fox\n' --mode versus
sleep 20
shoot league

launch '[look]\ntheme=plain\n[versus]\nleft_game=tsu\nright_game=lines\nleft_player=cpu-4\nright_player=cpu-4\n' \
    --mode versus
sleep 18
shoot plain

launch '[versus]\nlineup=2v1\nleft_name=Dad\nright_name=Hana\nright_player=person\nright_colours=3
right_speed_percent=50\nright_garbage_percent=0\n'
press alt+g v
sleep 1
shoot versus-setup

launch '[window]\nx=40\ny=40\nwidth=1144\nheight=690\n[versus]\nlineup=2v2\nleft_game=lines\nright_game=tsu
third_game=tsu\nfourth_game=lines\nleft_player=cpu-4\nright_player=cpu-3\nthird_player=cpu-4
fourth_player=cpu-3\nleft_character=akari\nright_character=mouse\nthird_character=snowman
fourth_character=squirrel\n' --mode versus
sleep 26
shoot teams

launch '[player]\nname=Hana\n'
press alt+g n Return
sleep 1
press Return
code=$(xclip -o -selection clipboard)
build/host/otoshimono-cli join 127.0.0.1 --room "${code##*/}" --name Ben --game lines --out /dev/null \
    2>/dev/null &
sleep 1
press Down Down Right Right Return
sleep 3
shoot room

launch '' $'queue: RY GB YY\n.GB.Y.\n.RGBY.\n.RGBYB\n.RGB#B'
press h
sleep 1
shoot studio

launch '' $'hold: I\nqueue: TOJS\n#####.....\n######....\n#######...\n######....'
press ctrl+f
sleep 1
shoot perfect-clear

launch ''
press alt+t p Down Down Down Down Right Right Right Right Return
sleep 1
shoot drill
