/* study: a pattern stands for a set of queues of tetrominoes, as `I,*p4` does for an I and then any
 * four different pieces. docs/perfect-clears.md has the notation. Plain letters are a pattern of
 * one queue. */
#pragma once

#include "otoshimono/lines_board.h"
#include "otoshimono/random.h"

enum {
    PATTERN_MOST_PIECES = 1024, /* in all its alternatives together */
    PATTERN_MOST_QUEUES = 5000000,
};

/* One place in the queue. The element `[SZL]p2` makes two, each with the kinds S, Z and L, and the
 * second `continues` the first. */
typedef struct {
    uint8_t kinds : PIECE_KINDS; /* bit k - TILE_I for each Tile k that may come here */
    bool continues : 1;          /* it may not repeat an earlier piece of its element */
} PatternSlot;

typedef struct {
    int length;       /* of each queue */
    int alternatives; /* the parts that `;` joins */
    PatternSlot slots[PATTERN_MOST_PIECES];
} Pattern;

typedef enum {
    PATTERN_OK,
    PATTERN_EMPTY,
    PATTERN_BAD_CHARACTER,
    PATTERN_UNCLOSED,        /* [SZ */
    PATTERN_BAD_SET,         /* [], or [SS] */
    PATTERN_BAD_COUNT,       /* *p, *p0 or [SZ]p3 */
    PATTERN_UNEQUAL_LENGTHS, /* TI;O */
    PATTERN_TOO_LONG,
    PATTERN_FAULTS
} PatternFault;

typedef struct {
    PatternFault fault;
    size_t offset; /* in bytes */
} PatternProblem;

/* Case, spaces, commas and full-width characters make no difference. A fault leaves the pattern as
 * it was. */
PatternProblem pattern_read(Pattern *pattern, Text text);

/* Makes the pattern of this one queue, or of its first PATTERN_MOST_PIECES. */
void pattern_set_queue(Pattern *pattern, const Tile *queue, int length);

/* Fills pattern->length pieces at random. Each alternative is as likely as any other. */
void pattern_draw(const Pattern *pattern, Random *random, Tile *queue);

/* The queues, cut to `length` pieces, are numbered from 0 up to this count. It takes no time to
 * work out, and is PATTERN_MOST_QUEUES + 1 for anything past that limit. `length` is at most
 * pattern->length. */
int pattern_count(const Pattern *pattern, int length);

/* Fills `length` pieces with the queue that has this number. False when an earlier alternative has
 * the same queue, so that it is not to be counted again. */
bool pattern_queue(const Pattern *pattern, int length, int number, Tile *queue);
