/* Matches between two players, with the default rules.
 *
 *   ladder GAME LEVEL GAME LEVEL [MATCHES [FIRST_SEED]]
 *
 * A GAME may also be `league`, which is Lines under that preset, or `league-blind`, where the CPU
 * plays League but believes in the standard spins and attacks. A LEVEL of 0 is a scripted beginner,
 * who places a piece every three seconds. Nothing is timed, so the figures repeat exactly. */
#include "beginner.h"
#include "otoshimono/presets.h"
#include "otoshimono/versus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 2, BEGINNER_PIECE_MS = 3000, BEGINNER_HANDS_LEVEL = 5 };

typedef struct {
    const char *name;
    GameId game;
    bool plays_league, is_blind;
    int level;
    MoveSearch *search;
    CpuController controller;
    Random random;
    Millis drops_at; /* a beginner waits until then with the piece over its place */
    int wins, rounds_won, pieces, sent;
    int attack, t_spins, all_spins, surges, surge_lines; /* only spins that clear count */
} Player;

static void count_clear(void *context, const Match *match, int side, const Event *event)
{
    Player *const players = context;
    Player *const player = &players[players[1].controller.side == side];
    (void)match;
    if (event->kind != EVENT_CLEARED || event->count == 0)
        return;
    player->attack += event->attack;
    player->t_spins += event->spin != SPIN_NONE && event->piece == TILE_T;
    player->all_spins += event->spin != SPIN_NONE && event->piece != TILE_T;
    player->surges += event->surge > 0;
    player->surge_lines += event->surge;
}

static Move blind_move(Player *player, const Match *match)
{
    const int side = player->controller.side;
    Match believed = *match;
    LinesGame *const game = &believed.plays[side].engine.lines;
    game->rules.spins = SPINS_OF_T;
    game->rules.attacks = ATTACKS_STANDARD;
    Move move = move_search_decide(player->search, &believed, side, player->level);
    /* Steering must be told of an all-spin that comes by chance, or it would find no route. */
    if (piece_spin(&move.lines.piece, &game->board, TURN_HALF, 0, SPINS_OF_T) == SPIN_NONE)
        move.lines.spin = piece_spin(&move.lines.piece, &game->board, TURN_HALF, 0, SPINS_OF_ALL);
    return move;
}

static Move next_move(Player *player, const Match *match)
{
    const int side = player->controller.side;
    if (player->level == 0)
        return beginner_move(&player->random, player->search, match, side);
    return player->is_blind ? blind_move(player, match)
                            : move_search_decide(player->search, match, side, player->level);
}

/* True when it pressed anything. */
static bool take_turn(Player *player, Match *match, Observer observer)
{
    CpuController *const controller = &player->controller;
    if (controller_wants_move(controller, match)) {
        controller_take(controller, next_move(player, match));
        player->drops_at = player->level ? 0 : match->now + BEGINNER_PIECE_MS;
    }
    if (controller_deadline(controller, match) > match->now)
        return false;
    Input inputs[CONTROLLER_MOST_INPUTS];
    const int count = controller_act(controller, match, inputs);
    for (int i = 0; i < count; i++) {
        if (inputs[i].button == BUTTON_HARD_DROP && match->now < player->drops_at)
            controller->acts_at = player->drops_at;
        else
            match_input(match, inputs[i], observer);
    }
    return count > 0;
}

static void play_match(Player players[PLAYERS], uint32_t seed, Match *match)
{
    Settings settings = settings_default();
    for (int i = 0; i < PLAYERS; i++) {
        const int side = (int)((seed + (uint32_t)i) % 2), level = players[i].level;
        settings.values[side_setting(side, SIDE_GAME)] = (int)players[i].game;
        settings.values[side_setting(side, SIDE_PLAYER)] = level;
        players[i].controller = controller_start(side, level ? level : BEGINNER_HANDS_LEVEL);
        players[i].random = random_start(seed, STREAM_DECORATION);
    }
    Setup setup = setup_versus(&settings, seed);
    for (int i = 0; i < PLAYERS; i++)
        if (players[i].plays_league)
            preset_apply(PRESET_LEAGUE, setup.sides[players[i].controller.side].values);
    const Observer observer = {count_clear, .context = players};
    match_start(match, &setup, NO_OBSERVER);
    while (match->ending == ENDING_NONE) {
        bool pressed = false;
        Millis due = NEVER;
        for (int i = 0; i < PLAYERS; i++) {
            pressed |= take_turn(&players[i], match, observer);
            due = min_int(due, controller_deadline(&players[i].controller, match));
        }
        if (!pressed)
            match_advance(match, min_int(due, match_deadline(match)), observer);
    }
    for (int i = 0; i < PLAYERS; i++) {
        const int side = players[i].controller.side;
        players[i].wins += match->wins[side] == setup.rounds_to_win;
        players[i].rounds_won += match->wins[side];
        players[i].pieces += match->plays[side].stats.pieces;
        players[i].sent += match->router.sent[side];
    }
}

static bool read_player(Player *player, char **words)
{
    player->level = atoi(words[1]);
    player->name = words[0];
    player->is_blind = strcmp(words[0], "league-blind") == 0;
    player->plays_league = player->is_blind || strcmp(words[0], "league") == 0;
    if (!game_named(text_of(player->plays_league ? "lines" : words[0]), &player->game) ||
        player->level > CPU_LEVELS || player->level < 0)
        return false;
    player->search = move_search_new(games[player->game].family);
    return player->search;
}

int main(int argc, char **argv)
{
    static Player players[PLAYERS];
    if (argc < 5 || !read_player(&players[0], argv + 1) || !read_player(&players[1], argv + 3)) {
        fputs("usage: ladder GAME LEVEL GAME LEVEL [MATCHES [FIRST_SEED]]\n", stderr);
        return EXIT_FAILURE;
    }
    const int matches = argc > 5 ? max_int(atoi(argv[5]), 1) : 40;
    const int first_seed = argc > 6 ? atoi(argv[6]) : 1;
    double seconds = 0;
    int rounds = 0;
    for (int i = 0; i < matches; i++) {
        Match match;
        play_match(players, (uint32_t)first_seed + (uint32_t)i, &match);
        seconds += (match.now - match.round * BETWEEN_ROUNDS_MS) / 1000.0;
        rounds += match.round + 1;
        fprintf(stderr, "%3d-%-3d\r", players[0].wins, players[1].wins);
    }
    for (int i = 0; i < PLAYERS; i++) {
        printf("%s %d won %d (%d rounds, %.2f pieces a second, sent %.0f a minute); ",
               players[i].name, players[i].level, players[i].wins, players[i].rounds_won,
               players[i].pieces / seconds, 60 * players[i].sent / seconds);
        move_search_free(players[i].search);
    }
    printf("%.0f s a round\n", seconds / rounds);
    for (const Player *player = players; player < players + PLAYERS; player++)
        if (player->plays_league)
            printf("  %s %d: %.2f attack a piece; %.1f T-spins and %.1f all-spins in 100 pieces; "
                   "%.2f Surges a round, of %.1f lines\n",
                   player->name, player->level, (double)player->attack / player->pieces,
                   100.0 * player->t_spins / player->pieces,
                   100.0 * player->all_spins / player->pieces, (double)player->surges / rounds,
                   (double)player->surge_lines / max_int(player->surges, 1));
    return EXIT_SUCCESS;
}
