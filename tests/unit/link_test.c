#include "otoshimono/link.h"

#include "support/check.h"
#include "support/pasting.h"
#include "support/positions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Link link;

static void free_link(void)
{
    link_free(&link);
}

static void read_well(const char *text)
{
    check_on_end(free_link);
    link_free(&link);
    const LinkProblem problem = link_read(text_of(text), &link);
    if (problem.fault != LINK_OK)
        FAIL("fault %d at column %d of %s", problem.fault, problem.column, text);
}

static LinkFormat check_reads_back(const Position *position)
{
    const WrittenLink written = link_write(position);
    read_well(written.text);
    free(written.text);
    CHECK_EQUAL(link.format, written.format);
    CHECK(positions_are_same(&link.position, position));
    return written.format;
}

TEST(link_reads_a_puzzle)
{
    read_well("https://ishikawapuyo.net/simu/pn.html?1a0M_ciaw41__x13");
    const Position *const position = &link.position;
    CHECK_EQUAL(position->field.cells[1][5], CELL_RED);
    CHECK_EQUAL(position->field.cells[0][1], CELL_GREEN);
    CHECK_EQUAL(position->field.cells[0][4], CELL_JAMA);
    CHECK_TEXT(position_spell_queue(position).text, "RG BR");
    CHECK(position->steps[0].x == 3 && position->steps[0].facing == CHILD_RIGHT);
    CHECK(position->steps[1].garbage[0] == 1 && position->steps[1].garbage[1] == 0);
    CHECK(!position->steps[2].placed);
    CHECK(position->goal.kind == GOAL_CHAIN_AND_CLEAR && position->goal.or_more);
    CHECK(position->goal.target == TARGET_RED && position->goal.number == 3);
}

TEST(link_is_found_however_it_was_pasted)
{
    static const char *const same[][2] = {
        {"puyop.com/s/a0j9r_1a70", "見て https://www.puyop.com/s/a0j9r_1a70。どう?"},
        {"puyop.com/s/a0j9r_1a70", "> puyop.c\r\n> om/s/a0j\r\n> 9r_1a70\r\n"},
        {"puyop.com/s/a0j9r_1a70", "[mine](https%3A%2F%2Fpuyop.com%2Fs%2Fa0j9r%5F1a70)"},
        {"puyop.com/s/a0j9r", "puyop.com/s/a0j9r\nThanks for looking"},
        {"puyop.com/s/=120023", "puyop.com/s/a0j."},
        {"/simu/pn.html?9_01__200", "Try ips.karou.jp/simu/pn.html?9_01__200."},
        {"v115@bhB8ReAgH", "v115%2540bh\nB8R?eAgH&x=1"},
        {"v115@bhB8ReAgH", "m115@bhB8ReAgH\nnice one"},
        {"v115@bhB8ReAgH", "```\n##........\n```"},
        {"v115@bhB8ReAgH", "v110@neB3xbA4G"},
    };
    for (int i = 0; i < COUNT_OF(same); i++) {
        read_well(same[i][0]);
        const Position plain = link.position;
        read_well(same[i][1]);
        CHECK(positions_are_same(&link.position, &plain));
    }
}

TEST(link_damage_is_named_and_changes_nothing)
{
    static const struct {
        const char *text;
        LinkProblem problem;
    } cases[] = {
        {"", {LINK_NOT_FOUND, 0, 0, 0}},
        {"thanks", {LINK_NOT_FOUND, 0, 0, 0}},
        {"v115@", {LINK_CUT_SHORT, 1, 6, 1}},
        {"v115@vhBAgH", {LINK_CUT_SHORT, 1, 12, 2}},
        {"あ\r\nい v115@vh*AgH", {LINK_BAD_CHARACTER, 2, 10, 1}},
        {"v105@abc", {LINK_OTHER_VERSION, 1, 2, 0}},
        {"v115@AevhAAgH", {LINK_FIELD_TOO_BIG, 1, 8, 1}},
        {"v115@AAvhAAgH", {LINK_BAD_CELL, 1, 6, 1}},
        {"v115@vhABAA", {LINK_BAD_MOVE, 1, 9, 1}},
        {"puyop.com/s/97", {LINK_BAD_CELL, 1, 14, 0}},
        {"puyop.com/s/9*9", {LINK_BAD_CHARACTER, 1, 14, 0}},
        {"puyop.com/s/_1e", {LINK_BAD_MOVE, 1, 14, 0}},
        {"puyop.com/s/_1a1", {LINK_CUT_SHORT, 1, 17, 0}},
        {"/simu/pn.html?9_01__z00", {LINK_BAD_GOAL, 1, 21, 0}},
        {"R.....\nRR...", {LINK_BAD_WIDTH, 2, 1, 0}},
        {"queue: RG\n R..?..", {LINK_BAD_CELL, 2, 5, 0}},
        {"queue: RGB\nR.....", {LINK_BAD_MOVE, 1, 10, 0}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Link kept = {.page_count = 7};
        const LinkProblem got = link_read(text_of(cases[i].text), &kept);
        if (memcmp(&got, &cases[i].problem, sizeof got) != 0 || kept.page_count != 7)
            FAIL("%s: fault %d at %d:%d, page %d", cases[i].text, got.fault, got.line, got.column,
                 got.page);
    }
}

static LinkFault fault_of_repeats(const char *start, const char *part, int count)
{
    static char text[LINK_MOST_BYTES + 32];
    char *at = text + sprintf(text, "%s", start);
    for (const size_t length = strlen(part); count > 0; count--, at += length)
        memcpy(at, part, length + 1);
    Link read = {0};
    const LinkFault fault = link_read(text_between(text, at), &read).fault;
    link_free(&read);
    return fault;
}

TEST(link_limits_are_exact)
{
    CHECK_EQUAL(fault_of_repeats("v115@", "vhAAgl", LINK_MOST_PAGES), LINK_OK);
    CHECK_EQUAL(fault_of_repeats("v115@", "vhAAgl", LINK_MOST_PAGES + 1), LINK_TOO_MANY_PAGES);
    CHECK_EQUAL(fault_of_repeats("puyop.com/s/_", "10", MOST_STEPS), LINK_OK);
    CHECK_EQUAL(fault_of_repeats("puyop.com/s/_", "10", MOST_STEPS + 1), LINK_TOO_MANY_STEPS);
    CHECK_EQUAL(fault_of_repeats("v115@vhAAgH", " ", LINK_MOST_BYTES), LINK_TOO_LONG);
}

TEST(link_comments_and_quizzes_carry_on)
{
    read_well("v115@vhBAgWdAlHxRA1Gq9BBYf8B4MHSAVXWSB0Xf8B4MHSAaBAAAAAA");
    CHECK_TEXT(link_comment(&link, 0).text, "é雪🎄\xEF\xBF\xBD%z");
    CHECK_TEXT(link_comment(&link, 1).text, link_comment(&link, 0).text);
    read_well("v115@vhDTJYgAFLDmClcJSAVDEHBEooRBMoAVBFbMfCU4azBkXprDVwBSyBAAA");
    static const char *const shown[] = {"#Q=[](L) OT;done", "#Q=[L](T);done", "#Q=[](L);done",
                                        "done"};
    CHECK_EQUAL(link.page_count, COUNT_OF(shown));
    for (int i = 0; i < COUNT_OF(shown); i++)
        CHECK_TEXT(link_comment(&link, i).text, shown[i]);
    CHECK_TEXT(position_spell_queue(&link.position).text, "LOT");
}

/* The columns of a garbage drop differ by less than `spread`. With 0 there are no drops. */
static void record_moves(Position *position, Random *random, int spread)
{
    for (Step *step = position->steps; step < position->steps + position->step_count; step++) {
        if (spread > 0 && random_below(random, 4) == 0) {
            *step = (Step){.kind = STEP_GARBAGE};
            for (int x = 0, least = random_below(random, 5); x < FIELD_WIDTH; x++)
                step->garbage[x] = (uint8_t)(least + random_below(random, spread));
        } else if (random_below(random, 4)) {
            step->placed = true;
            step->facing = (uint8_t)random_below(random, 4);
            step->x = (uint8_t)((step->facing == CHILD_LEFT) +
                                random_below(random, 6 - step->facing % 2));
        }
    }
}

TEST(link_chain_positions_read_back)
{
    static const Cell garbage[] = {CELL_EMPTY, CELL_JAMA, CELL_KATA};
    static const int spreads[] = {0, 0, 0, 2, 2, 9, 9};
    Random random = random_start(1, STREAM_PIECES);
    int formats[FORMAT_ROWS + 1] = {0};
    for (int i = 0; i < 600; i++) {
        Position position;
        random_chain_position(&position, &random, i % 14, i % 5 ? 5 : 8, garbage[i % 3], i % 11);
        position.field.cells[random_below(&random, FIELD_HEIGHT)][i % FIELD_WIDTH] = CELL_EMPTY;
        if (i % 4 == 0)
            position.goal = random_chain_goal(&random, (GoalKind)(GOAL_CLEAR + i / 4 % 9));
        if (position.goal.kind == GOAL_CLEAR)
            position.goal.number = 0; /* it means nothing, and pon2 has no place for it */
        if (!position_has_extra_colours(&position))
            record_moves(&position, &random, spreads[i % COUNT_OF(spreads)]);
        formats[check_reads_back(&position)]++;
    }
    for (LinkFormat format = FORMAT_PUYOP; format <= FORMAT_ROWS; format++)
        CHECK(formats[format] > 50);
}

TEST(link_empty_rows_below_kata_do_not_look_like_a_cut)
{
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        Position position = {FAMILY_CHAINS, .step_count = y % 2};
        position.steps[0] = (Step){STEP_PAIR, .colours = {CELL_RED, CELL_BLUE, SHAPE_TWO}};
        position.field.cells[y][1] = CELL_KATA;
        CHECK_EQUAL(check_reads_back(&position), FORMAT_IPS);
    }
}

static Tile random_kind(Random *random)
{
    return (Tile)(TILE_I + random_below(random, PIECE_KINDS));
}

TEST(link_lines_positions_read_back)
{
    Random random = random_start(2, STREAM_PIECES);
    for (int i = 0; i < 200; i++) {
        Position position = {FAMILY_LINES, .step_count = i == 1 ? MOST_STEPS : i % 9};
        const int height = i % (BOARD_HEIGHT + 1);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < BOARD_WIDTH; x++)
                position.board.tiles[y][x] = (Tile)random_below(&random, TILE_GARBAGE + 1);
        for (int n = 0; n < position.step_count; n++)
            position.steps[n] = (Step){STEP_PIECE, .piece = random_kind(&random)};
        if (position.step_count > 0 && i % 2)
            position.held = random_kind(&random);
        CHECK_EQUAL(check_reads_back(&position), height > PAGE_HEIGHT ? FORMAT_ROWS : FORMAT_FUMEN);
    }
}

TEST(link_lines_game_reads_back)
{
    Random random = random_start(3, STREAM_PIECES);
    static LinesMove moves[400];
    Position last = {.family = FAMILY_LINES};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (i > 150 && i % 30 == 0) /* after more unchanged pages than one digit counts */
            last.board = (Board){0};
        Piece piece;
        do {
            piece = (Piece){.kind = random_kind(&random)};
            piece.state = random_below(&random, 4);
            piece.x = random_below(&random, 12) - 2;
            piece.y = random_below(&random, 22) - 2;
        } while (!piece_fits(&piece, &(Board){0}));
        moves[i] = (LinesMove){last.board, piece};
        piece_lock(&piece, &last.board);
        board_remove_rows(&last.board, board_full_rows(&last.board));
    }
    const WrittenLink written = link_write_game(moves, COUNT_OF(moves), &last);
    read_well(written.text);
    free(written.text);
    CHECK_EQUAL(link.page_count, COUNT_OF(moves) + 1);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        const FumenPage *const page = &link.pages[i];
        CHECK(memcmp(page->tiles, &moves[i].board, sizeof page->tiles) == 0);
        CHECK(page->piece.kind == moves[i].piece.kind && page->piece.state == moves[i].piece.state);
        CHECK(piece_same_cells(&page->piece, &moves[i].piece));
    }
}
