/* A push button that shows a colour beside its text, and lets the player choose another. */
#pragma once

#include <windows.h>

typedef struct {
    HWND window;
    COLORREF colour;
    HBITMAP swatch;
} ColourButton;

void colour_button_set(ColourButton *button, COLORREF colour);

/* For a click. Opens Windows' colour dialog, with `suggested` as its first custom colours. */
void colour_button_choose(ColourButton *button, const COLORREF *suggested, int count);

/* When the window is gone. */
void colour_button_release(ColourButton *button);
