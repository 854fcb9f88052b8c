#include "pc_play.h"

#include "check.h"

#include <string.h>

PcFinder *pc_finished(const PcQuestion *question, int slice_nodes)
{
    PcFinder *finder = NULL;
    CHECK_EQUAL(pc_open(&finder, question), PC_READY);
    for (int percent = 0; !pc_think(finder, slice_nodes); percent = pc_percent(finder))
        CHECK(pc_percent(finder) >= percent && pc_percent(finder) < 100);
    CHECK_EQUAL(pc_percent(finder), 100);
    return finder;
}

TurnRules turns_of(const PcQuestion *question)
{
    return (TurnRules){question->kicks, SPINS_OF_T, question->half_turns};
}

void placements_within(Placements *found, const Board *board, Tile kind, int lines, TurnRules turns)
{
    Placements all, spun;
    Piece entering;
    CHECK(piece_enter(&entering, kind, board));
    CHECK(piece_move(&entering, board, 0, lines + 2 - ENTRY_Y)); /* to save time in the open air */
    placements_find_from(&all, &spun, board, entering, turns);
    found->count = 0;
    for (int i = 0; i < all.count; i++) {
        const PieceCells cells = piece_cells(&all.pieces[i]);
        int top = 0;
        for (int n = 0; n < PIECE_CELLS; n++)
            top = max_int(top, cells.at[n].y);
        if (top < lines)
            found->pieces[found->count++] = all.pieces[i];
    }
}

bool may_place(const PcQuestion *question, const PcQueue *left, int index, bool is_first_move)
{
    if (question->hold == PC_HOLD_USED && is_first_move)
        return index == (left->length > 1);
    return index < left->length && (index == 0 || question->hold != PC_HOLD_OFF);
}

PcQueue queue_after_placing(PcQueue queue, int index)
{
    queue.length--;
    memmove(&queue.pieces[index], &queue.pieces[index + 1], (size_t)(queue.length - index));
    return queue;
}

static bool has_order(const PcQuestion *question, const PcSolution *solution, PcQueue queue)
{
    for (int i = 0; i < solution->length; i++) {
        const Tile kind = solution->moves[i].kind;
        const int index = !may_place(question, &queue, 0, i == 0) || queue.pieces[0] != kind;
        if (!may_place(question, &queue, index, i == 0) || queue.pieces[index] != kind)
            return false;
        queue = queue_after_placing(queue, index);
    }
    return true;
}

static bool some_queue_has_order(const PcQuestion *question, const PcSolution *solution)
{
    PcQueue queue = {.length = min_int(question->pattern.length, solution->length + 1)};
    for (int number = 0; number < pattern_count(&question->pattern, queue.length); number++) {
        pattern_queue(&question->pattern, queue.length, number, queue.pieces);
        if (has_order(question, solution, queue))
            return true;
    }
    return false;
}

static int lock_and_clear(const Piece *piece, Board *board)
{
    piece_lock(piece, board);
    const uint64_t full = board_full_rows(board);
    board_remove_rows(board, full);
    return __builtin_popcountll(full);
}

bool solution_plays(const PcQuestion *question, const PcSolution *solution)
{
    Board board = question->board;
    int lines = solution->lines;
    for (const Piece *move = solution->moves; move < solution->moves + solution->length; move++) {
        Placements found;
        placements_within(&found, &board, move->kind, lines, turns_of(question));
        bool is_reached = false;
        for (int i = 0; i < found.count; i++)
            is_reached |= piece_same_cells(&found.pieces[i], move);
        if (!is_reached)
            return false;
        lines -= lock_and_clear(move, &board);
    }
    return lines == 0 && board_is_empty(&board) && some_queue_has_order(question, solution);
}

bool solution_only_drops(const PcQuestion *question, const PcSolution *solution)
{
    Board board = question->board;
    for (const Piece *move = solution->moves; move < solution->moves + solution->length; move++) {
        if (piece_dropped((Piece){move->kind, move->state, move->x, ENTRY_Y}, &board).y != move->y)
            return false;
        lock_and_clear(move, &board);
    }
    return true;
}
