/* A screen that offers a list of any length, a page at a time. */
#pragma once

#include "win32/app.h"

typedef struct {
    int title; /* a string */
    int (*count)(void);
    Wide (*name)(int index);
    Wide (*describe)(int index); /* shown under the list while that entry is selected */
    Deed *choose;                /* is given the index */
} List;

void list_page_show(App *app, const List *list);
