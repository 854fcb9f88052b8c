/* lines: tetrominoes on a board: their shapes, turns, spins and full rows. x runs right and y
 * runs up from 0. */
#pragma once

#include "otoshimono/engine.h"
#include "otoshimono/grid.h"

enum {
    BOARD_WIDTH = 10,
    BOARD_HEIGHT = 40,
    BOARD_VISIBLE_HEIGHT = 20,
    ENTRY_Y = 19,
    HIGH_ENTRY_Y = 21,
    PIECE_KINDS = 7,
    PIECE_CELLS = 4,
    BOX_OVERHANG = 2, /* how far a piece's box can reach past the left wall or the floor */
};

/* What fills a cell, and also the kind of a piece. */
typedef enum ONE_BYTE {
    TILE_NONE,
    TILE_I,
    TILE_J,
    TILE_L,
    TILE_O,
    TILE_S,
    TILE_T,
    TILE_Z,
    TILE_GARBAGE
} Tile;

typedef struct {
    Tile tiles[BOARD_HEIGHT][BOARD_WIDTH];
} Board;

typedef struct {
    Tile kind;
    int state; /* quarter turns clockwise since it entered, 0-3 */
    int x, y;  /* the bottom left of the square box in which it turns */
} Piece;

typedef struct {
    int x, y;
} Offset;

typedef struct {
    Offset at[PIECE_CELLS];
} PieceCells;

typedef struct {
    int count;
    Offset offsets[6];
} Kicks;

/* A game may hold no pointers, so its rules choose tables by these numbers. The kick tables are in
 * kicks.c, and the spin rules in piece.c. */
typedef enum { KICKS_SRS, KICKS_SRS_PLUS, KICK_SETS } KickSet;
typedef enum { SPINS_OF_T, SPINS_OF_ALL, SPIN_RULES } SpinRule;

/* Where a piece enters, and so how a game is lost. Under ENTRY_HIGH a piece may lock above the
 * field. */
typedef enum { ENTRY_STANDARD, ENTRY_HIGH, ENTRY_RULES } EntryRule;

extern const GridFormat board_format; /* I J L O S T Z, and # for garbage */

bool board_is_empty(const Board *board);

/* Bit y is set for each full row. */
uint64_t board_full_rows(const Board *board);
void board_remove_rows(Board *board, uint64_t rows);

/* Pushes a garbage row in from below. False when that pushed a block off the top. */
bool board_raise(Board *board, int hole_x);

/* TILE_NONE for a letter that names no piece. Either case will do. */
Tile piece_kind_named(char letter);

int piece_box_size(Tile kind); /* the side of the square in which it turns */
PieceCells piece_cells(const Piece *piece);
int piece_lowest_y(const Piece *piece);
bool piece_fits(const Piece *piece, const Board *board);

/* Whether two pieces cover the same cells, as an S does in two of its states. */
bool piece_same_cells(const Piece *a, const Piece *b);

/* Puts a new piece at ENTRY_Y, or a row higher when that is blocked. False when both are
 * blocked. */
bool piece_enter(Piece *piece, Tile kind, const Board *board);

/* The same under any rule. ENTRY_HIGH puts it at HIGH_ENTRY_Y, and just after a clear as much
 * higher as it needs. */
bool piece_enter_by(Piece *piece, Tile kind, const Board *board, EntryRule rule, bool after_clear);

/* The offsets that a turn tries, in order. */
const Kicks *piece_kicks(KickSet set, Tile kind, int state, Turn turn);

/* These change the piece only when they succeed. A turn returns the index of the kick that it
 * took, or -1. */
bool piece_move(Piece *piece, const Board *board, int dx, int dy);
int piece_turn(Piece *piece, const Board *board, Turn turn, KickSet set);

Piece piece_dropped(Piece piece, const Board *board);
void piece_lock(const Piece *piece, Board *board);

/* The kind of spin that the piece would score if it locked now, just after this turn and kick. */
Spin piece_spin(const Piece *piece, const Board *board, Turn turn, int kick, SpinRule rule);
