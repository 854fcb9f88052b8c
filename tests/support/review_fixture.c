#include "review_fixture.h"

#include <string.h>

ReviewFixture chain_fixture(const char *columns, const char *pair)
{
    ReviewFixture fixture = {.trial = trial_solo(GAME_TSU, DEFAULTS)};
    own_chains(&fixture.trial)->rules.hard_drop = true;
    arrange_chains(&fixture.trial, columns, pair);
    return fixture;
}

ReviewFixture lines_fixture(const char *rows, char kind)
{
    ReviewFixture fixture = {.trial = trial_solo(GAME_LINES, DEFAULTS)};
    arrange_lines(&fixture.trial, rows, kind);
    return fixture;
}

void fixture_move(ReviewFixture *fixture, const char *keys)
{
    Trial *const trial = &fixture->trial;
    PlayedMove *const played = &fixture->moves[fixture->count++];
    *played = (PlayedMove){.before = *own_play(trial)};
    memset(trial->heard, 0, sizeof trial->heard);
    tap(trial, keys);
    if (played->before.game == GAME_TSU) {
        played->pair = pair_dropped(own_chains(trial)->pair, &own_chains(trial)->field);
        played->move = (Move){.pair = {played->pair.x, played->pair.facing, CELL_EMPTY}};
    }
    drop_and_wait(trial);
    if (played->before.game == GAME_LINES)
        played->move = (Move){
            .lines = {own_lines(trial)->last_locked, heard(trial, EVENT_CLEARED)->last.spin, 0}};
    played->steps = heard(trial, EVENT_MARKED)->last.step;
    played->garbage = heard(trial, EVENT_GARBAGE)->last.count;
    played->lost = play_is_over(own_play(trial));
}

void fixture_piece(ReviewFixture *fixture, char kind, const char *keys)
{
    arrange_lines(&fixture->trial, board_picture(&own_lines(&fixture->trial)->board).text, kind);
    fixture_move(fixture, keys);
}

MoveWindow fixture_window(ReviewFixture *fixture)
{
    const Move out_of_sight = {.lines.piece = {TILE_O, .y = BOARD_HEIGHT - 4}};
    for (int i = fixture->count; i < WINDOW_MOVES; i++)
        fixture->moves[i] =
            (PlayedMove){.before = *own_play(&fixture->trial), .move = out_of_sight};
    return (MoveWindow){fixture->moves, WINDOW_MOVES};
}

MistakeFinding judged(MoveWindow window)
{
    return review_family(&window.moves[0].before)->judge(window, 0);
}
