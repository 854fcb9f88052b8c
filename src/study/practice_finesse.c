/* Finesse training. It judges as the finesse figure of a game does, so a piece that was soft
 * dropped is never taken back. */
#include "practice_state.h"

void practice_train_finesse(Practice *practice, bool on)
{
    practice->trains_finesse = on && !practice_has_chains(practice);
    practice->finesse_tally = (DrillTally){0};
    practice->wasted = (WastedKeys){0};
}

bool practice_trains_finesse(const Practice *practice)
{
    return practice->trains_finesse;
}

DrillTally practice_finesse_tally(const Practice *practice)
{
    return practice->finesse_tally;
}

const WastedKeys *practice_wasted_keys(const Practice *practice)
{
    return plan_moves_made(&practice->wasted.plan, practice) == 0 ? &practice->wasted : NULL;
}

static void show_keys_to(Practice *practice, const Piece *placed)
{
    practice->wasted = (WastedKeys){plan_begin(practice), .shortest = piece_shortest_keys(placed)};
    practice->wasted.plan.count = 1;
    practice->wasted.plan.moves[0].lines.piece = *placed;
}

void practice_show_keys_to(Practice *practice, const Piece *placed)
{
    practice_train_finesse(practice, true);
    show_keys_to(practice, placed);
}

bool finesse_takes_back(Practice *practice)
{
    Play *const play = &practice->now.play;
    const bool is_players = practice->now.origin == ORIGIN_PLAY && !practice->is_playing_plan;
    practice->is_playing_plan = false;
    if (!practice->trains_finesse || !is_players)
        return false;
    const int wasted =
        play->stats.finesse_faults - practice->history[practice->current].play.stats.finesse_faults;
    drill_tally_add(&practice->finesse_tally, wasted == 0);
    if (wasted == 0) {
        practice->wasted.plan.from = 0;
        return false;
    }
    const Piece placed = play->engine.lines.last_locked;
    history_restore(practice, practice->current);
    snapshot_enter_again(&practice->now);
    if (play->engine.lines.piece.kind != placed.kind)
        lines_game_act(&play->engine.lines, play->now, ACTION_HOLD, &(Events){0});
    queue_feed(practice);
    show_keys_to(practice, &placed);
    practice->wasted.pressed = practice->wasted.shortest.count + wasted;
    return true;
}
