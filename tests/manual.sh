#!/usr/bin/env bash
# Checks the manual in this folder: each page states its language and encoding, loads nothing from
# the network, and links only to what is there.
set -uo pipefail
cd "$1" || exit

passed=0 failed=0

# check WHAT COMMAND...
check() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED $page: $1"
    fi
}

lacks() {
    ! grep -qE "$@"
}

# A link writes what is not ASCII as %E3%81%82.
leads_somewhere() {
    local target=${1%%#*} id=${1#*#}
    [ -f "${target:=$page}" ] || return
    [[ $1 != *#* ]] || grep -qF " id=\"$(printf '%b' "${id//%/\\x}")\"" "$target"
}

for page in *.html; do
    language=en
    [[ $page != *-ja.html ]] || language=ja
    check 'its language' grep -q "<html lang=\"$language\">" "$page"
    check 'its encoding' grep -q '<meta charset="utf-8">' "$page"
    check 'Markdown is left in it' lacks '^(<p>)?\| |\*\*[^ ]|\]\(' "$page"
    # Only a link that the reader follows may lead to the web.
    while read -r link; do
        check "nothing is at $link" leads_somewhere "$link"
    done < <(grep -oE '(<a )?(href|src)="[^"]*' "$page" | grep -v '^<a href="https://' | cut -d'"' -f2)
done
page=manual.css
check 'it loads another file' lacks 'url\(|@import' $page

echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
