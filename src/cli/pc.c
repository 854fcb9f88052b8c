#include "cli.h"

#include "otoshimono/perfect_clear.h"

static void read_pattern(Pattern *pattern, const char *name, const char *text)
{
    static const char *const causes[PATTERN_FAULTS] = {
        [PATTERN_BAD_CHARACTER] = "this is not one of the pieces IJLOSTZ",
        [PATTERN_UNCLOSED] = "this [ has no ]",
        [PATTERN_BAD_SET] = "a set needs at least one piece, and names none twice",
        [PATTERN_BAD_COUNT] = "p takes a number from 1 to the size of its set",
        [PATTERN_UNEQUAL_LENGTHS] = "patterns joined by ; must be of one length",
    };
    const PatternProblem problem = pattern_read(pattern, text_of(text));
    if (problem.fault == PATTERN_EMPTY)
        fail_input("the %s has no pieces", name);
    if (problem.fault == PATTERN_TOO_LONG)
        fail_input("the %s has more than the limit of %d pieces", name, PATTERN_MOST_PIECES);
    int character = 1;
    for (size_t i = 0; i < problem.offset; i++)
        character += (text[i] & 0xC0) != 0x80; /* not a later byte of one in UTF-8 */
    if (problem.fault != PATTERN_OK)
        fail_input("character %d of the %s: %s", character, name, causes[problem.fault]);
}

static void read_question(PcQuestion *question, const Arguments *arguments)
{
    const char *const queue = option_text(arguments, "queue");
    const char *const pattern = option_text(arguments, "pattern");
    if (!queue == !pattern)
        fail_usage("pc needs either --queue or --pattern");
    question->aim = queue ? PC_FIRST_SOLUTION : PC_SUCCESS_RATE;
    question->lines = (int)option_number(arguments, "lines", 1, PC_MOST_LINES, PC_ANY_LINES);
    question->hold = option_text(arguments, "no-hold") ? PC_HOLD_OFF : PC_HOLD_FREE;
    question->kicks = KICKS_SRS;
    question->half_turns = option_text(arguments, "half-turns");
    read_pattern(&question->pattern, queue ? "queue" : "pattern", queue ? queue : pattern);
    if (queue && pattern_count(&question->pattern, question->pattern.length) > 1)
        fail_input("the queue stands for more than one; give it as --pattern");
    input_read_grid(arguments->operand, &board_format, (uint8_t *)question->board.tiles);
}

static _Noreturn void fail_question(PcStatus status, const PcQuestion *question)
{
    if (status == PC_TOO_HIGH && question->lines == PC_ANY_LINES)
        fail_input("the field is higher than the limit of %d lines", PC_MOST_LINES);
    if (status == PC_TOO_HIGH)
        fail_input("the field is higher than --lines %d", question->lines);
    if (status == PC_UNEVEN_CELLS)
        fail_input("the empty cells are not a multiple of 4, so no pieces can fill them");
    if (status == PC_TOO_FEW_PIECES)
        fail_input("the pattern has too few pieces to fill the empty cells");
    if (status == PC_TOO_MANY_QUEUES)
        fail_input("the pattern has more than the limit of %d queues", PATTERN_MOST_QUEUES);
    fail_no_memory();
}

static void print_solution(const PcSolution *solution)
{
    printf("{\"solvable\":%s,\"moves\":[", solution ? "true" : "false");
    for (int i = 0; solution && i < solution->length; i++) {
        const PieceCells cells = piece_cells(&solution->moves[i]);
        printf("%s{\"type\":\"%c\",\"cells\":[", i ? "," : "",
               board_format.letters[solution->moves[i].kind]);
        for (int n = 0; n < PIECE_CELLS; n++)
            printf("%s[%d,%d]", n ? "," : "", cells.at[n].x, cells.at[n].y);
        fputs("]}", stdout);
    }
    puts("]}");
}

static void print_rate(const PcFinder *finder)
{
    const PcAnswer answer = pc_answer(finder);
    printf("{\"solved\":%d,\"total\":%d,\"failing\":[", answer.solved, answer.total);
    for (int i = 0; i < answer.failure_count; i++) {
        const PcQueue queue = pc_failure(finder, i);
        fputs(i ? ",\"" : "\"", stdout);
        for (int n = 0; n < queue.length; n++)
            putchar(board_format.letters[queue.pieces[n]]);
        putchar('"');
    }
    puts("]}");
}

static void run(const Arguments *arguments)
{
    PcQuestion question;
    read_question(&question, arguments);
    PcFinder *finder = NULL;
    const PcStatus status = pc_open(&finder, &question);
    /* For one queue these just mean "not solvable". A pattern would have no total to give. */
    const bool cannot_be_filled = status == PC_UNEVEN_CELLS || status == PC_TOO_FEW_PIECES;
    if (cannot_be_filled && question.aim == PC_FIRST_SOLUTION) {
        print_solution(NULL);
        return;
    }
    if (status != PC_READY)
        fail_question(status, &question);
    while (!pc_think(finder, INT32_MAX)) {
    }
    if (question.aim == PC_SUCCESS_RATE)
        print_rate(finder);
    else
        print_solution(pc_answer(finder).solution_count ? pc_solution(finder, 0) : NULL);
    pc_close(finder);
}

const Command pc_command = {
    .name = "pc",
    .usage = "--queue TIOL|--pattern 'I,*p4' [--lines N] [--no-hold] [--half-turns] FILE",
    .summary =
        "Finds a perfect clear for a queue, or counts the queues of a pattern that have one.",
    .options = {"queue", "pattern", "lines", "no-hold", "half-turns"},
    .flags = {"no-hold", "half-turns"},
    .operand = "a FILE",
    .run = run,
};
