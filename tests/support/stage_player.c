#include "stage_player.h"

#include "../../src/cpu/chain_steer.h"
#include "otoshimono/cpu_players.h"
#include "otoshimono/story.h"

#include <stdlib.h>

enum { READING_MS = 4000, LOOKS_TO_IMAGINE_A_PAIR = 2 };

typedef struct {
    const PlayerModel *model;
    Random random;
    int round, pairs; /* which pair `move` is for */
    Move move, plan[TASK_MOST_GIVEN_PAIRS];
    Millis acts_at;
    bool has_hesitated;
} StagePlayer;

static bool by_chance(StagePlayer *player, int percent)
{
    return random_below(&player->random, 100) < percent;
}

/* A pair that falls cuts the look short, to half of the time in which it would reach the stack. */
static Millis look_time(StagePlayer *player, const ChainGame *game)
{
    const PlayerModel *const model = player->model;
    const int rows = game->pair.y - field_height(&game->field, FATAL_X) + 1;
    const Millis spare = game->rules.weightless ? NEVER : rows * game->rules.timing.fall / 2;
    const int percent = 70 + random_below(&player->random, 61);
    return clamp_int(spare, model->hurried, model->look) * percent / 100;
}

/* In a lesson or a puzzle. The thinking is all done at the first pair. */
static Move task_move(StagePlayer *player, const Match *match)
{
    const PlayerModel *const model = player->model;
    Pair hint;
    if (player->pairs == 0)
        player->acts_at += READING_MS;
    if (stage_hint(match, &hint))
        return (Move){.pair = {hint.x, hint.facing, CELL_EMPTY}};
    if (player->pairs == 0)
        player->acts_at += model_plan(model, &player->random, match, player->plan) *
                           match->setup.tasks[match_task(match)].given_count *
                           LOOKS_TO_IMAGINE_A_PAIR * model->look;
    return player->plan[player->pairs];
}

static void meet_pair(StagePlayer *player, const Match *match)
{
    const ChainGame *const game = &match->plays[0].engine.chains;
    const bool waits = game->rules.weightless;
    player->round = match->round;
    player->pairs = game->common.pieces;
    player->has_hesitated = false;
    player->acts_at = match->now + look_time(player, game);
    player->move =
        waits ? task_move(player, match) : model_move(player->model, &player->random, match);
    /* With no hurry, there are half as many slips. */
    if (by_chance(player, player->model->careless_percent / (waits ? 2 : 1)))
        player->move = model_careless_move(&player->random, match);
}

static void press_next_key(StagePlayer *player, Session *session)
{
    const Match *const match = &session->match;
    const Button button = steer_towards(&match->plays[0].engine.chains, &player->move);
    if (button == BUTTON_HARD_DROP && !player->has_hesitated) {
        player->has_hesitated = true;
        player->acts_at = match->now + player->model->hesitates;
    } else if (button == BUTTON_HARD_DROP && !by_chance(player, player->model->hard_drop_percent)) {
        player->acts_at = NEVER;
        session_button(session, 0, BUTTON_SOFT_DROP, true);
    } else {
        player->acts_at = match->now + player->model->key;
        session_button(session, 0, button, true);
        session_button(session, 0, button, false);
    }
}

/* True if it did anything, after which it must be given another turn at once. */
static bool take_turn(StagePlayer *player, Session *session)
{
    const Match *const match = &session->match;
    const Play *const play = &match->plays[0];
    if (match->phase != ROUND_ON || !play_has_piece(play)) {
        player->acts_at = NEVER;
        session_release(session, 0);
        return false;
    }
    if (player->round != match->round || player->pairs != play->engine.common.pieces) {
        session_release(session, 0);
        meet_pair(player, match);
    }
    if (player->acts_at > match->now)
        return false;
    press_next_key(player, session);
    return true;
}

void play_stage(Session *session, const Setup *setup, const PlayerModel *model)
{
    StagePlayer player = {model, random_start(setup->seed, STREAM_DECORATION), .round = -1};
    CpuPlayers cpus = {0};
    for (int side = 1; side < setup->side_count; side++)
        if (setup->sides[side].cpu_level && !cpu_players_add(&cpus, setup, side, (MoveSource){0}))
            abort();
    session_start(session, setup, 0, NO_OBSERVER);
    session_pause(session);
    session_resume(session, 0, false);
    const Match *const match = &session->match;
    while (session->state != SESSION_OVER) {
        if (take_turn(&player, session) || cpu_players_act(&cpus, session))
            continue;
        const Millis due = min_int(min_int(player.acts_at, match_deadline(match)),
                                   cpu_players_deadline(&cpus, match));
        session_tick(session, session->wall + min_int(due - match->now, LONG_GAP_MS - 1));
    }
    cpu_players_free(&cpus);
}
