/* A match under test with its view, and what a frame of that holds. No window is needed. */
#pragma once

#include "support/trial.h"
#include "win32/view/match_view.h"

enum { SHOW_FRAME_MS = 16 };

typedef struct {
    Trial trial;
    MatchView view;
    Observer observer;
    Settings settings;
    ViewOptions options;
    Look look;
    Canvas canvas;
} Show;

/* In English, in the Christmas look, at 640x480. It lasts until the next call or the test's end. */
Show *show_of(Trial trial);

/* For the trial's side in hand. */
void show_tap(Show *show, Button button);
void show_pass_time(Show *show, Millis time);

/* Pops four blocks as that step of a chain, and stops in the frame in which they have burst. */
void show_pop(Show *show, int step);

/* Paints a frame, which the functions below then ask about. */
void show_paint(Show *show);

int show_count(const Show *show, SpriteKind kind);
const CanvasItem *show_sprite(const Show *show,
                              SpriteKind kind); /* the topmost; it must be there */
const CanvasItem *show_text(const Show *show, const wchar_t *part); /* or NULL */
RECT show_well(const Show *show, int side);
