#!/usr/bin/env bash
# Runs the tests of the room list with real broadcasts, in a network namespace that leads nowhere.
set -euo pipefail

[ "${1:-}" = --inside ] || exec unshare --map-root-user --net --mount "$0" --inside

# From here no display seems to be in use, so the rig's would take the socket of a real one.
[ ! -d /tmp/.X11-unix ] || mount -t tmpfs none /tmp/.X11-unix

ip link set lo up
ip link add near type veth peer name far
ip address add 192.168.77.5/24 dev near
ip link set near up
ip link set far up
OWN_NETWORK_ADDRESS=192.168.77.5 tests/rig.sh wine build/tests/win32-tests.exe nearby
