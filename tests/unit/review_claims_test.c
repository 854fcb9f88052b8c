/* Checks the review's claims by other means than its own: buttons, and the plain rules. */
#include "otoshimono/chain_search.h"
#include "support/random_game.h"
#include "support/review_fixture.h"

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

static int steps_of(const ChainGame *game, Move move, bool fired)
{
    Field field = game->field;
    Pair pair = {game->pair.colours, move.pair.x, 0, move.pair.facing};
    pair.y = max_int(field_height(&field, pair.x), field_height(&field, pair_child_x(&pair))) +
             (pair.facing == CHILD_DOWN);
    pair_lock(&pair, &field);
    Chain chain;
    field_run_chain(&field, &game->rules.pop, &chain);
    return fired ? chain.steps : chain_potential(&field, &game->rules.pop).steps;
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

static void check_claim(const Mistake *mistake)
{
    const Play ready = steered(mistake->before, mistake->better);
    const Engine *const engine = &mistake->before.engine;
    if (mistake->kind == MISTAKE_AVOIDABLE_DEATH) {
        check_survives(ready);
    } else if (mistake->kind == MISTAKE_NEEDLESS_HOLE) {
        CHECK(mistake->got > 0 && mistake->possible == 0);
        CHECK_EQUAL(holes_of(&engine->lines.board, &mistake->played.lines.piece), mistake->got);
        CHECK_EQUAL(holes_of(&engine->lines.board, &mistake->better.lines.piece), 0);
    } else {
        const bool blocked = mistake->kind == MISTAKE_CHAIN_BLOCKED;
        const bool missed = mistake->kind == MISTAKE_BIGGER_CHAIN_MISSED;
        CHECK(mistake->possible >= mistake->got + 2);
        CHECK_EQUAL(steps_of(&engine->chains, mistake->played, !blocked), mistake->got);
        CHECK_EQUAL(steps_of(&engine->chains, mistake->better, missed), mistake->possible);
    }
}

static Mistakes reviewed(const Replay *replay, int side, int portion)
{
    Review *const review = review_open(replay, side);
    CHECK(review);
    for (int percent = 0; !review_think(review, portion); percent = review_percent(review))
        CHECK(review_percent(review) >= percent && review_percent(review) < 100);
    CHECK_EQUAL(review_percent(review), 100);
    const Mistakes mistakes = *review_mistakes(review);
    review_close(review);
    return mistakes;
}

static void check_review(const Replay *replay, int side, int kinds[MISTAKE_KINDS])
{
    const Mistakes mistakes = reviewed(replay, side, 1), at_once = reviewed(replay, side, NEVER);
    CHECK_EQUAL(mistakes.count, at_once.count);
    for (int i = 0; i < mistakes.count; i++) {
        const Mistake *const mistake = &mistakes.items[i];
        const int gap = mistake->kind == MISTAKE_AVOIDABLE_DEATH ? 1 : 4;
        CHECK_EQUAL(mistake->piece, at_once.items[i].piece);
        CHECK(mistake->piece >= 1 && mistake->piece <= replay->result.sides[side].pieces);
        CHECK(i == 0 || mistake->piece >= mistake[-1].piece + gap ||
              mistake[-1].kind == MISTAKE_AVOIDABLE_DEATH);
        CHECK(mistake->before.game != GAME_LINES || !mistake->before.engine.lines.hold_used);
        CHECK(mistake->time >= mistake->before.now && mistake->time <= replay->result.time);
        check_claim(mistake);
        kinds[mistake->kind]++;
    }
}

TEST(review_claims_only_what_replays_true)
{
    int kinds[MISTAKE_KINDS] = {0};
    for (uint32_t seed = 1; seed <= 60; seed++) {
        const Setup setup = random_setup(seed);
        Match match;
        Replay replay = random_play(&setup, 150, seed % 3 ? 60 : 10, &match, &(Audit){0});
        for (int side = 0; side < match.setup.side_count; side++)
            check_review(&replay, side, kinds);
        replay_free(&replay);
    }
    CHECK(kinds[MISTAKE_NEEDLESS_HOLE] >= 10 && kinds[MISTAKE_AVOIDABLE_DEATH] >= 10);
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
            check_claim(&(Mistake){found.kind, .before = fixture.moves[0].before,
                                   fixture.moves[0].move, found.better, found.got, found.possible});
            kinds[found.kind]++;
        }
    }
    CHECK(kinds[MISTAKE_CHAIN_CUT_SHORT] >= 3 && kinds[MISTAKE_CHAIN_BLOCKED] >= 3 &&
          kinds[MISTAKE_BIGGER_CHAIN_MISSED] >= 3);
}
