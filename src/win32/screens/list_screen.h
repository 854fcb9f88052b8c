/* A scrolling list of dated entries to choose from. They must be in the App already, since this
 * screen reads no files. */
#pragma once

#include "win32/app.h"

typedef struct {
    Wide name;
    int64_t date;
    Wide description; /* shown under the list while this entry is selected */
} ListEntry;

typedef struct {
    int title; /* an IDS_ number */
    int (*count)(const App *app);
    ListEntry (*entry)(const App *app, int index);
    ScreenAction *choose; /* is given the index */
} ListSource;

void list_screen_open(App *app, const ListSource *source);
