/* How one family of games is drawn. A painter reads a game and its effects, and changes neither. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/sound.h"
#include "win32/paint/effects.h"
#include "win32/paint/figures.h"

typedef struct {
    const Play *play;
    const Effects *effects;
    const Settings *settings;
    bool calm;         /* Reduced Motion */
    int most_previews; /* fewer than the rules show, when a puzzle's queue is running out */
} View;

typedef enum { MARK_ADVISED, MARK_REGRETTED } Mark;

typedef struct {
    int columns, rows;
    int spare_rows; /* above the well, which a piece may reach and the stage must have room for */
    Tune tune;
    const Figures *figures;
    void (*paint_field)(Canvas *canvas, Well well, const View *view);

    /* How far the well is drawn above its box. May be NULL. */
    int (*headroom_px)(Well well, const View *view);

    /* NEXT at the right of the well, and hold at its left. Each returns its panel, which is empty
     * at the well's top when there is none. */
    RECT (*paint_next)(Canvas *canvas, Well well, const View *view);
    RECT (*paint_hold)(Canvas *canvas, Well well, const View *view);

    /* The rules of a solo game, under the NEXT panel. May be NULL. */
    void (*paint_rules)(Canvas *canvas, Well well, RECT next, const Match *match);

    /* The garbage that is on its way. */
    void (*paint_incoming)(Canvas *canvas, Well well, const View *view);

    /* Where a move would put the piece in hand. Only the studio needs it. */
    void (*paint_move)(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark);

    /* One cell of a picture, by its value in the family's grid format. */
    Sprite (*sprite_of)(int cell);
    const GridFormat *format;

    void (*hear)(Effects *effects, const Play *play, const Event *event);
    void (*watch)(Effects *effects, const Play *play); /* once a frame; may be NULL */
} Painter;

extern const Painter chain_painter, lines_painter;

const Painter *painter_of(GameId game);

/* The empty well, `headroom_px` taller than its box. Its border is red during a warning. */
void paint_well(Canvas *canvas, Well well, const View *view, int headroom_px);

/* A titled panel beside the well, at its right for a positive `side`. */
RECT paint_wing(Canvas *canvas, Well well, int side, SIZE size_px, int title);

enum { WING_TITLE_HEIGHT = 26 };

/* A panel of the usual width under a wing. Its height is in the stage's units. */
RECT paint_panel_under(Canvas *canvas, Well well, RECT wing, int height);

/* Rows of text in the family's grid format, joined by line ends, as a small still picture. A small
 * letter is a block that is about to be placed, and X is the fatal cell. */
void paint_picture(Canvas *canvas, RECT box, const Painter *painter, const char *rows);

Sprite fatal_mark(const Canvas *canvas);

/* A block that is not there: framed in gold, or crossed out. */
void paint_marked_cell(Canvas *canvas, RECT cell, Sprite sprite, Mark mark);
