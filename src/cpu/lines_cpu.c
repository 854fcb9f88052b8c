/* The tetromino CPU in a real game: its levels, what it may see, and its next button. */
#include "family.h"
#include "lines_route.h"

#include <string.h>

enum {
    MOST_KEYS = 40,  /* for one piece. No route is so long, so this only ends a dither. */
    USUAL_KEYS = 3,  /* before a piece is over its place */
    USUAL_FALL = 12, /* in rows, from the entry to the stack */
};

typedef struct {
    Tempo tempo;
    int depth, width;
    bool holds, tucks;
    const LinesEvalParams *params;
} LinesLevel;

/* Keeps the surface level, and does not notice what that covers. */
static const LinesEvalParams careless = {.tidiness = {.step = 100, .danger = 10, .cell = 10}};
static const LinesEvalParams tidy = {
    .tidiness = {.cell = 100, .step = 150, .hole = 1200, .cover = 60, .danger = 20},
    .attack_value = 200,
    .second_cost = 300};
/* For Sprint and Dig, where attack counts for nothing. */
static const LinesEvalParams racing = {
    .tidiness = {.cell = 100, .step = 100, .hole = 1500, .cover = 100, .danger = 10},
    .second_cost = 500};
static const LinesEvalParams attacking = {&lines_network, .attack_value = LINE_VALUE,
                                          .caution = USUAL_CAUTION, .second_cost = 700};

/* tempo, depth, width, holds, tucks, params */
static const LinesLevel levels[1 + CPU_LEVELS] = {
    [1] = {{1300, 330}, 1, 1, false, false, &careless},
    [2] = {{900, 220}, 1, 1, true, false, &tidy},
    [3] = {{480, 150}, 2, 4, true, true, &attacking},
    [4] = {{250, 70}, 4, 12, true, true, &attacking},
    [5] = {{70, 25}, MOST_DEPTH, 96, true, true, &attacking},
};

/* Against a chain game, each matched to that game's level of the same number. Chains reward
 * a slow player more, and a stream of garbage ruins them, so these lie closer. */
static const LinesLevel mixed_levels[1 + CPU_LEVELS] = {
    [1] = {{800, 220}, 1, 1, false, false, &careless},
    [2] = {{650, 185}, 2, 2, true, true, &attacking},
    [3] = {{420, 130}, 3, 4, true, true, &attacking},
    [4] = {{305, 88}, 3, 8, true, true, &attacking},
    [5] = {{215, 59}, 4, 12, true, true, &attacking},
};

typedef struct {
    Search search;
    Move straight_down; /* when there is nothing better */
} Mind;

static const LinesLevel *level_of(int level, bool mixed_match)
{
    return &(mixed_match ? mixed_levels : levels)[level];
}

static Tempo tempo(int level, bool mixed_match)
{
    return level_of(level, mixed_match)->tempo;
}

static const LinesEvalParams *params_for(const LinesLevel *level, ModeId mode)
{
    return level->params->network && modes[mode].ranking == RANK_BY_TIME ? &racing : level->params;
}

static LinesPosition position_of(const LinesGame *game)
{
    const int incoming = min_int(garbage_total(&game->standing.incoming, NEVER), BOARD_HEIGHT);
    return (LinesPosition){stack_of(&game->board), game->streak,
                           game->held != TILE_NONE ? game->held : game->piece.kind,
                           (uint8_t)incoming, 0};
}

static Queue queue_of(const LinesGame *game)
{
    Tile kinds[1 + MOST_PREVIEWS] = {game->piece.kind};
    memcpy(kinds + 1, game->next, sizeof game->next);
    const int first = game->held == TILE_NONE; /* then the piece in hand is the spare */
    int shown = 1 + game->rules.previews;
    if (!game->rules.hand_fed)
        return queue_seen(kinds + first, COUNT_OF(kinds) - first, shown - first,
                          bag_kinds(&game->bag));
    while (shown > 1 && kinds[shown - 1] == TILE_NONE) /* no bag here, and the queue may run out */
        shown--;
    return queue_seen(kinds + first, shown - first, shown - first, EVERY_KIND);
}

static void add_openings(Problem *problem, const LinesLevel *level, Journey *journey, Millis wait)
{
    Routes routes;
    journey_wait(journey, wait);
    routes_find(&routes, journey);
    for (int i = 0; i < routes.count; i++) {
        Opening opening = routes.items[i].opening;
        opening.time += opening.landing.spot.kind != journey->game->piece.kind ? journey->key : 0;
        if (level->tucks || !opening.landing.tucked)
            problem->openings[problem->opening_count++] = opening;
    }
}

static void begin(void *memory, const Match *match, int side, int level_number)
{
    Mind *const mind = memory;
    Problem *const problem = &mind->search.problem;
    const LinesLevel *const level = level_of(level_number, setup_is_mixed(&match->setup));
    const Play *const play = &match->plays[side];
    const LinesGame *const game = &play->engine.lines;
    const Tempo pace = level->tempo;
    const Millis fall_time = USUAL_FALL * level_row_microseconds(game->level) / 1000;
    *problem = (Problem){
        .position = position_of(game),
        .queue = queue_of(game),
        .params = *params_for(level, match->setup.mode),
        .under_fire = match->side_count > 1,
        .gravity =
            fall_time < pace.reaction + USUAL_KEYS * pace.key ? GRAVITY_INSTANT : GRAVITY_LIGHT,
        .soft_row_time = soft_row_microseconds(game) / 1000,
        .depth = level->depth,
        .width = level->width,
        .sweep = level->width,
    };
    Journey journey = journey_of_piece(game, play->now, pace.key);
    add_openings(problem, level, &journey, pace.reaction);
    const Tile other = game->held != TILE_NONE ? game->held : problem->queue.kinds[0];
    if (level->holds && !game->hold_used && other != TILE_NONE && other != game->piece.kind &&
        journey_of_entry(&journey, game, other, pace.key))
        add_openings(problem, level, &journey, pace.key);
    mind->straight_down =
        (Move){.lines = {piece_dropped(game->piece, &game->board), SPIN_NONE, pace.key}};
    search_begin(&mind->search);
}

static bool think(void *memory, int nodes)
{
    return search_think(&((Mind *)memory)->search, nodes);
}

static Move best_move(const void *memory)
{
    const Mind *const mind = memory;
    const Landing *const best = search_best(&mind->search);
    Move move = mind->straight_down;
    if (best) {
        move.lines.piece = spot_piece(best->spot);
        move.lines.spin = (Spin)best->spin;
    }
    return move;
}

/* Towards the tidiest place that is still within reach. */
static Button improvise(const Journey *journey)
{
    Routes routes;
    routes_find(&routes, journey);
    const LinesPosition before = position_of(journey->game);
    Button best = BUTTON_HARD_DROP;
    int best_value = INT32_MIN;
    for (int i = 0; i < routes.count; i++) {
        LinesPosition after = before;
        const bool fatal = position_play(&after, routes.items[i].opening.landing, TILE_NONE).fatal;
        const int value = tidiness_value(&tidy.tidiness, &after);
        if (!fatal && value > best_value) {
            best_value = value;
            best = routes.items[i].first;
        }
    }
    return best;
}

static Button steer(const Play *play, const Move *move)
{
    const LinesGame *const game = &play->engine.lines;
    const bool in_hand = move->lines.piece.kind == game->piece.kind;
    if (!in_hand && !game->hold_used)
        return BUTTON_HOLD;
    if (play->stats.steering_keys >= MOST_KEYS)
        return BUTTON_HARD_DROP;
    const Journey journey = journey_of_piece(game, play->now, move->lines.key);
    const Button button =
        in_hand ? route_towards(&journey, &move->lines.piece, move->lines.spin) : BUTTON_COUNT;
    return button != BUTTON_COUNT ? button : improvise(&journey);
}

const CpuFamily lines_cpu = {.search_bytes = sizeof(Mind),
                             .begin = begin,
                             .think = think,
                             .move = best_move,
                             .steer = steer,
                             .tempo = tempo};
