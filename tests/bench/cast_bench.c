/* The figures of each character: how its habit shows when it plays Holy Night alone, and how many
 * rounds it wins against the plain CPU of the same level.
 * Usage: cast_bench [GAME LEVEL ROUNDS], which gives only the rounds won, for that game and
 * level. */
#include "cast_figures.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 101, SHOWN_LEVEL = 2, GAMES_ALONE = 40, PIECES_ALONE = 60 };

/* The higher levels think too long for `make bench`. */
static const int rounds_at_level[] = {[1] = 100, [2] = 100, [3] = 30};

static void play(CastFigures *figures, Setup setup, int most_pieces)
{
    if (!figures_play(figures, &setup, most_pieces)) {
        fputs("cast_bench: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static int percent_won(GameId game, CastId face, int haste_percent, int level, int rounds)
{
    CastFigures figures = {0};
    for (uint32_t seed = FIRST_SEED; figures.games < rounds; seed++) {
        Setup setup = setup_against_plain(settings_default(), game, face, level, seed);
        setup.sides[0].cpu_haste_percent = haste_percent;
        play(&figures, setup, 0);
    }
    return 100 * (rounds - figures.losses) / rounds;
}

static void print_wins(CastId face, int haste_percent)
{
    for (int level = 1; level < COUNT_OF(rounds_at_level); level++)
        printf(" %6d",
               percent_won(GAME_HOLY_NIGHT, face, haste_percent, level, rounds_at_level[level]));
}

static void print_habit(CastId face)
{
    const Settings settings = calm_settings(6, 4);
    CastFigures figures = {0};
    for (uint32_t seed = FIRST_SEED; figures.games < GAMES_ALONE; seed++)
        play(&figures, setup_alone(&settings, GAME_HOLY_NIGHT, face, SHOWN_LEVEL, seed),
             PIECES_ALONE);
    printf("  %-9s %7.0f %7.1f %7.1f %7.0f %7.1f %7.1f", cast_names[face],
           pieces_a_minute(&figures), mean_of(figures.pieces, figures.chains),
           mean_of(figures.longest_chains, figures.games),
           mean_of(figures.blocks_at_firing, figures.chains),
           mean_of(figures.heights, figures.pieces), wall_rows(&figures));
}

/* Such a character would mirror the plain CPU, and each round would last half an hour. */
static bool plays_plainly(CastId face)
{
    return cast[face].speed_percent == 100 && !cast[face].skill && cast[face].habit == HABIT_NONE;
}

static void print_all(void)
{
    printf("The cast in Holy Night: alone at level %d, and %% of rounds won at each level\n"
           "              pairs   pairs longest  blocks highest    wall  level  level  level\n"
           "              a min a chain   chain at fire  column    rows      1      2      3\n",
           SHOWN_LEVEL);
    for (CastId face = 0; face < CAST_COUNT; face++) {
        print_habit(face);
        if (!plays_plainly(face))
            print_wins(face, 0);
        putchar('\n');
        fflush(stdout);
    }
    static const int hastes[] = {LEAST_HASTE_PERCENT, -40, 40, 100, MOST_HASTE_PERCENT};
    for (int i = 0; i < COUNT_OF(hastes); i++) {
        printf("  no face, haste %-42d", hastes[i]);
        print_wins(CAST_NOBODY, hastes[i]);
        putchar('\n');
    }
}

static bool print_one_level(char **words)
{
    GameId game;
    int64_t level, rounds;
    if (!game_named(text_of(words[0]), &game) ||
        !text_to_number(text_of(words[1]), 1, CPU_LEVELS, &level) ||
        !text_to_number(text_of(words[2]), 1, 10000, &rounds))
        return false;
    for (CastId face = 0; face < CAST_COUNT; face++) {
        if (plays_plainly(face))
            continue;
        printf("  %-9s %3d%%\n", cast_names[face],
               percent_won(game, face, 0, (int)level, (int)rounds));
        fflush(stdout);
    }
    return true;
}

int main(int count, char **words)
{
    if (count == 1) {
        print_all();
    } else if (count != 4 || !print_one_level(words + 1)) {
        fputs("Usage: cast_bench [GAME LEVEL ROUNDS]\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
