/* Finding how to build a shape of Lines, depth first. */
#include "target_search.h"

#include "otoshimono/lines_stack.h"

#include <string.h>

typedef struct {
    bool by_colour;
    int *nodes;
    TargetWay *way;
} WaySearch;

typedef struct {
    BitStack stack;
    Board wanted;   /* the target's cells that are still empty */
    int cells;      /* how many those are */
    int spin_lines; /* of the T-spin that is still to be made */
    int tucks_left;
    /* The piece in hold, or with an empty hold the one in hand. Either it or the first of `rest` is
     * played next. */
    Tile spare;
    const Tile *rest;
} WayState;

static bool is_wanted(const WayState *state, const Piece *piece, bool by_colour)
{
    const PieceCells cells = piece_cells(piece);
    for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++) {
        const Tile wanted = state->wanted.tiles[at->y][at->x];
        if (by_colour ? wanted != piece->kind : wanted == TILE_NONE)
            return false;
    }
    return true;
}

/* No piece lies across two columns that have no wanted cells side by side, so the cells to the left
 * of such a gap must make whole pieces. */
static bool divides_into_pieces(const Board *wanted)
{
    for (int x = 0, cells = 0; x < BOARD_WIDTH - 1; x++) {
        bool joins = false;
        for (int y = 0; y < BOARD_VISIBLE_HEIGHT; y++) {
            cells += wanted->tiles[y][x] != TILE_NONE;
            joins |= wanted->tiles[y][x] && wanted->tiles[y][x + 1];
        }
        if (!joins && cells % PIECE_CELLS)
            return false;
    }
    return true;
}

static WayState state_after(const WayState *state, const Piece *piece, Spin spin, bool took_spare)
{
    WayState after = *state;
    Board board = stack_board(&state->stack);
    piece_lock(piece, &board);
    const PieceCells cells = piece_cells(piece);
    for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++)
        after.wanted.tiles[at->y][at->x] = TILE_NONE;
    board_remove_rows(&after.wanted, board_full_rows(&board));
    if (stack_place(&after.stack, spot_of(piece)) == state->spin_lines && spin == SPIN_FULL)
        after.spin_lines = 0;
    after.cells -= PIECE_CELLS;
    after.spare = took_spare ? *state->rest : state->spare;
    after.rest += *state->rest != TILE_NONE;
    return after;
}

static WayResult search_way(const WaySearch *search, const WayState *state, bool may_take_spare)
{
    if (state->cells == 0)
        return state->spin_lines ? WAY_NONE : WAY_FOUND;
    if (!divides_into_pieces(&state->wanted) ||
        (search->by_colour && state->spin_lines && !memchr(&state->wanted, TILE_T, sizeof(Board))))
        return WAY_NONE;
    if (--*search->nodes < 0)
        return WAY_UNKNOWN;
    for (int takes_spare = may_take_spare; takes_spare >= 0; takes_spare--) {
        const Tile kind = takes_spare ? state->spare : *state->rest;
        Landings landings;
        if (kind == TILE_NONE)
            continue;
        landings_find(&landings, &state->stack, kind, GRAVITY_LIGHT);
        for (int i = 0; i < landings.count; i++) {
            const Piece piece = spot_piece(landings.items[i].spot);
            const bool tucked = landings.items[i].tucked;
            if ((tucked && state->tucks_left == 0) || !is_wanted(state, &piece, search->by_colour))
                continue;
            const Spin spin = (Spin)landings.items[i].spin;
            WayState after = state_after(state, &piece, spin, takes_spare);
            after.tucks_left -= tucked;
            search->way->spins[search->way->count] = spin;
            search->way->pieces[search->way->count++] = piece;
            const WayResult result = search_way(search, &after, true);
            if (result != WAY_NONE)
                return result;
            search->way->count--;
        }
    }
    return WAY_NONE;
}

WayResult target_find_way(const Target *target, const Board *board, TargetPieces pieces,
                          WayLimits limits, int *nodes, TargetWay *way)
{
    WayState state = {stack_of(board), .spare = pieces.queue[0], .rest = pieces.queue + 1,
                      .tucks_left = limits.most_tucks};
    TargetMatch match;
    target_match(target, (const uint8_t *)board->tiles, &match);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            state.wanted.tiles[y][x] = board->tiles[y][x] ? TILE_NONE : target->board.tiles[y][x];
    state.cells = match.wanted;
    state.spin_lines = pieces.has_spun ? 0 : target->spin_lines;
    way->count = 0;
    if (match.wrong > 0)
        return WAY_NONE;
    return search_way(&(WaySearch){limits.by_colour, nodes, way}, &state, !pieces.hold_used);
}
