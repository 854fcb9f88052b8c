/* chains: the ready-made chains of Fever. Replays depend on exactly what is made here. */
#pragma once

#include "otoshimono/chain_field.h"
#include "otoshimono/random.h"

enum { SEED_CHAIN_LEAST_STEPS = 3, SEED_CHAIN_MOST_STEPS = 15 };

/* The first number drawn picks one of this many layouts for the shape, length and colours. They are
 * few enough for `make bench` to make them all, which is the proof that none fails or takes
 * long. */
enum { SEED_CHAIN_LAYOUTS = 512 };

typedef enum { SEED_STAIRS, SEED_SANDWICH, SEED_MIXED, SEED_AVALANCHE, SEED_SHAPES } SeedShape;

/* One block of `trigger_colour`, dropped in column `trigger_x`, sets the chain off. The other half
 * of an upright pair may land on it, whatever its colour. */
typedef struct {
    Field field;
    Cell trigger_colour;
    int trigger_x;
} SeedChain;

/* `colours` is 3 to 5. */
SeedChain seed_chain_make(SeedShape shape, int steps, int colours, Random *random);

/* Drops the trigger block on the field. False, and nothing changes, if a piece could not be shifted
 * to its column. */
bool seed_chain_place_trigger(const SeedChain *seed, Field *field);
