#!/bin/sh
# Every pairing of two games that is tuned to be even, at one level.
#
#   tests/bench/pairings.sh LADDER LEVEL MATCHES FIRST_SEED
set -e
for pairing in fever/holy-night fever/tsu fever/lines fever/league league/holy-night league/tsu \
    lines/tsu; do
    "$1" "${pairing%/*}" "$2" "${pairing#*/}" "$2" "$3" "$4"
done
