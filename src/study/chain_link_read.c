/* Reads puyop and IPS links, which share their digits and their field. */
#include "chain_link.h"

static int peek_alphanumeric(const Scanner *scanner)
{
    const int digit = digit_value(CHAIN_DIGITS, scan_peek(scanner));
    return digit < ALPHANUMERIC_DIGITS ? digit : -1;
}

static int dots_ahead(const Scanner *scanner)
{
    Scanner ahead = *scanner;
    while (scan_skip(&ahead, ".")) {
    }
    return (int)(ahead.at - scanner->at);
}

/* A dot is a digit too, but no step or goal has two in a row. Several dots mean that the link was
 * cut short. */
static int peek_digit(const Scanner *scanner)
{
    return dots_ahead(scanner) > 1 ? -1 : digit_value(CHAIN_DIGITS, scan_peek(scanner));
}

static void add_cell(Scanner *scanner, CellList *cells, int number, int kata_number)
{
    if (number < NUMBER_JAMA)
        cell_list_add(cells, scanner, (Cell)number);
    else if (number == NUMBER_JAMA || number == kata_number)
        cell_list_add(cells, scanner, number == NUMBER_JAMA ? CELL_JAMA : CELL_KATA);
    else
        scan_fail(scanner, LINK_BAD_CELL, scanner->at);
}

static void fill_row(CellList *cells)
{
    while (cells->count % FIELD_WIDTH)
        cells->cells[cells->count++] = CELL_EMPTY;
}

/* A dot ends a short row, or stands for an empty one. Dots at the end of the link are taken as the
 * sentence's punctuation, and three dots inside it as a sign that it was cut short. */
static bool read_row_ends(Scanner *scanner, CellList *cells)
{
    const int dots = dots_ahead(scanner);
    Scanner after = *scanner;
    after.at += dots;
    if (dots == 0 || (peek_alphanumeric(&after) < 0 && scan_peek(&after) != '_'))
        return false;
    if (dots == 3)
        scan_fail(scanner, LINK_CUT_SHORT, scanner->at);
    for (; scanner->at < after.at && scanner->fault == LINK_OK; scanner->at++) {
        cell_list_add(cells, scanner, CELL_EMPTY);
        fill_row(cells);
    }
    return true;
}

static void read_ips_rows(Scanner *scanner, CellList *cells)
{
    do
        for (int digit; (digit = peek_alphanumeric(scanner)) >= 0; scanner->at++)
            add_cell(scanner, cells, digit, NUMBER_IPS_KATA);
    while (read_row_ends(scanner, cells));
    fill_row(cells);
}

static void read_field(Scanner *scanner, LinkFormat format, Field *field)
{
    CellList cells = {0};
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
    cell_list_fill_field(&cells, field);
}

static bool make_puyop_step(Step *step, int first, int second)
{
    return step_make_pair(step, first / LINK_COLOURS, first % LINK_COLOURS) && second % 2 == 0 &&
           (second == 0 || step_place_pair(step, second / 8 - 1, second % 8 / 2));
}

static bool make_ips_step(Step *step, int first, int second)
{
    if (first % IPS_ROW == IPS_GARBAGE) {
        *step = (Step){.kind = STEP_GARBAGE};
        for (int x = 0; x < FIELD_WIDTH; x++)
            step->garbage[x] = (uint8_t)(first / IPS_ROW + (second >> (FIELD_WIDTH - 1 - x) & 1));
        return true;
    }
    return first % 2 == 0 && step_make_pair(step, first % IPS_ROW / 2, first / IPS_ROW) &&
           (second == IPS_UNPLACED ||
            (second % 2 == 0 && step_place_pair(step, second % IPS_ROW / 2, second / IPS_ROW)));
}

static void read_steps(Scanner *scanner, LinkFormat format, Position *position)
{
    for (int first; (first = peek_alphanumeric(scanner)) >= 0;) {
        const PastedChar *const place = scanner->at++;
        const int second = peek_digit(scanner);
        Step step;
        if (second < 0) {
            scan_fail_for_digit(scanner);
        } else if (!(format == FORMAT_IPS ? make_ips_step : make_puyop_step)(&step, first,
                                                                             second)) {
            scan_fail(scanner, LINK_BAD_MOVE, place);
        } else {
            add_link_step(position, scanner, step, place);
            scanner->at++;
        }
    }
}

static void read_goal(Scanner *scanner, PuzzleGoal *goal)
{
    const PastedChar *const place = scanner->at;
    char code[GOAL_CODE_LENGTH];
    for (int i = 0; i < GOAL_CODE_LENGTH; i++, scanner->at++) {
        code[i] = scan_peek(scanner);
        if (peek_digit(scanner) < 0) {
            scan_fail_for_digit(scanner);
            return;
        }
    }
    if (!goal_read((Text){code, sizeof code}, goal))
        scan_fail(scanner, LINK_BAD_GOAL, place);
}

void chain_link_read(Scanner *scanner, LinkFormat format, Position *position)
{
    read_field(scanner, format, &position->field);
    if (scan_skip(scanner, "_"))
        read_steps(scanner, format, position);
    if (format == FORMAT_IPS && scan_skip(scanner, "__") && peek_alphanumeric(scanner) >= 0) {
        read_goal(scanner, &position->goal);
        scanner->closed = true;
    }
}
