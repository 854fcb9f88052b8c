#include "lines_position.h"

#include "lines_shapes.h"

static bool locks_out_of_sight(PieceSpot spot, int lift)
{
    if (spot.y + lift < BOARD_VISIBLE_HEIGHT)
        return false;
    const Piece piece = spot_piece(spot);
    return piece_lowest_y(&piece) + lift >= BOARD_VISIBLE_HEIGHT;
}

static int headroom(const LinesPosition *position, EntryRule rule)
{
    const RowMask *const entry = &position->stack.columns[ENTRY_X - 1];
    const int height = rows_height(entry[0] | entry[1] | entry[2] | entry[3]);
    return (rule == ENTRY_HIGH ? HIGH_ENTRY_Y : ENTRY_Y + 1) - height - position->lift;
}

static int garbage_rows_filled(const LinesPosition *position, PieceSpot spot)
{
    if (position->garbage_rows == 0 || spot.y - LONGEST_ARM >= position->garbage_rows)
        return 0;
    return __builtin_popcount(stack_rows_filled_by(position->stack, spot) >>
                              (STACK_HEIGHT - position->garbage_rows));
}

LinesOutcome position_play(LinesPosition *position, Landing landing, Tile first,
                           const SearchRules *rules)
{
    const EntryRule entry = rules->landing.entry;
    const int dug = garbage_rows_filled(position, landing.spot);
    LinesOutcome outcome = {.lines = stack_place(&position->stack, landing.spot),
                            .fatal = entry == ENTRY_STANDARD &&
                                     locks_out_of_sight(landing.spot, position->lift)};
    if (landing.spot.kind != first)
        position->spare = first;
    if (outcome.lines) {
        const bool perfect = position->lift == 0 && stack_height(&position->stack) == 0;
        LineClear clear = {min_int(outcome.lines, PIECE_CELLS), (Spin)landing.spin,
                           .perfect = perfect, .has_garbage = dug > 0};
        streak_judge(&position->streak, &clear, rules->attacks);
        const int permille = PERMILLE + rules->margin_permille;
        outcome.attack = attack_total(clear_attack(&clear, rules->attacks, permille));
        position->garbage_rows = (uint8_t)(position->garbage_rows - dug);
        position->incoming = (uint8_t)max_int(position->incoming - outcome.attack, 0);
    } else {
        const int rising = min_int(position->incoming, MOST_RISING_LINES);
        position->streak.clears = 0;
        position->incoming = (uint8_t)(position->incoming - rising);
        position->lift = (uint8_t)(position->lift + rising);
    }
    outcome.headroom = headroom(position, entry);
    /* A blocked entry counts as a loss, although some kinds of piece might still fit. */
    const bool has_clutch = entry == ENTRY_HIGH && outcome.lines > 0;
    outcome.fatal |= outcome.headroom < 0 && !has_clutch;
    return outcome;
}

KindSet bag_kinds(const Bag *bag)
{
    KindSet kinds = 0;
    for (int i = 0; i < bag->left; i++)
        kinds |= 1U << bag->kinds[i];
    return kinds;
}

PieceQueue queue_seen(const Tile *kinds, int count, int shown, KindSet bag)
{
    PieceQueue queue = {.count = shown};
    for (int i = 0; i < shown; i++)
        queue.kinds[i] = kinds[i];
    for (int i = count - 1; i >= shown; i--)
        bag = bag_before_draw(bag, kinds[i]);
    if (__builtin_popcount(bag) == 1 && shown < LONGEST_QUEUE) {
        queue.kinds[queue.count++] = (Tile)__builtin_ctz(bag);
        bag = 0;
    }
    queue.bag = bag ? bag : EVERY_KIND;
    return queue;
}
