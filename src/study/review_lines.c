/* The review of Lines: holes that served no purpose, and that a piece need not have made. */
#include "review_judge.h"
#include "review_stack.h"

enum {
    SKIMMING_MOVES = 5, /* a hole that line clears open this soon was part of a plan */
    ROOF_ROWS = 2,      /* the roof of a T-slot may stand this far above the rows that it clears */
    MOST_EXTRA_HEIGHT = 1,
    HOLD_PENALTY = 4, /* advice is easier to follow when it needs no hold */
};

/* Moves the holes as a move's clears and garbage moved the stack, and drops any that it opened. */
static void follow(BitStack *holes, const BitStack *locked, int risen)
{
    const RowMask full = stack_full_rows(locked);
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const RowMask column = holes->columns[x] & covered(locked->columns[x] & ~full);
        holes->columns[x] = without_rows(column, full) >> risen;
    }
}

/* Whether the holes had a purpose: this move fills one by a tuck, or is a spin that they made
 * possible. A mini T-spin does not count, since it needs no covered cell. */
static bool are_used(const BitStack *holes, const BitStack *locked, const Move *move)
{
    const Spin least = move->lines.piece.kind == TILE_T ? SPIN_FULL : SPIN_MINI;
    for (int x = 0; x < BOARD_WIDTH; x++)
        if (holes->columns[x] & locked->columns[x])
            return true;
    const RowMask full = stack_full_rows(locked);
    return move->lines.spin >= least && full &&
           stack_height(holes) <= rows_height(full) + ROOF_ROWS;
}

/* The cost of the holes: their number, added up over every move that they stayed covered. It is 0
 * if they were used, or uncovered within `patience` moves. */
static int lasting_cost(BitStack holes, MoveWindow window, int patience)
{
    int cost = 0;
    for (int i = 0; i < window.count; i++) {
        const PlayedMove *const played = &window.moves[i];
        const BitStack locked =
            with_piece(stack_of(&played->before.engine.lines.board), &played->move.lines.piece);
        if (are_used(&holes, &locked, &played->move))
            return 0;
        follow(&holes, &locked, played->garbage);
        const int count = cell_count(&holes);
        if (count == 0)
            return i <= patience ? 0 : cost;
        cost += count;
    }
    return cost;
}

static int height_after(BitStack stack, const Piece *piece)
{
    stack = with_piece(stack, piece);
    return stack_height(&stack) - __builtin_popcount(stack_full_rows(&stack));
}

/* Finds the flattest move that makes no hole. A move that avoids the hole by building a tower is no
 * better, so it is left out. */
static bool find_clean_move(const PlayedMove *played, const BitStack *before, Move *move)
{
    const Play seen = play_foreseen(&played->before);
    const int highest = height_after(*before, &played->move.lines.piece) + MOST_EXTRA_HEIGHT;
    int least = INT32_MAX;
    for (AlternativeMove alternative = {0}; alternative_next(&alternative, &seen);) {
        const Piece *const piece = &alternative.move.lines.piece;
        const BitStack holes = holes_made(before, piece), locked = with_piece(*before, piece);
        const int flaws =
            roughness(&locked) + piece_lowest_y(piece) + HOLD_PENALTY * alternative.holds;
        if (flaws < least && cell_count(&holes) == 0 && !play_is_over(&alternative.after) &&
            height_after(*before, piece) <= highest) {
            least = flaws;
            *move = alternative.move;
        }
    }
    return least != INT32_MAX;
}

static MistakeFinding judge(MoveWindow window, int cost_to_beat)
{
    const PlayedMove *const played = &window.moves[0];
    const BitStack before = stack_of(&played->before.engine.lines.board);
    const BitStack holes = holes_made(&before, &played->move.lines.piece);
    MistakeFinding finding = {.kind = MISTAKE_NEEDLESS_HOLE, .got = cell_count(&holes)};
    if (finding.got == 0 || played->move.lines.spin != SPIN_NONE ||
        !window_is_conclusive(window, WINDOW_MOVES))
        return (MistakeFinding){0};
    finding.cost = lasting_cost(holes, window, SKIMMING_MOVES);
    if (finding.cost <= cost_to_beat || !find_clean_move(played, &before, &finding.better))
        return (MistakeFinding){0};
    return finding;
}

/* Four lines, a T-spin or a perfect clear. */
static bool leads_to_a_big_clear(MoveWindow window)
{
    const PlayedMove *const first = &window.moves[0], *const last = &first[window.count - 1];
    for (const PlayedMove *played = first; played <= last; played++)
        if (played->all_clear)
            return true;
    return lines_in_big_clears(&last->before.stats) > lines_in_big_clears(&first->before.stats);
}

/* A hole that is soon gone has done little harm, and a shape that led to a big clear none. */
static TendencySet excuses(MoveWindow window)
{
    const PlayedMove *const played = &window.moves[0];
    const BitStack before = stack_of(&played->before.engine.lines.board);
    const BitStack holes = holes_made(&before, &played->move.lines.piece);
    TendencySet excused = 0;
    if (cell_count(&holes) > 0 && lasting_cost(holes, window, WINDOW_MOVES) == 0)
        excused |= 1U << TENDENCY_HOLES;
    if (leads_to_a_big_clear(window))
        excused |= 1U << TENDENCY_PEAKS | 1U << TENDENCY_SINGLES;
    return excused;
}

static bool is_same_place(Move a, Move b)
{
    return piece_same_cells(&a.lines.piece, &b.lines.piece);
}

static void hear(PlayedMove *played, const Engine *engine, const Event *event)
{
    if (event->kind == EVENT_LOCKED)
        played->move = (Move){.lines = {engine->lines.last_locked, SPIN_NONE, REVIEW_KEY_MS}};
    else if (event->kind == EVENT_CLEARED)
        played->move.lines.spin = event->spin;
}

static void hide_future(Engine *engine)
{
    LinesGame *const game = &engine->lines;
    game->rules.hand_fed = true;
    for (int i = game->rules.previews; i < MOST_PREVIEWS; i++)
        game->next[i] = TILE_NONE;
}

static bool shows_next(const Engine *engine)
{
    return engine->lines.rules.previews > 0;
}

static Move move_if_dropped(const Engine *engine)
{
    const LinesGame *const game = &engine->lines;
    const Piece piece = piece_dropped(game->piece, &game->board);
    const Spin spin = piece.y == game->piece.y ? game->falling.spin : SPIN_NONE;
    return (Move){.lines = {piece, spin, REVIEW_KEY_MS}};
}

static bool is_settling(const Engine *engine)
{
    return engine->lines.clearing_rows != 0;
}

static int danger(const Engine *engine)
{
    const BitStack stack = stack_of(&engine->lines.board);
    int sum = 0;
    for (int x = 0; x < BOARD_WIDTH; x++)
        sum += column_danger(rows_height(stack.columns[x]), x >= ENTRY_X - 1 && x <= ENTRY_X + 2);
    return sum;
}

static bool has_held(const Engine *engine)
{
    return engine->lines.hold_used;
}

/* Whether a move with hold may be suggested. A Move cannot express swapping for a piece of the same
 * kind. Holding into an empty hold uses up a preview, and one must be left to show what follows. */
static bool may_hold(const Engine *engine)
{
    const LinesGame *const game = &engine->lines;
    if (game->held != TILE_NONE)
        return game->held != game->piece.kind;
    return game->next[0] != game->piece.kind && game->next[1] != TILE_NONE;
}

const ReviewFamily lines_review = {
    .judge = judge,
    .appraise = appraise_piece,
    .excuses = excuses,
    .is_same_place = is_same_place,
    .hear = hear,
    .hide_future = hide_future,
    .shows_next = shows_next,
    .move_if_dropped = move_if_dropped,
    .is_settling = is_settling,
    .danger = danger,
    .garbage_in_a_row = 1,
    .has_held = has_held,
    .may_hold = may_hold,
};
