/* The Lines engine, as practice uses it. */
#include "practice_state.h"

#include <stdlib.h>

enum { PUZZLE_PREVIEWS = 4 };

static GameId game_for(const Position *position, GameId open)
{
    (void)position, (void)open;
    return GAME_LINES;
}

static void adopt(Practice *practice)
{
    LinesRules *const rules = &practice->now.play.engine.lines.rules;
    rules->hand_fed = true;
    rules->goal_lines = rules->dig_lines = 0;
    rules->levelling = LEVELS_FIXED;
    rules->soft_drop_factor = practice->settings.values[SETTING_SOFT_DROP_FACTOR];
    if (practice->goal.kind != GOAL_NONE)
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
    UpcomingPieces upcoming = {
        {{STEP_PIECE, .piece = game->piece.kind}}, MOST_PREVIEWS, game->hold_used};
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
    queue_list_steps(practice, cursor->fed, cursor->end, position);
    if (cursor->end > 0 && position->step_count > cursor->dealt)
        position->step_count -= cursor->dealt;
}

static void make_ordinary(const Practice *practice, Play *play)
{
    LinesGame *const game = &play->engine.lines;
    game->rules.previews = min_int(game->rules.previews, practice_previews(practice));
    game->hold_used |= game->held == TILE_NONE && game->next[0] == TILE_NONE;
    lines_game_set_gravity(game, play->now, true);
}

static WrittenLink copy_game(const Practice *practice, Position *last)
{
    LinesMove *const moves = malloc(((size_t)practice->current + 1) * sizeof *moves);
    if (!moves)
        return (WrittenLink){0};
    int count = 0;
    const int first = history_page_start(practice, practice->current);
    for (const Snapshot *at = practice->history + first; at < practice->history + practice->current;
         at++)
        if (at[1].placed)
            moves[count++] =
                (LinesMove){at->play.engine.lines.board, at[1].play.engine.lines.last_locked};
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
    .deal = deal,
    .arrange = arrange,
    .describe = describe,
    .make_ordinary = make_ordinary,
    .copy_game = copy_game,
};

void practice_show_piece(Practice *practice, Piece piece)
{
    LinesGame *const game = &practice->now.play.engine.lines;
    if (piece.kind == TILE_NONE || !lines_game_has_piece(game))
        return;
    if (game->piece.kind != piece.kind && piece.kind == (game->held ? game->held : game->next[0]))
        lines_game_act(game, 0, ACTION_HOLD, &(Events){0});
    queue_feed(practice);
    if (game->piece.kind == piece.kind && piece_fits(&piece, &game->board))
        game->piece = piece;
    practice_set_gravity(practice, practice->gravity);
    practice->history[practice->current] = practice->now;
}

bool practice_needs_hold(const Practice *practice, const Move *move)
{
    const Play *const play = &practice->now.play;
    return play_family(play) == FAMILY_LINES &&
           move->lines.piece.kind != play->engine.lines.piece.kind;
}
