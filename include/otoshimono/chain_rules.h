/* chains: everything in which Holy Night, Tsu and Fever differ, as data for the one engine. */
#pragma once

#include "otoshimono/chain_fever.h"
#include "otoshimono/chain_task.h"

enum { NIGHT_HOURS = 12, PAIRS_PER_HOUR = 15, LARGEST_GARBAGE_FALL = 30 };

typedef enum { DISTURB_OFF, DISTURB_JAMA, DISTURB_MIXED, DISTURB_KATA } DisturbMode;

typedef struct {
    DisturbMode mode; /* also the kind of an opponent's garbage, which is JAMA when off */
    int maximum;      /* blocks in a wave */
    int frequency_percent;
} Disturbance;

typedef struct {
    Millis fall, soft_drop; /* for each row that the pair falls */
    /* The total time that the pair may spend on the ground before it locks. With 0, it locks when
     * it is next due to fall. */
    Millis grounded;
    Millis marked;                 /* blocks show this long before they pop */
    Millis floating[FIELD_HEIGHT]; /* for the first, second... row that loose blocks drop */
    Millis bounce;                 /* after anything lands */
    Millis after_pop;              /* the pause after a pop that leaves nothing floating */
    Millis wave_row;
} ChainTiming;

typedef struct {
    PopRules pop;
    Dealing dealing;
    int colours;
    ChainTiming timing;
    Disturbance disturbance;
    Aim aim;
    FeverRules fever;
    int fatal_columns;    /* from FATAL_X rightwards */
    int soft_drop_points; /* for each row */
    bool hard_drop;
    /* A block in the fatal cell loses at once, even if it would have popped. */
    bool dies_at_lock;
    bool waves_spill;      /* blocks meant for a full column are lost, not sent to another */
    bool waves_take_turns; /* their columns come in a fixed order, and not at random */
    bool until_dawn;
    bool weightless; /* the pair falls and locks only when it is dropped */
    bool hand_fed;   /* the caller refills `next`, and the game waits when that is empty */
} ChainRules;

/* The popping rules alone, for work on a field without a game. */
PopRules holy_night_pop_rules(int minimum_chain);
PopRules tsu_pop_rules(void);
PopRules fever_pop_rules(FeverStyle style, bool in_fever_time);

ChainRules holy_night_rules(int colours, int minimum_chain, Disturbance disturbance,
                            Millis fall_wait, int pace_percent);
ChainRules tsu_rules(int colours, bool hard_drop);
ChainRules fever_rules(int colours, bool hard_drop, FeverKind kind, FeverStyle style);

/* Makes the pair fall faster or slower than the rules have it. */
void chain_rules_set_speed(ChainRules *rules, int percent);

/* Hours of Until Dawn that have passed after so many pairs. */
int night_hour(int pairs);

/* The disturbance in force after so many pairs. It grows only in Until Dawn. */
Disturbance chain_rules_disturbance(const ChainRules *rules, int pairs);
