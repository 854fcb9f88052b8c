/* Summing up the game history on the store's thread. */
#pragma once

#include "otoshimono/trend.h"

#include <windows.h>

typedef struct {
    TrendQuery query;
    Trend *trend; /* on the heap. NULL if memory ran out. */
    DWORD error;
    bool has_damage, has_later_rows;
} TrendAnswer;

/* Both take a TrendAnswer. The first fills in the rest from the query. With no kind in it, it takes
 * that of the last game. The span then grows to all the weeks if that game lies before it, and
 * shrinks to this week if no game is older. */
void trend_answer_read(void *data);
void trend_answer_free(void *answer);
