#!/usr/bin/env bash
# A Wine prefix that was made without mshtml has no program for web pages, and so cannot open the
# guide. This has the current prefix pass them to the desktop's browser, unless it has a program.
set -euo pipefail

key='HKCR\.html'
wine reg query "$key" /ve >/dev/null 2>&1 || wine reg add "$key" /ve /d htmlfile /f >/dev/null
