/* What the player has chosen to see on the progress screen, and stepping through the others. */
#pragma once

#include "win32/progress/graph.h"
#include "win32/system/wide.h"

typedef enum {
    CHOICE_GAME_AND_MODE,
    CHOICE_RULES,
    CHOICE_FIGURE,
    CHOICE_SPAN,
    CHOICE_WEEK,
    CHOICE_MATCH_GAME
} ProgressChoice;

enum { NEWEST_PLAYED_COLUMN = -1 };

typedef struct {
    TrendQuery query;
    FigureId figure; /* a kind of game that lacks it shows its main figure */
    int column;
} ProgressChoices;

ProgressChoices progress_first_choices(void);

Graph progress_graph(const ProgressChoices *choices, const Trend *trend);
int progress_column(const ProgressChoices *choices, const Graph *graph);

/* The trend has at least one game. A step returns true when it has changed the query. */
bool progress_choice_step(ProgressChoices *choices, const Trend *trend, ProgressChoice choice,
                          int direction);
bool progress_choice_has_others(const ProgressChoices *choices, const Trend *trend,
                                ProgressChoice choice);
Wide progress_choice_words(const ProgressChoices *choices, const Trend *trend,
                           ProgressChoice choice);
