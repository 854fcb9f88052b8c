/* How well the review judges players whose faults are known. It prints the tables of
 * docs/review.md.
 *
 *   review_quality [GAMES [FIRST_SEED]]
 *
 * The review's limits were set on seeds below 3000, so the usual seeds begin after those. Nothing
 * is timed, so the figures repeat exactly. */
#include "support/scripted_player.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_PIECES = 120, NEXT_GAME = 100000, FIRST_SLOW_LEVEL = 4, SLOW_LEVEL_SHARE = 5 };

typedef struct {
    const char *name;
    GameId game;
    ModeId mode;
} Arena;

static const Arena holy_night = {"Holy Night Endless", GAME_HOLY_NIGHT, MODE_ENDLESS},
                   tsu_match = {"Tsu match", GAME_TSU, MODE_VERSUS},
                   marathon = {"Marathon", GAME_LINES, MODE_MARATHON},
                   sprint = {"Sprint", GAME_LINES, MODE_SPRINT},
                   lines_match = {"Lines match", GAME_LINES, MODE_VERSUS};

typedef struct {
    const char *name;
    Script script;
} Subject;

static const Subject blind = {"Only drops", {.kind = SCRIPT_BLIND}},
                     aimless = {"Steers at random", {.kind = SCRIPT_RANDOM}},
                     beginner = {"Beginner", {.kind = SCRIPT_BEGINNER}},
                     greedy = {"Greedy", {.kind = SCRIPT_GREEDY}},
                     child = {"Child", {SCRIPT_MODEL, .variant = DIFFICULTY_GENTLE}},
                     casual = {"Casual", {SCRIPT_MODEL, .variant = DIFFICULTY_NORMAL}},
                     practised = {"Practised", {SCRIPT_MODEL, .variant = DIFFICULTY_HARD}},
                     cpus[CPU_LEVELS] = {{"CPU level 1", {SCRIPT_CPU, .variant = 1}},
                                         {"CPU level 2", {SCRIPT_CPU, .variant = 2}},
                                         {"CPU level 3", {SCRIPT_CPU, .variant = 3}},
                                         {"CPU level 4", {SCRIPT_CPU, .variant = 4}},
                                         {"CPU level 5", {SCRIPT_CPU, .variant = 5}}};

static int games_each = 50, first_seed = 3001;

static Findings reviewed(const Arena *arena, Script script, int number)
{
    const Setup setup = scripted_setup(arena->game, arena->mode, (uint32_t)(first_seed + number));
    Match final;
    Replay replay = scripted_game(&setup, script, MOST_PIECES, &final);
    const Findings findings = findings_of(&replay, 0);
    replay_free(&replay);
    return findings;
}

static int percent(int part, int whole)
{
    return (200 * part + whole) / (2 * whole);
}

static void print_praise_cell(const Arena *arena, Script script)
{
    if (script.kind == SCRIPT_MODEL && arena->game == GAME_LINES) {
        printf(" |");
        return;
    }
    const bool is_slow = script.kind == SCRIPT_CPU && script.variant >= FIRST_SLOW_LEVEL;
    const int count = is_slow ? max_int(games_each / SLOW_LEVEL_SHARE, 1) : games_each;
    int praised = 0, faulted = 0;
    for (int i = 0; i < count; i++) {
        const Findings findings = reviewed(arena, script, i);
        praised += findings.summary.kind >= FIRST_PRAISE;
        faulted += findings.tendency_count > 0;
    }
    printf(" %d / %d |", percent(praised, count), percent(faulted, count));
}

static void print_praise_table(void)
{
    const Arena *const arenas[] = {&holy_night, &tsu_match, &marathon, &sprint, &lines_match};
    const Subject subjects[] = {blind,     aimless, beginner, greedy,  child,   casual,
                                practised, cpus[0], cpus[1],  cpus[2], cpus[3], cpus[4]};
    printf("| Praised / given a habit, %% |");
    for (int a = 0; a < COUNT_OF(arenas); a++)
        printf(" %s |", arenas[a]->name);
    puts("\n|---|---|---|---|---|---|");
    for (int s = 0; s < COUNT_OF(subjects); s++) {
        printf("| %s |", subjects[s].name);
        for (int a = 0; a < COUNT_OF(arenas); a++)
            print_praise_cell(arenas[a], subjects[s].script);
        putchar('\n');
    }
}

static void print_planted_row(const char *name, TendencyKind kind, const Arena *arena)
{
    int first = 0, named = 0, praised = 0;
    for (int i = 0; i < games_each; i++) {
        const Findings findings =
            reviewed(arena, (Script){SCRIPT_PLANTED, .variant = (int)kind}, i);
        praised += findings.summary.kind >= FIRST_PRAISE;
        for (int rank = 0; rank < findings.tendency_count; rank++) {
            named += findings.tendencies[rank].kind == kind;
            first += findings.tendencies[rank].kind == kind && rank == 0;
        }
    }
    printf("| %s | %s | %d | %d | %d |\n", name, arena->name, percent(first, games_each),
           percent(named, games_each), percent(praised, games_each));
}

static void print_planted_table(void)
{
    puts("| Planted habit | Played in | Named first, % | Named, % | Praised, % |\n"
         "|---|---|---|---|---|");
    print_planted_row("No steering", TENDENCY_UNSTEERED, &holy_night);
    print_planted_row("Third column", TENDENCY_THIRD_COLUMN, &holy_night);
    print_planted_row("Colours apart", TENDENCY_COLOURS_APART, &holy_night);
    print_planted_row("Popping at once", TENDENCY_EARLY_POPS, &holy_night);
    print_planted_row("Towers", TENDENCY_TOWERS, &holy_night);
    print_planted_row("Garbage left", TENDENCY_GARBAGE_UNDUG, &holy_night);
    print_planted_row("Attacks unanswered", TENDENCY_ATTACKS_UNANSWERED, &tsu_match);
    print_planted_row("No steering", TENDENCY_UNSTEERED, &marathon);
    print_planted_row("Holes", TENDENCY_HOLES, &marathon);
    print_planted_row("Peaks", TENDENCY_PEAKS, &marathon);
    print_planted_row("Singles", TENDENCY_SINGLES, &marathon);
    print_planted_row("No hold", TENDENCY_HOLD_UNUSED, &marathon);
    print_planted_row("Several wells", TENDENCY_WELLS, &sprint);
    print_planted_row("Wasted keys", TENDENCY_WASTED_KEYS, &sprint);
}

static Play next_game(const Arena *arena, Script script, int number)
{
    const Setup setup =
        scripted_setup(arena->game, arena->mode, (uint32_t)(first_seed + NEXT_GAME + number));
    Match final;
    Replay replay = scripted_game(&setup, script, MOST_PIECES, &final);
    replay_free(&replay);
    return final.plays[0];
}

static Play next_game_without(TendencyKind kind, const Arena *arena, Script script, int number)
{
    script.is_coached = true;
    script.coached_in = kind;
    return next_game(arena, script, number);
}

typedef struct {
    int better, worse;
} Comparisons;

/* By score, as the modes themselves rank games. */
static void compare(Comparisons *so_far, const Play *a, const Play *b)
{
    const int order = score_compare(&a->engine.common.score, &b->engine.common.score);
    so_far->better += order > 0;
    so_far->worse += order < 0;
}

static void print_advice_row(Subject subject, const Arena *arena)
{
    Comparisons with_none = {0}, with_second = {0};
    int advised = 0, pieces_before = 0, pieces_after = 0;
    for (int i = 0; i < games_each; i++) {
        const Findings findings = reviewed(arena, subject.script, i);
        if (findings.tendency_count == 0)
            continue;
        const Play before = next_game(arena, subject.script, i);
        const Play after = next_game_without(findings.tendencies[0].kind, arena, subject.script, i);
        compare(&with_none, &after, &before);
        advised++;
        pieces_before += before.stats.pieces;
        pieces_after += after.stats.pieces;
        if (findings.tendency_count > 1) {
            const Play other =
                next_game_without(findings.tendencies[1].kind, arena, subject.script, i);
            compare(&with_second, &after, &other);
        }
    }
    advised = max_int(advised, 1);
    printf("| %s | %s | %d / %d | %d to %d | %d / %d |\n", subject.name, arena->name,
           with_none.better, with_none.worse, pieces_before / advised, pieces_after / advised,
           with_second.better, with_second.worse);
}

static void print_advice_table(void)
{
    const Subject subjects[] = {blind, aimless, beginner, greedy, cpus[0]};
    puts("| Player | Played in | Better / worse than before | Pieces lasted | "
         "Better / worse than dropping the second |\n|---|---|---|---|---|");
    for (int s = 0; s < COUNT_OF(subjects); s++)
        print_advice_row(subjects[s], &holy_night);
    print_advice_row(child, &holy_night);
    for (int s = 0; s < COUNT_OF(subjects); s++)
        print_advice_row(subjects[s], &marathon);
}

int main(int argc, char **argv)
{
    games_each = argc > 1 ? max_int(atoi(argv[1]), 1) : games_each;
    first_seed = argc > 2 ? atoi(argv[2]) : first_seed;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    print_advice_table();
    putchar('\n');
    print_planted_table();
    putchar('\n');
    print_praise_table();
    return EXIT_SUCCESS;
}
