/* The parts of the fumen format that its reader, its writer and practice share. */
#pragma once

#include "formats.h"

#define FUMEN_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define FUMEN_TILES ".ILOZTJS#" /* in the order of their numbers */

enum {
    FUMEN_BASE = 64,
    UNCHANGED = 8, /* a run of cells stores the change to their numbers, plus this */
    COMMENT_BASE = 96,
    COMMENT_GROUP = 4, /* so many characters are stored in each five digits */
    COMMENT_MOST_CHARACTERS = FUMEN_BASE * FUMEN_BASE - 1,
};

enum { FLAG_RISE = 1, FLAG_MIRROR = 2, FLAG_COLOUR = 4, FLAG_COMMENT = 8, FLAG_NO_LOCK = 16 };

/* Cells are numbered from the top left, and the last row is the garbage row. */
Tile *page_cell(FumenPage *page, int height, int index);
int tile_number(Tile tile);
Tile tile_numbered(int number);

/* Turns a piece's rotation state into fumen's number for it, and that number back into the
 * state. */
int rotation_swapped(int rotation);

/* The cell of its box by which fumen places a piece. */
Offset piece_anchor(Tile kind, int state);

/* Locks the page's piece, clears full rows, and then rises and mirrors. The result is the field
 * that the next page starts from. */
void page_lock(FumenPage *page, int height);

FumenPage page_of(const Board *board, Piece piece);
Board page_board(const FumenPage *page);

/* comment_ref_at reads the comment that starts at this offset. comment_ref_after returns the next
 * page's comment, in which a quiz has used up the piece that locked: after a T, #Q=[](T)IO becomes
 * #Q=[](I)O. */
CommentRef comment_ref_at(const char *comments, int offset);
CommentRef comment_ref_after(const char *comments, CommentRef comment_ref, Tile locked);

/* The comment that a reader gives the next page, if that has none of its own. */
CommentText comment_after(const char *comment, Tile locked);

/* fumen_escape.c */
typedef struct {
    char text[COMMENT_MOST_CHARACTERS + sizeof "%uD800%uDC00"]; /* ends with a NUL */
    int length;
} EscapedComment;

/* A comment that is too long for the format ends at the last whole character that fits. */
void comment_escape(const char *utf8, EscapedComment *escaped);
void comment_unescape(const EscapedComment *escaped, TextBuffer *utf8); /* appends, with no NUL */

/* fumen_note.c. A comment that holds the quiz's hold, queue and goal, and then the note. `quiz` may
 * be NULL. */
CommentText comment_of(const Position *quiz, const char *note);
/* Reads the goal that follows a quiz's queue, if there is one, and returns what is left. */
const char *comment_take_goal(const char *after_queue, PuzzleGoal *goal);

/* fumen_pages.c. Each returns false, and changes nothing, when there is no room. */
bool link_insert_page(Link *link, int at, const FumenPage *page, const char *comment);
bool link_set_comment(Link *link, int page, const char *comment);
void link_remove_page(Link *link, int page);

/* fumen_write.c. It starts as zeros. */
typedef struct {
    TextBuffer buffer;
    int digits;
    FumenPage base;      /* the field that a reader will start the next page from */
    CommentText comment; /* the comment that a reader will carry on to it */
    int repeats_at;      /* the offset of the digit that counts unchanged pages, or 0 */
    int repeats;
} FumenWriter;

void fumen_add_page(FumenWriter *fumen, FumenPage page, const char *comment);
WrittenLink fumen_finish(FumenWriter *fumen);
