#include "otoshimono/cpu.h"

static bool play_turn(CpuController *controller, MoveSearch *search, Match *match, Replay *replay)
{
    if (controller_wants_move(controller, match))
        controller_take(controller,
                        move_search_decide(search, match, controller->side, controller->level));
    if (controller_deadline(controller, match) > match->now)
        return true;
    Input inputs[CONTROLLER_MOST_INPUTS];
    const int count = controller_act(controller, match, inputs);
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
    CpuController controllers[MOST_SIDES];
    MoveSearch *searchs[MOST_SIDES] = {0};
    int count = 0;
    bool ok = true;
    for (int side = 0; side < match->side_count; side++) {
        const Side *const own = &replay->setup.sides[side];
        if (own->cpu_level) {
            controllers[count] = controller_start(side, own->cpu_level);
            searchs[count] = move_search_new(games[own->game].family);
            ok = searchs[count++] && ok;
        }
    }
    while (ok && match->ending == ENDING_NONE) {
        const int inputs_before = replay->input_count;
        Millis due = NEVER;
        for (int i = 0; i < count && ok; i++) {
            ok = play_turn(&controllers[i], searchs[i], match, replay);
            due = min_int(due, controller_deadline(&controllers[i], match));
        }
        const Play *const first = &match->plays[0];
        if (first->stats.pieces >= most_pieces && play_has_piece(first))
            match_quit(match, NO_OBSERVER);
        else if (replay->input_count == inputs_before) /* else a key may have brought a new piece */
            match_advance(match, min_int(due, match_deadline(match)), NO_OBSERVER);
    }
    for (int i = 0; i < count; i++)
        move_search_free(searchs[i]);
    replay->result = match_result(match);
    return ok;
}
