/* Which numbers one family of games shows: in play, in its results, and in its records. */
#pragma once

#include "otoshimono/match.h"
#include "win32/system/wide.h"

/* A line of a panel. */
typedef struct {
    int name; /* an IDS_ number */
    wchar_t value[32];
} Fact;

enum { MOST_PANEL_FACTS = 3, MOST_RESULT_FACTS = CLEAR_KINDS + 6 };

typedef struct {
    int pieces_name; /* an IDS_ number */
    bool shows_sums; /* how each score came about, under the total */

    /* Each returns how many it listed. The results are those beyond what every game has. */
    int (*list_panel)(const Play *play, Fact facts[MOST_PANEL_FACTS]);
    int (*list_results)(const Match *match, int side, Fact facts[MOST_RESULT_FACTS]);

    /* What the side has going in a match, such as a combo. May be NULL. */
    Wide (*words_streak)(const Play *play);

    /* What a table of records shows beside the score. */
    int highlight_name;
    int (*highlight_of)(const SideResult *result);
} Figures;

extern const Figures chain_figures, lines_figures;

Fact fact_of(int name, Wide value);
Wide words_hundredths(int64_t hundredths); /* as the nearest whole number */
int longest_chain_of(const SideResult *result);

/* Figures that every game has. */
Fact pieces_a_second(const Match *match, int side);
Fact keys_a_piece(const Play *play);
Fact attack_a_minute(const Match *match, int side);
