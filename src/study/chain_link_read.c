#include "chain_link.h"

#include <ctype.h>
#include <string.h>

enum { MOST_WORDS_DROPPED = 8 };

static int peek_alphanumeric(const Scanner *scanner)
{
    const int digit = digit_value(CHAIN_DIGITS, scan_peek(scanner));
    return digit < ALPHANUMERIC_DIGITS ? digit : -1;
}

/* Cells as they come, from the top left. */
typedef struct {
    Cell cells[FIELD_CELLS];
    int count;
} Cells;

static void add_cell(Scanner *scanner, Cells *cells, int number, int kata_number)
{
    if (number > NUMBER_JAMA && number != kata_number)
        scan_fail(scanner, LINK_BAD_CELL, scanner->at);
    else if (cells->count == FIELD_CELLS)
        scan_fail(scanner, LINK_FIELD_TOO_BIG, scanner->at);
    else if (number < NUMBER_JAMA)
        cells->cells[cells->count++] = (Cell)number;
    else
        cells->cells[cells->count++] = number == NUMBER_JAMA ? CELL_JAMA : CELL_KATA;
}

/* One digit a cell. A full stop ends a short row, or stands for an empty one. */
static void read_ips_rows(Scanner *scanner, Cells *cells)
{
    for (int digit; (digit = peek_alphanumeric(scanner)) >= 0 || scan_peek(scanner) == '.';
         scanner->at++) {
        do
            add_cell(scanner, cells, max_int(digit, 0), NUMBER_IPS_KATA);
        while (digit < 0 && cells->count % FIELD_WIDTH);
    }
    while (cells->count % FIELD_WIDTH)
        cells->cells[cells->count++] = CELL_EMPTY;
}

static void read_field(Scanner *scanner, LinkFormat format, Field *field)
{
    Cells cells = {0};
    if (format == FORMAT_IPS && scan_skip(scanner, "~")) {
        read_ips_rows(scanner, &cells);
    } else if (format == FORMAT_PUYOP && scan_skip(scanner, "=")) {
        for (int digit; (digit = peek_alphanumeric(scanner)) >= 0; scanner->at++)
            add_cell(scanner, &cells, digit, NUMBER_PUYOP_KATA);
    } else {
        for (int digit; (digit = peek_alphanumeric(scanner)) >= 0; scanner->at++) {
            add_cell(scanner, &cells, digit / 8, 0);
            add_cell(scanner, &cells, digit % 8, 0);
        }
    }
    for (int i = 0; i < cells.count; i++)
        field->cells[i / FIELD_WIDTH][FIELD_WIDTH - 1 - i % FIELD_WIDTH] =
            cells.cells[cells.count - 1 - i];
}

static bool make_pair(Step *step, int axis, int child)
{
    *step = (Step){STEP_PAIR, .colours = {(Cell)(CELL_RED + axis), (Cell)(CELL_RED + child)}};
    return axis < LINK_COLOURS && child < LINK_COLOURS;
}

static bool place_pair(Step *step, int x, int side)
{
    const int child_x = pair_child_x(&(Pair){.x = x, .side = (ChildSide)side});
    step->placed = true;
    step->x = (uint8_t)x;
    step->side = (uint8_t)side;
    return side <= CHILD_LEFT && min_int(x, child_x) >= 0 && max_int(x, child_x) < FIELD_WIDTH;
}

static bool make_puyop_step(Step *step, int first, int second)
{
    return make_pair(step, first / LINK_COLOURS, first % LINK_COLOURS) && second % 2 == 0 &&
           (second == 0 || place_pair(step, second / 8 - 1, second % 8 / 2));
}

static bool make_ips_step(Step *step, int first, int second)
{
    if (first % IPS_ROW == IPS_GARBAGE) {
        *step = (Step){.kind = STEP_GARBAGE};
        for (int x = 0; x < FIELD_WIDTH; x++)
            step->garbage[x] = (uint8_t)(first / IPS_ROW + (second >> (FIELD_WIDTH - 1 - x) & 1));
        return true;
    }
    return first % 2 == 0 && make_pair(step, first % IPS_ROW / 2, first / IPS_ROW) &&
           (second == IPS_UNPLACED ||
            (second % 2 == 0 && place_pair(step, second % IPS_ROW / 2, second / IPS_ROW)));
}

static void read_steps(Scanner *scanner, LinkFormat format, Position *position)
{
    for (int first; (first = peek_alphanumeric(scanner)) >= 0;) {
        const Letter *const place = scanner->at++;
        const int second = digit_value(CHAIN_DIGITS, scan_peek(scanner));
        Step step;
        if (second < 0) {
            scan_fail_for_digit(scanner);
        } else if (!(format == FORMAT_IPS ? make_ips_step : make_puyop_step)(&step, first,
                                                                             second)) {
            scan_fail(scanner, LINK_BAD_MOVE, place);
        } else if (position->step_count == MOST_STEPS) {
            scan_fail(scanner, LINK_TOO_MANY_STEPS, place);
        } else {
            position->steps[position->step_count++] = step;
            scanner->at++;
        }
    }
}

static void read_goal(Scanner *scanner, PuzzleGoal *goal)
{
    const Letter *const place = scanner->at;
    char code[GOAL_CODE_LENGTH];
    for (int i = 0; i < GOAL_CODE_LENGTH; i++, scanner->at++) {
        code[i] = scan_peek(scanner);
        if (digit_value(CHAIN_DIGITS, code[i]) < 0) {
            scan_fail_for_digit(scanner);
            return;
        }
    }
    if (!goal_read((Text){code, sizeof code}, goal))
        scan_fail(scanner, LINK_BAD_GOAL, place);
}

static void read_parts(Scanner *scanner, LinkFormat format, Position *position)
{
    memset(position, 0, sizeof *position);
    read_field(scanner, format, &position->field);
    if (scan_skip(scanner, "_"))
        read_steps(scanner, format, position);
    if (format == FORMAT_IPS && scan_skip(scanner, "__") && peek_alphanumeric(scanner) >= 0) {
        read_goal(scanner, &position->goal);
        return;
    }
    /* Punctuation may follow a link, but not with more digits hard behind it. */
    const char next = scan_peek(scanner);
    if (ispunct((unsigned char)next) && next != '&' && next != '?' && next != '#' &&
        scanner->at + 1 < scanner->end && !scanner->at[1].starts_line &&
        isalnum((unsigned char)scanner->at[1].value))
        scan_fail(scanner, LINK_BAD_CHARACTER, scanner->at);
}

/* The last line that the link's characters run into, if it starts as a plain word does. */
static const Letter *last_word(const Scanner *scanner)
{
    const Letter *at = scanner->at;
    while (at < scanner->end && (digit_value(CHAIN_DIGITS "_~=", at->value) >= 0))
        at++;
    while (at > scanner->at && at[-1].value == '.')
        at--;
    while (at > scanner->at && isalpha((unsigned char)at[-1].value)) {
        at--;
        if (at->starts_line)
            return at;
        if (isupper((unsigned char)at->value))
            break;
    }
    return NULL;
}

static bool is_plausible(const Scanner *scanner, const Position *position)
{
    return scanner->fault == LINK_OK && !field_has_floating(&position->field);
}

/* These links have no end mark, so a word on the next line looks like more of one. It is taken for
 * a word when the link is damaged or floats with it, and is sound without it. */
void chain_link_read(Scanner *scanner, LinkFormat format, Position *position)
{
    Scanner shortened = *scanner;
    for (int dropped = 0; dropped <= MOST_WORDS_DROPPED && shortened.end; dropped++) {
        Scanner attempt = shortened;
        read_parts(&attempt, format, position);
        if (is_plausible(&attempt, position))
            return;
        shortened.end = last_word(&shortened);
    }
    read_parts(scanner, format, position);
}
