/* The JSON that more than one command prints. */
#include "cli.h"

void print_field(const Field *field)
{
    for (int y = FIELD_TOP_Y; y >= 0; y--) {
        fputs(y == FIELD_TOP_Y ? "[\"" : ",\"", stdout);
        for (int x = 0; x < FIELD_WIDTH; x++)
            putchar(field_format.letters[field->cells[y][x]]);
        putchar('"');
    }
    putchar(']');
}

void print_result(const Match *match)
{
    const Result result = match_result(match);
    const SideResult *const first = &result.sides[0];
    printf("{\"game\":\"%s\",\"mode\":\"%s\",\"time_ms\":%d,\"pieces\":%d,\"score\":\"%s\","
           "\"lines\":%d,\"longest_chain\":%d,\"seed\":%lu",
           game_names[match->setup.sides[0].game], modes[match->setup.mode].name, result.time,
           first->pieces, score_digits(&first->score).text, first->lines, first->longest_chain,
           (unsigned long)match->setup.seed);
    if (match->side_count > 1)
        printf(",\"against\":\"%s\",\"wins\":[%d,%d]", game_names[match->setup.sides[1].game],
               first->wins, result.sides[1].wins);
    puts("}");
}
