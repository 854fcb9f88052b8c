/* The Lines engine, as practice uses it. */
#include "mirror.h"
#include "moves_picture.h"
#include "practice_state.h"

#include <stdlib.h>

enum { PUZZLE_PREVIEWS = 4 };

static GameId game_for(const Position *position, GameId open)
{
    (void)position, (void)open;
    return GAME_LINES;
}

/* The course's puzzles and the drills' shapes were made for the standard moves. */
static bool needs_standard_moves(const Practice *practice)
{
    return practice->has_target || practice->course_number != NOT_IN_COURSE;
}

bool practice_sets_rules_aside(const Practice *practice)
{
    const int *const values = practice->settings.values;
    return !practice_has_chains(practice) && needs_standard_moves(practice) &&
           (values[SETTING_KICKS] != KICKS_SRS || values[SETTING_SPINS] != SPINS_OF_T);
}

static void adopt(Practice *practice)
{
    LinesRules *const rules = &practice->now.play.engine.lines.rules;
    rules->hand_fed = true;
    rules->goal_lines = rules->dig_lines = 0;
    rules->levelling = LEVELS_FIXED;
    rules->soft_drop_factor = practice->settings.values[SETTING_SOFT_DROP_FACTOR];
    if (needs_standard_moves(practice)) {
        rules->kicks = KICKS_SRS;
        rules->spins = SPINS_OF_T;
        rules->entry = ENTRY_STANDARD;
    }
    if (practice->now.goal.kind != GOAL_NONE)
        rules->previews = max_int(rules->previews, PUZZLE_PREVIEWS);
}

static bool has_own_goal(const Engine *engine)
{
    return engine->lines.rules.goal_lines || engine->lines.rules.dig_lines;
}

static void take_rules(Engine *engine, const Engine *from)
{
    engine->lines.rules = from->lines.rules;
    engine->lines.level = from->lines.level;
}

static void set_gravity(Engine *engine, Millis now, bool on)
{
    lines_game_set_gravity(&engine->lines, now, on);
}

static UpcomingPieces upcoming_of(const Engine *engine)
{
    const LinesGame *const game = &engine->lines;
    UpcomingPieces upcoming = {{{STEP_PIECE, .piece = game->piece.kind}},
                               MOST_PREVIEWS,
                               game->rules.previews,
                               game->hold_used};
    for (int i = 0; i < MOST_PREVIEWS; i++)
        upcoming.steps[1 + i] = (Step){STEP_PIECE, .piece = game->next[i]};
    return upcoming;
}

static void set_previews(Engine *engine, const Step *steps)
{
    for (int i = 0; i < MOST_PREVIEWS; i++)
        engine->lines.next[i] = steps[i].piece;
}

static Step draw(Engine *engine)
{
    return (Step){STEP_PIECE, .piece = bag_next(&engine->lines.bag)};
}

static void reseed(Engine *engine, uint32_t seed)
{
    engine->lines.bag = (Bag){.random = random_start(seed, STREAM_PIECES)};
}

/* The rest of the bag is mirrored too, so that it still has one of each piece. */
static void mirror(Engine *engine)
{
    LinesGame *const game = &engine->lines;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        mirror_tiles(game->board.tiles[y]);
    for (int i = 0; i < MOST_PREVIEWS; i++)
        game->next[i] = tile_mirrored(game->next[i]);
    for (int i = 0; i < game->bag.left; i++)
        game->bag.kinds[i] = tile_mirrored((Tile)game->bag.kinds[i]);
    game->held = tile_mirrored(game->held);
    game->piece.kind = tile_mirrored(game->piece.kind);
}

static void deal(Engine *engine, Millis now)
{
    lines_game_deal(&engine->lines, now, &(Events){0});
}

static void arrange(Engine *engine, const Position *position)
{
    engine->lines.board = position->board;
    engine->lines.held = position->held;
}

/* Hold can change the order of the queue, so this lists the engine's own pieces first, and then
 * those not yet fed to it. */
static void describe(const Practice *practice, const Snapshot *snapshot, Position *position)
{
    const QueueCursor *const cursor = &snapshot->cursor;
    position->board = snapshot->play.engine.lines.board;
    position->held = snapshot->play.engine.lines.held;
    queue_list_upcoming(snapshot, position);
    queue_append_steps(practice, cursor->fed, cursor->end, position);
    if (cursor->end > 0 && position->step_count > cursor->dealt)
        position->step_count -= cursor->dealt;
}

static void make_ordinary(Play *play, int previews)
{
    LinesGame *const game = &play->engine.lines;
    game->rules.previews = previews;
    game->hold_used |= game->held == TILE_NONE && previews == 0;
    lines_game_set_gravity(game, play->now, true);
}

static bool steer(Engine *engine, Millis now, const Move *move)
{
    LinesGame *const game = &engine->lines;
    const Piece *const piece = &move->lines.piece;
    if (game->piece.kind != piece->kind && piece->kind == (game->held ? game->held : game->next[0]))
        lines_game_act(game, now, ACTION_HOLD, &(Events){0});
    if (!lines_game_has_piece(game) || game->piece.kind != piece->kind ||
        !piece_fits(piece, &game->board))
        return false;
    game->piece = *piece;
    game->falling.spin = move->lines.spin;
    return true;
}

static bool led_to(const Move *move, const Snapshot *snapshot)
{
    return piece_same_cells(&move->lines.piece, &snapshot->play.engine.lines.last_locked);
}

static int lay_out(const Position *position, const Move *moves, int count, PlanCell *cells)
{
    MovesPicture drawn = moves_picture_begin(&position->board);
    for (int i = 0; i < count; i++) {
        const PieceCells piece = moves_picture_add(&drawn, &moves[i].lines.piece);
        for (int n = 0; n < PIECE_CELLS; n++)
            *cells++ = (PlanCell){(uint8_t)piece.at[n].x, (uint8_t)piece.at[n].y,
                                  moves[i].lines.piece.kind, (uint8_t)i};
    }
    return count * PIECE_CELLS;
}

static WrittenLink copy_plan(Position *position, const Plan *plan)
{
    FumenWriter fumen = {0};
    FumenPage page = page_of(&position->board, (Piece){0});
    for (int i = 0; i <= plan->count; i++) {
        page.piece = i < plan->count ? plan->moves[i].lines.piece : (Piece){0};
        fumen_add_page(&fumen, page, "");
        page = fumen.base;
    }
    return fumen_finish(&fumen);
}

/* The index of the snapshot from which the moves up to `last` are copied. */
static int first_to_copy(const Practice *practice, int last)
{
    const int page_start = history_page_start(practice, last);
    int first = last;
    while (first > page_start && practice->history[first].origin != ORIGIN_DEAL)
        first--;
    return first;
}

static LinesMove move_from(const Snapshot *snapshot)
{
    return (LinesMove){snapshot->play.engine.lines.board,
                       snapshot[1].play.engine.lines.last_locked};
}

void practice_write_moves(const Practice *practice, int last, const char *note, FumenWriter *fumen)
{
    for (int i = first_to_copy(practice, last); i < last; i++) {
        const LinesMove move = move_from(&practice->history[i]);
        if (practice->history[i + 1].placed && fumen_holds_move(&move))
            fumen_add_page(fumen, page_of(&move.board, move.piece), comment_of(NULL, note).text);
    }
}

static WrittenLink copy_game(const Practice *practice, Position *last)
{
    LinesMove *const moves = malloc(((size_t)practice->current + 1) * sizeof *moves);
    if (!moves)
        return (WrittenLink){0};
    int count = 0;
    for (int i = first_to_copy(practice, practice->current); i < practice->current; i++)
        if (practice->history[i + 1].placed)
            moves[count++] = move_from(&practice->history[i]);
    const WrittenLink written = link_write_game(moves, count, last);
    free(moves);
    return written;
}

const PracticeFamily lines_practice = {
    .game_for = game_for,
    .adopt = adopt,
    .has_own_goal = has_own_goal,
    .take_rules = take_rules,
    .set_gravity = set_gravity,
    .upcoming_of = upcoming_of,
    .set_previews = set_previews,
    .draw = draw,
    .reseed = reseed,
    .mirror = mirror,
    .deal = deal,
    .arrange = arrange,
    .describe = describe,
    .make_ordinary = make_ordinary,
    .steer = steer,
    .led_to = led_to,
    .lay_out = lay_out,
    .copy_plan = copy_plan,
    .copy_game = copy_game,
};

void practice_show_piece(Practice *practice, Piece piece)
{
    LinesGame *const game = &practice->now.play.engine.lines;
    if (piece.kind == TILE_NONE || !lines_game_has_piece(game))
        return;
    steer(&practice->now.play.engine, 0, &(Move){.lines = {.piece = piece}});
    queue_feed(practice);
    practice_set_gravity(practice, practice->gravity);
    practice->history[practice->current] = practice->now;
}
