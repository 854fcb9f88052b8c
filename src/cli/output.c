/* The JSON that more than one command prints. */
#include "cli.h"

void print_string(const char *utf8)
{
    char escaped[sizeof "\\u0000" * COMMENT_CAPACITY], *end = escaped;
    for (const char *at = utf8; *at; at++) {
        if (*at == '"' || *at == '\\')
            end += sprintf(end, "\\%c", *at);
        else if ((unsigned char)*at < ' ')
            end += sprintf(end, "\\u%04x", (unsigned)*at);
        else
            *end++ = *at;
    }
    *end = '\0';
    putchar('"');
    cli_write(stdout, escaped);
    putchar('"');
}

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

/* `against` is the first opponent's game. `games` and `teams` say the rest when there is more. */
static void print_opposition(const Setup *setup, const Result *result)
{
    int opponent = 1;
    while (setup->sides[opponent].team == setup->sides[0].team)
        opponent++;
    printf(",\"against\":\"%s\"", game_names[setup->sides[opponent].game]);
    for (int side = 0; side < setup->side_count; side++)
        printf("%s%d", side ? "," : ",\"wins\":[", result->sides[side].wins);
    putchar(']');
    if (setup->side_count == 2)
        return;
    for (int side = 0; side < setup->side_count; side++)
        printf("%s\"%s\"", side ? "," : ",\"games\":[", game_names[setup->sides[side].game]);
    for (int side = 0; side < setup->side_count; side++)
        printf("%s%d", side ? "," : "],\"teams\":[", setup->sides[side].team);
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
    if (match->setup.side_count > 1)
        print_opposition(&match->setup, &result);
    puts("}");
}
