/* story: how far each player has come, and the file that keeps that. docs/formats.md describes
 * it. */
#pragma once

#include "otoshimono/story.h"

enum { MOST_JOURNEYS = 3, JOURNEYS_MOST_BYTES = 4096, LOSSES_BEFORE_HELP = 2 };

typedef struct {
    uint32_t id; /* 0 for an empty place */
    char name[NAME_CAPACITY];
    Difficulty difficulty;
    StarSet stars[STORY_STAGES];  /* from any difficulty */
    uint8_t losses[STORY_STAGES]; /* since the stage was last won */
    uint32_t last_seed;           /* of the last game that counted, so that none counts twice */
} Journey;

typedef struct {
    Journey places[MOST_JOURNEYS];
} Journeys;

/* How many presents are back, from 0 to STORY_STAGES. The stage of that number is the next. */
int journey_presents(const Journey *journey);
int journey_stars(const Journey *journey);
bool journey_offers_help(const Journey *journey, int stage);

/* NULL if there is none with that id. */
const Journey *journeys_find(const Journeys *journeys, uint32_t id);
int journeys_most_presents(const Journeys *journeys);

typedef enum {
    JOURNEY_UNCHANGED,
    JOURNEY_DESCRIBED, /* It has a new name and difficulty, or begins with them. */
    JOURNEY_ERASED,
    JOURNEY_STAGE_WON,
    JOURNEY_STAGE_LOST,
} JourneyChangeKind;

/* The window and the file are each given the same changes, so that two running copies do not undo
 * each other's. A change that is given twice in a row counts once. */
typedef struct {
    JourneyChangeKind kind;
    StoryTicket ticket;
    char name[NAME_CAPACITY];
    StarSet stars;
    uint32_t seed;
} JourneyChange;

/* What the end of this game means for its journey, if it has one. */
JourneyChange journey_change_of(const Match *match);

/* A journey that is missing takes an empty place. False, with nothing changed, if there is none. */
bool journeys_apply(Journeys *journeys, const JourneyChange *change);

Bytes journeys_encode(const Journeys *journeys);

/* Touches `journeys` only when the whole file is valid. */
StoredStatus journeys_decode(Bytes bytes, Journeys *journeys);
