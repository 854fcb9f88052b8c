/* Hands the position to those who give advice: the solver and the CPU. */
#include "moment.h"

SolverStatus practice_solve(const Practice *practice, Solver **solver)
{
    const Moment *const moment = practice_still_moment(practice);
    Position position;
    moment_position(practice, moment, &position);
    return solver_open(solver, &position, &moment->tally);
}

static void make_chains_ordinary(ChainGame *game)
{
    field_settle(&game->field);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        if (game->next[i].axis == CELL_EMPTY)
            game->next[i] = game->pair.colours;
    /* Any colour may have been painted or typed. */
    Cell highest = (Cell)max_int(game->pair.colours.axis, game->pair.colours.child);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        highest = (Cell)max_int(highest, max_int(game->next[i].axis, game->next[i].child));
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (cell_is_colour(game->field.cells[y][x]))
                highest = (Cell)max_int(highest, game->field.cells[y][x]);
    game->rules.colours = max_int(game->rules.colours, highest);
}

void practice_as_ordinary_play(const Practice *practice, Play *play)
{
    *play = practice->now.play;
    if (!moment_is_lines(&practice->now)) {
        make_chains_ordinary(&play->engine.chains);
        return;
    }
    LinesGame *const game = &play->engine.lines;
    game->rules.previews = min_int(game->rules.previews, practice_previews(practice));
    game->hold_used |= game->held == TILE_NONE && game->next[0] == TILE_NONE;
    lines_game_set_gravity(game, play->now, true);
}
