#include "chain_input.h"

/* The shapes from the pair in hand on, which a player knows from the style. */
static DropSet coming_shapes(const ChainGame *game)
{
    DropSet coming = {0};
    if (game->rules.fever.kind == FEVER_BY_GAUGE) {
        const DropSet loop = style_drop_set(game->rules.fever.style);
        for (int i = 0; i < DROP_SET_LENGTH; i++)
            coming.shapes[i] = loop.shapes[(game->common.pieces + i) % DROP_SET_LENGTH];
    }
    return coming;
}

ChainSearchInput search_input_of(const Play *play, Millis pair_time)
{
    const ChainGame *const game = &play->engine.chains;
    return (ChainSearchInput){
        .field = game->field,
        .rules = chain_game_pop_rules(game),
        .colours = game->rules.colours,
        .fatal_columns = game->rules.fatal_columns,
        .queue = {game->pair.colours, game->next[0], game->next[1]},
        .drop_set = coming_shapes(game),
        .points_per_block = play->attacker.price.points,
        .dies_at_lock = game->rules.dies_at_lock,
        .fever = outlook_of(game, play->now, pair_time),
    };
}
