#include "chain_race.h"

#include "chain_outlook.h"

enum {
    MOMENTS = 6,           /* at which an answer is tried, from at once to the last */
    USABLE_CELLS = 76,     /* the others keep the entry clear */
    MOST_USEFUL_LEFT = 24, /* of the blocks that a chain leaves */
    HARMLESS_BLOCKS = 4,   /* an answer may fall so far short */
    BURYING_BLOCKS = 50,   /* so much garbage puts a whole chain out of reach */
    PAIRS_TO_FULL_DOUBT = 12,
    PAIRS_TO_GET_READY = 8,
    DOUBLING_BLOCKS = 11, /* among so much garbage, each row costs twice as much */
};

/* In steps of a chain. They were fitted to the outcomes of rounds that the CPU played itself. */
static const float clear_lead = 4;         /* wins 85 rounds in 100 */
static const float doubt_now = 0.6F;       /* of a size that has been read */
static const float doubt_later = 1.1F;     /* added to that by PAIRS_TO_FULL_DOUBT */
static const float cost_of_a_row = 0.95F;  /* of garbage on the field */
static const float cost_of_a_parry = 1.7F; /* for each step of a small answer */
static const float cost_of_answering = 2;  /* with the main chain, beyond what that cancels */

static float smaller(float a, float b)
{
    return a < b ? a : b;
}

static float larger(float a, float b)
{
    return a > b ? a : b;
}

/* An S from 0 to 1: 0.5 at 0, 0.85 at 1 and 0.95 at 2. Its tails are long, so that of two hopeless
 * moves the less hopeless still scores more. */
static float s_curve(float x)
{
    return 0.5F + 0.5F * x / _mm_cvtss_f32(_mm_sqrt_ss(_mm_set_ss(1 + x * x)));
}

Racer racer_of(const Play *play, CpuTempo tempo, Millis round_time, int garbage_percent)
{
    const ChainRules *const rules = &play->engine.chains.rules;
    Racer racer = {
        .pace = pace_of(rules, tempo),
        .blocks_a_step = (float)(rules->pop.minimum_chain * (rules->colours + 1)) / 4.2F,
        .price = play->attacker.price,
        .round_time = round_time,
        .garbage_percent = garbage_percent,
    };
    for (int steps = 1; steps <= MOST_CHAIN_STEPS; steps++)
        racer.plain_points[steps] = plain_chain_points(steps, &rules->pop);
    return racer;
}

int racer_price_at(const Racer *racer, Millis time)
{
    return price_at(racer->price, racer->round_time + time);
}

float racer_size_of(const Racer *racer, int points)
{
    const int *const plain = racer->plain_points;
    int steps = 0;
    while (steps + 1 < MOST_CHAIN_STEPS && plain[steps + 1] < points)
        steps++;
    return (float)steps +
           (float)max_int(points - plain[steps], 0) / (float)(plain[steps + 1] - plain[steps]);
}

static int points_of_size(const Racer *racer, float size)
{
    const int steps = clamp_int((int)size, 0, MOST_CHAIN_STEPS - 1);
    const int *const plain = &racer->plain_points[steps];
    return plain[0] + (int)(smaller(size - (float)steps, 1) * (float)(plain[1] - plain[0]));
}

/* A real chain pops some large groups, so it has fewer steps than its size. */
static Millis time_of_size(const Racer *racer, float size)
{
    return racer->pace.last_step + (Millis)(larger(0.93F * size - 1, 0) * (float)racer->pace.step);
}

void prospect_begin(Prospect *prospect, const Racer *racer, Millis free_at, float size, int blocks)
{
    prospect->racer = racer;
    prospect->free_at = free_at;
    prospect->sizes[0] = size;
    prospect->small_sizes[0] = 0;
    prospect->pairs = 1;
    prospect->room_to_grow = (float)max_int(USABLE_CELLS - blocks, 0) / racer->blocks_a_step;
    prospect->saved_points = 0;
    prospect->headroom = FIELD_WIDTH * FIELD_VISIBLE_HEIGHT - blocks;
}

void prospect_after_chain(Prospect *prospect, const Racer *racer, Millis free_at, int blocks,
                          int garbage)
{
    /* They were not placed for the next chain, so most of them are of no use to it. */
    const float useful = 0.4F * (float)min_int(blocks, MOST_USEFUL_LEFT);
    const float buried = cost_of_a_row * (float)max_int(garbage, 0) / FIELD_WIDTH;
    prospect_begin(prospect, racer, free_at, useful / racer->blocks_a_step - buried, blocks);
    prospect->headroom -= garbage;
}

static float pairs_by(const Prospect *prospect, Millis time)
{
    return (float)max_int(time - prospect->free_at, 0) / (float)prospect->racer->pace.usual_pair;
}

float prospect_size_at(const Prospect *prospect, Millis time)
{
    const float pairs = pairs_by(prospect, time);
    const int whole = (int)pairs, last = prospect->pairs - 1;
    const float *const sizes = prospect->sizes;
    if (whole < last)
        return sizes[whole] + (pairs - (float)whole) * (sizes[whole + 1] - sizes[whole]);
    const float growth = 2 * (pairs - (float)last) / prospect->racer->blocks_a_step;
    /* A full field still gains a little, by popping what is in the way. */
    const float polish = smaller(larger(growth - prospect->room_to_grow, 0), 8) / 8;
    return sizes[last] + smaller(growth, prospect->room_to_grow) + polish;
}

float race_with_lead(float lead)
{
    return s_curve(lead / clear_lead);
}

/* What a defender can do by firing at one moment. */
typedef struct {
    float size, needed; /* of its chain, and of one that would just cancel the volley */
    float chance;       /* that it really has one that large by then */
    int price;
} Answer;

static Answer answer_at(const Prospect *defender, int blocks, Millis time)
{
    const Racer *const racer = defender->racer;
    const float size = prospect_size_at(defender, time);
    const int price = racer_price_at(racer, time + time_of_size(racer, size) * 3 / 4);
    const float needed =
        racer_size_of(racer, (blocks - HARMLESS_BLOCKS) * price - defender->saved_points);
    const float doubt =
        doubt_now + doubt_later * smaller(pairs_by(defender, time) / PAIRS_TO_FULL_DOUBT, 1);
    return (Answer){size, needed, s_curve((size - needed) / doubt), price};
}

/* The sizes are compared some pairs later, since a large chain may not be ready to fire yet. */
static float lead_after(const Prospect *own, const Prospect *other, Millis time)
{
    const Millis later = time + PAIRS_TO_GET_READY * own->racer->pace.usual_pair;
    return prospect_size_at(own, later) - prospect_size_at(other, later);
}

static float chance_by_taking(const Prospect *defender, Volley volley, const Prospect *attacker)
{
    const float blocks = (float)volley.blocks, rows = blocks / FIELD_WIDTH;
    volley.falls_at = max_int(volley.falls_at, defender->free_at);
    const float size = prospect_size_at(defender, volley.falls_at);
    const float lost = cost_of_a_row * rows * (1 + blocks / DOUBLING_BLOCKS) +
                       size * smaller(blocks / BURYING_BLOCKS, 1);
    const float lives = s_curve((float)(defender->headroom - volley.blocks) / 3);
    return lives * race_with_lead(lead_after(defender, attacker, volley.falls_at) - lost);
}

/* For a defender who answers at the last moment. The exchange is followed no further, so whatever
 * the answer has to spare counts as a lead. */
static float chance_at_last(const Prospect *defender, Volley volley, const Prospect *attacker)
{
    volley.falls_at = max_int(volley.falls_at, defender->free_at);
    const Answer answer = answer_at(defender, volley.blocks, volley.falls_at);
    const float lead = larger(answer.size - answer.needed, 0) -
                       cost_of_answering * smaller(answer.needed / 6, 1) -
                       prospect_size_at(attacker, volley.falls_at);
    const float taking = chance_by_taking(defender, volley, attacker);
    return taking + answer.chance * larger(race_with_lead(lead) - taking, 0);
}

/* For a defender who does have an answer at this time, and fires it. */
static float chance_by_firing(const Prospect *defender, Answer answer, int blocks, Millis time,
                              const Prospect *attacker)
{
    enum { USUAL_BLOCKS_LEFT = 7 };
    const Racer *const racer = defender->racer;
    /* Where it was unlikely to have one, the answer is only just large enough. */
    const float size = larger(answer.size, answer.needed) +
                       0.5F * smaller(answer.chance, 1 - answer.chance) + 0.15F;
    const int surplus =
        (points_of_size(racer, size) + defender->saved_points) / answer.price - blocks;
    const Volley back = {max_int(surplus, 0) * attacker->racer->garbage_percent / 100,
                         time + time_of_size(racer, size)};
    Prospect afresh;
    prospect_after_chain(&afresh, racer, back.falls_at, USUAL_BLOCKS_LEFT, 0);
    return 1 - chance_at_last(attacker, back, &afresh);
}

/* The better of letting the volley fall, and cancelling it with a small chain if it has one. */
static float chance_keeping_main(const Prospect *defender, Volley volley, const Prospect *attacker)
{
    const float taking = chance_by_taking(defender, volley, attacker);
    if (defender->pairs == 1)
        return taking;
    const Millis time = max_int(volley.falls_at, defender->free_at);
    const float needed = answer_at(defender, volley.blocks, time).needed;
    const int pair = min_int((int)pairs_by(defender, time), defender->pairs - 1);
    const float has_parry = s_curve(2 * (defender->small_sizes[pair] - needed));
    const float lead = lead_after(defender, attacker, time) - cost_of_a_parry * larger(needed, 1);
    return taking + has_parry * larger(race_with_lead(lead) - taking, 0);
}

float race_to_answer(const Prospect *defender, Volley volley, const Prospect *attacker)
{
    const Millis time_left = max_int(volley.falls_at - defender->free_at, 0);
    const int moments = min_int(MOMENTS, 1 + time_left / defender->racer->pace.usual_pair);
    /* From the last moment back. A defender who has an answer by one moment has one at the later
     * ones too, and picks the best of them. */
    float best = chance_keeping_main(defender, volley, attacker), ready = 1;
    float chance = best;
    for (int i = 0; i < moments; i++) {
        const Millis time = defender->free_at + time_left - time_left * i / max_int(moments - 1, 1);
        const Answer answer = answer_at(defender, volley.blocks, time);
        const float gain = chance_by_firing(defender, answer, volley.blocks, time, attacker) - best;
        ready = smaller(ready, answer.chance);
        chance += ready * larger(gain, 0);
        best += larger(gain, 0);
    }
    return chance;
}
