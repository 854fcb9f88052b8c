#include "scripted_player.h"

#include "../../src/study/review_tally.h"
#include "bench/beginner.h"
#include "otoshimono/cpu_players.h"
#include "otoshimono/versus.h"
#include "planted_faults.h"
#include "player_model.h"
#include "sensible.h"

#include <stdlib.h>

enum { USUAL_LEVEL = 3 };

typedef struct {
    Script script;
    Random random;
    MoveSearch *search;
    CpuController hands;
    bool fidgets; /* before it steers the piece in hand */
    Match *match;
    Replay replay;
} ScriptedPlayer;

static Move dropped_after(const Play *from, Taps taps)
{
    Play play = *from;
    for (int i = 0; i < taps.count && taps.buttons[i] != BUTTON_HARD_DROP; i++) {
        play_button(&play, taps.buttons[i], true, NO_LISTENER);
        play_button(&play, taps.buttons[i], false, NO_LISTENER);
    }
    return review_family(&play)->move_if_dropped(&play.engine);
}

static Move random_move(Random *random, const Play *play)
{
    Taps taps = {0};
    for (int turns = random_below(random, 4); turns > 0; turns--)
        taps.buttons[taps.count++] = BUTTON_TURN_CLOCKWISE;
    const int reach = play_family(play) == FAMILY_CHAINS ? 3 : 5;
    const int shifts = random_below(random, 2 * reach + 1) - reach;
    for (int i = 0; i < abs(shifts); i++)
        taps.buttons[taps.count++] = shifts < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return dropped_after(play, taps);
}

static Move planted_move(ScriptedPlayer *player, TendencyKind kind)
{
    Match seen = *player->match;
    const Play *const play = &player->match->plays[0];
    if (kind == TENDENCY_HOLD_UNUSED)
        seen.plays[0].engine.lines.hold_used = true;
    if (kind == TENDENCY_UNSTEERED && random_below(&player->random, 2))
        return dropped_after(play, (Taps){0});
    player->fidgets = kind == TENDENCY_WASTED_KEYS && random_below(&player->random, 2);
    const Move good = move_search_decide(player->search, &seen, 0, USUAL_LEVEL);
    return with_planted_fault(kind, &player->random, play, good);
}

static Move own_move(ScriptedPlayer *player)
{
    const Match *const match = player->match;
    const Play *const play = &match->plays[0];
    const int variant = player->script.variant;
    switch (player->script.kind) {
    case SCRIPT_BLIND:
        return dropped_after(play, (Taps){0});
    case SCRIPT_RANDOM:
        return random_move(&player->random, play);
    case SCRIPT_BEGINNER:
        return beginner_move(&player->random, player->search, match, 0);
    case SCRIPT_GREEDY:
        return dropped_after(play, sensible_taps(play));
    case SCRIPT_MODEL:
        return random_below(&player->random, 100) < player_models[variant].careless_percent
                   ? model_careless_move(&player->random, match)
                   : model_move(&player_models[variant], &player->random, match);
    case SCRIPT_CPU:
        return move_search_decide(player->search, match, 0, variant);
    default:
        return planted_move(player, (TendencyKind)variant);
    }
}

static Move coached_move(ScriptedPlayer *player, Move move)
{
    const Play *const play = &player->match->plays[0];
    const TendencyKind kind = player->script.coached_in;
    PlayedMove played = {.before = *play};
    played.move = move;
    played.was_held =
        play->game == GAME_LINES && move.lines.piece.kind != play->engine.lines.piece.kind;
    played.was_steered = !review_family(play)->is_same_place(move, dropped_after(play, (Taps){0}));
    Lapse lapses[TENDENCY_KINDS];
    lapses_find(lapses, &played, tendencies_that_matter(player->match->setup.mode));
    player->fidgets &= kind != TENDENCY_WASTED_KEYS;
    return lapses[kind].cost > 0 ? lapses[kind].better : move;
}

static void take_input(void *context, Input input)
{
    ScriptedPlayer *const player = context;
    if (!replay_add(&player->replay, input))
        abort();
    match_input(player->match, input, NO_OBSERVER);
}

/* Left and right again, each of which takes the time of a key. */
static void fidget(ScriptedPlayer *player)
{
    enum { TWO_KEYS_MS = 300 };
    for (int i = 0; i < 4; i++)
        take_input(player, (Input){player->match->now, 0, i < 2 ? BUTTON_LEFT : BUTTON_RIGHT,
                                   .down = i % 2 == 0});
    player->hands.acts_at += TWO_KEYS_MS;
}

/* True when it pressed anything. */
static bool take_turn(ScriptedPlayer *player)
{
    if (controller_wants_move(&player->hands, player->match)) {
        const Move move = own_move(player);
        controller_take(&player->hands,
                        player->script.is_coached ? coached_move(player, move) : move);
        if (player->fidgets)
            fidget(player);
    }
    if (controller_deadline(&player->hands, player->match) > player->match->now)
        return false;
    Input inputs[CONTROLLER_MOST_INPUTS];
    const int count = controller_act(&player->hands, player->match, inputs);
    for (int i = 0; i < count; i++)
        take_input(player, inputs[i]);
    return count > 0;
}

Setup scripted_setup(GameId game, ModeId mode, uint32_t seed)
{
    Settings settings = settings_default();
    if (mode != MODE_VERSUS)
        return setup_solo(&settings, game, mode, seed);
    /* Side 0 is called a CPU too, so that its timing varies and the two do not mirror each
     * other. */
    for (int side = 0; side < 2; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = (int)game;
        settings.values[side_setting(side, SIDE_PLAYER)] = USUAL_LEVEL;
    }
    return setup_versus(&settings, seed);
}

Replay scripted_game(const Setup *setup, Script script, int most_pieces, Match *final)
{
    ScriptedPlayer player = {
        script,
        random_start(setup->seed, STREAM_DECORATION),
        move_search_new(games[setup->sides[0].game].family),
        controller_start(0, script.kind == SCRIPT_CPU ? script.variant : USUAL_LEVEL),
        .match = final,
        .replay.setup = *setup};
    CpuPlayers cpus = {0};
    for (int side = 1; side < setup->side_count; side++)
        if (!cpu_players_add(&cpus, setup, side, (MoveSource){0}))
            abort();
    match_start(final, setup, NO_OBSERVER);
    while (final->ending == ENDING_NONE) {
        if (final->plays[0].stats.pieces >= most_pieces && play_has_piece(&final->plays[0]))
            match_quit(final, NO_OBSERVER);
        else if (!take_turn(&player) && !cpu_players_press(&cpus, final, take_input, &player))
            match_advance(final,
                          min_int(min_int(controller_deadline(&player.hands, final),
                                          cpu_players_deadline(&cpus, final)),
                                  match_deadline(final)),
                          NO_OBSERVER);
    }
    cpu_players_free(&cpus);
    move_search_free(player.search);
    player.replay.result = match_result(final);
    return player.replay;
}

Findings findings_of(const Replay *replay, int side)
{
    Review *const review = review_open(replay, side);
    if (!review || !review_think(review, INT32_MAX))
        abort();
    const Findings findings = *review_findings(review);
    review_close(review);
    return findings;
}
