#include "otoshimono/tbp.h"

#include "lines_search.h"
#include "tbp_words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_QUEUED = 64,
    MOST_COMBO = 1000,
    SWEEP = 24,
    /* One sweep's worth of nodes, searched even if the front end asks for a move at once. */
    LEAST_NODES = 8000,
};

#define ERROR(reason) "{\"type\":\"error\",\"reason\":\"" reason "\"}"

typedef struct {
    LinesPosition position;
    Tile queue[MOST_QUEUED];
    int queued;
    KindSet bag; /* what follows the queue. Empty when pieces do not come in bags. */
    bool under_fire;
} TbpGame;

struct TbpBot {
    LinesSearch search;
    TbpGame game;
    bool playing, search_is_current, quit;
    jsmntok_t tokens[TBP_LONGEST_MESSAGE / 2]; /* a value and its comma take two bytes */
    char reply[256];
};

const char bot_greeting[] = "{\"type\":\"info\",\"name\":\"Otoshimono\",\"version\":\"" VERSION
                            "\",\"author\":\"The Otoshimono project\",\"features\":[]}";

static bool enqueue(TbpGame *game, Tile kind)
{
    if (kind == TILE_NONE || game->queued == MOST_QUEUED)
        return false;
    if (game->position.spare == TILE_NONE)
        game->position.spare = kind;
    else
        game->queue[game->queued++] = kind;
    return true;
}

static bool read_board(TbpGame *game, Json rows)
{
    Board board = {0};
    int y = 0;
    for (Json row = json_first(rows); row.token; row = json_next(rows, row), y++) {
        int x = 0;
        for (Json cell = json_first(row); cell.token; cell = json_next(row, cell), x++) {
            if (x == BOARD_WIDTH || y == BOARD_HEIGHT)
                return false;
            board.tiles[y][x] = json_is_null(cell) ? TILE_NONE : TILE_GARBAGE;
            /* TBP has no word for an opponent, so garbage is the only sign of one. */
            game->under_fire |= tbp_is_word(cell, "G");
        }
        if (x != BOARD_WIDTH)
            return false;
    }
    game->position.stack = stack_of(&board);
    return y == BOARD_HEIGHT;
}

static bool read_pieces(TbpGame *game, Json message)
{
    const Json hold = json_member(message, "hold"), queue = json_member(message, "queue");
    bool ok = json_is_array(queue) && (json_is_null(hold) || enqueue(game, tbp_kind(hold)));
    for (Json piece = json_first(queue); piece.token; piece = json_next(queue, piece))
        ok = ok && enqueue(game, tbp_kind(piece));
    const Json randomiser = json_member(message, "randomizer");
    if (!tbp_is_word(json_member(randomiser, "type"), "seven_bag"))
        return ok;
    const Json bag = json_member(randomiser, "bag_state");
    for (Json piece = json_first(bag); piece.token; piece = json_next(bag, piece)) {
        ok = ok && tbp_kind(piece) != TILE_NONE;
        game->bag |= 1U << tbp_kind(piece);
    }
    game->bag = game->bag ? game->bag : EVERY_KIND;
    return ok;
}

static const char *hear_start(TbpBot *bot, Json message)
{
    TbpGame game = {.position.streak.difficult =
                        json_is_true(json_member(message, "back_to_back"))};
    const Json combo = json_member(message, "combo");
    if (!read_board(&game, json_member(message, "board")))
        return ERROR("the board must be 40 rows of 10 cells");
    if (!read_pieces(&game, message))
        return ERROR("hold, queue and bag_state take letters of IJLOSTZ, and 64 at most may wait");
    if (!json_is_null(combo) && !json_int(combo, 0, MOST_COMBO, &game.position.streak.clears))
        return ERROR("combo must be a number from 0 to 1000");
    bot->game = game;
    bot->playing = true;
    bot->search_is_current = false;
    return NULL;
}

static const char *hear_new_piece(TbpBot *bot, Json message)
{
    TbpGame *const game = &bot->game;
    const Tile kind = tbp_kind(json_member(message, "piece"));
    if (!enqueue(game, kind))
        return ERROR("the queue takes letters of IJLOSTZ, and 64 at most may wait");
    game->bag = game->bag == 1U << kind ? EVERY_KIND : game->bag & ~(1U << kind);
    bot->search_is_current = false;
    return NULL;
}

static const char *hear_play(TbpBot *bot, Json message)
{
    TbpGame *const game = &bot->game;
    Landing landing;
    if (!tbp_read_move(json_member(message, "move"), &landing))
        return ERROR("a move needs a spin, and a location with a type, orientation, x and y");
    const Tile first = game->queued ? game->queue[0] : TILE_NONE;
    if (landing.spot.kind != first && landing.spot.kind != game->position.spare)
        return ERROR("that piece is neither in hand nor to be had by holding");
    if (!stack_fits(&game->position.stack, landing.spot))
        return ERROR("the piece does not fit there");
    position_play(&game->position, landing, first, &(SearchRules){0});
    if (game->queued)
        memmove(game->queue, game->queue + 1, (size_t)--game->queued * sizeof *game->queue);
    bot->search_is_current = false;
    return NULL;
}

static const char *hear_suggest(TbpBot *bot)
{
    tbp_bot_think(bot, 0);
    tbp_bot_think(bot, (int)(LEAST_NODES - bot->search.nodes));
    const Landing *const best = lines_search_best(&bot->search);
    if (!best)
        return "{\"type\":\"suggestion\",\"moves\":[]}";
    snprintf(bot->reply, sizeof bot->reply,
             "{\"type\":\"suggestion\",\"moves\":[%s],\"move_info\":{\"nodes\":%d,\"depth\":%d}}",
             tbp_write_move(*best).text, (int)bot->search.nodes, bot->search.best_depth + 1);
    return bot->reply;
}

const char *tbp_bot_hear(TbpBot *bot, Text text)
{
    enum { RULES, START, STOP, QUIT, SUGGEST, PLAY, NEW_PIECE };
    static const char *const types[] = {"rules",   "start", "stop",     "quit",
                                        "suggest", "play",  "new_piece"};
    if (text.length > 0 && text_end(text)[-1] == '\r')
        text.length--; /* the CR of a CRLF does not count towards the limit */
    if (text.length > TBP_LONGEST_MESSAGE)
        return ERROR("the message is longer than 16 KB");
    text = text_trimmed(text);
    if (text.length == 0)
        return NULL;
    const Json message = json_parse(text, bot->tokens, COUNT_OF(bot->tokens));
    const Json name = json_member(message, "type");
    if (tbp_is_word(name, ""))
        return ERROR("a message must be one JSON object with a type");
    const int type = tbp_choice(name, types, COUNT_OF(types));
    if (type >= SUGGEST && !bot->playing)
        return ERROR("no game has started");
    switch (type) {
    case RULES:
        return "{\"type\":\"ready\"}";
    case START:
        return hear_start(bot, message);
    case STOP:
    case QUIT:
        bot->playing = false;
        bot->quit = type == QUIT;
        return NULL;
    case SUGGEST:
        return hear_suggest(bot);
    case PLAY:
        return hear_play(bot, message);
    case NEW_PIECE:
        return hear_new_piece(bot, message);
    default: /* unknown messages are ignored, since the protocol may grow */
        return NULL;
    }
}

static void begin_search(TbpBot *bot)
{
    const TbpGame *const game = &bot->game;
    const int shown = min_int(game->queued, LONGEST_QUEUE);
    LinesSearchInput *const input = &bot->search.input;
    *input = (LinesSearchInput){
        .position = game->position,
        .queue = queue_seen(game->queue, game->bag ? game->queued : shown, shown, game->bag),
        .params = {.network = &lines_network, .attack_value = LINE_VALUE, .caution = USUAL_CAUTION},
        .under_fire = game->under_fire,
        .depth = MOST_DEPTH,
        .width = MOST_WIDTH,
        .sweep = SWEEP,
    };
    if (game->position.spare != TILE_NONE)
        lines_search_allow_all_moves(input);
    /* With an empty queue, the search may have deduced the next piece from the bag. That piece has
     * not been dealt yet, so moves that use it are removed. */
    while (game->queued == 0 && input->first_move_count > 0 &&
           input->first_moves[input->first_move_count - 1].landing.spot.kind !=
               game->position.spare)
        input->first_move_count--;
    lines_search_begin(&bot->search);
    bot->search_is_current = true;
}

bool tbp_bot_think(TbpBot *bot, int nodes)
{
    if (!bot->playing)
        return true;
    if (!bot->search_is_current)
        begin_search(bot);
    return lines_search_think(&bot->search, nodes);
}

TbpBot *tbp_bot_new(void)
{
    return calloc(1, sizeof(TbpBot));
}

void tbp_bot_free(TbpBot *bot)
{
    free(bot);
}

bool tbp_bot_has_quit(const TbpBot *bot)
{
    return bot->quit;
}
