/* Writes a pon2 link. It is the only format that can hold a drop of garbage of any shape. */
#include "goal.h"
#include "pon2.h"

#include <stdio.h>

static char letter_of(Cell cell)
{
    if (cell == CELL_JAMA || cell == CELL_KATA)
        return cell == CELL_JAMA ? 'o' : 'h';
    return ("." PON2_COLOURS)[cell];
}

static void write_decimal(TextBuffer *buffer, int number, const char *after)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    buffer_add_text(buffer, digits);
    buffer_add_text(buffer, after);
}

static void write_field(TextBuffer *buffer, const Field *field)
{
    bool has_begun = false;
    for (int y = FIELD_TOP_Y; y >= 0; y--) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            has_begun |= field->cells[y][x] != CELL_EMPTY;
            if (has_begun)
                buffer_add_char(buffer, letter_of(field->cells[y][x]));
        }
    }
}

static void write_step(TextBuffer *buffer, const Step *step)
{
    if (step->kind == STEP_GARBAGE) {
        buffer_add_char(buffer, 'o');
        for (int x = 0; x < FIELD_WIDTH; x++)
            write_decimal(buffer, step->garbage[x], x + 1 < FIELD_WIDTH ? "_" : "o");
        return;
    }
    buffer_add_char(buffer, letter_of(step->colours.axis));
    buffer_add_char(buffer, letter_of(step->colours.child));
    if (step->placed) {
        const char column = (char)('1' + step->x);
        buffer_add_char(buffer, column);
        buffer_add_char(buffer, pon2_child_mark(column, (Facing)step->facing));
    }
}

static void write_goal(TextBuffer *buffer, const PuzzleGoal *goal)
{
    const bool clears = goal_wants_clear(goal);
    const GoalKind main_kind = goal->kind == GOAL_CHAIN_AND_CLEAR ? GOAL_CHAIN : goal->kind;
    int colour = 0;
    while (pon2_targets[colour] != goal->target)
        colour++;
    for (int kind = 0; kind < PON2_GOAL_KINDS; kind++) {
        if (pon2_goal_kinds[kind] == main_kind) {
            write_decimal(buffer, kind, "_");
            write_decimal(buffer, clears ? 0 : colour, "_");
            write_decimal(buffer, goal->number, "_");
            write_decimal(buffer, goal->or_more, "");
        }
    }
    buffer_add_char(buffer, '_');
    if (clears)
        write_decimal(buffer, colour, "");
}

char *pon2_write(const Position *position)
{
    TextBuffer buffer = {0};
    buffer_add_text(&buffer, "https://24ik.github.io/pon2/stable/studio/?field=0_");
    write_field(&buffer, &position->field);
    buffer_add_text(&buffer, "&steps=");
    for (int i = 0; i < position->step_count; i++)
        write_step(&buffer, &position->steps[i]);
    buffer_add_text(&buffer, "&goal=");
    write_goal(&buffer, &position->goal);
    return buffer_finish(&buffer);
}
