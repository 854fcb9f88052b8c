/* Writes puyop and IPS links, and chooses the format for a chain position. */
#include "chain_link.h"

#include <string.h>

static bool has_kata(const Field *field)
{
    return memchr(field, CELL_KATA, sizeof *field) != NULL;
}

/* In IPS, the columns of a drop differ by one block at most. */
static bool ips_holds_drop(const Step *step)
{
    int least = step->garbage[0], most = least;
    for (int x = 1; x < FIELD_WIDTH; x++) {
        least = min_int(least, step->garbage[x]);
        most = max_int(most, step->garbage[x]);
    }
    return most - least <= 1 && most <= IPS_MOST_GARBAGE;
}

LinkFormat chain_link_format(const Position *position)
{
    if (position_has_extra_colours(position) ||
        position_pairs_of_two(position) < position->step_count)
        return FORMAT_ROWS;
    bool needs_ips = position->goal.kind != GOAL_NONE || has_kata(&position->field);
    for (const Step *step = position->steps; step < position->steps + position->step_count;
         step++) {
        if (step->kind == STEP_GARBAGE && !ips_holds_drop(step))
            return FORMAT_PON2;
        needs_ips |= step->kind == STEP_GARBAGE;
    }
    return needs_ips ? FORMAT_IPS : FORMAT_PUYOP;
}

/* Cells are numbered from the top left. */
static int number_at(const Field *field, int index)
{
    const Cell cell = field->cells[FIELD_TOP_Y - index / FIELD_WIDTH][index % FIELD_WIDTH];
    if (cell == CELL_KATA)
        return NUMBER_IPS_KATA;
    return cell == CELL_JAMA ? NUMBER_JAMA : cell;
}

static void write_field(TextBuffer *buffer, const Field *field)
{
    int first = 0;
    while (first < FIELD_CELLS && number_at(field, first) == 0)
        first++;
    if (!has_kata(field)) {
        for (int i = first - first % 2; i < FIELD_CELLS; i += 2)
            buffer_add_char(buffer,
                            CHAIN_DIGITS[number_at(field, i) * 8 + number_at(field, i + 1)]);
        return;
    }
    buffer_add_char(buffer, '~');
    for (int row = first - first % FIELD_WIDTH; row < FIELD_CELLS; row += FIELD_WIDTH) {
        int length = FIELD_WIDTH;
        /* An empty row keeps one digit, since several dots in a row would look like a cut. */
        while (length > 1 && number_at(field, row + length - 1) == 0)
            length--;
        for (int x = 0; x < length; x++)
            buffer_add_char(buffer, CHAIN_DIGITS[number_at(field, row + x)]);
        if (length < FIELD_WIDTH)
            buffer_add_char(buffer, '.');
    }
}

static void write_digits(TextBuffer *buffer, int first, int second)
{
    buffer_add_char(buffer, CHAIN_DIGITS[first]);
    buffer_add_char(buffer, CHAIN_DIGITS[second]);
}

static void write_garbage(TextBuffer *buffer, const Step *step)
{
    int most = 1, columns = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        most = max_int(step->garbage[x], most);
    for (int x = 0; x < FIELD_WIDTH; x++)
        columns = 2 * columns + (step->garbage[x] >= most);
    write_digits(buffer, IPS_GARBAGE + (most - 1) * IPS_ROW, columns);
}

static void write_step(TextBuffer *buffer, const Step *step, LinkFormat format)
{
    const int axis = step->colours.axis - CELL_RED, child = step->colours.child - CELL_RED;
    if (step->kind == STEP_GARBAGE)
        write_garbage(buffer, step);
    else if (format == FORMAT_PUYOP)
        write_digits(buffer, axis * LINK_COLOURS + child,
                     step->placed ? (step->x + 1) * 8 + step->facing * 2 : 0);
    else
        write_digits(buffer, axis * 2 + child * IPS_ROW,
                     step->placed ? step->x * 2 + step->facing * IPS_ROW : IPS_UNPLACED);
}

char *chain_link_write(const Position *position, LinkFormat format)
{
    const GoalCode goal = goal_code(&position->goal);
    TextBuffer buffer = {0};
    if (format == FORMAT_PUYOP)
        buffer_add_text(&buffer, "https://www.puyop.com/s/");
    else
        buffer_add_text(&buffer, goal.text[0] ? "https://ishikawapuyo.net/simu/pn.html?"
                                              : "https://ishikawapuyo.net/simu/ps.html?");
    write_field(&buffer, &position->field);
    if (position->step_count > 0 || goal.text[0])
        buffer_add_char(&buffer, '_');
    for (int i = 0; i < position->step_count; i++)
        write_step(&buffer, &position->steps[i], format);
    if (goal.text[0]) {
        buffer_add_text(&buffer, "__");
        buffer_add_text(&buffer, goal.text);
    }
    return buffer_finish(&buffer);
}
