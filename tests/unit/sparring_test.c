/* Attack and garbage in practice, and taking a replay over. */
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"

#include "support/check.h"
#include "support/practising.h"

#include <string.h>

TEST(ordered_garbage_arrives_falls_after_the_next_piece_and_is_undone)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Practice *const practice = practice_for_test(game, NO_LISTENER);
        practice_order_garbage(practice, (GarbageOrder){3, 2});
        practice_press(practice, "lld ");
        const Exchanges before = practice_exchanges(practice);
        CHECK(before.waiting == 0 && before.coming == 3 && before.coming_after_pieces == 1);
        practice_press(practice, "rrrd ");
        CHECK_EQUAL(practice_exchanges(practice).waiting, 3);
        const int waves = practice_play(practice)->stats.waves;
        practice_press(practice, "d ");
        CHECK(practice_exchanges(practice).waiting == 0 &&
              practice_play(practice)->stats.waves == waves + 1);
        CHECK(practice_undo(practice) && practice_exchanges(practice).waiting == 3);
    }
}

TEST(an_attack_is_counted_and_cancels_however_long_the_player_thought)
{
    Practice *practice = practice_opened("queue: YP RR\n.B....\n.RB...\n.RB...\n.RB...");
    practice_order_garbage(practice, (GarbageOrder){2, 1});
    practice_press(practice, "rrrd          lld ");
    Exchanges exchanges = practice_exchanges(practice);
    CHECK(exchanges.attack == (100 + 320) / 70 && exchanges.cancelled == 2);

    practice = practice_opened("queue: OI\n#########.\n#########.\n#########.\n#########.");
    practice_order_garbage(practice, (GarbageOrder){6, 1});
    practice_press(practice, "d crrrrrd ");
    exchanges = practice_exchanges(practice);
    CHECK(exchanges.attack == 4 && exchanges.cancelled == 4 && exchanges.waiting == 2 + 6);
}

enum { MOST_MOVES = 400 };

/* The first side's first round, piece by piece. */
static struct {
    Replay replay;
    int count;
    Play entered[MOST_MOVES + 1];
    Millis entered_at[MOST_MOVES + 1];
    Move moves[MOST_MOVES];
} game;

static void free_game(void)
{
    replay_free(&game.replay);
}

static void note_move(void *context, const Match *match, int side, const Event *event)
{
    (void)context;
    const Play *const play = &match->plays[0];
    const int pieces = play->engine.common.pieces;
    if (side != 0 || match->round > 0 || pieces > MOST_MOVES)
        return;
    if (event->kind == EVENT_ENTERED && pieces == game.count) {
        game.entered_at[game.count] = match->now;
        game.entered[game.count++] = *play;
    } else if (event->kind == EVENT_LOCKED && play_family(play) == FAMILY_CHAINS) {
        game.moves[pieces - 1] = (Move){
            .pair = {play->engine.chains.pair.x, play->engine.chains.pair.facing, CELL_EMPTY}};
    } else if (event->kind == EVENT_LOCKED) {
        game.moves[pieces - 1].lines.piece = play->engine.lines.last_locked;
        game.moves[pieces - 1].lines.spin = SPIN_NONE;
    } else if (event->kind == EVENT_CLEARED) {
        game.moves[pieces - 1].lines.spin = event->spin;
    }
}

static void record(GameId own, GameId other)
{
    Settings settings = settings_default();
    settings.values[side_setting(0, SIDE_GAME)] = (int)own;
    settings.values[side_setting(1, SIDE_GAME)] = (int)other;
    Setup setup = setup_versus(&settings, 5);
    setup.sides[0].cpu_level = 2;
    setup.sides[1].cpu_level = own == GAME_LINES ? 3 : 2;
    free_game();
    check_on_end(free_game);
    static Match final;
    game.replay.setup = setup;
    CHECK(selfplay(&game.replay, 150, &final));
    Cursor cursor;
    game.count = 0;
    cursor_start(&cursor, &game.replay, (Observer){.hear = note_move});
    cursor_advance(&cursor, &game.replay, NEVER, (Observer){.hear = note_move});
}

static bool is_as_it_was(const Practice *practice, int piece)
{
    const Engine *const now = &practice_play(practice)->engine;
    const Engine *const then = &game.entered[piece].engine;
    return now->common.pieces == piece &&
           (practice_has_chains(practice)
                ? memcmp(&now->chains.field, &then->chains.field, sizeof(Field)) == 0
                : memcmp(&now->lines.board, &then->lines.board, sizeof(Board)) == 0);
}

TEST(the_same_moves_after_a_take_over_meet_the_same_garbage_however_slowly_they_are_made)
{
    for (int pairing = 0; pairing < 4; pairing++) {
        record(pairing / 2 ? GAME_LINES : GAME_TSU, pairing % 2 ? GAME_LINES : GAME_TSU);
        const int last = game.count - 1, taken_at = last / 2;
        CHECK(game.entered[last].stats.waves > 0);
        Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
        practice_take_over_replay(practice, &game.replay, 0, game.entered_at[taken_at] + 1);
        CHECK(!practice_has_work(practice));
        for (int piece = taken_at; piece > 0; piece--)
            CHECK(is_as_it_was(practice, piece) && practice_undo(practice));
        CHECK(!practice_undo(practice));
        for (int piece = 0; piece < last; piece++) {
            Plan plan = plan_begin(practice);
            plan.moves[plan.count++] = game.moves[piece];
            if (!is_as_it_was(practice, piece) || !plan_play_move(&plan, practice))
                FAIL("pairing %d differs at piece %d of %d", pairing, piece, last);
            practice_press(practice, " ");
        }
    }
}

TEST(a_replay_can_be_taken_over_at_any_moment_and_restart_returns_there)
{
    record(GAME_TSU, GAME_LINES);
    for (Millis at = 0; at <= game.replay.result.time + 500; at += game.replay.result.time / 41) {
        Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
        practice_take_over_replay(practice, &game.replay, 0, at);
        practice_press(practice, " ");
        const Play taken = *practice_play(practice);
        practice_press(practice, "d ");
        practice_restart(practice, false);
        CHECK(memcmp(&practice_play(practice)->engine.chains.field, &taken.engine.chains.field,
                     sizeof(Field)) == 0);
        CHECK(practice_undo(practice) == (taken.engine.common.pieces > 0));
    }
}
