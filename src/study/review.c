/* Plays a replay, judges each move once the moves after it are known, and keeps the worst
 * mistakes. */
#include "review_judge.h"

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

    Mistakes mistakes;
    int costs[MOST_MISTAKES];
};

static int cheapest(const Review *review)
{
    int index = 0;
    for (int i = 1; i < review->mistakes.count; i++)
        if (review->costs[i] <= review->costs[index])
            index = i;
    return index;
}

/* The listed mistake that a new one would have to push out, or -1. */
static int mistake_to_replace(const Review *review, const PlayedMove *played)
{
    const int last = review->mistakes.count - 1;
    if (last >= 0 && !played->lost) {
        const Mistake *const latest = &review->mistakes.items[last];
        if (latest->kind != MISTAKE_AVOIDABLE_DEATH &&
            played->number - latest->piece < SAME_BLUNDER_PIECES)
            return last;
    }
    return review->mistakes.count == MOST_MISTAKES ? cheapest(review) : -1;
}

static void strike_out(Review *review, int index)
{
    for (review->mistakes.count--; index < review->mistakes.count; index++) {
        review->mistakes.items[index] = review->mistakes.items[index + 1];
        review->costs[index] = review->costs[index + 1];
    }
}

static void judge_oldest(Review *review)
{
    const MoveWindow window = {review->moves, review->played_count};
    const PlayedMove *const played = &review->moves[0];
    const int replaced = mistake_to_replace(review, played),
              cost_to_beat = replaced < 0 ? 0 : review->costs[replaced];
    const MistakeFinding found = played->lost
                                     ? judge_death(played)
                                     : review_family(&played->before)->judge(window, cost_to_beat);
    if (found.cost > cost_to_beat) {
        if (replaced >= 0)
            strike_out(review, replaced);
        review->costs[review->mistakes.count] = found.cost;
        review->mistakes.items[review->mistakes.count++] =
            (Mistake){found.kind,   played->number, played->time, played->before,
                      played->move, found.better,   found.got,    found.possible};
    }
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

static void hear(void *context, const Match *match, int side, const Event *event)
{
    Review *const review = context;
    const Play *const play = &match->plays[side];
    if (side != review->side)
        return;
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
    return is_played_out(review) && review->played_count == 0;
}

int review_percent(const Review *review)
{
    if (is_played_out(review) && review->played_count == 0)
        return 100;
    return (int)(INT64_C(99) * review->played_to / (review->replay->result.time + STRIDE_MS));
}

const Mistakes *review_mistakes(const Review *review)
{
    return &review->mistakes;
}
