/* Reads the query of a pon2 link, such as field=0_rrb...&steps=rbgg34&goal=_0. Older versions name
 * the rule by a letter, call the steps pairs, and give each part of the goal a key of its own. */
#include "pon2.h"

#include <ctype.h>

enum { LONGEST_PATH = 64, HUGE_NUMBER = 100000 };

typedef enum {
    KEY_FIELD,
    KEY_STEPS,
    KEY_GOAL,
    KEY_POSITIONS,
    KEY_GOAL_KIND,
    KEY_GOAL_COLOUR,
    KEY_GOAL_NUMBER,
    KEY_VIEW, /* it says only how the site shows the position */
    KEY_UNKNOWN
} Pon2Key;

typedef struct {
    Scanner *scanner;
    Position *position;
    bool seen[KEY_UNKNOWN];
    bool has_old_colours;
    Pon2Goal goal;
    /* Where the goal's last part starts. A fault in the goal is reported there. */
    const PastedChar *goal_place;
} Pon2Query;

static Pon2Key take_key(Scanner *scanner)
{
    static const struct {
        const char *name;
        Pon2Key key;
    } keys[] = {
        {"field", KEY_FIELD},
        {"steps", KEY_STEPS},
        {"pairs", KEY_STEPS},
        {"goal", KEY_GOAL},
        {"positions", KEY_POSITIONS},
        {"req-kind", KEY_GOAL_KIND},
        {"req-color", KEY_GOAL_COLOUR},
        {"req-number", KEY_GOAL_NUMBER},
        {"mode", KEY_VIEW},
        {"kind", KEY_VIEW},
        {"editor", KEY_VIEW},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Scanner ahead = *scanner;
        if (scan_skip(&ahead, keys[i].name) &&
            (scan_skip(&ahead, "=") || !isalnum((unsigned char)scan_peek(&ahead)))) {
            *scanner = ahead;
            return keys[i].key;
        }
    }
    return KEY_UNKNOWN;
}

bool pon2_skip_to_query(Scanner *scanner)
{
    for (int i = 0; i < LONGEST_PATH && !scan_skip(scanner, "?"); i++, scanner->at++)
        if (!isalnum((unsigned char)scan_peek(scanner)) && !is_one_of("/.", scan_peek(scanner)))
            return false;
    Scanner ahead = *scanner;
    return scanner->at[-1].value == '?' && take_key(&ahead) != KEY_UNKNOWN;
}

static int take_number(Scanner *scanner)
{
    int number = PON2_ABSENT;
    for (; isdigit((unsigned char)scan_peek(scanner)); scanner->at++)
        number = min_int(10 * max_int(number, 0) + scanner->at->value - '0', HUGE_NUMBER);
    return number;
}

static LinkFault fault_of_rule(char rule)
{
    switch (rule) {
    case '0':
    case 't':
        return LINK_OK;
    case '1':
        return LINK_SPINNER_RULE;
    case '2':
        return LINK_CROSS_SPINNER_RULE;
    case '3':
    case 'w':
        return LINK_WATER_RULE;
    default:
        return LINK_UNKNOWN_RULE;
    }
}

static void read_rule(Pon2Query *query)
{
    Scanner *const scanner = query->scanner;
    const PastedChar *const place = scanner->at;
    const char rule = scan_peek(scanner);
    if (isalnum((unsigned char)rule))
        scanner->at++;
    if (scanner->at == place || (!scan_skip(scanner, "_") && !scan_skip(scanner, "-")))
        scan_fail_for_digit(scanner);
    if (fault_of_rule(rule) != LINK_OK)
        scan_fail(scanner, fault_of_rule(rule), place);
    query->has_old_colours |= rule == 't';
}

static void read_field(Pon2Query *query)
{
    static const Cell kinds[] = {CELL_EMPTY,  CELL_RED,    CELL_GREEN, CELL_BLUE,
                                 CELL_YELLOW, CELL_PURPLE, CELL_JAMA,  CELL_KATA};
    Scanner *const scanner = query->scanner;
    if (scan_peek(scanner) == '&')
        return;
    read_rule(query);
    CellList cells = {0};
    for (int i; (i = digit_value("." PON2_COLOURS "oh", scan_peek(scanner))) >= 0; scanner->at++)
        cell_list_add(&cells, scanner, kinds[i]);
    cell_list_fill_field(&cells, &query->position->field);
    if (isalnum((unsigned char)scan_peek(scanner)))
        scan_fail(scanner, LINK_BAD_CELL, scanner->at);
    /* Dots at the very end of a link could be cells, a full stop or a cut. */
    if (scanner->at[-1].value == '.' && scan_peek(scanner) != '&')
        scan_fail(scanner, query->seen[KEY_STEPS] ? LINK_UNCLEAR_END : LINK_CUT_SHORT,
                  scanner->at - 1);
}

static void read_placement(Scanner *scanner, Step *step)
{
    const PastedChar *const place = scanner->at;
    if (!isdigit((unsigned char)scan_peek(scanner)))
        return;
    const char column = scanner->at++->value, child = scan_peek(scanner);
    if (!isalnum((unsigned char)child)) {
        scan_fail_for_digit(scanner);
        return;
    }
    scanner->at++;
    int facing = CHILD_UP;
    while (facing <= CHILD_LEFT && pon2_child_mark(column, (Facing)facing) != child)
        facing++;
    if (facing > CHILD_LEFT || !step_place_pair(step, column - '1', facing))
        scan_fail(scanner, LINK_BAD_MOVE, place);
}

static void read_pair(Scanner *scanner, Step *step)
{
    int colours[2];
    for (int i = 0; i < COUNT_OF(colours); i++, scanner->at++) {
        colours[i] = digit_value(PON2_COLOURS, scan_peek(scanner));
        if (colours[i] >= 0)
            continue;
        if (isalnum((unsigned char)scan_peek(scanner)))
            scan_fail(scanner, LINK_BAD_MOVE, scanner->at);
        scan_fail_for_digit(scanner);
        return;
    }
    step_make_pair(step, colours[0], colours[1]);
    read_placement(scanner, step);
}

/* Six counts between two marks, as in o1_0_0_2_0_0o. */
static void read_drop(Scanner *scanner, Step *step)
{
    const PastedChar *const mark = scanner->at++;
    const char closing[] = {mark->value, '\0'};
    *step = (Step){.kind = STEP_GARBAGE};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int count = take_number(scanner);
        if (count == PON2_ABSENT || !scan_skip(scanner, x + 1 < FIELD_WIDTH ? "_" : closing))
            scan_fail_for_digit(scanner);
        if (count > UINT8_MAX)
            scan_fail(scanner, LINK_BAD_MOVE, mark);
        step->garbage[x] = (uint8_t)count;
    }
    if (mark->value == 'h')
        scan_fail(scanner, LINK_KATA_DROP, mark);
}

static void read_steps(Scanner *scanner, Position *position)
{
    for (char first; isalnum((unsigned char)(first = scan_peek(scanner)));) {
        const PastedChar *const place = scanner->at;
        Step step = {0};
        if (is_one_of("RCOX", first))
            scan_fail(scanner, LINK_FIELD_TURN, place);
        else if (is_one_of("oh", first))
            read_drop(scanner, &step);
        else
            read_pair(scanner, &step);
        add_link_step(position, scanner, step, place);
    }
}

/* The oldest links list the placements apart from the pairs, with two dots for none. */
static void read_positions(Scanner *scanner, Position *position)
{
    for (Step *step = position->steps; step < position->steps + position->step_count; step++)
        if (!scan_skip(scanner, ".."))
            read_placement(scanner, step);
}

/* Stops at the last part that a goal can have, since an underscore after that is not the link's.
 * That part is one digit at most. */
static void read_goal(Pon2Query *query)
{
    Scanner *const scanner = query->scanner;
    Pon2Goal *const goal = &query->goal;
    const int most = scan_peek(scanner) == '_' ? 2 : PON2_MOST_GOAL_PARTS;
    goal->count = 0;
    do {
        query->goal_place = scanner->at;
        goal->parts[goal->count++] = take_number(scanner);
    } while (goal->count < most && scan_skip(scanner, "_"));
    if (goal->count < most)
        return;
    if (scanner->at - query->goal_place > 1 || isalnum((unsigned char)scan_peek(scanner)))
        scan_fail(scanner, LINK_BAD_GOAL, query->goal_place + (scanner->at > query->goal_place));
    scanner->closed =
        scanner->at > query->goal_place && query->seen[KEY_FIELD] && query->seen[KEY_STEPS];
}

static void read_value(Pon2Query *query, Pon2Key key)
{
    Scanner *const scanner = query->scanner;
    if (key == KEY_FIELD) {
        read_field(query);
    } else if (key == KEY_STEPS) {
        read_steps(scanner, query->position);
    } else if (key == KEY_POSITIONS) {
        read_positions(scanner, query->position);
    } else if (key == KEY_GOAL) {
        read_goal(query);
    } else if (key == KEY_VIEW) {
        while (isalnum((unsigned char)scan_peek(scanner)))
            scanner->at++;
    } else {
        query->goal_place = scanner->at;
        query->goal.parts[key - KEY_GOAL_KIND] = take_number(scanner);
        query->goal.count = 3;
    }
}

/* A name with no equals sign after it is the start of a key that was cut. */
static void fail_for_key(Scanner *scanner)
{
    const PastedChar *const name = scanner->at;
    while (isalpha((unsigned char)scan_peek(scanner)) || scan_peek(scanner) == '-')
        scanner->at++;
    if (scan_peek(scanner) == '=')
        scan_fail(scanner, LINK_BAD_CHARACTER, name);
    scan_fail_for_digit(scanner);
}

/* An unknown key after the steps and the goal ends the link, since sites add their own keys to an
 * address. An earlier one is a fault, because it may be a damaged key whose value would be lost. */
static void read_keys(Pon2Query *query)
{
    Scanner *const scanner = query->scanner;
    do {
        const PastedChar *const place = scanner->at;
        const Pon2Key key = take_key(scanner);
        if (key == KEY_UNKNOWN && query->goal.count > 0 && query->seen[KEY_STEPS]) {
            scanner->at--;
            return;
        }
        if (key == KEY_UNKNOWN) {
            fail_for_key(scanner);
            return;
        }
        if (query->seen[key] && key != KEY_VIEW)
            scan_fail(scanner, LINK_BAD_CHARACTER, place);
        query->seen[key] = true;
        read_value(query, key);
    } while (!scanner->closed && scan_skip(scanner, "&"));
}

void pon2_read(Scanner *scanner, Position *position)
{
    Pon2Query query = {scanner, position, .goal.parts = {PON2_ABSENT, PON2_ABSENT, PON2_ABSENT}};
    query.has_old_colours = scan_skip(scanner, "0.27/");
    if (pon2_skip_to_query(scanner))
        read_keys(&query);
    /* pon2 writes both keys even when they are empty. */
    if (!query.seen[KEY_FIELD] || !query.seen[KEY_STEPS])
        scan_fail(scanner, LINK_CUT_SHORT, scanner->at);
    const LinkFault fault = pon2_goal_meaning(&query.goal, query.has_old_colours, &position->goal);
    if (fault != LINK_OK)
        scan_fail(scanner, fault, fault == LINK_CUT_SHORT ? scanner->at : query.goal_place);
}
