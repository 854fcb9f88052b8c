/* A control in which a game can be played with the handling that is being edited. It runs while it
 * has the focus, and nothing of it is kept. */
#pragma once

#include "otoshimono/session.h"
#include "win32/app.h"
#include "win32/paint/painter.h"

typedef struct {
    App *app;
    Seat seat;
    Session session;
    Canvas canvas;
} TrialField;

/* Turns a static control into one. The TrialField is zeroed, and outlives the control. */
void trial_field_attach(TrialField *trial, App *app, HWND control);
void trial_field_start(TrialField *trial, HWND control, const Setup *setup, Seat seat);
