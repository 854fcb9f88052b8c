#!/bin/sh
# Fever and League against every game that they can meet, at one level.
#
#   tests/bench/pairings.sh LADDER LEVEL MATCHES FIRST_SEED
set -e
for pairing in fever/holy-night fever/tsu fever/lines fever/league league/holy-night league/tsu; do
    "$1" "${pairing%/*}" "$2" "${pairing#*/}" "$2" "$3" "$4"
done
