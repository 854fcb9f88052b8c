/* Making targets, and comparing a field with one. */
#include "otoshimono/target.h"

#include "mirror.h"
#include "moves_picture.h"
#include "otoshimono/chain_search.h"
#include "otoshimono/lines_stack.h"

#include <string.h>

static int count_tiles(const Board *board)
{
    int count = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            count += board->tiles[y][x] != TILE_NONE;
    return count;
}

static TargetFault check_shape(const Target *target, const Position *start)
{
    static const Tile empty[BOARD_WIDTH];
    const int cells = count_tiles(&target->board) - count_tiles(&start->board);
    if (cells == 0)
        return TARGET_IS_EMPTY;
    for (int y = BOARD_VISIBLE_HEIGHT; y < BOARD_HEIGHT; y++)
        if (memcmp(target->board.tiles[y], empty, sizeof empty) != 0)
            return TARGET_IS_TOO_HIGH;
    return cells % PIECE_CELLS ? TARGET_IS_UNEVEN : TARGET_OK;
}

static TargetFault make_shape(Target *target, Position *start)
{
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (target->board.tiles[y][x] == TILE_GARBAGE)
                start->board.tiles[y][x] = TILE_GARBAGE;
    if (memcmp(&start->board, &target->board, sizeof(Board)) == 0)
        start->board = (Board){0};
    return check_shape(target, start);
}

static bool touch(const Field *field, Cell a, Cell b)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (field->cells[y][x] == a &&
                ((x > 0 && field->cells[y][x - 1] == b) || (y > 0 && field->cells[y - 1][x] == b)))
                return true;
    return false;
}

/* Whether two colours of the template may be built in the same colour: no groups would merge, and
 * its chain would be as long. */
static bool may_be_alike(Field field, Cell a, Cell b)
{
    const PopRules rules = tsu_pop_rules();
    const int steps = chain_potential(&field, &rules).steps;
    if (touch(&field, a, b) || touch(&field, b, a))
        return false;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            field.cells[y][x] = field.cells[y][x] == b ? a : field.cells[y][x];
    return chain_potential(&field, &rules).steps >= steps;
}

static TargetFault make_template(Target *target)
{
    const PopRules rules = tsu_pop_rules();
    field_settle(&target->field);
    if (field_is_empty(&target->field))
        return TARGET_IS_EMPTY;
    if (field_is_fatal(&target->field))
        return TARGET_IS_TOO_HIGH;
    if (field_find_pop(&target->field, &rules, &(Pop){0}))
        return TARGET_POPS;
    const ChainPotential chain = chain_potential(&target->field, &rules);
    target->trigger_columns = chain.steps > 1 ? 1U << chain.x : 0;
    for (Cell a = CELL_RED; cell_is_colour(a); a++)
        for (Cell b = CELL_RED; cell_is_colour(b); b++)
            if (a != b && !may_be_alike(target->field, a, b))
                target->must_differ[a] |= (uint16_t)(1U << b);
    return TARGET_OK;
}

static void begin(Family family, Target *target, Position *start)
{
    memset(target, 0, sizeof *target);
    memset(start, 0, sizeof *start);
    target->family = start->family = family;
}

TargetFault target_of_position(const Position *position, Target *target, Position *start)
{
    begin(position->family, target, start);
    memcpy(target->cells, position->cells, sizeof target->cells);
    return position->family == FAMILY_CHAINS ? make_template(target) : make_shape(target, start);
}

/* The lines that the move clears if it can be a full T-spin, or else 0. */
static int spin_lines_of(const Board *board, const Piece *piece)
{
    BitStack stack = stack_of(board);
    Landings landings;
    landings_find(&landings, &stack, piece->kind, GRAVITY_LIGHT);
    for (const Landing *at = landings.items; at < landings.items + landings.count; at++) {
        const Piece landed = spot_piece(at->spot);
        if (at->spin == SPIN_FULL && piece_same_cells(&landed, piece))
            return stack_place(&stack, at->spot);
    }
    return 0;
}

TargetFault target_of_moves(const Board *board, const Piece *pieces, int count, Target *target,
                            Position *start)
{
    begin(FAMILY_LINES, target, start);
    start->board = *board;
    MovesPicture drawn = moves_picture_begin(board);
    for (int i = 0; i < count; i++) {
        target->spin_lines = max_int(target->spin_lines, spin_lines_of(&drawn.board, &pieces[i]));
        const PieceCells cells = moves_picture_add(&drawn, &pieces[i]);
        for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS && i >= PIECE_KINDS; at++)
            target->later[at->y] |= (uint16_t)(1U << at->x);
    }
    target->board = drawn.picture;
    return check_shape(target, start);
}

static unsigned bits_mirrored(unsigned bits, int width)
{
    unsigned mirrored = 0;
    for (int x = 0; x < width; x++)
        mirrored |= (bits >> x & 1) << (width - 1 - x);
    return mirrored;
}

void target_mirror(Target *target)
{
    target->trigger_columns = bits_mirrored(target->trigger_columns, FIELD_WIDTH);
    if (target->family == FAMILY_CHAINS)
        mirror_field(&target->field);
    for (int y = 0; y < BOARD_HEIGHT && target->family == FAMILY_LINES; y++) {
        mirror_tiles(target->board.tiles[y]);
        target->later[y] = (uint16_t)bits_mirrored(target->later[y], BOARD_WIDTH);
    }
}

void target_remove_rows(Target *target, uint64_t rows)
{
    if (rows == 0)
        return;
    board_remove_rows(&target->board, rows);
    int kept = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        if (!(rows >> y & 1))
            target->later[kept++] = target->later[y];
}

/* The lowest block in each of the template's colours decides what that colour is. */
static TargetCellState match_template_cell(const Target *target, Cell wanted, Cell cell,
                                           Cell *colours)
{
    if (wanted == CELL_EMPTY)
        return TARGET_CELL_OUTSIDE;
    if (cell == CELL_EMPTY)
        return TARGET_CELL_WANTED;
    if (!cell_is_colour(wanted) || colours[wanted] == cell)
        return TARGET_CELL_FILLED;
    if (colours[wanted] != CELL_EMPTY || !cell_is_colour(cell))
        return TARGET_CELL_WRONG;
    for (Cell other = CELL_RED; cell_is_colour(other); other++)
        if (colours[other] == cell && target->must_differ[wanted] >> other & 1)
            return TARGET_CELL_WRONG;
    colours[wanted] = cell;
    return TARGET_CELL_FILLED;
}

static TargetCellState match_shape_cell(Tile wanted, Tile tile)
{
    if (wanted == TILE_NONE)
        return tile == TILE_NONE ? TARGET_CELL_OUTSIDE : TARGET_CELL_WRONG;
    return tile == TILE_NONE ? TARGET_CELL_WANTED : TARGET_CELL_FILLED;
}

void target_match(const Target *target, const uint8_t *cells, TargetMatch *match)
{
    const GridFormat *const format = position_format(target->family);
    memset(match, 0, sizeof *match);
    for (int i = 0; i < format->width * format->height; i++) {
        match->cells[i] = target->family == FAMILY_CHAINS
                              ? match_template_cell(target, (Cell)target->cells[i], (Cell)cells[i],
                                                    match->colours)
                              : match_shape_cell((Tile)target->cells[i], (Tile)cells[i]);
        match->wanted += match->cells[i] == TARGET_CELL_WANTED;
        match->filled += match->cells[i] == TARGET_CELL_FILLED;
        match->wrong += match->cells[i] == TARGET_CELL_WRONG;
    }
}
