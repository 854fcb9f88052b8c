/* Matches between two players, with the default rules.
 *
 *   ladder GAME LEVEL GAME LEVEL [MATCHES [FIRST_SEED]]
 *
 * A LEVEL of 0 is a scripted beginner, who places a piece every three seconds. Nothing is timed, so
 * the figures repeat exactly. */
#include "beginner.h"
#include "otoshimono/versus.h"

#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 2, BEGINNER_PIECE_MS = 3000, BEGINNER_HANDS_LEVEL = 5 };

typedef struct {
    GameId game;
    int level;
    MoveSearch *search;
    CpuController controller;
    Random random;
    Millis drops_at; /* a beginner waits until then with the piece over its place */
    int wins, pieces, sent;
} Player;

/* True when it pressed anything. */
static bool take_turn(Player *player, Match *match)
{
    CpuController *const controller = &player->controller;
    if (controller_wants_move(controller, match)) {
        controller_take(
            controller,
            player->level
                ? move_search_decide(player->search, match, controller->side, player->level)
                : beginner_move(&player->random, player->search, match, controller->side));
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
            match_input(match, inputs[i], NO_OBSERVER);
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
    const Setup setup = setup_versus(&settings, seed);
    match_start(match, &setup, NO_OBSERVER);
    while (match->ending == ENDING_NONE) {
        bool pressed = false;
        Millis due = NEVER;
        for (int i = 0; i < PLAYERS; i++) {
            pressed |= take_turn(&players[i], match);
            due = min_int(due, controller_deadline(&players[i].controller, match));
        }
        if (!pressed)
            match_advance(match, min_int(due, match_deadline(match)), NO_OBSERVER);
    }
    for (int i = 0; i < PLAYERS; i++) {
        const int side = players[i].controller.side;
        players[i].wins += match->wins[side] == setup.rounds_to_win;
        players[i].pieces += match->plays[side].stats.pieces;
        players[i].sent += match->router.sent[side];
    }
}

static bool read_player(Player *player, char **words)
{
    player->level = atoi(words[1]);
    if (!game_named(text_of(words[0]), &player->game) || player->level > CPU_LEVELS ||
        player->level < 0)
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
        printf("%s %d won %d (%.2f pieces a second, sent %.0f a minute); ",
               game_names[players[i].game], players[i].level, players[i].wins,
               players[i].pieces / seconds, 60 * players[i].sent / seconds);
        move_search_free(players[i].search);
    }
    printf("%.0f s a round\n", seconds / rounds);
    return EXIT_SUCCESS;
}
