/* A link from a replay, read back and compared with the fields that the game really had. */
#include "otoshimono/replay_link.h"
#include "support/data_file.h"
#include "support/random_game.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES = 400 };

/* One side's play as each piece of the shown round entered. */
static struct {
    Replay replay;
    Cursor shown;
    int side, locks;
    Play before[MOST_MOVES + 1];
    Link link;
} game;

static void free_game(void)
{
    replay_free(&game.replay);
    link_free(&game.link);
}

static void hear(void *context, const Match *match, int side, const Event *event)
{
    (void)context;
    if (side != game.side || match->round != game.shown.match.round)
        return;
    game.locks += event->kind == EVENT_LOCKED;
    CHECK(game.locks <= MOST_MOVES);
    if (event->kind == EVENT_ENTERED)
        game.before[game.locks] = match->plays[side];
}

static void show(int side, Millis time)
{
    cursor_start(&game.shown, &game.replay, NO_OBSERVER);
    cursor_advance(&game.shown, &game.replay, time, NO_OBSERVER);
    game.side = side;
    game.locks = 0;
    Cursor cursor;
    cursor_start(&cursor, &game.replay, (Observer){.hear = hear});
    cursor_advance(&cursor, &game.replay, NEVER, (Observer){.hear = hear});
}

static void load(const char *name)
{
    free_game();
    CHECK_EQUAL(replay_decode(data_file(name), &game.replay), STORED_OK);
}

static void read_back(WrittenLink written)
{
    link_free(&game.link);
    const LinkFault fault = link_read(text_of(written.text), &game.link).fault;
    free(written.text);
    CHECK_EQUAL(fault, LINK_OK);
}

static void check_pages(const ReplayLink *link)
{
    CHECK_EQUAL(game.link.page_count, link->last_move - link->first_move + 2);
    for (int page = 0; page + 1 < game.link.page_count; page++) {
        const LinesGame *const real = &game.before[link->first_move - 1 + page].engine.lines;
        const FumenPage *const linked = &game.link.pages[page];
        CHECK(memcmp(linked->tiles, &real->board, sizeof linked->tiles) == 0);
        CHECK_EQUAL(linked->piece.kind, real->piece.kind);
    }
}

static void check_steps(const ReplayLink *link)
{
    const Position *const position = &game.link.position;
    const PopRules rules = tsu_pop_rules();
    Field field = position->field;
    int move = link->first_move - 1;
    for (const Step *step = position->steps; step < position->steps + position->step_count;
         step++) {
        if (step->kind == STEP_GARBAGE) {
            step_drop_garbage(step, &field);
            continue;
        }
        CHECK(memcmp(&field, &game.before[move++].engine.chains.field, sizeof field) == 0);
        Pair pair;
        CHECK(step->placed && step_landing(step, &field, &pair));
        pair_lock(&pair, &field);
        field_run_chain(&field, &rules, &(Chain){0});
    }
    CHECK_EQUAL(move, link->last_move);
}

static ReplayLink checked_link(int side, Millis time)
{
    show(side, time);
    const ReplayLink link = replay_link_moves(&game.replay, &game.shown.match, side);
    read_back(link.written);
    CHECK_EQUAL(link.moves_played, game.locks);
    if (link.last_move && game.link.pages)
        check_pages(&link);
    else if (link.last_move)
        check_steps(&link);
    return link;
}

TEST(a_replays_link_holds_every_move_of_the_side_and_round_that_are_shown)
{
    check_on_end(free_game);
    load("stored/solo-tsu-endless.otr");
    ReplayLink link = checked_link(0, 5000);
    CHECK(link.written.format == FORMAT_PUYOP && link.first_move == 1 && link.last_move == 150);
    load("stored/solo-lines-dig.otr");
    link = checked_link(0, 0);
    CHECK(link.written.format == FORMAT_FUMEN && link.first_move == 1 && link.last_move == 43);
    load("stored/match-tsu-lines.otr");
    for (int side = 0; side < 2; side++) {
        link = checked_link(side, NEVER);
        CHECK(game.shown.match.round > 0 && link.first_move == 1);
        CHECK(link.last_move >= link.moves_played - 1);
        CHECK_EQUAL(link.written.format, side ? FORMAT_FUMEN : FORMAT_IPS);
    }
}

TEST(where_waves_break_a_replays_link_it_holds_the_moves_around_the_present)
{
    check_on_end(free_game);
    const Settings settings = WITH({SETTING_COLOURS, 4});
    const Setup setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 5);
    game.replay = random_play(&setup, 80, 100, &game.shown.match, &(Audit){0});
    int runs = 0, first_move = 0;
    for (Millis time = 0; time < game.replay.result.time; time += game.replay.result.time / 12) {
        const ReplayLink link = checked_link(0, time);
        const int placed = game.shown.match.plays[0].stats.pieces;
        CHECK(link.first_move <= placed + 1 && link.last_move >= placed);
        runs += link.first_move != first_move;
        first_move = link.first_move;
    }
    CHECK(runs > 1);
}

TEST(a_replay_with_six_colours_gives_its_position_as_rows_and_no_link)
{
    check_on_end(free_game);
    load("night.otr");
    const ReplayLink link = checked_link(0, 100000);
    CHECK(link.written.format == FORMAT_ROWS && link.last_move == 0);
}

TEST(a_replays_position_link_is_the_field_before_a_running_chain)
{
    check_on_end(free_game);
    load("stored/solo-tsu-endless.otr");
    show(0, 41000);
    const Play *const now = &game.shown.match.plays[0];
    CHECK(now->engine.chains.step > 0);
    read_back(replay_link_position(&game.replay, &game.shown.match, 0));
    const ChainGame *const before = &game.before[now->stats.pieces - 1].engine.chains;
    CHECK(memcmp(&game.link.position.field, &before->field, sizeof before->field) == 0);
    CHECK_EQUAL(game.link.position.step_count, 1 + PAIR_PREVIEWS);
    CHECK_EQUAL(game.link.position.steps[0].colours.axis, before->pair.colours.axis);
}

TEST(any_random_replays_link_reads_back_as_the_game_went)
{
    check_on_end(free_game);
    int with_moves = 0;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        free_game();
        const Setup setup = random_setup(seed);
        game.replay = random_play(&setup, 120, 60, &game.shown.match, &(Audit){0});
        const int side = (int)seed % setup.side_count;
        with_moves += checked_link(side, game.replay.result.time / 2).last_move > 0;
        read_back(replay_link_position(&game.replay, &game.shown.match, side));
    }
    CHECK(with_moves > 20);
}
