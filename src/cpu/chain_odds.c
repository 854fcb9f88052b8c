#include "chain_odds.h"

enum {
    CERTAIN_CREDIT = 100 * FULL_CREDIT,
    ODDS_EFFORT = 6,      /* the time of one race_to_answer, in nodes */
    LEAST_ATTACK = 6,     /* in blocks. A smaller one is not worth a beam of its own. */
    TRIFLING_BLOCKS = 3,  /* so many need no answer */
    ATTACK_VALUE = 150,   /* for each block sent, in the evaluator's units */
    SMALLEST_MAIN = 2000, /* in points */
    /* On a roomy field a chain may be kept and made larger. On a crowded one it must be fired. */
    ROOMY_BLOCKS = 48,
    CROWDED_BLOCKS = 66,
};

/* In steps of a chain. */
static const float growth_a_pair = 0.12F;   /* that a chain has gained by the search's horizon */
static const float worth_of_a_pair = 0.05F; /* that has not been needed yet */
static const float cost_of_a_pair = 0.12F;  /* of time lost to splits and pops */
static const float cost_of_a_block = 0.05F; /* of garbage that has fallen */
static const float hopefulness = 0.5F;      /* a wide beam finds more than the rival's narrow one */

/* As shares of a chance. */
static const float doubt_a_pair = 0.004F; /* for each pair that is placed first */
static const float doubt_a_danger = 0.3F / 8000;
static const float attack_margin = 0.05F; /* that an unprovoked small attack must gain */

static float clamped(float value, float least, float most)
{
    return value < least ? least : value > most ? most : value;
}

static int sent_to_rival(const RaceTerms *race, int blocks)
{
    return blocks * race->rival->racer->garbage_percent / 100;
}

/* The chance of winning if the player fires this chain, and builds again with what is left. */
static float chance_if_fired(const ChainBeam *beam, const ChainNode *node, const FiredChain *fired)
{
    const RaceTerms *const race = &beam->input.race;
    /* Most of a chain's points come in its last steps. */
    const int price = racer_price_at(race->racer, (fired->locked_at + 3 * fired->ends_at) / 4);
    const int surplus = fired->points / price - fired->garbage_due;
    const int garbage = bits_count(planes_garbage(&node->board)) - node->garbage_fallen;
    Prospect own;
    prospect_after_chain(&own, race->racer, fired->ends_at, bits_count(node->board.coloured),
                         garbage);
    own.saved_points = node->saved_points;
    if (surplus < 0)
        return race_to_answer(&own, (Volley){-surplus, race->held.falls_at}, race->rival);
    const Volley volley = {sent_to_rival(race, surplus), fired->ends_at};
    return 1 - race_to_answer(race->rival, volley, &own);
}

/* The chance of winning if the player keeps this chain unfired, and goes on building. */
static float chance_if_kept(const ChainBeam *beam, const ChainNode *node, const FiredChain *fired)
{
    const ChainSearchInput *const input = &beam->input;
    const RaceTerms *const race = &input->race;
    const float pair_time = (float)beam->pace.usual_pair;
    const float size =
        racer_size_of(race->racer, fired->points) - cost_of_a_block * (float)node->garbage_fallen;
    const Millis horizon = race->free_at + input->depth * beam->pace.usual_pair;
    const float pairs_left = (float)(input->depth - beam->depth);
    Prospect own;
    if (fired->garbage_due > 0) {
        /* An answer that is needed within the horizon must be found by the search itself. */
        if (race->held.falls_at < horizon || fired->locked_at >= race->held.falls_at)
            return 0;
        prospect_begin(&own, race->racer, fired->locked_at, size - growth_a_pair * pairs_left,
                       fired->blocks_before);
        return race_to_answer(&own, (Volley){fired->garbage_due, race->held.falls_at}, race->rival);
    }

    const float pairs_taken = (float)(fired->locked_at - race->free_at) / pair_time;
    const float lead = size - prospect_size_at(race->rival, horizon) +
                       worth_of_a_pair * pairs_left -
                       cost_of_a_pair * (pairs_taken - (float)beam->depth) - hopefulness;
    const Volley sent = node->sent;
    if (sent.blocks == 0)
        return race_with_lead(lead);
    /* When its small attack lands, it is taken to have the same lead as at the horizon. */
    const float size_then = prospect_size_at(race->rival, sent.falls_at) + lead;
    const int placed_since = (int)(2 * (pairs_taken - (float)sent.falls_at / pair_time));
    prospect_begin(&own, race->racer, sent.falls_at, clamped(size_then, 0, MOST_CHAIN_STEPS),
                   fired->blocks_before - placed_since);
    return 1 - race_to_answer(race->rival, sent, &own) -
           (input->threat.blocks == 0 ? attack_margin : 0);
}

/* For a chain that comes after the first move. The player can still choose to fire or keep it. */
static float chance_with_choice(const ChainBeam *beam, const ChainNode *node,
                                const FiredChain *fired)
{
    const bool is_threatened = fired->garbage_due > 0, has_attacked = node->sent.blocks > 0;
    const float room = (float)(CROWDED_BLOCKS - beam->blocks) / (CROWDED_BLOCKS - ROOMY_BLOCKS);
    const float can_keep = is_threatened || has_attacked ? 1 : clamped(room, 0, 1);
    float chance = has_attacked ? 0 : chance_if_fired(beam, node, fired);
    const float gain = can_keep > 0 ? chance_if_kept(beam, node, fired) - chance : 0;
    /* Past the known pairs the rival's field is a guess, so a chance to fire is not trusted. */
    const bool is_imagined = beam->depth >= beam->input.known_pairs && !is_threatened;
    if (gain > 0 || is_imagined)
        chance += can_keep * gain;
    const int doubtful_pairs = beam->depth + (is_threatened ? max_int(beam->depth - 2, 0) : 0);
    return chance *
           (1 - doubt_a_pair * (float)doubtful_pairs - doubt_a_danger * (float)node->danger);
}

static void credit_fired(ChainBeam *beam, const ChainNode *node, const FiredChain *fired)
{
    const bool at_once = beam->depth == 0;
    const float chance =
        at_once ? chance_if_fired(beam, node, fired) : chance_with_choice(beam, node, fired);
    const int credit = (int)(chance * CERTAIN_CREDIT);
    beam_give_credit(beam, node->first_moves, credit);
    if (at_once)
        beam->race.credit_for_firing[__builtin_ctz(node->first_moves)] = credit;
    beam->other_effort += ODDS_EFFORT;
}

/* A small chain counts as used if it answers the threat, or attacks with a pair that is known. */
static void note_small_chain(const ChainBeam *beam, ChainNode *node, const FiredChain *fired)
{
    const ChainSearchInput *const input = &beam->input;
    const int surplus = fired->points / input->points_per_block - fired->garbage_due;
    node->used_small_chain = fired->garbage_due > TRIFLING_BLOCKS
                                 ? surplus >= -TRIFLING_BLOCKS
                                 : surplus >= LEAST_ATTACK && beam->depth < input->known_pairs;
    if (!node->used_small_chain)
        return;
    node->sent = (Volley){sent_to_rival(&input->race, max_int(surplus, 0)), fired->ends_at};
    node->path_value += min_int(node->sent.blocks, LARGEST_GARBAGE_FALL) * ATTACK_VALUE;
}

static void raise_from(int points_by_pair[PROSPECT_PAIRS], int pair, int points)
{
    for (; pair < PROSPECT_PAIRS && points_by_pair[pair] < points; pair++)
        points_by_pair[pair] = points;
}

bool odds_judge_fired(ChainBeam *beam, ChainNode *node, const FiredChain *fired)
{
    const ChainSearchInput *const input = &beam->input;
    const RaceTerms *const race = &input->race;
    const int pair =
        min_int((fired->locked_at - race->free_at) / beam->pace.usual_pair, PROSPECT_PAIRS - 1);
    /* A rival who is being read must first cancel what is in its own tray. */
    const int points =
        fired->points - (race->rival ? 0 : fired->garbage_due * input->points_per_block);
    const bool is_small = 5 * planes_count_blocks(&node->board) >= 3 * fired->blocks_before;
    raise_from(beam->future.most_points, pair, points);
    if (is_small)
        raise_from(beam->future.small_points, pair, points);
    beam->most_points = max_int(beam->most_points, fired->points);

    /* Judging is slow, and a chain far smaller than another of the same moment is never the
     * best. */
    if (race->rival && (beam->depth == 0 || 3 * points >= beam->future.most_points[pair]))
        credit_fired(beam, node, fired);
    if (race->rival && race->small_chain_width > 0 && is_small && !node->used_small_chain)
        note_small_chain(beam, node, fired);
    return beam->depth > 0 && fired->points > SMALLEST_MAIN &&
           2 * bits_count(node->board.coloured) < fired->blocks_before;
}

void odds_end_future(ChainBeam *beam)
{
    const Racer *const racer = beam->input.race.racer;
    int best = 0;
    for (int i = 0; i < PLACEMENTS_OF_ANY_SHAPE; i++)
        best = max_int(best, beam->future.credit[i]);
    beam->race.best_credit += best;
    for (int i = 0; i < PROSPECT_PAIRS; i++) {
        beam->race.sizes[i] += racer_size_of(racer, beam->future.most_points[i]);
        beam->race.small_sizes[i] += racer_size_of(racer, beam->future.small_points[i]);
    }
}

/* A first move that fires has its exact credit. One that builds is underrated, since the beam drops
 * many of its lines, so it is raised 30% of the way to each future's best. */
int64_t odds_total_credit(const ChainBeam *beam, int placement)
{
    const int64_t total = beam->total_credit[placement];
    const bool fires =
        total <= (int64_t)beam->race.credit_for_firing[placement] * beam->futures_done;
    return fires ? total : total + (beam->race.best_credit - total) * 3 / 10;
}

void odds_prospect(const ChainBeam *beam, Prospect *prospect)
{
    const ChainSearchInput *const input = &beam->input;
    const int blocks = beam->blocks + 2 * input->depth + input->threat.blocks;
    prospect_begin(prospect, input->race.racer, input->race.free_at, 0, blocks);
    prospect->pairs = input->depth + 1;
    for (int i = 0; i < prospect->pairs; i++) {
        prospect->sizes[i] = beam->race.sizes[i] / (float)beam->futures_done;
        prospect->small_sizes[i] = beam->race.small_sizes[i] / (float)beam->futures_done;
    }
    const int rows = FIELD_VISIBLE_HEIGHT - field_fatal_height(&input->field, input->fatal_columns);
    prospect->headroom = FIELD_WIDTH * rows - input->threat.blocks;
}
