/* What the practice screen advises: a hint, a puzzle's solutions, or a review's better move. */
#pragma once

#include "otoshimono/plan.h"
#include "win32/system/search_job.h"

typedef enum {
    ADVICE_NONE,
    ADVICE_OF_CPU,
    ADVICE_OF_BOT,
    ADVICE_FOR_GOAL,
    ADVICE_FOR_PERFECT_CLEAR,
    ADVICE_FOR_TARGET,
    ADVICE_FIRING_SEED,
    ADVICE_KEEPING_SEED, /* no piece in sight can set it off */
    ADVICE_OF_QUIZ,
    ADVICE_OF_REVIEW,
    ADVICE_SOLUTIONS,
} AdviceKind;

typedef struct {
    AdviceKind kind;
    Plan plan;              /* it shows for as long as the player follows it */
    bool hint_awaits_piece; /* it was asked for while a move was playing out */

    SearchJob cpu;
    bool cpu_is_thinking; /* or the bot is */

    PlanSearch *search; /* for ADVICE_SOLUTIONS it stays when it has ended, and holds them */
    enum { SEARCH_ENDED, SEARCH_RUNS, SEARCH_CANCELLED } search_state;
    Millis search_ms;
    int solution;    /* the one that is shown */
    bool has_played; /* a move of one, for the player */

    Move regretted; /* for ADVICE_OF_REVIEW */
} Advice;

/* The search for a perfect clear that runs by itself whenever the position changes. */
typedef struct {
    PlanSearch *search;
    uint32_t position;
    bool hold_used;
    int pieces; /* in the one that it found, or 0 */
} ClearInReach;
