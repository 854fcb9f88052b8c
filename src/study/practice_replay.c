/* Taking a replay over. The replay is played again, and what happened to one side in one round is
 * gathered: its positions become the history, and the messages that reached it become Arrivals. */
#include "practice_state.h"

#include <stdlib.h>

typedef struct {
    Practice *practice;
    int side, round;
    int first_piece; /* earlier positions are not kept */
    bool keeps_positions;
    int pieces; /* how many had locked at the last snapshot, or -1 */
    Step move;  /* the last pair that locked */
    Millis locked_at;
    int arrival_capacity;
} TakeOver;

static bool concerns(const TakeOver *take_over, const Match *match, int side)
{
    return side == take_over->side && match->round == take_over->round;
}

static void adopt(TakeOver *take_over, const Play *play)
{
    Practice *const practice = take_over->practice;
    practice_adopt_play(practice, play);
    practice->now.placed = practice->history_count > 0;
    practice->now.move = take_over->move;
    practice->now.sparring.next_arrival = practice->arrival_count;
}

/* In the replay, some garbage was still waiting out its delay when this piece locked. In practice
 * the player may take long enough for that delay to pass, so its arrival is moved to after this
 * piece. */
static void put_off_waiting_garbage(Practice *practice, int pieces, Millis now)
{
    for (int i = practice->arrival_count - 1; i >= 0 && practice->arrivals[i].pieces >= pieces - 1;
         i--) {
        Arrival *const arrival = &practice->arrivals[i];
        if (arrival->message.live_at > now && arrival->message.live_at != NEVER)
            *arrival = (Arrival){arrival->message, pieces, NEVER, now};
    }
}

static void hear(void *context, const Match *match, int side, const Event *event)
{
    TakeOver *const take_over = context;
    if (!concerns(take_over, match, side))
        return;
    const Play *const play = &match->plays[side];
    const int pieces = play->engine.common.pieces;
    if (event->kind == EVENT_LOCKED) {
        take_over->locked_at = play->now;
        if (play_family(play) == FAMILY_CHAINS)
            take_over->move = step_of_pair(&play->engine.chains.pair);
        if (event->count == 0)
            put_off_waiting_garbage(take_over->practice, pieces, play->now);
    } else if (event->kind == EVENT_ENTERED && take_over->keeps_positions &&
               pieces > take_over->pieces && pieces >= take_over->first_piece) {
        take_over->pieces = pieces;
        adopt(take_over, play);
        history_add(take_over->practice);
    }
}

static void follow(void *context, const Match *match, int side, SideInput input)
{
    TakeOver *const take_over = context;
    Practice *const practice = take_over->practice;
    const Play *const play = &match->plays[side];
    if (!concerns(take_over, match, side) || input.kind != SIDE_RECEIVES)
        return;
    if (practice->arrival_count == take_over->arrival_capacity) {
        const int capacity = 2 * take_over->arrival_capacity + 64;
        Arrival *const grown = realloc(practice->arrivals, (size_t)capacity * sizeof *grown);
        if (!grown)
            return;
        practice->arrivals = grown;
        take_over->arrival_capacity = capacity;
    }
    practice->arrivals[practice->arrival_count++] =
        (Arrival){input.message, play->engine.common.pieces,
                  play_has_piece(play) ? NEVER : play->now - take_over->locked_at, play->now};
}

/* Adds the moment that is being taken over. It replaces the snapshot from when the same piece
 * entered. */
static void adopt_present(TakeOver *take_over, const Play *play)
{
    Practice *const practice = take_over->practice;
    if (take_over->pieces == play->engine.common.pieces)
        practice->current = max_int(--practice->history_count - 1, 0);
    adopt(take_over, play);
    practice->locked_at = take_over->locked_at;
    if (practice->pending == PENDING_NONE)
        history_add(practice);
}

/* A round may end while an opponent's chain runs. Its garbage would then wait for ever. */
static void release_at_the_end(TakeOver *take_over, const Match *match)
{
    for (uint8_t sender = 0; sender < match->setup.side_count; sender++)
        follow(take_over, match, take_over->side,
               (SideInput){SIDE_RECEIVES, .message = {MESSAGE_RELEASE, .side = sender}});
}

void practice_take_over_replay(Practice *practice, const Replay *replay, int side, Millis at)
{
    Cursor cursor;
    const Play *const play = &cursor.match.plays[side];
    cursor_start(&cursor, replay, NO_OBSERVER);
    cursor_advance(&cursor, replay, at, NO_OBSERVER);
    TakeOver take_over = {practice,
                          side,
                          cursor.match.round,
                          play->engine.common.pieces - MOST_MOVES_TAKEN_OVER,
                          true,
                          .pieces = -1};
    const Observer observer = {hear, follow, &take_over};
    practice_forget_source(practice);
    cursor_start(&cursor, replay, observer);
    cursor_advance(&cursor, replay, at, observer);
    adopt_present(&take_over, play);

    take_over.keeps_positions = false;
    while (cursor.match.phase != ROUND_OVER && cursor.match.ending == ENDING_NONE &&
           cursor.match.now < replay->result.time)
        cursor_advance(&cursor, replay, cursor.match.now + BETWEEN_TASKS_MS / 2, observer);
    release_at_the_end(&take_over, &cursor.match);

    const Snapshot present = practice->now;
    for (int i = 0; i < practice->history_count; i++) {
        practice->now = practice->history[i];
        sparring_deliver_rest(practice);
        practice->history[i] = practice->now;
    }
    if (practice->pending != PENDING_NONE)
        practice->now = present;
}
