/* CPUs of one game and level, who are all dealt the same pieces. */
#include "otoshimono/cpu_players.h"
#include "otoshimono/versus.h"
#include "support/trial.h"

#include <string.h>

static CpuPlayers cpus;

static void free_cpus(void)
{
    cpu_players_free(&cpus);
}

static void apply(void *match, Input input)
{
    match_input(match, input, NO_OBSERVER);
}

static bool stack_alike(const Play *a, const Play *b)
{
    if (play_family(a) == FAMILY_LINES)
        return memcmp(&a->engine.lines.board, &b->engine.lines.board, sizeof(Board)) == 0;
    return memcmp(&a->engine.chains.field, &b->engine.chains.field, sizeof(Field)) == 0;
}

static void check_twins_differ(GameId game, int level, Lineup lineup, uint32_t seed)
{
    Settings settings = WITH({SETTING_LINEUP, (int)lineup});
    for (int side = 0; side < MOST_SIDES; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = (int)game;
        settings.values[side_setting(side, SIDE_PLAYER)] = level;
    }
    const Setup setup = setup_versus(&settings, seed);
    free_cpus();
    for (int side = 0; side < setup.side_count; side++)
        CHECK(cpu_players_add(&cpus, &setup, side, (MoveSource){0}));
    Match match;
    match_start(&match, &setup, NO_OBSERVER);

    Play opened[MOST_SIDES];
    for (int left = setup.side_count, done = 0; left > 0;) {
        if (!cpu_players_press(&cpus, &match, apply, &match))
            match_advance(&match,
                          min_int(cpu_players_deadline(&cpus, &match), match_deadline(&match)),
                          NO_OBSERVER);
        for (int side = 0; side < setup.side_count; side++) {
            const Play *const play = &match.plays[side];
            if (!(done >> side & 1) && play->stats.pieces == PIECE_KINDS && play_has_piece(play)) {
                opened[side] = *play;
                done |= 1 << side;
                left--;
            }
        }
        CHECK(match.now < 100000);
    }
    for (int a = 0; a < setup.side_count; a++)
        for (int b = 0; b < a; b++)
            if (stack_alike(&opened[a], &opened[b]))
                FAIL("sides %d and %d of %s at level %d, seed %d", a, b, game_names[game], level,
                     (int)seed);
}

TEST(twins_have_different_stacks_after_seven_pieces)
{
    check_on_end(free_cpus);
    for (GameId game = 0; game < GAME_COUNT; game++)
        for (int level = 1; level <= 3; level++)
            for (uint32_t seed = 1; seed <= 4; seed++)
                check_twins_differ(game, level, seed % 2 ? LINEUP_1_V_1 : LINEUP_2_V_2, seed);
    check_twins_differ(GAME_LINES, CPU_LEVELS, LINEUP_1_V_1, 1);
}
