/* Reads the text of a pattern. */
#include "otoshimono/pattern.h"

#include "typed_letter.h"

#include <ctype.h>
#include <string.h>

enum { ALL_KINDS = (1 << PIECE_KINDS) - 1, END_OF_TEXT = -1 };

typedef struct {
    const char *start; /* of the whole text */
    Text rest;
    int symbol;    /* the character being looked at, in upper-case ASCII */
    size_t offset; /* where that is */
    int slot_count;
    Pattern pattern;
} PatternReader;

static void advance(PatternReader *reader)
{
    do {
        reader->offset = (size_t)(reader->rest.start - reader->start);
        reader->symbol = reader->rest.length ? take_typed_letter(&reader->rest) : END_OF_TEXT;
    } while (reader->symbol == ',' || isspace(reader->symbol));
}

static bool accept(PatternReader *reader, char symbol)
{
    if (reader->symbol != symbol)
        return false;
    advance(reader);
    return true;
}

static bool is_at_end_of_alternative(const PatternReader *reader)
{
    return reader->symbol == END_OF_TEXT || reader->symbol == ';';
}

static PatternProblem fault_here(const PatternReader *reader, PatternFault fault)
{
    return (PatternProblem){fault, reader->offset};
}

/* Adds one letter's piece to a set. */
static PatternProblem read_kind(PatternReader *reader, unsigned *kinds)
{
    const Tile kind = piece_kind_named((char)reader->symbol);
    if (kind == TILE_NONE)
        return fault_here(reader, PATTERN_BAD_CHARACTER);
    if (*kinds >> (kind - TILE_I) & 1)
        return fault_here(reader, PATTERN_BAD_SET);
    *kinds |= 1U << (kind - TILE_I);
    advance(reader);
    return (PatternProblem){0};
}

static PatternProblem read_set(PatternReader *reader, unsigned *kinds)
{
    const size_t bracket = reader->offset;
    advance(reader);
    const bool others = accept(reader, '^');
    while (!accept(reader, ']')) {
        if (is_at_end_of_alternative(reader))
            return (PatternProblem){PATTERN_UNCLOSED, bracket};
        const PatternProblem problem = read_kind(reader, kinds);
        if (problem.fault)
            return problem;
    }
    *kinds ^= others ? ALL_KINDS : 0;
    return (PatternProblem){*kinds ? PATTERN_OK : PATTERN_BAD_SET, bracket};
}

/* How many pieces are taken from a set of this size. */
static PatternProblem read_count(PatternReader *reader, int size, int *count)
{
    const size_t offset = reader->offset;
    if (accept(reader, '!')) {
        *count = size;
    } else if (accept(reader, 'P')) {
        for (*count = 0; isdigit(reader->symbol) && *count <= size; advance(reader))
            *count = 10 * *count + reader->symbol - '0';
    }
    return (PatternProblem){*count >= 1 && *count <= size ? PATTERN_OK : PATTERN_BAD_COUNT, offset};
}

static PatternProblem read_element(PatternReader *reader)
{
    const size_t offset = reader->offset;
    const bool is_set = reader->symbol == '*' || reader->symbol == '[';
    unsigned kinds = 0;
    int count = 1;
    PatternProblem problem = {0};
    if (accept(reader, '*'))
        kinds = ALL_KINDS;
    else
        problem = is_set ? read_set(reader, &kinds) : read_kind(reader, &kinds);
    if (is_set && !problem.fault)
        problem = read_count(reader, __builtin_popcount(kinds), &count);
    if (problem.fault)
        return problem;
    if (reader->slot_count + count > PATTERN_MOST_PIECES)
        return (PatternProblem){PATTERN_TOO_LONG, offset};
    for (int i = 0; i < count; i++)
        reader->pattern.slots[reader->slot_count++] = (PatternSlot){kinds & ALL_KINDS, i > 0};
    return (PatternProblem){0};
}

static PatternProblem read_alternative(PatternReader *reader)
{
    Pattern *const pattern = &reader->pattern;
    const size_t offset = reader->offset;
    while (!is_at_end_of_alternative(reader)) {
        const PatternProblem problem = read_element(reader);
        if (problem.fault)
            return problem;
    }
    if (++pattern->alternatives == 1)
        pattern->length = reader->slot_count;
    if (reader->slot_count != pattern->alternatives * pattern->length)
        return (PatternProblem){PATTERN_UNEQUAL_LENGTHS, offset};
    return (PatternProblem){0};
}

PatternProblem pattern_read(Pattern *pattern, Text text)
{
    PatternReader reader;
    memset(&reader, 0, sizeof reader);
    reader.start = text.start;
    reader.rest = text_trimmed(text);
    for (advance(&reader); reader.symbol != END_OF_TEXT;) {
        if (accept(&reader, ';'))
            continue;
        const PatternProblem problem = read_alternative(&reader);
        if (problem.fault)
            return problem;
    }
    if (reader.slot_count == 0)
        return (PatternProblem){.fault = PATTERN_EMPTY};
    *pattern = reader.pattern;
    return (PatternProblem){0};
}
