/* The inside of a Practice, which practice*.c share. */
#pragma once

#include "otoshimono/practice.h"

/* The stretch of Practice.steps that is being dealt. */
typedef struct {
    int played; /* the pair in hand; Lines, where hold changes the order, does not use it */
    int fed;    /* the first that has not reached the previews */
    int end;
    int dealt; /* random pieces that have followed it */
} Script;

/* All that undo restores. It is a value. */
typedef struct {
    Play play;
    Script script;
    Tally tally;
    Verdict verdict;
    bool edited;
    bool hand_is_spent; /* the engine's piece has locked, and no other has been dealt */
    bool placed;        /* a placement led here: that of `pair` or `piece` */
    Pair pair;
    Piece piece;
} Moment;

typedef enum { ACTIVITY_NONE, ACTIVITY_PLACEMENT, ACTIVITY_FIELD_RUN } Activity;

struct Practice {
    Settings settings;
    uint32_t seed;
    Listener listener;
    bool muted, gravity, stepping;

    Moment now;
    Activity activity; /* what is playing out, and becomes a step of the history when it ends */
    Chain chain;

    Moment *history; /* empty only while the chain that was taken over runs */
    int history_count, history_capacity;
    int current; /* the moment that `now` grew from */
    bool in_stroke;

    Step *steps; /* every queue since the opening, for any moment of the history to refer to */
    int step_count;

    PuzzleGoal goal;
    int course_number;
    Link link; /* what was opened */
    int page, page_count;
    bool on_record; /* nothing but turning to `page` has happened */
};

static inline bool moment_is_lines(const Moment *moment)
{
    return play_is_lines(&moment->play);
}

/* practice.c */
void practice_finish(Practice *practice);
void practice_judge(Practice *practice);
void moment_release_buttons(Moment *moment);

/* practice_history.c */
void history_add(Practice *practice);

/* `now`, or while something plays out, the moment before it. */
const Moment *practice_still_moment(const Practice *practice);

/* practice_queue.c */
void queue_feed(Practice *practice);
void queue_begin(Practice *practice, int first, int end);
void queue_pass_pair(Practice *practice);
void moment_enter_again(Moment *moment);
void moment_position(const Practice *practice, const Moment *moment, Position *position);

/* practice_edit.c */
void edit_commit(Practice *practice);
