/* How each game appears around the window: in the menu bar, on the start screen, in How to Play, in
 * the rules dialog and in its results. */
#pragma once

#include "otoshimono/art.h"
#include "otoshimono/presets.h"
#include "win32/paint/help_cards.h"
#include "win32/paint/painter.h"

typedef struct {
    int title;           /* an IDS_ number. The caption is the next. */
    const char *picture; /* NULL when help_cards.c builds the card from the rules */
} HelpPage;

/* The pictures are as paint_picture reads them. */
typedef struct {
    const Painter *painter;
    int command;                                    /* its item in the menu bar */
    const char *emblem;                             /* in its snow globe */
    void (*paint_emblem)(Canvas *canvas, RECT box); /* in place of that. May be NULL. */
    Rgb globe_sky;
    int about;       /* the IDS_ number that describes its first mode */
    int about_match; /* the same for a match, if its entry on the start screen offers one */
    HelpPage help[HELP_CARDS];
    /* What blocks alone cannot show, under a page's picture. May be NULL. */
    void (*paint_help)(Canvas *canvas, RECT box, int page);
    int rules_page;         /* a dialog */
    SettingList rules_rows; /* what the rows of that page edit */
    bool explains_one_row;  /* the page has room only for the explanation of the row in hand */
    struct {
        Preset preset;
        int name; /* an IDS_ number */
    } presets[4];
    int preset_count;
    bool vast_scores; /* they are graphed by their logarithm */
} GameUi;

extern const GameUi game_ui[GAME_COUNT];
