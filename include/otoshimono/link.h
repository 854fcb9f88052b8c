/* study: positions and games as the text that players exchange: fumen, puyop, IPS and pon2
 * links, and plain rows. A link is only ever text; nothing is fetched. docs/links.md has the
 * details. */
#pragma once

#include "otoshimono/puzzle.h"

enum {
    LINK_MOST_BYTES = 1024 * 1024,
    LINK_MOST_PAGES = 10000,
    PAGE_HEIGHT = 23,
    COMMENT_CAPACITY = 4104,
};

typedef enum { FORMAT_FUMEN, FORMAT_PUYOP, FORMAT_IPS, FORMAT_PON2, FORMAT_ROWS } LinkFormat;

typedef enum {
    LINK_OK,
    LINK_NOT_FOUND,      /* neither a link nor rows of a field */
    LINK_TOO_LONG,       /* more than LINK_MOST_BYTES */
    LINK_TOO_MANY_PAGES, /* more than LINK_MOST_PAGES */
    LINK_TOO_MANY_STEPS, /* more than MOST_STEPS */
    LINK_OTHER_VERSION,  /* a fumen that is neither v115 nor v110 */
    LINK_CUT_SHORT,
    LINK_BAD_CHARACTER,
    LINK_BAD_CELL,      /* a kind of block that these games do not have */
    LINK_FIELD_TOO_BIG, /* more cells or rows than a field has */
    LINK_BAD_WIDTH,     /* a row of text that is wider or narrower than the first */
    LINK_BAD_MOVE,      /* no such piece or pair, or one outside the field */
    LINK_BAD_GOAL,
    LINK_NO_MEMORY,
    LINK_UNCLEAR_END,  /* what follows the link may be more of it, or may not */
    LINK_UNCLEAR_ROWS, /* a line may belong to the field, or may not */
    LINK_SPINNER_RULE, /* from here on: features of pon2 that these games lack */
    LINK_CROSS_SPINNER_RULE,
    LINK_WATER_RULE,
    LINK_UNKNOWN_RULE,
    LINK_KATA_DROP,
    LINK_FIELD_TURN,
    LINK_DOUBLE_GOAL, /* clearing blocks together with a goal that is not a chain */
    LINK_GOAL_TOO_BIG,
    LINK_FAULTS
} LinkFault;

typedef struct {
    LinkFault fault;
    int line, column; /* in the text as given, in characters from 1. 0: the fault has no place. */
    int page;         /* of a fumen, from 1; otherwise 0 */
} LinkProblem;

/* Where a page's comment is found: `rest` and `stored` are offsets into Link.comments. link_comment
 * turns it into text. */
typedef struct {
    bool is_quiz;
    Tile held, current; /* a quiz's held piece and piece in hand */
    int rest;           /* a quiz's queue, or the whole of any other comment */
    int stored;         /* the comment that this page itself stores, or 0 if it has none */
} CommentRef;

typedef struct {
    Tile tiles[PAGE_HEIGHT][BOARD_WIDTH]; /* as a Board, without the piece */
    Tile garbage[BOARD_WIDTH];            /* the row below the floor */
    Piece piece;                          /* of kind TILE_NONE when there is none */
    bool locks;
    bool rises, mirrors; /* after it locks: the garbage row comes up, and the field is mirrored */
    CommentRef comment_ref;
} FumenPage;

typedef struct {
    LinkFormat format;
    Position position; /* of a fumen, its first page */
    FumenPage *pages;  /* only a fumen has any */
    int page_count;
    char *comments;
    int comments_length;
} Link;

typedef struct {
    char text[COMMENT_CAPACITY]; /* UTF-8 */
} CommentText;

/* Reads the first link in UTF-8 text, or else rows. It changes `link` only when it reports LINK_OK,
 * and the caller must then call link_free. */
LinkProblem link_read(Text text, Link *link);
void link_free(Link *link);

/* For a fumen; pages count from 0. The queue is the page's quiz, or else the pieces that it and
 * the following pages place. */
void link_page_position(const Link *link, int page, Position *position);
CommentText link_comment(const Link *link, int page);
/* The part of the comment that is written for a reader: without the quiz and its goal. */
CommentText link_note(const Link *link, int page);

typedef struct {
    char *text; /* ASCII, on the heap, for the caller to free. NULL if memory ran out. */
    LinkFormat format;
} WrittenLink;

/* Takes the first format that can hold the position: fumen, puyop, IPS, pon2, rows. Rows hold the
 * field, queue, hold and goal, but no recorded move, garbage step or goal of Lines. */
WrittenLink link_write(const Position *position);

typedef struct {
    Board board; /* before the piece */
    Piece piece;
} LinesMove;

/* A fumen with a page for each move, and one for the position that they led to. Where a move lies
 * above a page's top, the fumen starts after it. */
WrittenLink link_write_game(const LinesMove *moves, int count, const Position *last);
