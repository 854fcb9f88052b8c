/* The tetromino CPU in a real game: its levels, what it may see, and its next button. */
#include "family.h"
#include "lines_route.h"
#include "twins.h"

#include <string.h>

enum {
    /* After this many keys the piece is dropped. No route is so long, so this only stops a CPU that
     * is going back and forth. */
    MOST_KEYS = 40,
    USUAL_KEYS = 3,  /* the usual number of keys that bring a piece over its place */
    USUAL_FALL = 12, /* in rows, from the entry to the stack */
    /* Any slower, and pieces would land before the first key, or lock between two keys. */
    SLOWEST_REACTION = 2600,
    SLOWEST_KEY = LOCK_DELAY_MS * 4 / 5,
};

typedef struct {
    CpuTempo tempo;
    int depth, width;
    bool holds, tucks;
    const LinesEvalParams *params;
} LinesLevel;

/* Keeps the surface flat, and does not notice the holes that this makes. */
static const LinesEvalParams careless = {.penalties = {.step = 100, .danger = 10, .cell = 10}};
static const LinesEvalParams tidy = {
    .penalties = {.cell = 100, .step = 150, .hole = 1200, .cover = 60, .danger = 20},
    .attack_value = 200,
    .second_cost = 300};
/* For Sprint and Dig, where attack counts for nothing. */
static const LinesEvalParams racing = {
    .penalties = {.cell = 100, .step = 100, .hole = 1500, .cover = 100, .danger = 10},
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

/* The levels used against a chain game, each as strong as that game's level of the same number.
 * They are closer together than the levels above, because a slow player does better at chains, and
 * a fast stream of garbage ruins a chain. */
static const LinesLevel mixed_levels[1 + CPU_LEVELS] = {
    [1] = {{800, 220}, 1, 1, false, false, &careless},
    [2] = {{650, 185}, 2, 2, true, true, &attacking},
    [3] = {{420, 130}, 3, 4, true, true, &attacking},
    [4] = {{305, 88}, 3, 8, true, true, &attacking},
    [5] = {{244, 67}, 4, 12, true, true, &attacking},
};

typedef struct {
    LinesSearch search;
    Move straight_down; /* the move to play if the search finds none */
} LinesCpuState;

static const LinesLevel *level_of(int level, bool mixed_match)
{
    return &(mixed_match ? mixed_levels : levels)[level];
}

/* A character's skill changes only how far it looks and whether it holds. It keeps its level's way
 * of judging a stack, since another level's would change its strength too much. */
static LinesLevel level_in_style(CpuStyle style, bool mixed_match)
{
    const LinesLevel *const skilled = level_of(style.thinking_level, mixed_match);
    LinesLevel level = *level_of(style.level, mixed_match);
    level.depth = skilled->depth;
    level.width = skilled->width;
    /* At the low levels speed alone would win, so a character that rushes may not use hold. */
    level.holds = skilled->holds && !(style.habit == HABIT_RUSHES && style.level <= 2);
    return level;
}

static CpuTempo tempo(int level, bool mixed_match)
{
    return level_of(level, mixed_match)->tempo;
}

static const LinesEvalParams *params_for(const LinesLevel *level, ModeId mode)
{
    return level->params->network && modes[mode].ranking == RANK_BY_TIME ? &racing : level->params;
}

static int garbage_rows_of(const LinesGame *game)
{
    int rows = 0;
    if (game->rules.attacks != ATTACKS_LEAGUE)
        return 0;
    while (rows < STACK_HEIGHT && memchr(game->board.tiles[rows], TILE_GARBAGE, BOARD_WIDTH))
        rows++;
    return rows;
}

static SearchRules rules_of(const LinesGame *game, GravityKind gravity)
{
    enum { MOST_MARGIN_PERMILLE = 9 * PERMILLE }; /* keeps the search's sums within an int */
    const LinesRules *const rules = &game->rules;
    const LandingRules landing = {gravity, rules->kicks, rules->spins, .entry = rules->entry};
    const int margin = min_int(game->attack_permille - PERMILLE, MOST_MARGIN_PERMILLE);
    return (SearchRules){landing, rules->attacks, margin};
}

static LinesPosition position_of(const LinesGame *game)
{
    const int incoming = min_int(garbage_total(&game->common.incoming, NEVER), BOARD_HEIGHT);
    return (LinesPosition){stack_of(&game->board),
                           game->streak,
                           game->held != TILE_NONE ? game->held : game->piece.kind,
                           (uint8_t)incoming,
                           0,
                           (uint8_t)garbage_rows_of(game)};
}

static PieceQueue queue_of(const LinesGame *game)
{
    Tile kinds[1 + MOST_PREVIEWS] = {game->piece.kind};
    memcpy(kinds + 1, game->next, sizeof game->next);
    /* With an empty hold the piece in hand is the spare, so the queue starts after it. */
    const int first = game->held == TILE_NONE;
    int shown = 1 + game->rules.previews;
    if (!game->rules.hand_fed)
        return queue_seen(kinds + first, COUNT_OF(kinds) - first, shown - first,
                          bag_kinds(&game->bag));
    /* A hand-fed queue has no bag to count, and may be shorter than the previews. */
    while (shown > 1 && kinds[shown - 1] == TILE_NONE)
        shown--;
    return queue_seen(kinds + first, shown - first, shown - first, EVERY_KIND);
}

static void add_first_moves(LinesSearchInput *input, const LinesLevel *level, MovingPiece *moving,
                            Millis wait)
{
    Routes routes;
    moving_piece_wait(moving, wait);
    routes_find(&routes, moving);
    for (int i = 0; i < routes.count; i++) {
        FirstMove first_move = routes.items[i].first_move;
        first_move.time +=
            first_move.landing.spot.kind != moving->game->piece.kind ? moving->key : 0;
        if (level->tucks || !first_move.landing.tucked)
            input->first_moves[input->first_move_count++] = first_move;
    }
}

static void keep_apart_from_twins(LinesSearchInput *input, const Match *match, int side)
{
    int kept = 0;
    for (int i = 0; i < input->first_move_count; i++) {
        const Piece piece = spot_piece(input->first_moves[i].landing.spot);
        const PieceCells cells = piece_cells(&piece);
        int leftmost_x = BOARD_WIDTH;
        for (const Offset *cell = cells.at; cell < cells.at + PIECE_CELLS; cell++)
            leftmost_x = min_int(leftmost_x, cell->x);
        if (twin_may_use(match, side, leftmost_x))
            input->first_moves[kept++] = input->first_moves[i];
    }
    if (kept > 0)
        input->first_move_count = kept;
}

static void begin(void *memory, const Match *match, int side, CpuStyle style)
{
    LinesCpuState *const state = memory;
    LinesSearchInput *const input = &state->search.input;
    const LinesLevel styled = level_in_style(style, setup_is_mixed(&match->setup));
    const LinesLevel *const level = &styled;
    const Play *const play = &match->plays[side];
    const LinesGame *const game = &play->engine.lines;
    const CpuTempo pace = style.tempo;
    const Millis fall_time = USUAL_FALL * lines_game_row_microseconds(game, false) / 1000;
    const bool lands_first = fall_time < pace.reaction + USUAL_KEYS * pace.key;
    *input = (LinesSearchInput){
        .position = position_of(game),
        .queue = queue_of(game),
        .params = *params_for(level, match->setup.mode),
        .under_fire = match->setup.side_count > 1,
        .rules = rules_of(game, lands_first ? GRAVITY_INSTANT : GRAVITY_LIGHT),
        .soft_row_time = lines_game_row_microseconds(game, true) / 1000,
        .depth = level->depth,
        .width = level->width,
        .sweep = level->width,
    };
    /* Slower keys must not cost more, or a slowed player would heap pieces in the middle. */
    if (pace.key > level->tempo.key)
        input->params.second_cost = input->params.second_cost * level->tempo.key / pace.key;
    MovingPiece moving = moving_piece_in_hand(game, play->now, pace.key);
    add_first_moves(input, level, &moving, pace.reaction);
    const Tile other = game->held != TILE_NONE ? game->held : input->queue.kinds[0];
    if (level->holds && !game->hold_used && other != TILE_NONE && other != game->piece.kind &&
        moving_piece_from_hold(&moving, game, other, pace.key))
        add_first_moves(input, level, &moving, pace.key);
    keep_apart_from_twins(input, match, side);
    state->straight_down =
        (Move){.lines = {piece_dropped(game->piece, &game->board), SPIN_NONE, pace.key}};
    lines_search_begin(&state->search);
}

static bool think(void *memory, int nodes)
{
    return lines_search_think(&((LinesCpuState *)memory)->search, nodes);
}

static Move best_move(const void *memory)
{
    const LinesCpuState *const state = memory;
    const Landing *const best = lines_search_best(&state->search);
    Move move = state->straight_down;
    if (best) {
        move.lines.piece = spot_piece(best->spot);
        move.lines.spin = (Spin)best->spin;
    }
    return move;
}

/* For when the chosen move has gone out of reach: returns the first button towards the tidiest
 * place that is still within reach. */
static Button steer_to_fallback(const MovingPiece *moving)
{
    Routes routes;
    routes_find(&routes, moving);
    const LinesPosition before = position_of(moving->game);
    const SearchRules rules = rules_of(moving->game, GRAVITY_LIGHT);
    Button best = BUTTON_HARD_DROP;
    int best_value = INT32_MIN;
    for (int i = 0; i < routes.count; i++) {
        LinesPosition after = before;
        const bool fatal =
            position_play(&after, routes.items[i].first_move.landing, TILE_NONE, &rules).fatal;
        const int value = heuristic_value(&tidy.penalties, &after);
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
    const MovingPiece moving = moving_piece_in_hand(game, play->now, move->lines.key);
    const Button button =
        in_hand ? route_towards(&moving, &move->lines.piece, move->lines.spin) : BUTTON_COUNT;
    return button != BUTTON_COUNT ? button : steer_to_fallback(&moving);
}

const CpuFamily lines_cpu = {.search_bytes = sizeof(LinesCpuState),
                             .begin = begin,
                             .think = think,
                             .move = best_move,
                             .steer = steer,
                             .tempo = tempo,
                             .speed_share_percent = 50,
                             .slowest = {SLOWEST_REACTION, SLOWEST_KEY}};
