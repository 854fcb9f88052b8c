/* How a game is drawn. A painter reads a game and its effects, and changes neither. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/sound.h"
#include "win32/paint/effects.h"
#include "win32/paint/figures.h"

typedef struct {
    const Play *play;
    const Effects *effects;
    const Settings *settings;
    bool reduced_motion;
    int most_previews;  /* fewer than the rules show, when a puzzle's queue is running out */
    bool is_narrow;     /* three or four fields share the stage, so hold stands under NEXT */
    bool shows_top_row; /* the row of a chain game that is hidden in play */
} SideView;

typedef enum { MARK_ADVISED, MARK_REGRETTED, MARK_AIMED_AT } Mark;

typedef struct {
    int columns, rows;
    int spare_rows;   /* above the well, which a piece may reach and the stage must have room for */
    int wing_percent; /* of a cell: the width of NEXT */
    Tune tune;
    const Figures *figures;
    void (*paint_field)(Canvas *canvas, Well well, const SideView *view);

    /* NEXT at the right of the well, and hold or Fever's gauge at its left. Each returns its panel,
     * which is empty at the well's top when there is none. */
    RECT (*paint_next)(Canvas *canvas, Well well, const SideView *view);
    RECT (*paint_hold)(Canvas *canvas, Well well, const SideView *view, RECT next);

    /* The rules of a solo game, under the NEXT panel. May be NULL. */
    void (*paint_rules)(Canvas *canvas, Well well, RECT next, const Match *match);

    /* The garbage that is on its way, and where in that an attack lands. */
    POINT (*incoming_at)(const Canvas *canvas, Well well, const Play *play);
    void (*paint_incoming)(Canvas *canvas, Well well, const SideView *view);

    /* Where a move would put the piece in hand. Only the studio needs it. */
    void (*paint_move)(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark);

    /* One cell of a picture, by its value in the family's grid format. */
    Sprite (*sprite_of)(int cell);
    const GridFormat *format;
} Painter;

extern const Painter chain_painter, fever_painter, lines_painter;

const Painter *painter_of(GameId game);

/* empty_well.c: the well, `headroom_px` taller than its box, with its lights and any danger. */
void paint_well(Canvas *canvas, Well well, const SideView *view, int headroom_px);
void paint_danger_signs(Canvas *canvas, RECT box, Danger danger);
enum { WELL_BORDER = 3, DANGER_RED = 0xF0303C };

/* A wing is a titled panel beside the well, such as NEXT. This is its place at the well's right. */
RECT wing_place(const Canvas *canvas, Well well, const SideView *view, int height_px);
void paint_wing(Canvas *canvas, RECT wing, int title);
enum { WING_TITLE_HEIGHT = 26, WING_GAP = 11, NARROW_WING_GAP = 6 };

/* A panel of the usual width under a wing. Its height is in the stage's units. */
RECT paint_panel_under(Canvas *canvas, Well well, RECT wing, int height);

/* Rows of text in the family's grid format, joined by line ends, as a small still picture. A small
 * letter is a block that is about to be placed, X is the fatal cell, and * is a star. */
void paint_picture(Canvas *canvas, RECT box, const Painter *painter, const char *rows);

Sprite fatal_mark(const Canvas *canvas);

/* A block that is not there: framed in gold, crossed out, or faint in a gold frame. */
void paint_marked_cell(Canvas *canvas, RECT cell, Sprite sprite, Mark mark);
