/* Finding a link among other text: where it starts, and where it ends. */
#pragma once

#include "formats.h"

/* Links of every format are made of letters, numerals and these. */
#define LINK_MARKS "_.-~=&+/?"
#define NUMERALS "0123456789"

typedef struct {
    LinkFormat format;
    const PastedChar *start; /* just after what named the format */
    /* The next address, or the end of the text. The link may end sooner. */
    const PastedChar *limit;
} FoundLink;

bool link_find(const PastedChar *start, const PastedChar *end, FoundLink *found);

/* A scanner for the link and nothing after it, or one with a fault when its end cannot be told. */
Scanner link_scanner(const FoundLink *found);

void link_read_format(Scanner *scanner, LinkFormat format, Link *link);

/* A run of the characters that links are made of. It ends before any other character, or at a
 * seam. */
typedef struct {
    const PastedChar *start, *end;
} CharRun;

bool char_is_alphanumeric(const PastedChar *letter);
bool char_suits_link(const PastedChar *letter);

/* A seam is the start of a line, or of full-width text. Prose may begin there with no space before
 * it, so a link may end there. */
bool char_is_at_seam(const PastedChar *letter);

CharRun run_at(const PastedChar *start, const PastedChar *limit);
/* Whether it is short enough to be an odd word, such as 1v1 or a user's name. */
bool run_is_short(CharRun run);
bool run_has(CharRun run, const char *characters);

/* True for `ok`, `2.`, `PS4` and `_nice_`, and false for `9i0a`, `ar0` and `q1__200`. */
bool run_could_be_words(CharRun run);
