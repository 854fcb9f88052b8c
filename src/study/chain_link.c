#include "chain_link.h"

void cell_list_add(CellList *cells, Scanner *scanner, Cell cell)
{
    if (cells->count == FIELD_CELLS)
        scan_fail(scanner, LINK_FIELD_TOO_BIG, scanner->at);
    else
        cells->cells[cells->count++] = cell;
}

void cell_list_fill_field(const CellList *cells, Field *field)
{
    for (int i = 0; i < cells->count; i++)
        field->cells[i / FIELD_WIDTH][FIELD_WIDTH - 1 - i % FIELD_WIDTH] =
            cells->cells[cells->count - 1 - i];
}

void add_link_step(Position *position, Scanner *scanner, Step step, const PastedChar *place)
{
    if (position->step_count == MOST_STEPS)
        scan_fail(scanner, LINK_TOO_MANY_STEPS, place);
    else
        position->steps[position->step_count++] = step;
}

bool step_make_pair(Step *step, int axis, int child)
{
    *step = (Step){STEP_PAIR,
                   .colours = {(Cell)(CELL_RED + axis), (Cell)(CELL_RED + child), SHAPE_TWO}};
    return axis < LINK_COLOURS && child < LINK_COLOURS;
}

bool step_place_pair(Step *step, int x, int facing)
{
    const int child_x = pair_child_x(&(Pair){.x = x, .facing = (Facing)facing});
    step->placed = true;
    step->x = (uint8_t)x;
    step->facing = (uint8_t)facing;
    return facing <= CHILD_LEFT && min_int(x, child_x) >= 0 && max_int(x, child_x) < FIELD_WIDTH;
}
