#include "otoshimono/cpu_players.h"

bool cpu_players_add(CpuPlayers *cpus, const Setup *setup, int side, MoveSource source)
{
    const Side *const own = &setup->sides[side];
    MoveSearch *const search = source.ask ? NULL : move_search_new(games[own->game].family);
    if (!source.ask && !search)
        return false;
    cpus->players[cpus->count++] =
        (CpuPlayer){controller_start(side, own->cpu_level), source, search};
    return true;
}

void cpu_players_free(CpuPlayers *cpus)
{
    while (cpus->count > 0)
        move_search_free(cpus->players[--cpus->count].search);
}

/* Returns any fault of an outside bot. */
static BotFault think(CpuPlayer *player, const Match *match)
{
    CpuController *const controller = &player->controller;
    const MoveSource source = player->source;
    const bool has_new_piece = controller_wants_move(controller, match);
    if (player->search) {
        if (has_new_piece)
            controller_take(controller, move_search_decide(player->search, match, controller->side,
                                                           controller->level));
        return BOT_IS_SOUND;
    }
    Move move;
    if (has_new_piece)
        source.ask(source.context, match, controller->side, controller->level);
    const BotFault fault = source.keep_up ? source.keep_up(source.context, match) : BOT_IS_SOUND;
    if (source.take(source.context, &move))
        controller_take(controller, move);
    return fault;
}

static bool is_playing(const Match *match, int side)
{
    return match_round_is_on(match) && !play_is_over(&match->plays[side]);
}

bool cpu_players_press(CpuPlayers *cpus, const Match *match, InputTaker *take, void *context)
{
    bool pressed = false;
    for (CpuPlayer *player = cpus->players; player < cpus->players + cpus->count; player++) {
        const int side = player->controller.side;
        const BotFault fault = think(player, match);
        if (fault != BOT_IS_SOUND && is_playing(match, side)) {
            take(context,
                 (Input){match->now, (uint8_t)side, .kind = INPUT_FAULT, .count = (int)fault});
            pressed = true;
        }
        if (controller_deadline(&player->controller, match) > match->now)
            continue;
        Input inputs[CONTROLLER_MOST_INPUTS];
        const int count = controller_act(&player->controller, match, inputs);
        for (int i = 0; i < count; i++)
            take(context, inputs[i]);
        pressed |= count > 0;
    }
    return pressed;
}

static void give_to_session(void *session, Input input)
{
    session_input(session, input);
}

bool cpu_players_act(CpuPlayers *cpus, Session *session)
{
    return cpu_players_press(cpus, &session->match, give_to_session, session);
}

Millis cpu_players_deadline(const CpuPlayers *cpus, const Match *match)
{
    Millis due = NEVER;
    for (int i = 0; i < cpus->count; i++)
        due = min_int(due, controller_deadline(&cpus->players[i].controller, match));
    return due;
}
