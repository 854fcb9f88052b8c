/* net: how one side of an online match trades attacks with the others. On one PC a Router does this
 * for all sides at once. Online, each side posts Parcels, and takes those that reach it whenever
 * its own stream says so. That stream alone thus decides what happens to the side. */
#pragma once

#include "otoshimono/match.h"

typedef enum {
    PARCEL_ATTACK,
    PARCEL_CHAIN_STEP, /* an attack that may not fall until the chain has ended */
    PARCEL_CHAIN_END,
    PARCEL_OUT, /* the sender has lost this round */
} ParcelKind;

/* An attack's weight is in lines between two Lines players, and otherwise in blocks. */
typedef struct {
    ParcelKind kind;
    Millis sent_at; /* round time */
    int weight;
    int64_t seen; /* the weight of the receiver's own attacks that the sender had taken by then */
} Parcel;

/* A side's dealings with one opponent in this round. The weights are running totals. */
typedef struct {
    int parcels_taken;
    int64_t weight_taken, weight_sent;
    int64_t weight_answered; /* what was sent up to here can cancel nothing more */
} Dealings;

typedef struct {
    SideSet standing; /* as far as this side has heard */
    SideSet held_for; /* who has garbage from its running chain */
    int target;
    int hundredths; /* left over by its handicap */
    Dealings with[MOST_SIDES];
} Exchange;

/* For a round that the match has just begun. */
Exchange exchange_start(const Match *match, int side);

/* A side, and whoever follows it, for the length of one call. */
typedef struct {
    const Setup *setup;
    int side;
    Play *play;
    Exchange *exchange;
    Listener listener;
    void (*post)(void *context, int from, int to, Parcel parcel);
    void (*record)(void *context, Input input); /* all that is done to the Play. May be NULL. */
    void *context;
} Trader;

void trader_advance(Trader *trader, Millis until);

/* These act at the time that the Play has reached. */
void trader_button(Trader *trader, Button button, bool down);
void trader_take(Trader *trader, int from, Parcel parcel);
void trader_forfeit(Trader *trader);
