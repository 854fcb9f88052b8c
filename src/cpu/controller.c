#include "family.h"
#include "twins.h"

static const Play *play_of(const CpuController *controller, const Match *match)
{
    return &match->plays[controller->side];
}

static const CpuFamily *family_of(const Play *play)
{
    return cpu_family(play_family(play));
}

static bool can_steer(const CpuController *controller, const Match *match)
{
    return match_round_is_on(match) && play_has_piece(play_of(controller, match));
}

static bool is_same_piece(const CpuController *controller, const Match *match)
{
    return controller->round == match->round &&
           controller->piece == play_of(controller, match)->engine.common.pieces;
}

static bool holds_soft_drop(const CpuController *controller, const Match *match)
{
    return buttons_have(match->held[controller->side], BUTTON_SOFT_DROP);
}

static CpuTempo tempo_now(const CpuController *controller, const Match *match)
{
    const Play *const play = play_of(controller, match);
    const CpuFamily *const family = family_of(play);
    const CpuTempo usual = cpu_style(&match->setup, controller->side, controller->level).tempo;
    const Millis most = family->time_to_spare ? family->time_to_spare(play) : NEVER;
    return (CpuTempo){min_int(usual.reaction, most), min_int(usual.key, most)};
}

/* Twins react up to a quarter early, at random, so that their hands do not move as one. */
static Millis jittered(Millis reaction, const CpuController *controller, const Match *match)
{
    const Setup *const setup = &match->setup;
    if (!has_twin(setup, controller->side))
        return reaction;
    const uint32_t salt = (uint32_t)controller->round << 20 |
                          (uint32_t)(setup->side_count * controller->piece + controller->side);
    Random random = random_start(setup->seed * 0x9E3779B9U + salt, STREAM_DECORATION);
    return reaction - random_below(&random, reaction / 4 + 1);
}

CpuController controller_start(int side, int level)
{
    return (CpuController){.side = side, .level = level};
}

bool controller_wants_move(CpuController *controller, const Match *match)
{
    const Play *const play = play_of(controller, match);
    if (!can_steer(controller, match) ||
        (controller->state != CONTROLLER_IDLE && is_same_piece(controller, match)))
        return false;
    controller->state = CONTROLLER_WAITING;
    controller->round = match->round;
    controller->piece = play->engine.common.pieces;
    controller->acts_at =
        match->now + jittered(tempo_now(controller, match).reaction, controller, match);
    return true;
}

void controller_take(CpuController *controller, Move move)
{
    controller->move = move;
    controller->state = CONTROLLER_STEERING;
}

static bool is_steering(const CpuController *controller, const Match *match)
{
    return controller->state == CONTROLLER_STEERING && can_steer(controller, match) &&
           is_same_piece(controller, match);
}

Millis controller_deadline(const CpuController *controller, const Match *match)
{
    if (is_steering(controller, match))
        return max_int(controller->acts_at, match->now);
    return match->ending == ENDING_NONE && holds_soft_drop(controller, match) ? match->now : NEVER;
}

int controller_act(CpuController *controller, const Match *match,
                   Input inputs[CONTROLLER_MOST_INPUTS])
{
    const Play *const play = play_of(controller, match);
    const Button button = is_steering(controller, match)
                              ? family_of(play)->steer(play, &controller->move)
                              : BUTTON_COUNT;
    const Millis now = match->now;
    const uint8_t side = (uint8_t)controller->side;
    int count = 0;
    if (holds_soft_drop(controller, match) != (button == BUTTON_SOFT_DROP)) {
        /* Pressing or releasing soft drop changes when the next row is due, so the caller must
         * apply this input before the wait for that row is worked out. */
        inputs[count++] = (Input){now, side, BUTTON_SOFT_DROP, .down = button == BUTTON_SOFT_DROP};
        if (button == BUTTON_SOFT_DROP || button == BUTTON_COUNT)
            return count;
    }
    if (button == BUTTON_SOFT_DROP || button == BUTTON_COUNT) {
        controller->acts_at = match->round_began + play_deadline(play);
        return count;
    }
    inputs[count++] = (Input){now, side, button, .down = true};
    inputs[count++] = (Input){now, side, button, .down = false};
    controller->acts_at = now + tempo_now(controller, match).key;
    return count;
}
