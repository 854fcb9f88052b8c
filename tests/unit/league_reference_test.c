/* League's kicks and attacks, against another program's. tests/data/README.txt says which. */
#include "otoshimono/presets.h"
#include "support/data_file.h"
#include "support/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void carve(Board *board, const Piece *piece)
{
    const PieceCells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        board->tiles[cells.at[i].y][cells.at[i].x] = TILE_NONE;
}

/* In solid rock, the only room is the piece's own and that of the offsets from `first` on. The turn
 * must take the earliest offset at which the piece fits. */
static void check_turn(Piece from, int to, const Offset *offsets, int count, int first)
{
    static const char *const keys[] = {
        [TURN_CLOCKWISE] = "x", [TURN_HALF] = "a", [TURN_ANTICLOCKWISE] = "z"};
    Trial t = league_match();
    LinesGame *const game = own_lines(&t);
    memset(game->board.tiles, TILE_GARBAGE, sizeof game->board.tiles);
    game->piece = from;
    carve(&game->board, &from);
    for (int i = first; i < count; i++)
        carve(&game->board, &(Piece){from.kind, to, from.x + offsets[i].x, from.y + offsets[i].y});
    const Offset *taken = offsets;
    while (!piece_fits(&(Piece){from.kind, to, from.x + taken->x, from.y + taken->y}, &game->board))
        taken++;
    tap(&t, keys[(to - from.state + 4) % 4]);
    CHECK(game->piece.state == to && game->piece.x == from.x + taken->x &&
          game->piece.y == from.y + taken->y);
}

TEST(league_kicks_agree_with_another_implementation)
{
    Text rest = data_text("league-kicks.txt"), line;
    int rows = 0;
    CHECK(text_take_line(&rest, &line)); /* a comment */
    for (; text_take_line(&rest, &line); rows++) {
        char row[100];
        CHECK(text_copy(line, row, sizeof row));
        const char *const arrow = strchr(row, '>');
        const int from = arrow[-1] - '0', to = arrow[1] - '0';
        Offset offsets[8] = {0};
        int count = 0;
        for (char *at = row; (at = strchr(at, '(')); count++) {
            offsets[count].x = (int)strtol(at + 1, &at, 10);
            offsets[count].y = (int)strtol(at + 1, &at, 10);
        }
        for (const char *letter = row; *letter != ' '; letter++) {
            const Tile kind = piece_kind_named(*letter);
            const Kicks *const kicks =
                piece_kicks(KICKS_SRS_PLUS, kind, from, (Turn)((to - from + 4) % 4));
            CHECK_EQUAL(kicks->count, count);
            CHECK(memcmp(kicks->offsets, offsets, (size_t)count * sizeof *offsets) == 0);
            for (int first = 0; first < count; first++)
                check_turn((Piece){kind, from, 3, 8}, to, offsets, count, first);
        }
    }
    CHECK_EQUAL(rows, 24);
}

/* The text after the next "key": in a line of the file. */
static const char *value_of(const char *from, const char *key)
{
    char quoted[24];
    snprintf(quoted, sizeof quoted, "\"%s\":", key);
    const char *const found = strstr(from, quoted);
    CHECK(found);
    const char *const value = found + strlen(quoted);
    return value + strspn(value, " ");
}

static int number_of(const char *step, const char *key)
{
    return (int)strtol(value_of(step, key), NULL, 10);
}

/* The board on which a piece that rests on the floor clears just what the step asks for. Only the
 * lines and the kind of spin count, so the piece is of whatever kind is that high. */
static void arrange_step(LinesGame *game, const char *step)
{
    static const Piece by_height[] = {{TILE_I, 0, 3, -2},
                                      {TILE_I, 0, 3, -2},
                                      {TILE_O, 0, 4, 0},
                                      {TILE_T, 1, 3, 0},
                                      {TILE_I, 1, 3, 0}};
    const int lines = number_of(step, "lines");
    const char spin = value_of(step, "spin")[1];
    game->board = (Board){0};
    game->piece = by_height[lines];
    game->falling.spin = spin == 'f' ? SPIN_FULL : spin == 'm' ? SPIN_MINI : SPIN_NONE;
    memset(game->board.tiles, TILE_J, (size_t)lines * BOARD_WIDTH);
    if (*value_of(step, "garbage_row") == 't')
        game->board.tiles[0][0] = TILE_GARBAGE;
    if (*value_of(step, "all_clear") == 'f')
        game->board.tiles[lines][0] = TILE_J;
    carve(&game->board, &game->piece);
}

/* What reached the opponent must be the last of the parts, less what the first of those
 * cancelled. */
static void check_parts(const GarbageQueue *arrived, const char *step, bool nothing_was_queued)
{
    int parts[8], count = 0;
    for (char *at = strchr(value_of(step, "parts"), '['); *at != ']' && at[1] != ']';) {
        parts[count] = (int)strtol(at + 1, &at, 10);
        count += parts[count] > 0;
    }
    CHECK(nothing_was_queued ? arrived->batch_count == count : arrived->batch_count <= count);
    for (int i = 0; i < arrived->batch_count; i++) {
        const int part = parts[count - arrived->batch_count + i], sent = arrived->batches[i].count;
        CHECK(sent == part || (sent < part && i == 0 && !nothing_was_queued));
    }
}

static void check_step(Trial *t, const char *step)
{
    LinesGame *const game = own_lines(t);
    GarbageQueue *const arrived = &t->match.plays[1].engine.common.incoming;
    *arrived = (GarbageQueue){0};
    t->heard[0][EVENT_CLEARED] = (Heard){0};
    garbage_add(own_incoming(t), number_of(step, "receive"), 1); /* no time passes, so none rises */
    const bool nothing_was_queued = own_queued(t) == 0;
    const int charged = lines_game_surge(game);
    arrange_step(game, step);
    tap(t, "!");

    const Event *const cleared = &heard(t, EVENT_CLEARED)->last;
    CHECK_EQUAL(game->streak.clears - 1, number_of(step, "combo"));
    CHECK_EQUAL(game->streak.difficult - 1, number_of(step, "b2b"));
    CHECK_EQUAL(cleared->surge, number_of(step, "surge"));
    CHECK_EQUAL(cleared->surge, game->streak.difficult ? 0 : charged);
    CHECK_EQUAL(cleared->attack, number_of(step, "attack"));
    CHECK_EQUAL(garbage_total(arrived, NEVER), number_of(step, "sent"));
    CHECK_EQUAL(own_queued(t), number_of(step, "queued"));
    check_parts(arrived, step, nothing_was_queued);
}

TEST(league_attacks_agree_with_another_implementation)
{
    Text rest = data_text("league-attack.jsonl"), line;
    int games_played = 0, steps = 0;
    for (; text_take_line(&rest, &line); games_played++) {
        char row[8192];
        CHECK(text_copy(line, row, sizeof row));
        Trial t = league_match();
        own_lines(&t)->attack_permille =
            (int)(strtod(value_of(row, "multiplier"), NULL) * PERMILLE);
        for (const char *step = row; (step = strchr(step + 1, '{')); steps++)
            check_step(&t, step);
    }
    CHECK_EQUAL(games_played, 316);
    CHECK_EQUAL(steps, 4370);
}
