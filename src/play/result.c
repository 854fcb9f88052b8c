#include "otoshimono/result.h"

/* The last chain may run on past the time limit. The slowest takes a few minutes. */
enum { LONGEST_RESULT_MS = LONGEST_GAME_MS + 10 * 60 * 1000 };

bool result_equal(const Result *a, const Result *b)
{
    for (int side = 0; side < MOST_SIDES; side++) {
        const SideResult *const x = &a->sides[side], *const y = &b->sides[side];
        if (score_compare(&x->score, &y->score) != 0 || x->pieces != y->pieces ||
            x->lines != y->lines || x->longest_chain != y->longest_chain || x->wins != y->wins)
            return false;
    }
    return a->ending == b->ending && a->time == b->time;
}

void write_result(Writer *writer, const Result *result, int side_count)
{
    write_number(writer, result->ending);
    write_number(writer, result->time);
    for (const SideResult *side = result->sides; side < result->sides + side_count; side++) {
        write_score(writer, &side->score);
        write_number(writer, side->pieces);
        write_number(writer, side->lines);
        write_number(writer, side->longest_chain);
        write_number(writer, side->wins);
    }
}

Result read_result(Reader *reader, int side_count)
{
    Result result = {0};
    result.ending = (Ending)read_int(reader, 0, ENDING_COUNT - 1);
    result.time = read_int(reader, 0, LONGEST_RESULT_MS);
    for (SideResult *side = result.sides; side < result.sides + side_count; side++) {
        side->score = read_score(reader);
        side->pieces = read_int(reader, 0, INT32_MAX);
        side->lines = read_int(reader, 0, INT32_MAX);
        side->longest_chain = read_int(reader, 0, MOST_CHAIN_STEPS);
        side->wins = read_int(reader, 0, INT32_MAX);
    }
    return result;
}
