#include "phases.h"

#include <string.h>

enum { LINES_PER_LEVEL = 10 };

static void raise_row(LinesGame *game, Events *events)
{
    if (!board_raise(&game->board, game->hole_x) && game->common.ending == ENDING_NONE)
        engine_end(&game->common, ENDING_PUSHED_OUT, events);
}

static void report_rise(int rows, Events *events)
{
    if (rows > 0)
        events_add(events, (Event){EVENT_GARBAGE, .count = rows});
}

void dig_refill(LinesGame *game, Events *events)
{
    const int target = min_int(game->dig_lines_cleared + DIG_LINES_SHOWN, game->rules.dig_lines);
    report_rise(target - game->dig_lines_raised, events);
    for (; game->dig_lines_raised < target; game->dig_lines_raised++) {
        /* The hole is never under the previous one, so that each row must be dug out by itself. */
        game->hole_x += 1 + random_below(&game->garbage_random, BOARD_WIDTH - 1);
        game->hole_x %= BOARD_WIDTH;
        raise_row(game, events);
    }
}

/* With no messiness it draws no random number, which would move the holes of older replays. */
static bool hole_moves(LinesGame *game)
{
    const int percent = game->rules.messiness_percent;
    return percent > 0 && random_below(&game->garbage_random, 100) < percent;
}

static void raise_incoming(LinesGame *game, Millis now, Events *events)
{
    int risen = 0;
    for (;;) {
        const GarbageBatch batch =
            garbage_take(&game->common.incoming, now, MOST_RISING_LINES - risen);
        if (batch.count == 0)
            break;
        for (int i = 0; i < batch.count; i++) {
            if (batch.serial != game->hole_serial || hole_moves(game))
                game->hole_x = random_below(&game->garbage_random, BOARD_WIDTH);
            game->hole_serial = batch.serial;
            raise_row(game, events);
        }
        risen += batch.count;
    }
    report_rise(risen, events);
}

/* Counts the full rows that this piece is part of. A board painted in practice may have rows that
 * were full already; those are removed too, but score nothing. */
static int count_completed(const Piece *piece, uint64_t full_rows)
{
    const PieceCells cells = piece_cells(piece);
    uint64_t touched = 0;
    for (int i = 0; i < PIECE_CELLS; i++)
        touched |= UINT64_C(1) << cells.at[i].y;
    return __builtin_popcountll(full_rows & touched);
}

static int count_garbage_rows(const Board *board, uint64_t rows)
{
    int count = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        count += rows >> y & 1 && memchr(board->tiles[y], TILE_GARBAGE, BOARD_WIDTH);
    return count;
}

static Event cleared_event(const LinesGame *game, const LineClear *clear, uint64_t rows)
{
    const AttackTable table = game->rules.attacks;
    const ClearAttack attack = clear_attack(clear, table, game->attack_permille);
    return (Event){EVENT_CLEARED,
                   .count = clear->lines,
                   .step = clear->combo,
                   .attack = attack_total(attack),
                   .rows = rows,
                   .spin = clear->spin,
                   .back_to_back = clear->back_to_back,
                   .surge = attack.surge,
                   .all_clear_attack = attack.all_clear,
                   .piece = game->piece.kind,
                   .is_opener = table == ATTACKS_LEAGUE && game->common.pieces <= OPENER_PIECES};
}

static void score_clear(LinesGame *game, uint64_t rows, Events *events)
{
    Board after = game->board;
    board_remove_rows(&after, rows);
    const bool more_will_rise = game->dig_lines_raised < game->rules.dig_lines;
    const int lines = count_completed(&game->piece, rows);
    LineClear clear = {lines, game->falling.spin,
                       .perfect = lines > 0 && board_is_empty(&after) && !more_will_rise,
                       .has_garbage = lines > 0 && count_garbage_rows(&game->board, rows) > 0};
    streak_judge(&game->streak, &clear, game->rules.attacks);
    if (clear.lines == 0 && clear.spin == SPIN_NONE)
        return;
    score_add(&game->common.score,
              score_of((uint32_t)clear_points(&clear) * (uint32_t)game->level));
    events_add(events, cleared_event(game, &clear, rows));
    if (clear.perfect)
        events_add(events, (Event){.kind = EVENT_ALL_CLEAR});
}

static void count_lines(LinesGame *game, Millis now, uint64_t rows, Events *events)
{
    game->lines += __builtin_popcountll(rows);
    if (game->rules.dig_lines)
        game->dig_lines_cleared += count_garbage_rows(&game->board, rows);
    const int level = game->rules.first_level + game->lines / LINES_PER_LEVEL;
    if (game->rules.levelling == LEVELS_BY_LINES && level > game->level)
        falling_set_level(game, now, level, events);
}

static bool goal_is_reached(const LinesGame *game)
{
    const LinesRules *const rules = &game->rules;
    return (rules->goal_lines && game->lines >= rules->goal_lines) ||
           (rules->dig_lines && game->dig_lines_cleared >= rules->dig_lines);
}

void clearing_begin(LinesGame *game, Millis now, bool locked_by_itself, Events *events)
{
    piece_lock(&game->piece, &game->board);
    game->last_locked = game->piece;
    game->common.pieces++;
    const uint64_t rows = board_full_rows(&game->board);
    events_add(events, (Event){EVENT_LOCKED, .count = count_completed(&game->piece, rows),
                               .by_itself = locked_by_itself});
    if (game->rules.entry == ENTRY_STANDARD &&
        piece_lowest_y(&game->piece) >= BOARD_VISIBLE_HEIGHT) {
        engine_end(&game->common, ENDING_LOCKED_ABOVE, events);
        return;
    }
    score_clear(game, rows, events);
    count_lines(game, now, rows, events);
    game->clearing_rows = rows;
    game->clearing_ends = now + game->rules.clear_delay;
    if (!rows || game->rules.clear_delay == 0 || goal_is_reached(game))
        clearing_finish(game, now, events);
}

void clearing_finish(LinesGame *game, Millis now, Events *events)
{
    const bool cleared = game->clearing_rows != 0;
    board_remove_rows(&game->board, game->clearing_rows);
    game->clearing_rows = 0;
    if (goal_is_reached(game)) {
        engine_end(&game->common, ENDING_GOAL, events);
        return;
    }
    /* Nothing rises during a combo, unless there is nothing left to dig. */
    if (!cleared || game->dig_lines_cleared == game->dig_lines_raised)
        dig_refill(game, events);
    if (!cleared)
        raise_incoming(game, now, events);
    if (game->common.ending == ENDING_NONE)
        falling_begin(game, now, events);
}
