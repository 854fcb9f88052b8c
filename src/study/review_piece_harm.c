/* What the placing of one piece does to a Lines stack, tendency by tendency. */
#include "review_judge.h"
#include "review_stack.h"

enum {
    PEAK_ROWS = 4, /* above the average column */
    WELL_ROWS = 3, /* only an I fills a well this deep */
    ROOMY_HEIGHT = 10,
};

enum {
    HOLE_HARM = 60,
    FURTHER_HOLE_HARM = 15,
    PEAK_HARM = 8, /* for each row above the average column */
    WELL_HARM = 4, /* for each row of every well */
    SINGLE_HARM = 30,
    STEP_HARM = 3,
    ROW_HARM = 3,
    LINE_GOOD = 4, /* times the square of the lines */
};

typedef struct {
    int heights_sum, covered_cells;
    int wells, well_rows;
} StackSurvey;

static int column_height(const BitStack *stack, int x)
{
    return x < 0 || x >= BOARD_WIDTH ? STACK_HEIGHT : rows_height(stack->columns[x]);
}

static StackSurvey survey(const BitStack *stack)
{
    StackSurvey found = {0};
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const int height = column_height(stack, x);
        const int depth =
            min_int(column_height(stack, x - 1), column_height(stack, x + 1)) - height;
        found.heights_sum += height;
        found.covered_cells += __builtin_popcount(covered(stack->columns[x]));
        if (depth >= WELL_ROWS) {
            found.wells++;
            found.well_rows += depth;
        }
    }
    return found;
}

/* A single is a waste only if there was no need of it: for room, for digging, under attack, or
 * to release a Surge. */
static bool may_build(const LinesGame *game, const BitStack *stack, const StackSurvey *before)
{
    return stack_height(stack) <= ROOMY_HEIGHT && before->covered_cells == 0 &&
           garbage_total(&game->common.incoming, NEVER) == 0 && lines_game_surge(game) == 0;
}

Appraisal appraise_piece(const PlayedMove *played, Move move)
{
    const LinesGame *const game = &played->before.engine.lines;
    const Piece *const piece = &move.lines.piece;
    const BitStack stack = stack_of(&game->board), alone = with_piece((BitStack){0}, piece);
    const BitStack new_holes = holes_made(&stack, piece);
    BitStack placed = with_piece(stack, piece);
    const int lines = remove_full_rows(&placed), holes = cell_count(&new_holes);

    const StackSurvey before = survey(&stack), after = survey(&placed);
    const int above_average = stack_height(&alone) - lines - after.heights_sum / BOARD_WIDTH;
    Appraisal appraisal = {.other_harm = STEP_HARM * roughness(&placed) +
                                         ROW_HARM * piece_lowest_y(piece) -
                                         LINE_GOOD * lines * lines,
                           .is_tidy = holes == 0};
    if (holes > 0) {
        appraisal.harm[TENDENCY_HOLES] = HOLE_HARM + FURTHER_HOLE_HARM * (holes - 1);
        appraisal.no_cure_for = ~0U; /* it would go against other advice */
    }
    if (above_average > PEAK_ROWS)
        appraisal.harm[TENDENCY_PEAKS] = PEAK_HARM * above_average;
    if (after.wells > 1 && after.well_rows > before.well_rows)
        appraisal.harm[TENDENCY_WELLS] = WELL_HARM * after.well_rows;
    if (lines == 1 && move.lines.spin == SPIN_NONE && may_build(game, &stack, &before))
        appraisal.harm[TENDENCY_SINGLES] = SINGLE_HARM;
    return appraisal;
}
