/* Compares one move with all that could have been played, tendency by tendency.
 *
 * Say that a pair went on a high third column, for a harm of 60. Of the moves that keep off that
 * column, the best does 45 less harm all told. The lapse then costs 45, and that move is the cure.
 * If every such move were worse all told, there would be no lapse. */
#include "review_tally.h"

enum { FEWEST_WASTED_KEYS = 2, WASTED_KEY_HARM = 6, LEAST_GAIN_BY_HOLD = 30 };

typedef struct {
    bool exists;
    int harm;
    Move move;
} BestMove;

static void consider(BestMove *best, Move move, int harm)
{
    if (!best->exists || harm < best->harm)
        *best = (BestMove){true, harm, move};
}

static int total_harm(const Appraisal *appraisal, TendencySet counted)
{
    int sum = appraisal->other_harm;
    for (TendencyKind kind = 0; kind < TENDENCY_KINDS; kind++)
        sum += counted >> kind & 1 ? appraisal->harm[kind] : 0;
    return sum;
}

typedef struct {
    BestMove cures[TENDENCY_KINDS];
    TendencySet possible; /* some move shows these */
    BestMove without_hold;
    BestMove same_place; /* its harm is the number of its keys */
} MoveOptions;

static MoveOptions try_every_move(const PlayedMove *played, TendencySet counted)
{
    const ReviewFamily *const family = review_family(&played->before);
    const Play seen = play_foreseen(&played->before);
    MoveOptions options = {0};
    for (AlternativeMove other = {0}; alternative_next(&other, &seen);) {
        if (ending_is_loss(other.after.engine.common.ending))
            continue;
        Appraisal appraisal = family->appraise(played, other.move);
        const int harm = total_harm(&appraisal, counted);
        if (family->is_same_place(other.move, played->move))
            consider(&options.same_place, played->move, other.keys);
        if (!other.holds) {
            consider(&options.without_hold, other.move, harm);
            appraisal.no_cure_for |= 1U << TENDENCY_HOLD_UNUSED;
        } else if (!played->was_held) {
            /* The player did not hold, so a move with hold is a cure only for that. */
            appraisal.no_cure_for |= ~(1U << TENDENCY_HOLD_UNUSED);
        }
        for (TendencyKind kind = 0; kind < TENDENCY_KINDS; kind++) {
            if (appraisal.harm[kind] > 0)
                options.possible |= 1U << kind;
            else if (!(appraisal.no_cure_for >> kind & 1))
                consider(&options.cures[kind], other.move, harm);
        }
    }
    return options;
}

/* Not steering and not holding are about which keys were pressed, so an appraisal of the field
 * cannot see them. */
static void add_harm_of_keys(Appraisal *own, const PlayedMove *played, const MoveOptions *options)
{
    const BestMove *const with_hold = &options->cures[TENDENCY_HOLD_UNUSED];
    const int gain_by_hold = options->without_hold.harm - with_hold->harm;
    if (!played->was_steered)
        own->harm[TENDENCY_UNSTEERED] = INT32_MAX; /* all that the best move would have gained */
    if (!played->was_held && options->without_hold.exists && gain_by_hold >= LEAST_GAIN_BY_HOLD)
        own->harm[TENDENCY_HOLD_UNUSED] = gain_by_hold;
}

static Lapse wasted_keys(const PlayedMove *played, const BestMove *same_place)
{
    const int wasted = played->excessive_keys - same_place->harm;
    const int cost =
        same_place->exists && wasted >= FEWEST_WASTED_KEYS ? WASTED_KEY_HARM * wasted : 0;
    return (Lapse){same_place->exists, cost, cost, played->move, wasted};
}

void lapses_find(Lapse lapses[TENDENCY_KINDS], const PlayedMove *played, TendencySet counted)
{
    const MoveOptions options = try_every_move(played, counted);
    Appraisal own = review_family(&played->before)->appraise(played, played->move);
    const int own_harm = total_harm(&own, counted);
    add_harm_of_keys(&own, played, &options);
    for (TendencyKind kind = 0; kind < TENDENCY_KINDS; kind++) {
        const BestMove *const cure = &options.cures[kind];
        const int regret = cure->exists ? max_int(own_harm - cure->harm, 0) : 0;
        const bool was_possible = options.possible >> kind & 1 || own.harm[kind] > 0;
        lapses[kind] = (Lapse){cure->exists && was_possible, min_int(own.harm[kind], regret),
                               regret, .better = cure->move};
    }
    lapses[TENDENCY_WASTED_KEYS] = wasted_keys(played, &options.same_place);
}

TendencySet tendencies_that_matter(ModeId mode)
{
    const bool is_race = modes[mode].ranking == RANK_BY_TIME;
    TendencySet counted = ~0U;
    if (is_race || mode == MODE_UNTIL_DAWN || mode == MODE_STAGE)
        counted &= ~(1U << TENDENCY_EARLY_POPS | 1U << TENDENCY_SINGLES);
    if (mode == MODE_MARATHON) /* no clock runs against the player */
        counted &= ~(1U << TENDENCY_WASTED_KEYS);
    return counted;
}
