/* Counts a game's lapses, names the tendencies that cost most, and decides whether to praise. */
#include "review_tally.h"

#include "otoshimono/chain_search.h"

enum {
    BUILT_STEPS = 3, /* shorter chains happen by accident */
    LONG_STEPS = 4,
    LEAST_COST_A_PIECE = 1,
    UNSTEERED_PERCENT = 33, /* good players leave about one piece in ten where it enters */
    HELD_PERCENT = 3,
};

/* Everyone lapses now and then. A lapse becomes a tendency when it was made at least `times` times,
 * and in at least `percent` of the moves that could have made or avoided it. One that
 * `may_be_style` needs twice that share if the player makes long chains or big clears. Holes thus
 * need 8%, or 16% from a player of T-spins. tests/bench/review_quality.c shows what a change here
 * does. */
static const struct {
    uint8_t times, percent;
    bool may_be_style;
} thresholds[TENDENCY_KINDS] = {
    [TENDENCY_UNSTEERED] = {4, 0, false},
    [TENDENCY_THIRD_COLUMN] = {3, 15, true},
    [TENDENCY_COLOURS_APART] = {4, 15, true},
    [TENDENCY_EARLY_POPS] = {4, 35, false},
    [TENDENCY_TOWERS] = {4, 20, true},
    [TENDENCY_GARBAGE_UNDUG] = {4, 35, true},
    [TENDENCY_ATTACKS_UNANSWERED] = {2, 50, false},
    [TENDENCY_HOLES] = {4, 8, true},
    [TENDENCY_PEAKS] = {4, 12, true},
    [TENDENCY_WELLS] = {4, 8, false},
    [TENDENCY_SINGLES] = {5, 40, false},
    [TENDENCY_HOLD_UNUSED] = {4, 0, false},
    [TENDENCY_WASTED_KEYS] = {6, 20, false},
};

static bool is_share(int part, int whole, int percent)
{
    return INT64_C(100) * part >= (int64_t)percent * whole;
}

static void count_lapse(TendencyTally *tally, const Lapse *lapse, const PlayedMove *played)
{
    tally->lapses++;
    tally->cost += lapse->cost;
    /* The best example costs much, and has little else wrong with it. The move that lost the
     * game is listed anyway, and comes too late to teach much. */
    const int clarity = 1 + (played->lost ? 0 : lapse->cost * lapse->cost / lapse->regret);
    if (clarity > tally->example_clarity) {
        tally->example_clarity = clarity;
        tally->example_wasted_keys = lapse->wasted_keys;
        tally->example = compared_with(played, lapse->better);
    }
}

void tally_add(LapseTally *tally, MoveWindow window, TendencySet counted)
{
    const PlayedMove *const played = &window.moves[0];
    const ReviewFamily *const family = review_family(&played->before);
    const TendencySet excused = family->excuses(window);
    Lapse lapses[TENDENCY_KINDS];
    lapses_find(lapses, played, counted);
    for (TendencyKind kind = 0; kind < TENDENCY_KINDS; kind++) {
        if (thresholds[kind].may_be_style && !window_is_conclusive(window, WINDOW_MOVES))
            continue;
        tally->of[kind].choices += lapses[kind].had_choice;
        if (lapses[kind].cost > 0 && (counted & ~excused) >> kind & 1)
            count_lapse(&tally->of[kind], &lapses[kind], played);
    }
    tally->pieces++;
    tally->has_lost |= played->lost;
    tally->unsteered += !played->was_steered;
    tally->held += played->was_held;
    tally->tidy += family->appraise(played, played->move).is_tidy || excused >> TENDENCY_HOLES & 1;
    tally->longest_chain = max_int(tally->longest_chain, played->steps);
    tally->pops += played->steps;
    tally->chained_pops += played->steps >= BUILT_STEPS ? played->steps : 0;
}

void tally_add_on_seed(LapseTally *tally, const PlayedMove *played)
{
    tally->pieces_on_seeds++;
    tally->seeds += played->chain_ended || played->lost;
    tally->whole_seeds +=
        played->chain_ended && played->steps >= played->before.engine.chains.fever.seed_steps;
}

static bool is_tendency(const LapseTally *tally, TendencyKind kind, bool style_works)
{
    const TendencyTally *const own = &tally->of[kind];
    if (kind == TENDENCY_UNSTEERED && !is_share(tally->unsteered, tally->pieces, UNSTEERED_PERCENT))
        return false;
    /* In a short game that was not lost, odd moves may have been the start of a plan. */
    if (kind != TENDENCY_UNSTEERED && tally->pieces < FEWEST_PIECES_TO_PRAISE && !tally->has_lost)
        return false;
    if (kind == TENDENCY_HOLD_UNUSED && is_share(tally->held, tally->pieces, HELD_PERCENT))
        return false;
    const int percent =
        thresholds[kind].percent * (style_works && thresholds[kind].may_be_style ? 2 : 1);
    return own->lapses >= thresholds[kind].times && is_share(own->lapses, own->choices, percent) &&
           own->cost >= (int64_t)LEAST_COST_A_PIECE * tally->pieces;
}

static Tendency tendency_of(const LapseTally *tally, TendencyKind kind)
{
    const TendencyTally *const own = &tally->of[kind];
    return (Tendency){kind, kind == TENDENCY_UNSTEERED ? tally->unsteered : own->lapses,
                      own->example, own->example_wasted_keys};
}

static void name_tendencies(const LapseTally *tally, bool style_works, Findings *findings)
{
    TendencySet named = 0;
    for (findings->tendency_count = 0; findings->tendency_count < MOST_TENDENCIES;) {
        TendencyKind worst = TENDENCY_KINDS;
        for (TendencyKind kind = 0; kind < TENDENCY_KINDS; kind++)
            if (!(named >> kind & 1) && is_tendency(tally, kind, style_works) &&
                (worst == TENDENCY_KINDS || tally->of[kind].cost > tally->of[worst].cost))
                worst = kind;
        if (worst == TENDENCY_KINDS)
            return;
        named |= 1U << worst;
        findings->tendencies[findings->tendency_count++] = tendency_of(tally, worst);
    }
}

/* One lucky chain is not enough: half of all that popped must have gone in chains. */
static ReviewSummary praise_for_pairs(const LapseTally *tally, const Play *play)
{
    enum { CHAINED_PERCENT = 50, STEADY_PERCENT = 80 };
    if (tally->longest_chain >= LONG_STEPS &&
        is_share(tally->chained_pops, tally->pops, CHAINED_PERCENT))
        return (ReviewSummary){SUMMARY_LONG_CHAINS, tally->longest_chain, 0};
    if (play->engine.common.ending == ENDING_GOAL &&
        is_share(tally->tidy, tally->pieces, STEADY_PERCENT))
        return (ReviewSummary){SUMMARY_STEADY_PAIRS, tally->tidy, tally->pieces};
    return (ReviewSummary){.kind = SUMMARY_UNREMARKABLE};
}

static ReviewSummary praise_for_pieces(const LapseTally *tally, const Play *play)
{
    enum { FEWEST_LINES = 8, BIG_PERCENT = 33, CLEAN_PERCENT = 95 };
    const int lines = play->stats.lines, big = lines_in_big_clears(&play->stats);
    if (lines >= FEWEST_LINES && is_share(big, lines, BIG_PERCENT))
        return (ReviewSummary){SUMMARY_BIG_CLEARS, big, lines};
    if (lines >= FEWEST_LINES && is_share(tally->tidy, tally->pieces, CLEAN_PERCENT))
        return (ReviewSummary){SUMMARY_CLEAN_STACK, tally->tidy, tally->pieces};
    return (ReviewSummary){.kind = SUMMARY_UNREMARKABLE};
}

enum { FEWEST_SEEDS_TO_PRAISE = 3 };

/* A seed chain or two that went well call for neither praise nor advice. */
static bool seeds_are_telling(const LapseTally *tally)
{
    return tally->seeds >= FEWEST_SEEDS_TO_PRAISE || tally->whole_seeds < tally->seeds;
}

static ReviewSummary summary_of_seeds(const LapseTally *tally)
{
    enum { WHOLE_PERCENT = 80 };
    const bool is_praised = tally->seeds >= FEWEST_SEEDS_TO_PRAISE &&
                            is_share(tally->whole_seeds, tally->seeds, WHOLE_PERCENT);
    return (ReviewSummary){is_praised ? SUMMARY_WHOLE_SEEDS : SUMMARY_SEEDS, tally->whole_seeds,
                           tally->seeds};
}

/* A game may stop while its first chain is still being built. */
static bool has_unfired_chain(const Play *play)
{
    const ChainGame *const game = &play->engine.chains;
    return play_family(play) == FAMILY_CHAINS && !ending_is_loss(game->common.ending) &&
           !game->fever.is_on &&
           chain_potential(&game->field, &game->rules.pop).steps >= LONG_STEPS;
}

void tally_conclude(const LapseTally *tally, const Play *play, Findings *findings)
{
    const ReviewSummary praise = play_family(play) == FAMILY_CHAINS
                                     ? praise_for_pairs(tally, play)
                                     : praise_for_pieces(tally, play);
    const bool style_works = praise.kind == SUMMARY_LONG_CHAINS ||
                             praise.kind == SUMMARY_BIG_CLEARS || has_unfired_chain(play);
    name_tendencies(tally, style_works, findings);
    findings->pieces = tally->pieces;
    if (findings->tendency_count > 0)
        findings->summary = (ReviewSummary){.kind = SUMMARY_TENDENCIES};
    else if (seeds_are_telling(tally))
        findings->summary = summary_of_seeds(tally);
    else if (tally->pieces + tally->pieces_on_seeds < FEWEST_PIECES_TO_PRAISE)
        findings->summary = (ReviewSummary){.kind = SUMMARY_TOO_SHORT};
    else
        findings->summary = praise;
}
