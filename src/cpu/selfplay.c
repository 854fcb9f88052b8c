#include "otoshimono/cpu.h"

static bool play_turn(Pilot *pilot, Thinker *thinker, Match *match, Replay *replay)
{
    if (pilot_wants_move(pilot, match))
        pilot_take(pilot, thinker_decide(thinker, match, pilot->side, pilot->level));
    if (pilot_deadline(pilot, match) > match->now)
        return true;
    Input inputs[PILOT_MOST_INPUTS];
    const int count = pilot_act(pilot, match, inputs);
    for (int i = 0; i < count; i++) {
        if (!replay_add(replay, inputs[i]))
            return false;
        match_input(match, inputs[i], NO_OBSERVER);
    }
    return true;
}

bool selfplay(Replay *replay, int most_pieces, Match *final)
{
    Match *const match = final;
    match_start(match, &replay->setup, NO_OBSERVER);
    Pilot pilots[MOST_SIDES];
    Thinker *thinkers[MOST_SIDES] = {0};
    int count = 0;
    bool ok = true;
    for (int side = 0; side < match->side_count; side++) {
        const Side *const own = &replay->setup.sides[side];
        if (own->cpu_level) {
            pilots[count] = pilot_start(side, own->cpu_level);
            thinkers[count] = thinker_new(games[own->game].family);
            ok = thinkers[count++] && ok;
        }
    }
    while (ok && match->ending == ENDING_NONE) {
        const int inputs_before = replay->input_count;
        Millis due = NEVER;
        for (int i = 0; i < count && ok; i++) {
            ok = play_turn(&pilots[i], thinkers[i], match, replay);
            due = min_int(due, pilot_deadline(&pilots[i], match));
        }
        const Play *const first = &match->plays[0];
        if (first->stats.pieces >= most_pieces && play_has_piece(first))
            match_quit(match, NO_OBSERVER);
        else if (replay->input_count == inputs_before) /* else a key may have brought a new piece */
            match_advance(match, min_int(due, match_deadline(match)), NO_OBSERVER);
    }
    for (int i = 0; i < count; i++)
        thinker_free(thinkers[i]);
    replay->result = match_result(match);
    return ok;
}
