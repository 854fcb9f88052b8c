/* The fast path against the plain rules, on seeded boards full of overhangs. */
#include "otoshimono/lines_reach.h"
#include "otoshimono/lines_stack.h"
#include "otoshimono/random.h"
#include "support/check.h"

#include <string.h>

enum { MARGIN = 2, UNREACHED = 0 };

/* For each box, UNREACHED or else one more than the best Spin that it is reached with. */
typedef struct {
    uint8_t at[4][BOARD_HEIGHT + MARGIN][BOARD_WIDTH + MARGIN];
} Reached;

static Board ragged_board(Random *random, int most_height)
{
    Board board = {0};
    const int height = 1 + random_below(random, most_height);
    const int percent = 15 + random_below(random, 50);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            board.tiles[y][x] = random_below(random, 100) < percent ? TILE_GARBAGE : TILE_NONE;
    return board;
}

static uint8_t *mark_of(Reached *reached, const Piece *piece)
{
    return &reached->at[piece->state][piece->y + MARGIN][piece->x + MARGIN];
}

/* lines_reach.h knows neither spins nor gravity, so this is the same search with both. */
static void visit(Reached *reached, const Board *board, const LandingRules *rules, Piece piece,
                  Spin spin)
{
    if (rules->gravity == GRAVITY_INSTANT)
        while (piece_move(&piece, board, 0, -1))
            spin = SPIN_NONE;
    uint8_t *const mark = mark_of(reached, &piece);
    const bool known = *mark != UNREACHED;
    *mark = (uint8_t)max_int(*mark, 1 + (int)spin);
    if (known)
        return;
    static const Offset moves[] = {{-1, 0}, {1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Piece moved = piece;
        if (piece_move(&moved, board, moves[i].x, moves[i].y))
            visit(reached, board, rules, moved, SPIN_NONE);
    }
    for (Turn turn = TURN_CLOCKWISE; turn <= TURN_ANTICLOCKWISE; turn += 2) {
        Piece turned = piece;
        const int kick = piece_turn(&turned, board, turn, rules->kicks);
        if (kick >= 0)
            visit(reached, board, rules, turned,
                  piece_spin(&turned, board, turn, kick, rules->spins));
    }
}

static bool has_cells(const Landings *landings, const Piece *piece)
{
    for (int i = 0; i < landings->count; i++) {
        const Piece other = spot_piece(landings->items[i].spot);
        if (piece_same_cells(&other, piece))
            return true;
    }
    return false;
}

TEST(fast_landings_are_the_plain_placements)
{
    Random random = random_start(1, STREAM_PIECES);
    for (int round = 0; round < 210; round++) {
        const Board board = ragged_board(&random, STACK_EXACT_HEIGHT);
        const BitStack stack = stack_of(&board);
        const Tile kind = (Tile)(TILE_I + round % PIECE_KINDS);
        if (!stack_fits(&stack, spot_at(kind, 0, ENTRY_X, ENTRY_Y)))
            continue;
        Placements plain;
        Landings fast;
        placements_find(&plain, &board, kind);
        landings_find(&fast, &stack, kind, GRAVITY_LIGHT);
        CHECK_EQUAL(fast.count, plain.count);
        for (int i = 0; i < plain.count; i++)
            CHECK(has_cells(&fast, &plain.pieces[i]));
    }
}

TEST(counting_in_batches_gives_the_plain_count)
{
    Random random = random_start(2, STREAM_PIECES);
    for (int round = 0; round < 3 * PIECE_KINDS * PIECE_KINDS; round++) {
        Board board = ragged_board(&random, 15);
        for (int x = 0; x < BOARD_WIDTH - 2 && round % 2; x++) /* so that some landings clear */
            board.tiles[1][x] = TILE_GARBAGE;
        board_remove_rows(&board, board_full_rows(&board));
        const Tile queue[] = {(Tile)(TILE_I + round / PIECE_KINDS % PIECE_KINDS),
                              (Tile)(TILE_I + round % PIECE_KINDS), TILE_T};
        const int length = round % 50 ? 2 : 3;
        CHECK_EQUAL(lines_perft(&board, queue, length), placements_count(&board, queue, length));
    }
}

/* Takes the marks off every box in which the piece has these cells, and returns the best. */
static int take_marks(Reached *reached, const Piece *landed)
{
    int best = UNREACHED;
    for (int i = 0; i < 4 * 3 * 3; i++) {
        const Piece twin = {landed->kind, i % 4, landed->x + i / 4 % 3 - 1, landed->y + i / 12 - 1};
        if (piece_same_cells(&twin, landed)) {
            best = max_int(best, *mark_of(reached, &twin));
            *mark_of(reached, &twin) = UNREACHED;
        }
    }
    return best;
}

/* Counts the landings into `spins`. */
static void check_landings(const Board *board, Tile kind, const LandingRules *rules,
                           int spins[SPIN_FULL + 1])
{
    const BitStack stack = stack_of(board);
    Reached reached = {0};
    Piece piece;
    if (piece_enter_by(&piece, kind, board, rules->entry, rules->after_clear)) {
        /* The fast path takes a piece that is stuck as it enters for one that was turned there. */
        const bool is_stuck =
            kind != TILE_T && piece_spin(&piece, board, TURN_HALF, 0, rules->spins);
        visit(&reached, board, rules, piece, is_stuck ? SPIN_MINI : SPIN_NONE);
    }
    Landings fast;
    landings_find_under(&fast, &stack, kind, rules);
    for (int i = 0; i < fast.count; i++) {
        const Piece landed = spot_piece(fast.items[i].spot);
        CHECK_EQUAL(take_marks(&reached, &landed), 1 + fast.items[i].spin);
        spins[fast.items[i].spin]++;
    }
    for (piece.state = 0; piece.state < 4; piece.state++)
        for (piece.y = -MARGIN; piece.y < BOARD_HEIGHT; piece.y++)
            for (piece.x = -MARGIN; piece.x < BOARD_WIDTH; piece.x++)
                CHECK(*mark_of(&reached, &piece) == UNREACHED ||
                      piece_dropped(piece, board).y < piece.y);
}

TEST(fast_landings_have_the_plain_places_and_spins_under_every_rule_and_gravity)
{
    Random random = random_start(2, STREAM_PIECES);
    int spins[SPIN_RULES][TILE_Z + 1][SPIN_FULL + 1] = {0};
    for (int round = 0; round < 3200; round++) {
        const Board board = ragged_board(&random, STACK_EXACT_HEIGHT);
        const LandingRules rules = {(GravityKind)(round & 1), (KickSet)(round >> 1 & 1),
                                    (SpinRule)(round >> 2 & 1), (EntryRule)(round >> 3 & 1),
                                    round >> 4 & 1};
        /* T and I have rules of their own, and so come more often. */
        const Tile kinds[] = {TILE_T, TILE_I, (Tile)(TILE_I + random_below(&random, PIECE_KINDS))};
        const Tile kind = kinds[round % COUNT_OF(kinds)];
        check_landings(&board, kind, &rules, spins[rules.spins][kind]);
    }
    for (SpinRule rule = 0; rule < SPIN_RULES; rule++)
        CHECK(spins[rule][TILE_T][SPIN_MINI] > 20 && spins[rule][TILE_T][SPIN_FULL] > 20);
    CHECK(spins[SPINS_OF_ALL][TILE_I][SPIN_MINI] > 10 &&
          spins[SPINS_OF_ALL][TILE_S][SPIN_MINI] > 10);
}

TEST(placing_on_a_stack_is_locking_and_clearing)
{
    Random random = random_start(3, STREAM_PIECES);
    int cleared = 0;
    for (int round = 0; round < 700; round++) {
        Board board = ragged_board(&random, 12);
        BitStack stack = stack_of(&board);
        Landings found;
        landings_find(&found, &stack, (Tile)(TILE_I + round % PIECE_KINDS), GRAVITY_LIGHT);
        const PieceSpot spot = found.items[random_below(&random, found.count)].spot;
        const Piece piece = spot_piece(spot);
        const PieceSpot back = spot_of(&piece);
        CHECK(memcmp(&back, &spot, sizeof spot) == 0);

        /* Fill some rows, but for the piece's own cells. */
        const PieceCells cells = piece_cells(&piece);
        for (int i = 0; i < PIECE_CELLS; i++)
            if (random_below(&random, 2))
                memset(board.tiles[cells.at[i].y], TILE_GARBAGE, BOARD_WIDTH);
        for (int i = 0; i < PIECE_CELLS; i++)
            board.tiles[cells.at[i].y][cells.at[i].x] = TILE_NONE;
        stack = stack_of(&board);

        const int lines = stack_place(&stack, spot);
        piece_lock(&piece, &board);
        CHECK_EQUAL(lines, __builtin_popcountll(board_full_rows(&board)));
        board_remove_rows(&board, board_full_rows(&board));
        const BitStack expected = stack_of(&board);
        CHECK(memcmp(&stack, &expected, sizeof stack) == 0);
        cleared += lines;
    }
    CHECK(cleared > 700);
}

TEST(fast_perft_is_plain_perft_at_any_height)
{
    Random random = random_start(4, STREAM_PIECES);
    for (int height = 16; height <= BOARD_HEIGHT; height += 2) {
        Board board = ragged_board(&random, 18);
        for (int y = 0; y < height; y++)
            board.tiles[y][y % 2] = TILE_GARBAGE;
        const Tile queue[] = {TILE_O, (Tile)(TILE_I + height % PIECE_KINDS)};
        CHECK_EQUAL(lines_perft(&board, queue, 2), placements_count(&board, queue, 2));
    }
    CHECK_EQUAL(lines_perft(&(Board){0}, (Tile[]){TILE_I, TILE_O, TILE_L, TILE_J}, 4), 188374);
}
