#include "family.h"

static const Play *play_of(const Pilot *pilot, const Match *match)
{
    return &match->plays[pilot->side];
}

static const CpuFamily *family_of(const Play *play)
{
    return cpu_family(play_family(play));
}

static bool can_steer(const Pilot *pilot, const Match *match)
{
    return match->ending == ENDING_NONE && match->phase == ROUND_ON &&
           play_has_piece(play_of(pilot, match));
}

static bool is_same_turn(const Pilot *pilot, const Match *match)
{
    return pilot->round == match->round &&
           pilot->piece == play_of(pilot, match)->engine.standing.pieces;
}

static bool holds_soft_drop(const Pilot *pilot, const Match *match)
{
    return buttons_have(match->held[pilot->side], BUTTON_SOFT_DROP);
}

static Tempo tempo_now(const Pilot *pilot, const Match *match)
{
    const Play *const play = play_of(pilot, match);
    const CpuFamily *const family = family_of(play);
    const Tempo usual = family->tempo(pilot->level, setup_is_mixed(&match->setup));
    const Millis most = family->leisure ? family->leisure(play) : NEVER;
    return (Tempo){min_int(usual.reaction, most), min_int(usual.key, most)};
}

/* Both sides get the same pieces, so two like CPUs would mirror each other and draw every round.
 * They, and only they, react up to a quarter early. */
static Millis uneven(Millis reaction, const Pilot *pilot, const Match *match)
{
    const Side *const sides = match->setup.sides;
    if (match->side_count == 1 || sides[0].game != sides[1].game ||
        sides[0].cpu_level != sides[1].cpu_level)
        return reaction;
    const uint32_t turn = (uint32_t)pilot->round << 20 | (uint32_t)(2 * pilot->piece + pilot->side);
    Random random = random_start(match->setup.seed * 0x9E3779B9U + turn, STREAM_DECORATION);
    return reaction - random_below(&random, reaction / 4 + 1);
}

Pilot pilot_start(int side, int level)
{
    return (Pilot){.side = side, .level = level};
}

bool pilot_wants_move(Pilot *pilot, const Match *match)
{
    const Play *const play = play_of(pilot, match);
    if (!can_steer(pilot, match) || (pilot->state != PILOT_IDLE && is_same_turn(pilot, match)))
        return false;
    pilot->state = PILOT_WAITING;
    pilot->round = match->round;
    pilot->piece = play->engine.standing.pieces;
    pilot->acts_at = match->now + uneven(tempo_now(pilot, match).reaction, pilot, match);
    return true;
}

void pilot_take(Pilot *pilot, Move move)
{
    pilot->move = move;
    pilot->state = PILOT_STEERING;
}

static bool is_steering(const Pilot *pilot, const Match *match)
{
    return pilot->state == PILOT_STEERING && can_steer(pilot, match) && is_same_turn(pilot, match);
}

Millis pilot_deadline(const Pilot *pilot, const Match *match)
{
    if (is_steering(pilot, match))
        return max_int(pilot->acts_at, match->now);
    return match->ending == ENDING_NONE && holds_soft_drop(pilot, match) ? match->now : NEVER;
}

int pilot_act(Pilot *pilot, const Match *match, Input inputs[PILOT_MOST_INPUTS])
{
    const Play *const play = play_of(pilot, match);
    const Button button =
        is_steering(pilot, match) ? family_of(play)->steer(play, &pilot->move) : BUTTON_COUNT;
    const Millis now = match->now;
    const uint8_t side = (uint8_t)pilot->side;
    int count = 0;
    if (holds_soft_drop(pilot, match) != (button == BUTTON_SOFT_DROP)) {
        /* That changes when the next row is due, so look again before waiting for it. */
        inputs[count++] = (Input){now, side, BUTTON_SOFT_DROP, button == BUTTON_SOFT_DROP};
        if (button == BUTTON_SOFT_DROP || button == BUTTON_COUNT)
            return count;
    }
    if (button == BUTTON_SOFT_DROP || button == BUTTON_COUNT) {
        pilot->acts_at = match->round_began + play_deadline(play);
        return count;
    }
    inputs[count++] = (Input){now, side, button, true};
    inputs[count++] = (Input){now, side, button, false};
    pilot->acts_at = now + tempo_now(pilot, match).key;
    return count;
}
