/* A screen that offers a list of any length, a page at a time. */
#pragma once

#include "win32/app.h"

typedef struct {
    Wide name;
    int64_t date;
    Wide description; /* shown under the list while this entry is selected */
} ListEntry;

typedef struct {
    int title; /* a string */
    int (*count)(void);
    ListEntry (*entry)(int index);
    Deed *choose; /* is given the index */
} List;

void list_page_show(App *app, const List *shown);
