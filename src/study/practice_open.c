/* The ways to begin: an empty field, a game taken over, a puzzle, a link and its pages. */
#include "moment.h"

#include "otoshimono/course.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_HISTORY_CAPACITY = 16, PUZZLE_PREVIEWS = 4 };

/* Removes what would end the game or hurry it, and hands the dealing over to the practice. */
static void loosen_rules(Practice *practice)
{
    Play *const play = &practice->now.play;
    const Setup setup = setup_solo(&practice->settings, play->game, default_mode(play->game), 0);
    play->controls.handling = games[play->game].handling_of(&setup.sides[0]);
    if (moment_is_lines(&practice->now)) {
        LinesRules *const rules = &play->engine.lines.rules;
        rules->hand_fed = true;
        rules->goal_lines = rules->dig_lines = 0;
        rules->levelling = LEVELS_FIXED;
        rules->soft_drop_factor = practice->settings.values[SETTING_SOFT_DROP_FACTOR];
        if (practice->goal.kind != GOAL_NONE)
            rules->previews = max_int(rules->previews, PUZZLE_PREVIEWS);
    } else {
        ChainRules *const rules = &play->engine.chains.rules;
        rules->hand_fed = rules->hard_drop = true;
        rules->disturbance = chain_rules_disturbance(rules, play->engine.standing.pieces);
        rules->until_dawn = false;
    }
}

static void begin_with(Practice *practice, const Play *play)
{
    practice->now = (Moment){.play = *play};
    practice->activity = ACTIVITY_NONE;
    practice->chain = (Chain){0};
    practice->history_count = practice->current = practice->step_count = 0;
    practice->in_stroke = false;
    loosen_rules(practice);
    moment_release_buttons(&practice->now);
    practice_set_gravity(practice, practice->gravity);
}

static void begin_empty(Practice *practice, GameId game)
{
    const Setup setup = setup_solo(&practice->settings, game, default_mode(game), practice->seed);
    Play play;
    play_start(&play, &setup, 0, practice->seed, NO_LISTENER);
    begin_with(practice, &play);
}

/* A fumen shows its piece where it will lock, so that is where the player finds it. */
static void pose(Practice *practice, Piece piece)
{
    LinesGame *const game = &practice->now.play.engine.lines;
    if (piece.kind == TILE_NONE || !lines_game_has_piece(game))
        return;
    Events unheard = {0};
    if (game->piece.kind != piece.kind && piece.kind == (game->held ? game->held : game->next[0]))
        lines_game_act(game, 0, ACTION_HOLD, &unheard);
    queue_feed(practice);
    if (game->piece.kind == piece.kind && piece_fits(&piece, &game->board))
        game->piece = piece;
    practice_set_gravity(practice, practice->gravity);
}

static void begin_at(Practice *practice, GameId game, const Position *position, Piece posed)
{
    Engine *const engine = &practice->now.play.engine;
    practice->goal = position->goal;
    begin_empty(practice, game);
    if (position->family == FAMILY_LINES) {
        engine->lines.board = position->board;
        engine->lines.held = position->held;
    } else {
        engine->chains.field = position->field;
    }
    practice->step_count = position->step_count;
    memcpy(practice->steps, position->steps, (size_t)position->step_count * sizeof(Step));
    queue_begin(practice, 0, position->step_count);
    if (position->family == FAMILY_LINES)
        pose(practice, posed);
    practice_judge(practice);
    history_add(practice);
}

static void forget_source(Practice *practice)
{
    link_free(&practice->link);
    practice->goal = (PuzzleGoal){0};
    practice->course_number = NOT_IN_COURSE;
    practice->page = 0;
    practice->page_count = 1;
}

void practice_start(Practice *practice, GameId game, uint32_t seed)
{
    forget_source(practice);
    practice->seed = seed;
    begin_empty(practice, game);
    history_add(practice);
}

Practice *practice_new(const Settings *settings, GameId game, uint32_t seed, Listener listener)
{
    Practice *const practice = calloc(1, sizeof *practice);
    if (!practice)
        return NULL;
    practice->settings = *settings;
    practice->listener = listener;
    practice->history_capacity = FIRST_HISTORY_CAPACITY;
    practice->history = malloc(FIRST_HISTORY_CAPACITY * sizeof *practice->history);
    practice->steps = malloc(MOST_STEPS * sizeof *practice->steps);
    if (!practice->history || !practice->steps) {
        practice_free(practice);
        return NULL;
    }
    practice_start(practice, game, seed);
    return practice;
}

void practice_free(Practice *practice)
{
    if (!practice)
        return;
    link_free(&practice->link);
    free(practice->history);
    free(practice->steps);
    free(practice);
}

/* An engine that reaches its own goal does so between two pieces. */
static bool reached_own_goal(const Play *play)
{
    const Engine *const engine = &play->engine;
    if (engine->standing.ending != ENDING_GOAL)
        return false;
    return play_is_lines(play) ? engine->lines.rules.goal_lines || engine->lines.rules.dig_lines
                               : engine->chains.rules.until_dawn;
}

void practice_take_over(Practice *practice, const Play *play)
{
    Moment *const now = &practice->now;
    Play taken = *play;
    const bool needs_piece = reached_own_goal(play);
    if (!ending_is_loss(taken.engine.standing.ending))
        taken.engine.standing.ending = ENDING_NONE;
    garbage_release(&taken.engine.standing.incoming, taken.now);
    forget_source(practice);
    begin_with(practice, &taken);
    now->hand_is_spent =
        needs_piece || (!play_has_piece(&taken) && taken.engine.standing.ending != ENDING_NO_ROOM);
    if (needs_piece) {
        moment_enter_again(now);
        queue_feed(practice);
    }
    if (play_has_piece(&now->play) || play_deadline(&now->play) == NEVER) {
        history_add(practice);
        return;
    }
    practice->activity = ACTIVITY_PLACEMENT;
    const ChainGame *const game = &now->play.engine.chains;
    if (!moment_is_lines(now) && game->step > 0) {
        practice->chain.steps = game->step;
        practice->chain.total = practice->chain.step_scores[game->step - 1] =
            pop_score(&game->pop, game->step, game->rules.pop.scoring);
    }
}

void practice_open_course(Practice *practice, int number)
{
    Position position;
    course_position(number, &position);
    forget_source(practice);
    practice->course_number = number;
    practice->gravity = false;
    begin_at(practice, position.family == FAMILY_LINES ? GAME_LINES : GAME_TSU, &position,
             (Piece){0});
}

static bool place_recorded(Practice *practice)
{
    practice_finish(practice);
    const Script *const script = &practice->now.script;
    return script->played < script->end &&
           practice_place(practice, &practice->steps[script->played]);
}

/* Returns the page that it reached, which is less when the record ends or cannot be played. */
static int show_page(Practice *practice, GameId game, int page)
{
    const Link *const link = &practice->link;
    if (link->pages) {
        Position position;
        link_page_position(link, page, &position);
        begin_at(practice, game, &position, link->pages[page].piece);
        return page;
    }
    begin_at(practice, game, &link->position, (Piece){0});
    int reached = 0;
    practice->muted = true;
    while (reached < page && place_recorded(practice))
        reached++;
    practice_finish(practice);
    practice->muted = false;
    return reached;
}

static GameId game_for(const Position *position, GameId open)
{
    if (position->family == FAMILY_LINES)
        return GAME_LINES;
    bool has_moves = false;
    for (int i = 0; i < position->step_count; i++)
        has_moves |= position->steps[i].placed;
    if (has_moves || position->goal.kind != GOAL_NONE)
        return GAME_TSU;
    return open == GAME_HOLY_NIGHT || position_has_extra_colours(position) ? GAME_HOLY_NIGHT
                                                                           : GAME_TSU;
}

LinkProblem practice_open_text(Practice *practice, Text text)
{
    Link link;
    const LinkProblem problem = link_read(text, &link);
    if (problem.fault != LINK_OK)
        return problem;
    const GameId game = game_for(&link.position, practice->now.play.game);
    forget_source(practice);
    practice->link = link;
    practice->gravity = false;
    practice->page_count = link.pages ? link.page_count : 1 + show_page(practice, game, MOST_STEPS);
    show_page(practice, game, 0);
    practice->on_record = true;
    return problem;
}

void practice_turn_to(Practice *practice, int page)
{
    if (page < 0 || page >= practice->page_count)
        return;
    if (practice->page_count == 1)
        practice_rewind(practice);
    else if (!practice->link.pages && practice->on_record && page == practice->page + 1)
        place_recorded(practice);
    else
        show_page(practice, practice->now.play.game, page);
    practice->page = page;
    practice->on_record = true;
}

int practice_page_count(const Practice *practice)
{
    return practice->page_count;
}

int practice_page(const Practice *practice)
{
    return practice->page;
}

Comment practice_comment(const Practice *practice)
{
    return practice->link.pages ? link_comment(&practice->link, practice->page) : (Comment){""};
}
