/* Checks the review's claims by other means than its own: buttons, and the plain rules. */
#include "otoshimono/chain_search.h"
#include "support/random_game.h"
#include "support/review_fixture.h"
#include "support/scripted_player.h"

#include <stdlib.h>

static void tap_in_time(Play *play, Button button)
{
    play_advance(play, play->now + REVIEW_KEY_MS, NO_LISTENER);
    play_button(play, button, true, NO_LISTENER);
    play_button(play, button, false, NO_LISTENER);
}

static int column_of(const Play *play)
{
    return play->game == GAME_LINES ? play->engine.lines.piece.x : play->engine.chains.pair.x;
}

/* Leaves the piece over its place. */
static Play steered(Play play, Move move)
{
    const int pieces = play.engine.common.pieces;
    games[play.game].act(&play.engine, play.now, ACTION_SOFT_DROP_OFF, &(Events){0});
    play.controls = controls_start((Handling){.das = REVIEW_KEY_MS}); /* or a tap may repeat */
    if (play.game == GAME_LINES && move.lines.piece.kind != play.engine.lines.piece.kind)
        tap_in_time(&play, BUTTON_HOLD);
    const int turns = play.game == GAME_LINES ? move.lines.piece.state : (int)move.pair.facing;
    for (int i = 0; i < (turns == 3 ? 1 : turns); i++)
        tap_in_time(&play, turns == 3 ? BUTTON_TURN_ANTICLOCKWISE : BUTTON_TURN_CLOCKWISE);
    if (play.game != GAME_LINES && move.pair.colour != CELL_EMPTY) {
        const int colours = play.engine.chains.rules.colours;
        const int ahead =
            (move.pair.colour + colours - play.engine.chains.pair.colours.axis) % colours;
        for (int i = 0; i < (ahead > 2 ? colours - ahead : ahead); i++)
            tap_in_time(&play, ahead > 2 ? BUTTON_TURN_ANTICLOCKWISE : BUTTON_TURN_CLOCKWISE);
        CHECK_EQUAL(play.engine.chains.pair.colours.axis, move.pair.colour);
    }
    const int x = play.game == GAME_LINES ? move.lines.piece.x : move.pair.x;
    for (int i = 0; i < BOARD_WIDTH && column_of(&play) != x; i++)
        tap_in_time(&play, column_of(&play) < x ? BUTTON_RIGHT : BUTTON_LEFT);
    CHECK_EQUAL(play.engine.common.pieces, pieces);
    CHECK_EQUAL(column_of(&play), x);
    if (play.game == GAME_LINES) {
        const Piece landed = piece_dropped(play.engine.lines.piece, &play.engine.lines.board);
        CHECK(landed.kind == move.lines.piece.kind && piece_same_cells(&landed, &move.lines.piece));
    } else {
        CHECK_EQUAL(play.engine.chains.pair.facing, move.pair.facing);
    }
    return play;
}

static Field with_pair(const ChainGame *game, Move move)
{
    Field field = game->field;
    pair_land(pair_of_move(game->pair.colours, move), &field);
    return field;
}

static int steps_of(const ChainGame *game, Move move, bool fired)
{
    Field field = with_pair(game, move);
    Chain chain;
    field_run_chain(&field, &game->rules.pop, &chain);
    return fired ? chain.steps : chain_potential(&field, &game->rules.pop).steps;
}

static bool meets_its_colour(const ChainGame *game, Move move)
{
    const Field after = with_pair(game, move);
    for (int a = 0; a < FIELD_CELLS; a++) {
        for (int b = 0; b < FIELD_CELLS; b++) {
            const int ax = a % FIELD_WIDTH, ay = a / FIELD_WIDTH;
            const int bx = b % FIELD_WIDTH, by = b / FIELD_WIDTH;
            if (abs(ax - bx) + abs(ay - by) == 1 && game->field.cells[ay][ax] == CELL_EMPTY &&
                cell_is_colour(after.cells[ay][ax]) &&
                after.cells[ay][ax] == game->field.cells[by][bx])
                return true;
        }
    }
    return false;
}

static int holes_of(const Board *before, const Piece *piece)
{
    Board after = *before;
    piece_lock(piece, &after);
    const uint64_t full = board_full_rows(&after);
    int holes = 0;
    for (int x = 0; x < BOARD_WIDTH; x++) {
        bool covered = false;
        for (int y = BOARD_HEIGHT - 1; y >= 0 && before->tiles[y][x] == TILE_NONE; y--) {
            holes += covered && after.tiles[y][x] == TILE_NONE;
            covered |= after.tiles[y][x] != TILE_NONE && !(full >> y & 1);
        }
    }
    return holes;
}

static void check_survives(Play play)
{
    const int pieces = play.engine.common.pieces;
    if (games[play.game].family == FAMILY_CHAINS) {
        play.engine.chains.rules.disturbance.frequency_percent = 0;
        play.engine.chains.rules.until_dawn = false;
        play.engine.chains.rules.hard_drop = true;
    }
    play_button(&play, BUTTON_HARD_DROP, true, NO_LISTENER);
    while (!play_is_over(&play) && (play.engine.common.pieces == pieces || !play_has_piece(&play)))
        play_advance(&play, play_deadline(&play), NO_LISTENER);
    CHECK(!ending_is_loss(play.engine.common.ending));
}

static Play without_garbage(Play play)
{
    play.engine.common.incoming = (GarbageQueue){0};
    return play;
}

static void check_claim(const Mistake *mistake)
{
    const Play ready = steered(mistake->moves.before, mistake->moves.better);
    const Engine *const engine = &mistake->moves.before.engine;
    if (mistake->kind == MISTAKE_AVOIDABLE_DEATH || mistake->kind == MISTAKE_PUZZLE_SPOILT) {
        check_survives(ready);
    } else if (mistake->kind == MISTAKE_NEEDLESS_HOLE) {
        CHECK(mistake->got > 0 && mistake->possible == 0);
        CHECK_EQUAL(holes_of(&engine->lines.board, &mistake->moves.played.lines.piece),
                    mistake->got);
        CHECK_EQUAL(holes_of(&engine->lines.board, &mistake->moves.better.lines.piece), 0);
    } else {
        const bool blocked = mistake->kind == MISTAKE_CHAIN_BLOCKED;
        const bool missed = mistake->kind == MISTAKE_BIGGER_CHAIN_MISSED;
        CHECK(mistake->possible >= mistake->got + 2);
        CHECK_EQUAL(steps_of(&engine->chains, mistake->moves.played, !blocked), mistake->got);
        CHECK_EQUAL(steps_of(&engine->chains, mistake->moves.better, missed), mistake->possible);
    }
}

static int lines_of(const Board *before, const Piece *piece)
{
    Board after = *before;
    piece_lock(piece, &after);
    return __builtin_popcountll(board_full_rows(&after));
}

/* The example shows what its sentence says, and its better move can be made and does not. */
static void check_example(const Tendency *tendency)
{
    const MoveComparison *const moves = &tendency->example;
    const ChainGame *const chains = &moves->before.engine.chains;
    const LinesGame *const lines = &moves->before.engine.lines;
    if (tendency->kind == TENDENCY_WASTED_KEYS) {
        CHECK(tendency->wasted_keys >= 2);
        return;
    }
    check_survives(without_garbage(steered(moves->before, moves->better)));
    CHECK(!review_family(&moves->before)->is_same_place(moves->played, moves->better));
    if (tendency->kind == TENDENCY_COLOURS_APART) {
        CHECK(!meets_its_colour(chains, moves->played));
        CHECK(meets_its_colour(chains, moves->better) || steps_of(chains, moves->better, true) > 0);
    } else if (tendency->kind == TENDENCY_THIRD_COLUMN) {
        const Field field = with_pair(chains, moves->played);
        bool is_raised = false;
        for (int x = FATAL_X; x < FATAL_X + chains->rules.fatal_columns; x++)
            is_raised |= field_height(&field, x) > max_int(field_height(&chains->field, x), 5);
        CHECK(is_raised);
    } else if (tendency->kind == TENDENCY_EARLY_POPS) {
        CHECK_EQUAL(steps_of(chains, moves->played, true), 1);
        CHECK(steps_of(chains, moves->better, true) > 1 ||
              steps_of(chains, moves->better, false) > 1);
    } else if (tendency->kind == TENDENCY_HOLES) {
        CHECK(holes_of(&lines->board, &moves->played.lines.piece) > 0);
        CHECK_EQUAL(holes_of(&lines->board, &moves->better.lines.piece), 0);
    } else if (tendency->kind == TENDENCY_SINGLES) {
        CHECK_EQUAL(lines_of(&lines->board, &moves->played.lines.piece), 1);
        CHECK(lines_of(&lines->board, &moves->better.lines.piece) != 1);
    } else if (tendency->kind == TENDENCY_HOLD_UNUSED) {
        CHECK(moves->better.lines.piece.kind != lines->piece.kind);
    }
}

static Findings reviewed_bit_by_bit(const Replay *replay, int side)
{
    Review *const review = review_open(replay, side);
    CHECK(review);
    for (int percent = 0; !review_think(review, 1); percent = review_percent(review))
        CHECK(review_percent(review) >= percent && review_percent(review) < 100);
    CHECK_EQUAL(review_percent(review), 100);
    const Findings findings = *review_findings(review);
    review_close(review);
    return findings;
}

typedef struct {
    int mistakes[MISTAKE_KINDS], tendencies[TENDENCY_KINDS];
} KindsSeen;

static bool ends_a_try(const Mistake *mistake)
{
    return mistake->kind == MISTAKE_AVOIDABLE_DEATH || mistake->kind == MISTAKE_PUZZLE_SPOILT;
}

static void check_findings(const Findings *findings, const Result *result, int side,
                           KindsSeen *seen)
{
    for (int i = 0; i < findings->mistake_count; i++) {
        const Mistake *const mistake = &findings->mistakes[i];
        const MoveComparison *const moves = &mistake->moves;
        CHECK(moves->piece >= 1 && moves->piece <= result->sides[side].pieces);
        CHECK(i == 0 || moves->piece >= mistake[-1].moves.piece + (ends_a_try(mistake) ? 1 : 4) ||
              ends_a_try(&mistake[-1]));
        CHECK(moves->before.game != GAME_LINES || !moves->before.engine.lines.hold_used);
        CHECK(moves->time >= moves->before.now && moves->time <= result->time);
        check_claim(mistake);
        seen->mistakes[mistake->kind]++;
    }
    for (int i = 0; i < findings->tendency_count; i++) {
        const Tendency *const tendency = &findings->tendencies[i];
        CHECK(tendency->times >= 2 && tendency->times <= findings->pieces);
        check_example(tendency);
        seen->tendencies[tendency->kind]++;
    }
}

TEST(review_claims_only_what_replays_true)
{
    KindsSeen seen = {0};
    for (uint32_t seed = 1; seed <= 60; seed++) {
        const Setup setup = random_setup(seed);
        Match match;
        Replay replay = random_play(&setup, 150, seed % 3 ? 60 : 10, &match, &(Audit){0});
        for (int side = 0; side < match.setup.side_count; side++) {
            const Findings findings = reviewed_bit_by_bit(&replay, side);
            check_findings(&findings, &replay.result, side, &seen);
        }
        replay_free(&replay);
    }
    CHECK(seen.mistakes[MISTAKE_NEEDLESS_HOLE] >= 10 &&
          seen.mistakes[MISTAKE_AVOIDABLE_DEATH] >= 10);
    CHECK(seen.tendencies[TENDENCY_HOLES] >= 5 && seen.tendencies[TENDENCY_COLOURS_APART] >= 5 &&
          seen.tendencies[TENDENCY_THIRD_COLUMN] >= 3);
}

/* Who plays at random spoils seeds in every way, and the CPU sets most of them off. */
TEST(review_of_fever_time_tells_of_seeds_and_of_no_habit_of_building)
{
    KindsSeen seen = {0};
    for (uint32_t seed = 1; seed <= 24; seed++) {
        const Setup setup = scripted_setup(GAME_FEVER, MODE_ENDLESS_FEVER, seed);
        const Script script =
            seed > 22 ? (Script){SCRIPT_CPU, .variant = 3} : (Script){.kind = SCRIPT_RANDOM};
        Match match;
        Replay replay = scripted_game(&setup, script, 60, &match);
        const Findings findings = reviewed_bit_by_bit(&replay, 0);
        check_findings(&findings, &replay.result, 0, &seen);
        replay_free(&replay);
        CHECK_EQUAL(findings.tendency_count, 0);
        CHECK_EQUAL(findings.summary.kind, seed > 22 ? SUMMARY_WHOLE_SEEDS : SUMMARY_SEEDS);
        CHECK(findings.summary.figure <= findings.summary.out_of);
    }
    CHECK(seen.mistakes[MISTAKE_CHAIN_CUT_SHORT] >= 3 &&
          seen.mistakes[MISTAKE_CHAIN_BLOCKED] >= 3 &&
          seen.mistakes[MISTAKE_BIGGER_CHAIN_MISSED] >= 3);
}

TEST(review_gives_true_examples_however_its_work_is_divided)
{
    KindsSeen seen = {0};
    for (uint32_t seed = 1; seed <= 6; seed++) {
        const GameId game = seed % 2 == 0 ? GAME_LINES : seed == 1 ? GAME_HOLY_NIGHT : GAME_TSU;
        const Setup setup = scripted_setup(game, default_mode(game), seed);
        Match match;
        Replay replay = scripted_game(&setup, (Script){.kind = SCRIPT_GREEDY}, 100, &match);
        const Findings slowly = reviewed_bit_by_bit(&replay, 0), at_once = findings_of(&replay, 0);
        check_findings(&slowly, &replay.result, 0, &seen);
        CHECK_EQUAL(slowly.mistake_count, at_once.mistake_count);
        CHECK_EQUAL(slowly.tendency_count, at_once.tendency_count);
        for (int i = 0; i < slowly.mistake_count; i++)
            CHECK_EQUAL(slowly.mistakes[i].moves.piece, at_once.mistakes[i].moves.piece);
        for (int i = 0; i < slowly.tendency_count; i++)
            CHECK_EQUAL(slowly.tendencies[i].example.piece, at_once.tendencies[i].example.piece);
        replay_free(&replay);
    }
    CHECK(seen.tendencies[TENDENCY_EARLY_POPS] && seen.tendencies[TENDENCY_SINGLES] &&
          seen.tendencies[TENDENCY_HOLD_UNUSED]);
}

/* Random games seldom build a chain, but a heap of three colours usually holds one. */
static Field random_heap(Random *random, const PopRules *rules)
{
    Field field = {0};
    for (int i = 0; i < 50; i++) {
        const int x = random_below(random, FIELD_WIDTH), y = min_int(field_height(&field, x), 8);
        const Cell was = field.cells[y][x];
        field.cells[y][x] = (Cell)(CELL_RED + random_below(random, 3));
        if (field_find_pop(&field, rules, &(Pop){0}))
            field.cells[y][x] = was;
    }
    return field;
}

TEST(review_claims_only_chains_that_are_there)
{
    static const char *const pairs[] = {"RR", "RG", "YY", "BY"};
    static const char *const moves[] = {"<<", "x<<", "<", "x", "", "xx>", ">>", "z>>>", ">>>"};
    Random random = random_start(1, STREAM_DECORATION);
    int kinds[MISTAKE_KINDS] = {0};
    for (int i = 0; i < 400; i++) {
        ReviewFixture fixture = chain_fixture("", pairs[i % COUNT_OF(pairs)]);
        ChainGame *const game = own_chains(&fixture.trial);
        game->field = random_heap(&random, &game->rules.pop);
        fixture_move(&fixture, moves[i % COUNT_OF(moves)]);
        const MistakeFinding found = judged(fixture_window(&fixture));
        if (found.cost > 0) {
            check_claim(&(Mistake){found.kind, found.got, found.possible,
                                   compared_with(&fixture.moves[0], found.better)});
            kinds[found.kind]++;
        }
    }
    CHECK(kinds[MISTAKE_CHAIN_CUT_SHORT] >= 3 && kinds[MISTAKE_CHAIN_BLOCKED] >= 3 &&
          kinds[MISTAKE_BIGGER_CHAIN_MISSED] >= 3);
}
