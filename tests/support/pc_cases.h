/* Reads a line of tests/data/perfect-clear.jsonl, for the tests and the benchmark. */
#pragma once

#include "cpu/json.h"
#include "otoshimono/perfect_clear.h"
#include "support/grids.h"

#include <stdio.h>
#include <string.h>

/* A single queue counts as 1 solved, or 0. */
typedef struct {
    int id;
    PcQuestion question;
    int total, solved, solved_with_half_turns;
    bool drops_suffice; /* only for a single queue */
} PcCase;

static inline bool pc_case_read_board(Json rows, Board *board)
{
    char text[PC_MOST_LINES * sizeof(JsonWord)] = "";
    for (Json row = json_first(rows); row.token; row = json_next(rows, row))
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s\n", json_word(row).text);
    return board_read(text_of(text), board).fault == GRID_OK;
}

static inline bool pc_case_read(Text line, PcCase *read)
{
    jsmntok_t tokens[64];
    const Json object = json_parse(text_trimmed(line), tokens, COUNT_OF(tokens));
    const bool is_pattern = !json_is_null(json_member(object, "pattern"));
    *read = (PcCase){
        .question.aim = is_pattern ? PC_SUCCESS_RATE : PC_FIRST_SOLUTION,
        .question.hold = json_is_true(json_member(object, "hold")) ? PC_HOLD_FREE : PC_HOLD_OFF,
        .total = 1,
        .solved = json_is_true(json_member(object, "solvable")),
        .solved_with_half_turns = json_is_true(json_member(object, "with_half_turns")),
        .drops_suffice = json_is_true(json_member(object, "hard_drop_only")),
    };
    json_int(json_member(object, "total"), 0, INT32_MAX, &read->total);
    json_int(json_member(object, "solved"), 0, INT32_MAX, &read->solved);
    json_int(json_member(object, "solved_with_half_turns"), 0, INT32_MAX,
             &read->solved_with_half_turns);
    const JsonWord pieces = json_word(json_member(object, is_pattern ? "pattern" : "queue"));
    return json_int(json_member(object, "id"), 0, INT32_MAX, &read->id) &&
           json_int(json_member(object, "lines"), 1, PC_MOST_LINES, &read->question.lines) &&
           pc_case_read_board(json_member(object, "field"), &read->question.board) &&
           pattern_read(&read->question.pattern, text_of(pieces.text)).fault == PATTERN_OK;
}

static inline int pc_case_solved(const PcFinder *finder)
{
    const PcAnswer answer = pc_answer(finder);
    return answer.total ? answer.solved : answer.solution_count;
}
