#!/usr/bin/env bash
# Prints a page of docs/ as HTML: installer/manual_page.sh docs/guide.md
set -euo pipefail
export LC_ALL=C # bytes, so that every awk and sed does the same

page=$(basename "$1" .md)
language=en
[[ $page != *-ja ]] || language=ja

# With the raw HTML that the pages use for exponents, and with links from page to page.
convert() {
    cmark-gfm --unsafe --extension table "$1" | sed -E 's/(href="[a-z-]+)\.md(["#])/\1.html\2/g'
}

# A browser shows the end of a line as a space, which Japanese does not have between words.
join_japanese_lines() {
    if [ $language = ja ]; then sed -zE 's/([\x80-\xBF])\n([\xE3-\xEF])/\1\2/g'; else cat; fi
}

# Headings get the ids that GitHub gives them, and the sections are listed under the title.
add_contents() {
    awk '
        /^<h[23]>/ {
            heading = $0
            gsub(/<[^>]*>/, "", heading)
            id = tolower(heading)
            gsub(/&[a-z]+;|[!-,.\/:-@[-^`{-~]/, "", id)
            gsub(/ /, "-", id)
            if (seen[id]++) id = id "-" (seen[id] - 1)
            if (/^<h2>/) contents = contents "<a href=\"#" id "\">" heading "</a>\n"
            $0 = substr($0, 1, 3) " id=\"" id "\"" substr($0, 4)
        }
        NR == 1 { title = $0; next }
        { body = body $0 "\n" }
        END { printf "%s\n<nav class=\"contents\">\n%s</nav>\n%s", title, contents, body }'
}

# link PAGE LANGUAGE TEXT
link() {
    local current=
    [ "$1" != "$page" ] || current=' aria-current="page"'
    echo "<a href=\"$1.html\" lang=\"$2\"$current>$3</a>"
}

game=Otoshimono
[ $language != ja ] || game=聖夜の落とし物
body=$(convert "$1" | join_japanese_lines | add_contents)

cat <<END
<!DOCTYPE html>
<html lang="$language">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>$(sed -E '1!d; s/<[^>]*>//g' <<<"$body") - $game</title>
<link rel="stylesheet" href="manual.css">
</head>
<body>
<header>
<nav>
<strong>$game</strong>
$(link guide en Guide)
$(link guide-ja ja 日本語)
$(link rules en Rules)
$(link online en Online)
$(link replays en Replays)
$(link studio en Studio)
$(link links en Links)
$(link console en Console)
$(link formats en Files)
</nav>
</header>
<main>
$body
</main>
</body>
</html>
END
