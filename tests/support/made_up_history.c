#include "support/made_up_history.h"

#include "otoshimono/calendar.h"

#include <stdio.h>

MadeUpHistory made_up_history(int count, int weeks, int64_t last_date)
{
    return (MadeUpHistory){random_start(1, STREAM_DECORATION),
                           last_date - (int64_t)weeks * SECONDS_A_WEEK, last_date, count, 0};
}

/* Most are near the middle. */
static int around(Random *random, int middle, int spread)
{
    return middle - spread + random_below(random, spread + 1) + random_below(random, spread + 1);
}

static void set(PastGame *game, FigureId figure, int value)
{
    game->stored |= (FigureSet)1 << figure;
    game->figures[figure] = max_int(value, 0);
}

static void set_lines_figures(PastGame *game, Random *random, int skill)
{
    const int pieces = around(random, 104, 4);
    set(game, FIGURE_PIECES, pieces);
    set(game, FIGURE_KEYS, pieces * around(random, 400 - skill, 40) / 100);
    set(game, FIGURE_FAULTS, around(random, 45 - skill / 3, 14));
    set(game, FIGURE_ATTACK, 100 * around(random, 18 + skill / 6, 10));
    set(game, FIGURE_LINES, 40);
    for (FigureId figure = FIGURE_SINGLES; figure <= FIGURE_T_SPINS; figure++)
        set(game, figure, around(random, 4, 4));
    set(game, FIGURE_LONGEST_COMBO, around(random, 3, 2));
    set(game, FIGURE_ALL_CLEARS, random_below(random, 30) == 0);
}

static void make_sprint(PastGame *game, Random *random, int skill)
{
    game->kind = (GameKind){"lines", "sprint", ""};
    game->time = around(random, 52000 + 4 * (100 - skill) * (100 - skill), 14000 - 70 * skill);
    game->time += random_below(random, 12) == 0 ? random_below(random, 25000) : 0;
    game->outcome = random_below(random, 100) < 45 + skill / 3 ? PAST_COMPLETED : PAST_QUIT;
    game->time /= game->outcome == PAST_QUIT ? 5 : 1;
    game->score = score_of((uint32_t)around(random, 9000, 3000));
    set_lines_figures(game, random, skill);
}

static void make_holy_night(PastGame *game, Random *random, int skill)
{
    const int chain = max_int(around(random, 3 + skill / 20, 3), 1);
    game->kind = random_below(random, 4) ? (GameKind){"holy-night", "endless", ""}
                                         : (GameKind){"holy-night", "endless", "colours=5"};
    game->outcome = PAST_LOST;
    game->time = around(random, 200000 + 2000 * skill, 120000);
    game->score = score_power((uint32_t)around(random, 300, 200), chain);
    set(game, FIGURE_PIECES, game->time / around(random, 1500, 200));
    set(game, FIGURE_KEYS, game->time / 400);
    set(game, FIGURE_LONGEST_CHAIN, chain);
    set(game, FIGURE_POPPED, game->time / 900);
}

static void make_match(PastGame *game, Random *random, int skill)
{
    static const char *const people[] = {"Ben", "はな", "Dad", "=1+1", "007", ""};
    PastOpponent *const opponent = &game->opponents[game->opponent_count++];
    const bool is_person = random_below(random, 3) == 0;
    *opponent = (PastOpponent){.cpu_level = is_person ? 0 : 2 + random_below(random, 3), "lines"};
    snprintf(opponent->name, sizeof opponent->name, "%s",
             is_person ? people[random_below(random, COUNT_OF(people))]
                       : cast_names[random_below(random, CAST_SNOWMAN)]);
    opponent->has_won = random_below(random, 100) >
                        75 + skill / 3 - 13 * opponent->cpu_level - (is_person ? 40 : 0);
    game->kind = (GameKind){"lines", "versus", ""};
    game->outcome = opponent->has_won ? PAST_LOST : PAST_WON;
    game->time = around(random, 90000, 40000);
    set_lines_figures(game, random, skill);
}

bool made_up_game(MadeUpHistory *history, PastGame *game)
{
    if (history->made == history->count)
        return false;
    Random *const random = &history->random;
    const int made = ++history->made, skill = (int)(INT64_C(100) * made / history->count);
    *game = (PastGame){.seed = random_next(random), .name = "Noel"};
    game->date =
        history->first_date + (history->last_date - history->first_date) * made / history->count;
    if (made < history->count) { /* evenings, and a week off */
        game->date -= game->date % SECONDS_A_DAY * 7 / 8;
        game->date -= calendar_week_of(game->date) % 17 == 9 ? SECONDS_A_WEEK : 0;
    }
    const int choice = made == history->count ? 0 : random_below(random, 10);
    (choice < 6 ? make_sprint : choice < 8 ? make_match : make_holy_night)(game, random, skill);
    return true;
}
