#include "otoshimono/chain_field.h"

#include <ctype.h>
#include <string.h>

const GridFormat field_format = {FIELD_WIDTH, FIELD_HEIGHT, ".RGBYPCOW#H"};

Cell cell_colour_named(char letter)
{
    for (Cell cell = CELL_RED; cell_is_colour(cell); cell++)
        if (field_format.letters[cell] == toupper((unsigned char)letter))
            return cell;
    return CELL_EMPTY;
}

bool field_is_empty(const Field *field)
{
    static const Field empty;
    return memcmp(field, &empty, sizeof empty) == 0;
}

int field_height(const Field *field, int x)
{
    int y = 0;
    while (y < FIELD_HEIGHT && field->cells[y][x] != CELL_EMPTY)
        y++;
    return y;
}

bool field_is_fatal(const Field *field)
{
    return field_height(field, FATAL_X) > FATAL_Y;
}

int field_fatal_height(const Field *field, int fatal_columns)
{
    int height = 0;
    for (int x = FATAL_X; x < FATAL_X + fatal_columns; x++)
        height = max_int(height, field_height(field, x));
    return height;
}

bool field_has_floating(const Field *field)
{
    for (int y = 1; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (field->cells[y][x] != CELL_EMPTY && field->cells[y - 1][x] == CELL_EMPTY)
                return true;
    return false;
}

void field_drop_one_row(Field *field)
{
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (int y = field_height(field, x); y < FIELD_HEIGHT; y++)
            field->cells[y][x] = y < FIELD_TOP_Y ? field->cells[y + 1][x] : CELL_EMPTY;
}

void field_settle(Field *field)
{
    while (field_has_floating(field))
        field_drop_one_row(field);
}
