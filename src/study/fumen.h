/* The parts of the fumen format that its reader and its writer both need. */
#pragma once

#include "formats.h"

#define FUMEN_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define FUMEN_TILES ".ILOZTJS#" /* in the order of their numbers */

enum {
    FUMEN_BASE = 64,
    UNCHANGED = 8, /* a run adds its value, less this, to each cell */
    COMMENT_BASE = 96,
    COMMENT_GROUP = 4, /* characters in five digits */
    COMMENT_MOST_CHARACTERS = FUMEN_BASE * FUMEN_BASE - 1,
};

enum { FLAG_RISE = 1, FLAG_MIRROR = 2, FLAG_COLOUR = 4, FLAG_COMMENT = 8, FLAG_NO_LOCK = 16 };

/* Cells are numbered from the top left, and the last row is the garbage row. */
Tile *page_cell(FumenPage *page, int height, int index);
int tile_number(Tile tile);
Tile tile_numbered(int number);

/* Turns a state into fumen's number for it, and back. */
int rotation_swapped(int rotation);

/* The cell of its box by which fumen places a piece. */
Offset piece_anchor(Tile kind, int state);

/* Locks the page's piece, clears full rows and applies the flags. The result is the field that the
 * next page starts from. */
void page_lock(FumenPage *page, int height, int flags);

/* The first reads the comment that starts at this offset. The second returns the next page's
 * comment, in which a quiz has used up the piece that locked. */
CommentRef comment_ref_at(const char *comments, int offset);
CommentRef comment_ref_after(const char *comments, CommentRef comment_ref, Tile locked);
