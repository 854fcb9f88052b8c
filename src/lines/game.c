#include "phases.h"

enum { TIMED_LEVEL_MS = 30000, MARGIN_PERMILLE_A_SECOND = 8 };

void lines_game_start(LinesGame *game, const LinesRules *rules, uint32_t seed, Events *events)
{
    *game = (LinesGame){
        .rules = *rules,
        .bag = {.random = random_start(seed, STREAM_PIECES)},
        .level = rules->first_level,
        .attack_permille = PERMILLE,
        .garbage_random = random_start(seed, STREAM_GARBAGE),
    };
    for (int i = 0; i < MOST_PREVIEWS; i++)
        game->next[i] = bag_next(&game->bag);
    game->hole_x = random_below(&game->garbage_random, BOARD_WIDTH);
    dig_refill(game, events);
    falling_begin(game, 0, events);
}

static Millis level_deadline(const LinesGame *game)
{
    if (game->rules.levelling != LEVELS_BY_TIME || game->rules.fall != FALL_BY_LEVEL)
        return NEVER;
    return (game->level - game->rules.first_level + 1) * TIMED_LEVEL_MS;
}

static Millis second_deadline(const LinesGame *game)
{
    const LinesRules *const rules = &game->rules;
    const bool are_counted = rules->levelling == LEVELS_BY_TIME &&
                             (rules->fall == FALL_AS_LEAGUE || rules->margin_seconds > 0);
    return are_counted ? (game->seconds + 1) * 1000 : NEVER;
}

static void count_second(LinesGame *game, Millis now, Events *events)
{
    game->seconds++;
    if (game->rules.margin_seconds > 0 && game->seconds > game->rules.margin_seconds)
        game->attack_permille += MARGIN_PERMILLE_A_SECOND;
    if (game->rules.fall == FALL_AS_LEAGUE)
        falling_follow_seconds(game, now, events);
}

Millis lines_game_deadline(const LinesGame *game)
{
    if (game->common.ending != ENDING_NONE)
        return NEVER;
    return min_int(min_int(level_deadline(game), second_deadline(game)),
                   game->clearing_rows ? game->clearing_ends : falling_deadline(game));
}

void lines_game_expire(LinesGame *game, Millis now, Events *events)
{
    if (now >= level_deadline(game))
        falling_set_level(game, now, game->level + 1, events);
    else if (now >= second_deadline(game))
        count_second(game, now, events);
    else if (game->clearing_rows)
        clearing_finish(game, now, events);
    else
        falling_expire(game, now, events);
}

bool lines_game_has_piece(const LinesGame *game)
{
    return game->piece.kind != TILE_NONE && !game->clearing_rows &&
           game->common.ending == ENDING_NONE;
}

int lines_game_surge(const LinesGame *game)
{
    return surge_lines(streak_back_to_back(game->streak), game->rules.attacks,
                       game->attack_permille);
}
