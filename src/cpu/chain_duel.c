#include "chain_duel.h"

#include "chain_odds.h"

enum {
    BLOCKS_TO_FORESEE = 86, /* a full field, and some that pop on the way */
    SHALLOWEST = 8,
    DEEPEST = 15,
    DEEPEST_READING = 12,
    READING_FUTURES = 3,
    /* A beam's width times its depth, for each unit of the level's width. */
    AREA = 28,
    READING_AREA = 4,
    MOST_EFFORT = 600000,
    USUAL_COLOURS = 4,
    CAUTION = 10,
    SAFETY_MS = 40, /* an answer must lock so long before the garbage comes */
};

static void count_attack(void *sent, const Play *play, const Event *event)
{
    (void)play;
    if (event->kind == EVENT_ATTACKED)
        *(int *)sent += event->count;
}

/* Plays on until the side has a pair in hand, and returns the garbage that it sends by then. */
static int play_to_next_pair(Play *play)
{
    int sent = 0;
    while (play_is_playing_out(play))
        play_advance(play, play_deadline(play), (Listener){count_attack, &sent});
    return sent;
}

bool duel_is_on(const Match *match, int side)
{
    int playing = 0;
    for (int each = 0; each < match->setup.side_count; each++)
        playing += !play_is_over(&match->plays[each]);
    const Play *const own = &match->plays[side];
    Play rival = match->plays[own->attacker.target];
    if (playing != 2 || own->attacker.target == side || play_is_over(&rival) ||
        setup_is_mixed(&match->setup))
        return false;
    play_to_next_pair(&rival); /* its chain may be filling its gauge */
    return !own->engine.chains.fever.is_on && !rival.engine.chains.fever.is_on;
}

/* Each position takes longer with more colours, so there are fewer of them. */
static int for_colours(int amount, int colours)
{
    return amount * USUAL_COLOURS / max_int(colours, USUAL_COLOURS);
}

static int all_clear_points(const Play *play)
{
    return games[play->game].all_clear_adds_garbage * ALL_CLEAR_GARBAGE * play_block_price(play);
}

/* A fuller field needs fewer pairs to fill it, so its beam is shallower and wider. */
static void set_size(ChainSearchInput *input, int deepest, int area)
{
    const FieldPlanes board = planes_of(&input->field);
    const int pairs = (BLOCKS_TO_FORESEE - planes_count_blocks(&board)) / 2;
    input->depth = clamp_int(pairs, SHALLOWEST, deepest);
    input->width = min_int(for_colours(area, input->colours) / input->depth, WIDEST_BEAM);
}

/* Lines that have used a small chain get a fifth of the width, or three fifths when such a chain
 * could answer the threat. */
static void share_width(ChainSearchInput *input)
{
    const bool can_parry = input->threat.blocks > 3 && input->threat.blocks < 90;
    input->race.small_chain_width = input->width * (can_parry ? 3 : 1) / 5;
    input->width -= input->race.small_chain_width * 2 / 3;
}

/* `rival` has been played on to its next pair. */
static ChainSearchInput reading_of(const ChainDuel *duel, const Play *rival, int known_pairs,
                                   const ChainSearchInput *level)
{
    const Racer *const racer = &duel->rival_racer;
    ChainSearchInput input = search_input_of(rival, racer->pace.usual_pair);
    const FieldPlanes board = planes_of(&input.field);
    input.known_pairs = known_pairs;
    input.first_moves = play_is_over(rival)
                            ? 1U << placement_of(&(Pair){.x = FATAL_X})
                            : planes_placements_of(&board, input.queue[0].shape, input.colours);
    input.threat = (GarbageThreat){garbage_total(&rival->engine.common.incoming, NEVER), 1};
    input.points_per_block = play_block_price(rival);
    input.saved_points =
        rival->attacker.points + rival->attacker.all_clear * all_clear_points(rival);
    input.race = (RaceTerms){racer, .free_at = max_int(rival->now - racer->round_time, 0),
                             .all_clear_points = all_clear_points(rival)};
    input.params = level->params;
    input.caution = CAUTION;
    input.futures = min_int(READING_FUTURES, level->futures);
    set_size(&input, DEEPEST_READING, READING_AREA * level->width);
    return input;
}

void duel_begin(ChainDuel *duel, const ChainSearchInput *input, const Match *match, int side,
                CpuTempo tempo)
{
    const Play *const play = &match->plays[side];
    const Side *const sides = match->setup.sides;
    Play rival = match->plays[play->attacker.target];
    /* The rival is taken to be as quick as the CPU itself. */
    duel->own_racer = racer_of(play, tempo, play->now, sides[side].garbage_percent);
    duel->rival_racer =
        racer_of(&rival, tempo, play->now, sides[play->attacker.target].garbage_percent);
    /* Playing the rival on deals a pair that is not shown yet, and so may not be used. */
    const int known_pairs = MOST_KNOWN_PAIRS - !play_has_piece(&rival);
    const int coming = play_to_next_pair(&rival) * sides[side].garbage_percent / 100;
    const ChainSearchInput reading = reading_of(duel, &rival, known_pairs, input);

    const GarbageQueue *const tray = &play->engine.common.incoming;
    const int blocks = garbage_total(tray, NEVER) + coming;
    ChainSearchInput *const own = &duel->own;
    *own = *input;
    own->threat = (GarbageThreat){blocks, 1};
    own->race = (RaceTerms){
        &duel->own_racer, &duel->rival,
        .held = {blocks - garbage_total(tray, play->now), reading.race.free_at - SAFETY_MS},
        .all_clear_points = all_clear_points(play)};
    own->unfired_credit = FULL_CREDIT;
    own->caution = CAUTION;
    own->most_effort = for_colours(MOST_EFFORT, own->colours);
    set_size(own, DEEPEST, AREA * input->width);
    share_width(own);

    /* Until the rival has been read, this has a move that does not lose at once. */
    beam_begin(&duel->beam, input);
    duel->is_reading = true;
    beam_begin(&duel->reading, &reading);
}

void duel_begin_alone(ChainDuel *duel, const ChainSearchInput *input)
{
    duel->is_reading = false;
    beam_begin(&duel->beam, input);
}

bool duel_think(ChainDuel *duel, int nodes)
{
    if (!duel->is_reading)
        return beam_think(&duel->beam, nodes);
    if (beam_think(&duel->reading, nodes)) {
        odds_prospect(&duel->reading, &duel->rival);
        duel_begin_alone(duel, &duel->own);
    }
    return false;
}
