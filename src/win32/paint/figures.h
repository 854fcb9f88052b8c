/* Which numbers one family of games shows: in play, in its results, and in its records. */
#pragma once

#include "otoshimono/match.h"
#include "win32/system/wide.h"

/* A line of a panel. */
typedef struct {
    int name; /* an IDS_ number */
    wchar_t value[32];
} Fact;

enum { MOST_LIVE_FACTS = 3, MOST_RESULT_FACTS = CLEAR_KINDS + 4 };

typedef struct {
    int pieces_name; /* an IDS_ number */
    bool shows_sums; /* how each score came about, under the total */

    /* Each returns how many it listed. The results are those beyond what every game has. */
    int (*list_live)(const Play *play, Fact facts[MOST_LIVE_FACTS]);
    int (*list_results)(const Play *play, ModeId mode, Fact facts[MOST_RESULT_FACTS]);

    /* What a table of records shows beside the score. */
    int feat_name;
    int (*feat_of)(const SideResult *result);
} Figures;

extern const Figures chain_figures, lines_figures;

Fact fact_of(int name, Wide value);
