/* What the readers and writers of puyop, IPS and pon2 links share. */
#pragma once

#include "formats.h"

/* Digits 62 and 63 can occur only in IPS, as a garbage step's columns or a goal's number. */
#define CHAIN_DIGITS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-"

enum {
    ALPHANUMERIC_DIGITS = 62,
    LINK_COLOURS = 5,
    NUMBER_JAMA = 6,
    NUMBER_PUYOP_KATA = 7,
    NUMBER_IPS_KATA = 9,
    IPS_ROW = 12,     /* each digit of an IPS step holds two numbers, as 2 a + 12 b */
    IPS_GARBAGE = 10, /* a garbage step has a = 5, as if it were a sixth colour */
    IPS_UNPLACED = 1,
    IPS_MOST_GARBAGE = 5, /* on one column */
};

/* Cells as a link lists them, from the top left. */
typedef struct {
    Cell cells[FIELD_CELLS];
    int count;
} CellList;

void cell_list_add(CellList *cells, Scanner *scanner, Cell cell);
void cell_list_fill_field(const CellList *cells, Field *field); /* the last is the bottom right */

void add_link_step(Position *position, Scanner *scanner, Step step, const PastedChar *place);

/* Each is false for a number out of range. */
bool step_make_pair(Step *step, int axis, int child); /* colours count from red as 0 */
bool step_place_pair(Step *step, int x, int facing);
