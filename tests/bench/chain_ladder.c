/* Plays each level of the chain CPU against the one below, and level 1 against a scripted beginner.
 *
 *     chain_ladder GAME [MATCHES [LOWEST [HIGHEST [FIRST_SEED]]]]
 *
 * A match has the default number of rounds. Nothing is timed, so the figures repeat exactly. */
#include "../../src/cpu/chain_steer.h"

#include <stdio.h>
#include <stdlib.h>

enum { BEGINNER = 0, BEGINNER_PAIR_MS = 3000, BEGINNER_KEY_MS = 100, GOAL_PERCENT = 75 };

typedef struct {
    Random random;
    int round, piece;
    Move move;
    Millis acts_at, drops_at;
} Beginner;

/* Pops what it can, and otherwise keeps low and puts like next to like. */
static int common_sense(const ChainGame *game, Move move)
{
    const Pair pair = pair_dropped(
        (Pair){game->pair.colours, move.pair.x, FIELD_HEIGHT - 1, move.pair.side}, &game->field);
    Field field = game->field;
    pair_lock(&pair, &field);
    Chain chain;
    field_run_chain(&field, &game->rules.pop, &chain);
    int value = 200 * chain.steps - 1000 * field_is_fatal(&field);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < field_height(&field, x); y++) {
            const Cell cell = field.cells[y][x];
            const int links =
                (x > 0 && field.cells[y][x - 1] == cell) + (y > 0 && field.cells[y - 1][x] == cell);
            value += 10 * links * cell_is_colour(cell) - y;
        }
    }
    return value;
}

static Move beginner_choice(Beginner *beginner, const ChainGame *game)
{
    const PlacementSet reach = steer_reach(&game->field, game->pair);
    const bool at_random = random_below(&beginner->random, 3) == 0;
    int best = 0, most = INT32_MIN;
    for (int i = 0; i < PLACEMENTS; i++) {
        if (!(reach >> i & 1))
            continue;
        const int value = at_random ? random_below(&beginner->random, INT32_MAX)
                                    : common_sense(game, placement_move(i));
        if (value > most) {
            best = i;
            most = value;
        }
    }
    return placement_move(best);
}

/* Steers at once, and drops the pair when its three seconds are up. Returns when it is next due. */
static Millis beginner_play(Beginner *beginner, Match *match, int side)
{
    const ChainGame *const game = &match->plays[side].engine.chains;
    if (match->phase != ROUND_ON || !chain_game_has_piece(game))
        return NEVER;
    if (beginner->round != match->round || beginner->piece != game->standing.pieces) {
        *beginner = (Beginner){beginner->random, match->round, game->standing.pieces,
                               .acts_at = match->now, .drops_at = match->now + BEGINNER_PAIR_MS};
        beginner->move = beginner_choice(beginner, game);
    }
    if (beginner->acts_at > match->now)
        return beginner->acts_at;
    const Button button = steer_towards(game, &beginner->move);
    if (button == BUTTON_HARD_DROP && match->now < beginner->drops_at)
        return beginner->acts_at = beginner->drops_at;
    match_input(match, (Input){match->now, (uint8_t)side, button, true}, NO_OBSERVER);
    match_input(match, (Input){match->now, (uint8_t)side, button, false}, NO_OBSERVER);
    return beginner->acts_at = match->now + BEGINNER_KEY_MS;
}

static Millis cpu_play(Pilot *pilot, Thinker *thinker, Match *match)
{
    if (pilot_wants_move(pilot, match))
        pilot_take(pilot, thinker_decide(thinker, match, pilot->side, pilot->level));
    Input inputs[PILOT_MOST_INPUTS];
    const int count =
        pilot_deadline(pilot, match) <= match->now ? pilot_act(pilot, match, inputs) : 0;
    for (int i = 0; i < count; i++)
        match_input(match, inputs[i], NO_OBSERVER);
    return pilot_deadline(pilot, match);
}

static Result play_match(Thinker *thinker, GameId game, int level, uint32_t seed)
{
    Settings settings = settings_default();
    settings.values[SETTING_LEFT_GAME] = settings.values[SETTING_RIGHT_GAME] = (int)game;
    const Setup setup = setup_versus(&settings, seed);
    Match match;
    match_start(&match, &setup, NO_OBSERVER);
    Pilot higher = pilot_start(0, level), lower = pilot_start(1, level - 1);
    Beginner beginner = {random_start(seed, STREAM_DECORATION), .round = -1};
    while (match.ending == ENDING_NONE) {
        const Millis first = cpu_play(&higher, thinker, &match);
        const Millis second = lower.level == BEGINNER ? beginner_play(&beginner, &match, 1)
                                                      : cpu_play(&lower, thinker, &match);
        match_advance(&match, min_int(min_int(first, second), match_deadline(&match)), NO_OBSERVER);
    }
    return match_result(&match);
}

static int argument(int argc, char **argv, int index, int otherwise)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : otherwise;
}

int main(int argc, char **argv)
{
    GameId game;
    if (argc < 2 || !game_named(text_of(argv[1]), &game) || games[game].family != FAMILY_CHAINS) {
        fputs("usage: chain_ladder holy-night|tsu [MATCHES [LOWEST [HIGHEST [SEED]]]]\n", stderr);
        return 2;
    }
    Thinker *const thinker = thinker_new(FAMILY_CHAINS);
    if (!thinker)
        return 1;
    const int matches = max_int(argument(argc, argv, 2, 40), 1);
    const int highest = min_int(argument(argc, argv, 4, CPU_LEVELS), CPU_LEVELS);
    for (int level = max_int(argument(argc, argv, 3, 1), 1); level <= highest; level++) {
        int won = 0, rounds[MOST_SIDES] = {0}, longest = 0, seconds = 0;
        for (int i = 0; i < matches; i++) {
            const uint32_t seed = (uint32_t)(argument(argc, argv, 5, 1) + i);
            const Result result = play_match(thinker, game, level, seed);
            won += result.sides[0].wins > result.sides[1].wins;
            rounds[0] += result.sides[0].wins;
            rounds[1] += result.sides[1].wins;
            longest += result.sides[0].longest_chain;
            seconds += result.time / 1000;
        }
        printf("%s level %d won %d of %d (goal: %s %d); rounds %d-%d of %d s; best chain %.1f\n",
               games[game].name, level, won, matches, level == 1 ? "under" : "at least",
               level == 1 ? matches / 2 : matches * GOAL_PERCENT / 100, rounds[0], rounds[1],
               seconds / max_int(rounds[0] + rounds[1], 1), (double)longest / matches);
        fflush(stdout);
    }
    thinker_free(thinker);
    return 0;
}
