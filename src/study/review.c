/* Plays a replay, and judges each move once the moves after it are known. It keeps the worst
 * mistakes, and a tally of the lapses. */
#include "review_tally.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIDE_MS = 100,
    SAME_BLUNDER_PIECES = 4, /* of mistakes this close together, only the costliest is listed */
};

struct Review {
    const Replay *replay;
    int side;
    Cursor cursor;
    Millis played_to;
    int pieces, judged;

    PlayedMove moves[WINDOW_MOVES + 1]; /* those not yet judged, and then the piece in hand */
    int played_count;                   /* how many of `moves` have locked */
    /* the last piece to lock is still causing pops, clears or garbage */
    bool settling;

    Findings findings;
    int costs[MOST_MISTAKES];
    LapseTally tally;
};

static int cheapest(const Review *review)
{
    int index = 0;
    for (int i = 1; i < review->findings.mistake_count; i++)
        if (review->costs[i] <= review->costs[index])
            index = i;
    return index;
}

/* The listed mistake that a new one would have to push out, or -1. */
static int mistake_to_replace(const Review *review, const PlayedMove *played)
{
    const int last = review->findings.mistake_count - 1;
    if (last >= 0 && !played->lost) {
        const Mistake *const latest = &review->findings.mistakes[last];
        if (latest->kind != MISTAKE_AVOIDABLE_DEATH && latest->kind != MISTAKE_PUZZLE_SPOILT &&
            played->number - latest->moves.piece < SAME_BLUNDER_PIECES)
            return last;
    }
    return review->findings.mistake_count == MOST_MISTAKES ? cheapest(review) : -1;
}

static void strike_out(Review *review, int index)
{
    for (review->findings.mistake_count--; index < review->findings.mistake_count; index++) {
        review->findings.mistakes[index] = review->findings.mistakes[index + 1];
        review->costs[index] = review->costs[index + 1];
    }
}

/* The task whose given pairs the move is one of, or NULL. */
static const Task *puzzle_of(const Review *review, const PlayedMove *played)
{
    const Setup *const setup = &review->replay->setup;
    if (setup->mode != MODE_STAGE)
        return NULL;
    const Task *const task = &setup->tasks[played->before.stats.goals];
    return task->given_count > 0 ? task : NULL;
}

static void judge_oldest(Review *review)
{
    const MoveWindow window = {review->moves, review->played_count};
    const PlayedMove *const played = &review->moves[0];
    const int replaced = mistake_to_replace(review, played),
              cost_to_beat = replaced < 0 ? 0 : review->costs[replaced];
    const Task *const puzzle = puzzle_of(review, played);
    const MistakeFinding found = puzzle ? judge_puzzle_move(played, puzzle)
                                 : played->lost
                                     ? judge_death(played)
                                     : review_family(&played->before)->judge(window, cost_to_beat);
    if (found.cost > cost_to_beat) {
        if (replaced >= 0)
            strike_out(review, replaced);
        review->costs[review->findings.mistake_count] = found.cost;
        review->findings.mistakes[review->findings.mistake_count++] =
            (Mistake){found.kind, found.got, found.possible, compared_with(played, found.better)};
    }
    if (is_on_seed(played))
        tally_add_on_seed(&review->tally, played);
    else if (!puzzle)
        tally_add(&review->tally, window, tendencies_that_matter(review->replay->setup.mode));
    review->judged++;
    memmove(review->moves, review->moves + 1, (size_t)review->played_count-- * sizeof(PlayedMove));
}

static void begin_move(Review *review, const Match *match)
{
    const Play *const play = &match->plays[review->side];
    const ReviewFamily *const family = review_family(play);
    if (family->has_held && family->has_held(&play->engine))
        return;
    review->settling = false;
    const bool new_round = play->engine.common.pieces == 0;
    while (review->played_count > (new_round ? 0 : WINDOW_MOVES - 1))
        judge_oldest(review);
    review->moves[review->played_count] =
        (PlayedMove){.before = *play, .number = review->pieces + 1, .time = match->now};
}

static void note_outcome(PlayedMove *played, const Play *play, const Event *event)
{
    review_family(play)->hear(played, &play->engine, event);
    if (event->kind == EVENT_MARKED)
        played->steps = event->step;
    else if (event->kind == EVENT_GARBAGE)
        played->garbage += event->count;
    else if (event->kind == EVENT_ALL_CLEAR)
        played->all_clear = true;
    else if (event->kind == EVENT_ENDED)
        played->lost = ending_is_loss(play->engine.common.ending);
}

static void note_steering(PlayedMove *in_hand, const Play *play, const Event *event)
{
    in_hand->was_steered |= event->kind == EVENT_SHIFTED || event->kind == EVENT_TURNED;
    in_hand->was_held |= event->kind == EVENT_HELD;
    const int faults = play->stats.finesse_faults - in_hand->before.stats.finesse_faults;
    if (event->kind == EVENT_LOCKED && faults > 0)
        in_hand->excessive_keys = games[play->game].fewest_keys(&play->engine) + faults;
}

static void hear(void *context, const Match *match, int side, const Event *event)
{
    Review *const review = context;
    const Play *const play = &match->plays[side];
    if (side != review->side)
        return;
    if (!review->settling)
        note_steering(&review->moves[review->played_count], play, event);
    if (event->kind == EVENT_LOCKED) {
        review->played_count++;
        review->pieces++;
        review->settling = true;
    }
    if (event->kind == EVENT_ENTERED)
        begin_move(review, match);
    else if (review->settling)
        note_outcome(&review->moves[review->played_count - 1], play, event);
}

Review *review_open(const Replay *replay, int side)
{
    Review *const review = calloc(1, sizeof *review);
    if (!review)
        return NULL;
    review->replay = replay;
    review->side = side;
    cursor_start(&review->cursor, replay, (Observer){hear, .context = review});
    return review;
}

void review_close(Review *review)
{
    free(review);
}

static bool is_played_out(const Review *review)
{
    return review->played_to > review->replay->result.time;
}

static bool is_done(const Review *review)
{
    return is_played_out(review) && review->played_count == 0;
}

bool review_think(Review *review, int pieces)
{
    const int judged_before = review->judged;
    while (review->judged - judged_before < pieces && !is_played_out(review)) {
        review->played_to += STRIDE_MS;
        cursor_advance(&review->cursor, review->replay, review->played_to,
                       (Observer){hear, .context = review});
    }
    while (review->judged - judged_before < pieces && review->played_count > 0)
        judge_oldest(review);
    if (!is_done(review))
        return false;
    tally_conclude(&review->tally, &review->cursor.match.plays[review->side], &review->findings);
    if (review->tally.pieces == 0 && review->pieces > 0 && review->replay->setup.mode == MODE_STAGE)
        review->findings.summary.kind = SUMMARY_ONLY_PUZZLES;
    return true;
}

int review_percent(const Review *review)
{
    if (is_done(review))
        return 100;
    return (int)(INT64_C(99) * review->played_to / (review->replay->result.time + STRIDE_MS));
}

const Findings *review_findings(const Review *review)
{
    return &review->findings;
}
