#!/usr/bin/env bash
# Wine looks for Japanese text in two fonts that only Windows has, and draws boxes without them. This
# names a stand-in for each in the current Wine prefix, unless it has one. A real font comes first.
set -euo pipefail

key='HKCU\Software\Wine\Fonts\Replacements'
for font in 'MS UI Gothic' 'Yu Gothic UI'; do
    wine reg query "$key" /v "$font" >/dev/null 2>&1 ||
        wine reg add "$key" /v "$font" /d IPAPGothic /f >/dev/null
done
