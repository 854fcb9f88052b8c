#include "tbp_words.h"

#include <stdio.h>
#include <string.h>

static const char *const orientations[] = {"north", "east", "south", "west"};
static const char *const spins[] = {"none", "mini", "full"};

bool tbp_is_word(Json value, const char *word)
{
    const JsonWord given = json_word(value);
    return text_is(text_of(given.text), word);
}

int tbp_choice(Json value, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (tbp_is_word(value, words[i]))
            return i;
    return -1;
}

Tile tbp_kind(Json value)
{
    const JsonWord name = json_word(value);
    return strlen(name.text) == 1 ? piece_kind_named(name.text[0]) : TILE_NONE;
}

bool tbp_read_move(Json move, Landing *landing)
{
    const Json at = json_member(move, "location");
    const Tile kind = tbp_kind(json_member(at, "type"));
    const int state =
        tbp_choice(json_member(at, "orientation"), orientations, COUNT_OF(orientations));
    const int spin = tbp_choice(json_member(move, "spin"), spins, COUNT_OF(spins));
    int x, y;
    if (kind == TILE_NONE || state < 0 || spin < 0 ||
        !json_int(json_member(at, "x"), 0, BOARD_WIDTH - 1, &x) ||
        !json_int(json_member(at, "y"), 0, BOARD_HEIGHT - 1, &y))
        return false;
    *landing = (Landing){spot_at(kind, state, x, y), (uint8_t)spin, false};
    return true;
}

TbpMoveText tbp_write_move(Landing landing)
{
    const PieceSpot spot = landing.spot;
    TbpMoveText move;
    snprintf(
        move.text, sizeof move.text,
        "{\"location\":{\"type\":\"%c\",\"orientation\":\"%s\",\"x\":%d,\"y\":%d},\"spin\":\"%s\"}",
        board_format.letters[spot.kind], orientations[spot.state], spot.x, spot.y,
        spins[landing.spin]);
    return move;
}
