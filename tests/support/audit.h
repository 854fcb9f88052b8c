/* What must hold in every match, whatever is pressed. It does without the test runner, so that the
 * soak test and the fuzzers can use it. */
#pragma once

#include "otoshimono/match.h"

/* The blocks that a side should have, going by its events alone. */
typedef struct {
    bool is_open; /* since the side's first event */
    int round;
    int blocks;       /* colour blocks, or tiles */
    int disturb;      /* JAMA and KATA */
    int announced;    /* by a wave, since the last pair entered */
    int back_to_back; /* the count at its last clear of lines */
    Score score;
    int blocks_set_aside, disturb_set_aside; /* during fever time */
    bool made_offset;
} Ledger;

typedef struct {
    Ledger ledgers[MOST_SIDES];
    const char *fault; /* the first, or NULL */
} Audit;

/* The audit starts zeroed, and must hear the match from its start. */
Observer audit_observer(Audit *audit);

/* For any moment between two calls to the match. */
void audit_state(Audit *audit, const Match *match);

void audit_require(Audit *audit, bool holds, const char *fault);

/* Member by member, since padding may differ. */
bool matches_agree(const Match *a, const Match *b);
