/* Playing a replay again. */
#include "otoshimono/replay.h"

void cursor_start(Cursor *cursor, const Replay *replay, Observer observer)
{
    cursor->next_input = 0;
    match_start(&cursor->match, &replay->setup, observer);
}

void cursor_advance(Cursor *cursor, const Replay *replay, Millis until, Observer observer)
{
    until = min_int(until, replay->result.time);
    while (cursor->next_input < replay->input_count &&
           replay->inputs[cursor->next_input].at <= until)
        match_input(&cursor->match, replay->inputs[cursor->next_input++], observer);
    match_advance(&cursor->match, until, observer);
    if (until == replay->result.time && replay->result.ending == ENDING_QUIT)
        match_quit(&cursor->match, observer);
}

bool replay_verify(const Replay *replay, Match *final)
{
    Cursor cursor;
    cursor_start(&cursor, replay, NO_OBSERVER);
    cursor_advance(&cursor, replay, NEVER, NO_OBSERVER);
    *final = cursor.match;
    const Result result = match_result(final);
    return result_equal(&result, &replay->result);
}
