/* What the review says of whole games. tests/bench/review_quality.c measures the same at length. */
#include "otoshimono/story.h"
#include "support/scripted_player.h"
#include "support/stage_player.h"
#include "support/trial.h"

static Findings review_of(GameId game, ModeId mode, Script script, int pieces, uint32_t seed)
{
    const Setup setup = scripted_setup(game, mode, seed);
    Match final;
    Replay replay = scripted_game(&setup, script, pieces, &final);
    const Findings findings = findings_of(&replay, 0);
    replay_free(&replay);
    return findings;
}

static bool names(const Findings *findings, TendencyKind kind)
{
    for (int i = 0; i < findings->tendency_count; i++)
        if (findings->tendencies[i].kind == kind)
            return true;
    return false;
}

/* Endless Fever is all fever time, in which nothing is built. */
static ModeId mode_of_building(GameId game)
{
    return game == GAME_FEVER ? MODE_VERSUS : default_mode(game);
}

TEST(review_tells_one_who_only_drops_to_steer)
{
    for (uint32_t seed = 1; seed <= 12; seed++) {
        const GameId game = (GameId)(seed % GAME_COUNT);
        const Findings findings =
            review_of(game, mode_of_building(game), (Script){.kind = SCRIPT_BLIND}, 100, seed);
        CHECK_EQUAL(findings.summary.kind, SUMMARY_TENDENCIES);
        CHECK_EQUAL(findings.tendencies[0].kind, TENDENCY_UNSTEERED);
        CHECK_EQUAL(findings.tendencies[0].times, findings.pieces);
    }
}

TEST(review_never_praises_aimless_play_though_no_single_move_is_to_blame)
{
    int without_mistakes = 0;
    for (uint32_t seed = 1; seed <= 24; seed++) {
        const GameId game = (GameId)(seed % GAME_COUNT);
        const Findings findings =
            review_of(game, mode_of_building(game), (Script){.kind = SCRIPT_RANDOM}, 100, seed);
        CHECK_EQUAL(findings.summary.kind, SUMMARY_TENDENCIES);
        without_mistakes += findings.mistake_count == 0;
    }
    CHECK(without_mistakes >= 3);
}

TEST(review_names_a_planted_tendency_first)
{
    static const struct {
        TendencyKind kind;
        GameId game;
        ModeId mode;
    } cases[] = {{TENDENCY_THIRD_COLUMN, GAME_HOLY_NIGHT, MODE_ENDLESS},
                 {TENDENCY_COLOURS_APART, GAME_HOLY_NIGHT, MODE_ENDLESS},
                 {TENDENCY_EARLY_POPS, GAME_TSU, MODE_ENDLESS},
                 {TENDENCY_TOWERS, GAME_HOLY_NIGHT, MODE_ENDLESS},
                 {TENDENCY_GARBAGE_UNDUG, GAME_HOLY_NIGHT, MODE_ENDLESS},
                 {TENDENCY_ATTACKS_UNANSWERED, GAME_TSU, MODE_VERSUS},
                 {TENDENCY_HOLES, GAME_LINES, MODE_MARATHON},
                 {TENDENCY_PEAKS, GAME_LINES, MODE_MARATHON},
                 {TENDENCY_WELLS, GAME_LINES, MODE_SPRINT},
                 {TENDENCY_SINGLES, GAME_LINES, MODE_MARATHON},
                 {TENDENCY_HOLD_UNUSED, GAME_LINES, MODE_MARATHON},
                 {TENDENCY_WASTED_KEYS, GAME_LINES, MODE_SPRINT}};
    /* Not every game shows its player's fault, so each has a few tries. */
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Script script = {SCRIPT_PLANTED, .variant = (int)cases[i].kind};
        bool is_first = false;
        for (uint32_t seed = 1; seed <= 3 && !is_first; seed++) {
            const Findings findings = review_of(cases[i].game, cases[i].mode, script, 60, seed);
            is_first = findings.tendency_count > 0 && findings.tendencies[0].kind == cases[i].kind;
        }
        if (!is_first)
            FAIL("tendency %d was not named first", cases[i].kind);
    }
}

TEST(review_holds_against_a_player_only_what_the_mode_charges_for)
{
    const Script greedy = {.kind = SCRIPT_GREEDY};
    const Script fidget = {SCRIPT_PLANTED, .variant = TENDENCY_WASTED_KEYS};
    const Findings marathon = review_of(GAME_LINES, MODE_MARATHON, greedy, 80, 2);
    const Findings sprint = review_of(GAME_LINES, MODE_SPRINT, greedy, 80, 2);
    const Findings unhurried = review_of(GAME_LINES, MODE_MARATHON, fidget, 40, 1);
    CHECK(names(&marathon, TENDENCY_SINGLES) && !names(&sprint, TENDENCY_SINGLES));
    CHECK(!names(&unhurried, TENDENCY_WASTED_KEYS));
}

TEST(review_praises_good_play_with_its_figure)
{
    const Setup setup = scripted_setup(GAME_TSU, MODE_ENDLESS, 1);
    const Script good = {SCRIPT_CPU, .variant = 3};
    Match final;
    Replay replay = scripted_game(&setup, good, 50, &final);
    const ReviewSummary built = findings_of(&replay, 0).summary;
    replay_free(&replay);
    CHECK_EQUAL(built.kind, SUMMARY_LONG_CHAINS);
    CHECK_EQUAL(built.figure, final.plays[0].stats.longest_chain);

    const ReviewSummary stacked = review_of(GAME_LINES, MODE_SPRINT, good, 50, 1).summary;
    CHECK_EQUAL(stacked.kind, SUMMARY_CLEAN_STACK);
    CHECK(stacked.out_of == 50 && stacked.figure >= 48);
}

TEST(review_does_not_judge_a_short_game_however_good)
{
    static const int lengths[] = {0, 3, FEWEST_PIECES_TO_PRAISE - 1};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        const Findings findings =
            review_of(GAME_LINES, MODE_SPRINT, (Script){SCRIPT_CPU, .variant = 3}, lengths[i], 1);
        CHECK_EQUAL(findings.summary.kind, SUMMARY_TOO_SHORT);
        CHECK_EQUAL(findings.pieces, lengths[i]);
    }
}

TEST(review_does_not_fault_a_builder_whose_game_stops_before_the_chain_is_seen)
{
    for (uint32_t seed = 1; seed <= 4; seed++)
        CHECK_EQUAL(review_of(GAME_TSU, MODE_ENDLESS, (Script){SCRIPT_CPU, .variant = 3}, 12, seed)
                        .summary.kind,
                    SUMMARY_TOO_SHORT);
}

static int pieces_lasted(GameId game, Script script, uint32_t seed)
{
    const Setup setup = scripted_setup(game, default_mode(game), seed);
    Match final;
    Replay replay = scripted_game(&setup, script, 80, &final);
    replay_free(&replay);
    return final.plays[0].stats.pieces;
}

TEST(review_names_first_a_tendency_that_it_pays_to_drop)
{
    int before = 0, after = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        const GameId game = seed % 2 ? GAME_HOLY_NIGHT : GAME_LINES;
        Script script = {.kind = SCRIPT_RANDOM};
        script.coached_in =
            review_of(game, default_mode(game), script, 80, seed).tendencies[0].kind;
        before += pieces_lasted(game, script, seed + 100);
        script.is_coached = true;
        after += pieces_lasted(game, script, seed + 100);
    }
    CHECK(after > before * 3 / 2);
}

static bool stays_solvable(const Setup *setup, const MoveComparison *moves, Move move)
{
    const ChainGame *const game = &moves->before.engine.chains;
    const Task *const task = &setup->tasks[moves->before.stats.goals];
    Field field = game->field;
    Pair pair = {game->pair.colours, move.pair.x, FIELD_VISIBLE_HEIGHT - 1, move.pair.facing};
    Chain chain;
    pair_lock(&pair, &field);
    field_run_chain(&field, &game->rules.pop, &chain);
    return aim_is_met(task->aim, &field, chain.steps, game->common.pieces + 1) ||
           task_find_move(task, &game->rules.pop, &field, game->common.pieces + 1, &pair);
}

TEST(review_of_puzzles_lists_the_moves_that_spoilt_them_and_judges_no_style)
{
    enum { PUZZLE_STAGE = 3 };
    const Settings settings = DEFAULTS;
    const StoryTicket ticket = {1, PUZZLE_STAGE, .difficulty = DIFFICULTY_NORMAL};
    const Setup setup = stage_setup(&settings, ticket, "", false, 5);
    Session session = {0};
    play_stage(&session, &setup, &player_models[DIFFICULTY_GENTLE]);
    const Findings findings = findings_of(session_replay(&session), 0);
    replay_free(&session.replay);
    CHECK_EQUAL(findings.summary.kind, SUMMARY_ONLY_PUZZLES);
    CHECK(findings.mistake_count > 0 && findings.mistake_count == match_misses(&session.match));
    for (int i = 0; i < findings.mistake_count; i++) {
        const MoveComparison *const moves = &findings.mistakes[i].moves;
        CHECK_EQUAL(findings.mistakes[i].kind, MISTAKE_PUZZLE_SPOILT);
        CHECK(!stays_solvable(&setup, moves, moves->played));
        CHECK(stays_solvable(&setup, moves, moves->better));
    }
}
