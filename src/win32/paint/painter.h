/* How one family of games is drawn. A painter reads a game and its effects, and changes neither. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/sound.h"
#include "win32/paint/effects.h"

typedef struct {
    const Play *play;
    const Effects *effects;
    const Settings *settings;
    bool calm;         /* Reduced Motion */
    int most_previews; /* fewer than the rules show, when a puzzle's queue is running out */
} View;

/* A line of the panel beside the field. */
typedef struct {
    int name; /* a string */
    wchar_t value[32];
} Fact;

enum { MOST_FACTS = 3 };

typedef enum { MARK_ADVISED, MARK_REGRETTED } Mark;

typedef struct {
    int columns, rows;
    Tune tune;
    void (*paint_field)(Canvas *canvas, Well well, const View *view);

    /* How far the well is drawn above its box. May be NULL. */
    int (*headroom_px)(Well well, const View *view);

    /* NEXT at the right of the well, and hold at its left. Each returns its panel, which is empty
     * at the well's top when there is none. */
    RECT (*paint_next)(Canvas *canvas, Well well, const View *view);
    RECT (*paint_hold)(Canvas *canvas, Well well, const View *view);

    /* The garbage that is on its way. */
    void (*paint_incoming)(Canvas *canvas, Well well, const View *view);

    /* Where a move would put the piece in hand. */
    void (*paint_move)(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark);

    /* One cell of a picture, by its value in the family's grid format. */
    Sprite (*sprite_of)(int cell);
    const GridFormat *format;

    int (*list_facts)(const Play *play, Fact facts[MOST_FACTS]);
    void (*hear)(Effects *effects, const Play *play, const Event *event);
    void (*watch)(Effects *effects, const Play *play); /* once a frame; may be NULL */
} Painter;

extern const Painter chain_painter, lines_painter;

const Painter *painter_of(GameId game);
Fact fact_of(int name, Wide value);

/* The empty well and its border, which is red during a warning. `headroom_px` extends it upwards.
 */
void paint_well(Canvas *canvas, Well well, const View *view, int headroom_px);

/* A titled panel beside the well, at its right for a positive `side`. */
RECT paint_wing(Canvas *canvas, Well well, int side, SIZE size_px, int title);

enum { WING_TITLE_HEIGHT = 26 };

/* Rows of text in the family's grid format, joined by line ends, as a small still picture. A small
 * letter is a block that is about to be placed, and X is the fatal cell. */
void paint_picture(Canvas *canvas, RECT box, const Painter *painter, const char *rows);

Sprite fatal_mark(const Canvas *canvas);

/* A block that is not there: framed in gold, or crossed out. */
void paint_marked_cell(Canvas *canvas, RECT cell, Sprite sprite, Mark mark);
