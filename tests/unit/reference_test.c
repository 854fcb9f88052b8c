/* Results from other programs. tests/data/README.txt says which. */
#include "otoshimono/lines_reach.h"
#include "support/data_file.h"
#include "support/grids.h"
#include "support/trial.h"

#define JSMN_STATIC
#include <jsmn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTED_NODES = 20000 };

typedef struct {
    Text line;
    jsmntok_t tokens[128];
    int count;
} Row;

static bool take_row(Text *rest, Row *row)
{
    if (!text_take_line(rest, &row->line))
        return false;
    jsmn_parser parser;
    jsmn_init(&parser);
    row->count =
        jsmn_parse(&parser, row->line.start, row->line.length, row->tokens, COUNT_OF(row->tokens));
    CHECK(row->count > 0);
    return true;
}

static Text token_text(const Row *row, const jsmntok_t *token)
{
    return text_between(row->line.start + token->start, row->line.start + token->end);
}

/* A value as text. The items of an array are put on lines of their own. */
static TextPicture member(const Row *row, const char *key)
{
    const jsmntok_t *value = row->tokens + 1;
    for (; !text_is(token_text(row, value - 1), key); value++)
        CHECK(value + 1 < row->tokens + row->count);
    const bool array = value->type == JSMN_ARRAY;
    TextPicture out = {0};
    for (int i = array; i <= value->size; i++) {
        const Text item = token_text(row, value + i);
        const size_t used = strlen(out.text);
        snprintf(out.text + used, sizeof out.text - used, "%.*s%s", (int)item.length, item.start,
                 array ? "\n" : "");
    }
    return out;
}

static long long number(const Row *row, const char *key)
{
    return strtoll(member(row, key).text, NULL, 10);
}

static void check_steps(const Row *row, const Chain *chain)
{
    const jsmntok_t *steps = row->tokens + 1;
    while (!text_is(token_text(row, steps - 1), "steps"))
        steps++;
    CHECK_EQUAL(chain->steps, steps->size);
    for (int i = 0; i < chain->steps; i++)
        CHECK(text_is(token_text(row, steps + 1 + i), score_digits(&chain->step_scores[i]).text));
}

TEST(holy_night_chains_agree_with_the_original_program)
{
    Text rest = data_text("holy-night.jsonl");
    int rows = 0;
    for (Row row; take_row(&rest, &row); rows++) {
        Field field, final;
        CHECK_EQUAL(field_read(text_of(member(&row, "field").text), &field).fault, GRID_OK);
        CHECK_EQUAL(field_read(text_of(member(&row, "final").text), &final).fault, GRID_OK);
        const PopRules rules = holy_night_pop_rules((int)number(&row, "min_chain"));
        Chain chain;
        field_run_chain(&field, &rules, &chain);
        CHECK_TEXT(field_picture(&field).text, field_picture(&final).text);
        CHECK_TEXT(score_digits(&chain.total).text, member(&row, "score").text);
        check_steps(&row, &chain);
    }
    CHECK_EQUAL(rows, 282);
}

TEST(tsu_deals_the_tournament_pool_and_then_deals_it_again)
{
    Text rest = data_text("tsu-queues.jsonl");
    int rows = 0;
    for (Row row; take_row(&rest, &row); rows++) {
        const TextPicture pool = member(&row, "puyos");
        Dealer dealer = dealer_start(DEALING_POOL, 4, (uint32_t)number(&row, "seed"));
        for (int i = 0; i < 2 * POOL_BLOCKS; i += 2) {
            const PairColours pair = dealer_next(&dealer);
            CHECK_EQUAL(pair.axis - CELL_RED, pool.text[i % POOL_BLOCKS] - '0');
            CHECK_EQUAL(pair.child - CELL_RED, pool.text[i % POOL_BLOCKS + 1] - '0');
        }
    }
    CHECK_EQUAL(rows, 16);
}

TEST(the_smaller_counts_of_placements_agree_with_other_move_generators)
{
    Text rest = data_text("perft.jsonl");
    int tested = 0;
    for (Row row; take_row(&rest, &row);) {
        if (number(&row, "nodes") > MOST_TESTED_NODES)
            continue;
        Board board;
        CHECK_EQUAL(board_read(text_of(member(&row, "board").text), &board).fault, GRID_OK);
        const TextPicture letters = member(&row, "queue");
        Tile queue[8] = {0};
        int length = 0;
        for (; letters.text[length]; length++)
            queue[length] = piece_kind_named(letters.text[length]);
        CHECK_EQUAL(placements_count(&board, queue, length), number(&row, "nodes"));
        tested++;
    }
    CHECK_EQUAL(tested, 100);
}

static bool covers(const Piece *piece, const char *cells)
{
    const PieceCells own = piece_cells(piece);
    char list[64];
    snprintf(list, sizeof list, ";%s;", cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        char cell[32];
        snprintf(cell, sizeof cell, ";%d,%d;", own.at[i].x, own.at[i].y);
        if (!strstr(list, cell))
            return false;
    }
    return true;
}

static Piece piece_covering(char letter, int state, const char *cells)
{
    char *comma;
    const int x = (int)strtol(cells, &comma, 10), y = (int)strtol(comma + 1, NULL, 10);
    for (int i = 0; i < 16; i++) {
        const Piece piece = {piece_kind_named(letter), state, x - i % 4, y - i / 4};
        if (covers(&piece, cells))
            return piece;
    }
    FAIL("no %c in state %d covers %s", letter, state, cells);
}

TEST(turns_and_spins_agree_with_other_implementations_of_srs)
{
    static const char *const spins[] = {"none", "mini", "full"};
    Text rest = data_text("rotations.txt"), line;
    int rows = 0;
    for (; text_take_line(&rest, &line); rows++) {
        char row[400], letter, state, way[8], before[40], after[40], spin[8], board_rows[300];
        CHECK(text_copy(line, row, sizeof row));
        CHECK_EQUAL(sscanf(row, "%c %c %7s %39s %39s %7s %299s", &letter, &state, way, before,
                           after, spin, board_rows),
                    7);
        const Board board = board_of(board_rows);
        const Turn turn = strcmp(way, "cw") == 0    ? TURN_CLOCKWISE
                          : strcmp(way, "180") == 0 ? TURN_HALF
                                                    : TURN_ANTICLOCKWISE;
        Piece piece = piece_covering(letter, state - '0', before);
        const int kick = piece_turn(&piece, &board, turn, KICKS_SRS);
        const bool fails = strcmp(after, "fail") == 0;
        if ((kick < 0) != fails || !covers(&piece, fails ? before : after))
            FAIL("row %d turns otherwise", rows + 1);
        const Spin found = fails ? SPIN_NONE : piece_spin(&piece, &board, turn, kick, SPINS_OF_T);
        if (spin[0] != '-' && strcmp(spins[found], spin) != 0)
            FAIL("row %d spins otherwise", rows + 1);
    }
    CHECK_EQUAL(rows, 514);
}
