#include "otoshimono/journey.h"

#include <string.h>

int journey_presents(const Journey *journey)
{
    int presents = STORY_STAGES;
    while (presents > 0 && !journey->stars[presents - 1])
        presents--;
    return presents;
}

int journey_stars(const Journey *journey)
{
    int count = 0;
    for (int stage = 0; stage < STORY_STAGES; stage++)
        count += __builtin_popcount(journey->stars[stage]);
    return count;
}

bool journey_offers_help(const Journey *journey, int stage)
{
    return journey->losses[stage] >= LOSSES_BEFORE_HELP;
}

/* MOST_JOURNEYS if there is none. */
static int place_of(const Journeys *journeys, uint32_t id)
{
    int place = 0;
    while (place < MOST_JOURNEYS && journeys->places[place].id != id)
        place++;
    return place;
}

const Journey *journeys_find(const Journeys *journeys, uint32_t id)
{
    const int place = place_of(journeys, id);
    return id && place < MOST_JOURNEYS ? &journeys->places[place] : NULL;
}

int journeys_most_presents(const Journeys *journeys)
{
    int most = 0;
    for (int place = 0; place < MOST_JOURNEYS; place++)
        most = max_int(most, journey_presents(&journeys->places[place]));
    return most;
}

JourneyChange journey_change_of(const Match *match)
{
    const Setup *const setup = &match->setup;
    if (!setup_is_story(setup) || !(stage_is_won(match) || stage_is_lost(match)))
        return (JourneyChange){0};
    JourneyChange change = {stage_is_won(match) ? JOURNEY_STAGE_WON : JOURNEY_STAGE_LOST,
                            setup->ticket, .stars = stage_stars(match), .seed = setup->seed};
    memcpy(change.name, setup->sides[0].name, sizeof change.name);
    return change;
}

static void count_game(Journey *journey, const JourneyChange *change)
{
    const int stage = change->ticket.stage;
    journey->stars[stage] |= change->stars;
    if (change->kind == JOURNEY_STAGE_WON)
        journey->losses[stage] = 0;
    else if (change->seed != journey->last_seed && journey->losses[stage] < UINT8_MAX)
        journey->losses[stage]++;
    journey->last_seed = change->seed;
}

bool journeys_apply(Journeys *journeys, const JourneyChange *change)
{
    const bool is_new = !journeys_find(journeys, change->ticket.journey);
    const int place = place_of(journeys, is_new ? 0 : change->ticket.journey);
    if (change->kind == JOURNEY_UNCHANGED || (is_new && change->kind == JOURNEY_ERASED))
        return true;
    if (place == MOST_JOURNEYS)
        return false;
    Journey *const journey = &journeys->places[place];
    if (is_new || change->kind == JOURNEY_DESCRIBED) {
        journey->id = change->ticket.journey;
        journey->difficulty = change->ticket.difficulty;
        memcpy(journey->name, change->name, sizeof journey->name);
    }
    if (change->kind == JOURNEY_ERASED)
        *journey = (Journey){0};
    else if (change->kind != JOURNEY_DESCRIBED)
        count_game(journey, change);
    return true;
}
