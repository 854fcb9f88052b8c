/* Starts a practice from an empty field, a position or a game in progress, and keeps its rules in
 * step with the settings. */
#include "practice_state.h"

#include "otoshimono/course.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_HISTORY_CAPACITY = 16 };

/* Fever is practised with the rules of a match, since its solo mode is all fever time and deals no
 * larger pairs. */
static Setup usual_setup(const Practice *practice, GameId game)
{
    const ModeId mode = game == GAME_FEVER ? MODE_VERSUS : default_mode(game);
    return setup_solo(&practice->settings, game, mode, practice->seed);
}

static void start_usual_play(const Practice *practice, GameId game, Play *play)
{
    const Setup setup = usual_setup(practice, game);
    play_start(play, &setup, 0, practice->seed, (Stats){0}, NO_LISTENER);
}

void practice_adopt(Practice *practice)
{
    Play *const play = &practice->now.play;
    const Setup setup = usual_setup(practice, play->game);
    play->controls.handling = games[play->game].handling_of(&setup.sides[0]);
    snapshot_family(&practice->now)->adopt(practice);
    snapshot_release_buttons(&practice->now);
    practice_set_gravity(practice, practice->gravity);
}

static void begin_with(Practice *practice, const Play *play, PuzzleGoal goal)
{
    practice->now = (Snapshot){.play = *play, .sparring = sparring_begin(play), .goal = goal};
    /* Attacks are worked out by the Sparring, so the Play must make none of its own. */
    practice->now.play.attacker = attacker_alone(play->game);
    practice->pending = PENDING_NONE;
    practice->chain = (Chain){0};
    practice->in_stroke = practice->checkpoint.is_set = false;
    practice_adopt(practice);
}

static void begin_empty(Practice *practice, GameId game, PuzzleGoal goal)
{
    Play play;
    start_usual_play(practice, game, &play);
    begin_with(practice, &play, goal);
}

bool practice_begin_at(Practice *practice, GameId game, const Position *position, int page)
{
    int first;
    if (!queue_keep(practice, position, &first))
        return false;
    begin_empty(practice, game, position->goal);
    practice->now.page = page;
    if (practice->link.pages)
        memcpy(practice->now.garbage_row, practice->link.pages[page].garbage, BOARD_WIDTH);
    snapshot_family(&practice->now)->arrange(&practice->now.play.engine, position);
    queue_begin(practice, first, position->step_count);
    practice_judge(practice);
    history_add(practice);
    return true;
}

void practice_forget_source(Practice *practice)
{
    link_free(&practice->link);
    free(practice->arrivals);
    practice->arrivals = NULL;
    practice->arrival_count = 0;
    practice->has_target = practice->pages_were_edited = false;
    practice->course_number = NOT_IN_COURSE;
    practice->history_count = practice->current = practice->step_count = 0;
    practice->page_count = 1;
}

Practice *practice_new(const Settings *settings, GameId game, uint32_t seed, Listener listener)
{
    Practice *const practice = calloc(1, sizeof *practice);
    if (!practice)
        return NULL;
    practice->settings = *settings;
    practice->seed = seed;
    practice->deals = random_start(seed, STREAM_DECORATION);
    practice->listener = listener;
    practice->history_capacity = FIRST_HISTORY_CAPACITY;
    practice->history = malloc(FIRST_HISTORY_CAPACITY * sizeof *practice->history);
    practice->steps = malloc(MOST_STEPS * sizeof *practice->steps);
    if (!practice->history || !practice->steps) {
        practice_free(practice);
        return NULL;
    }
    practice_forget_source(practice);
    begin_empty(practice, game, (PuzzleGoal){0});
    history_add(practice);
    return practice;
}

void practice_set_listener(Practice *practice, Listener listener)
{
    practice->listener = listener;
}

void practice_free(Practice *practice)
{
    if (!practice)
        return;
    practice_forget_source(practice);
    free(practice->history);
    free(practice->steps);
    free(practice);
}

GameId practice_game_for(const Practice *practice, const Position *position)
{
    return practice_family(position->family)->game_for(position, practice->now.play.game);
}

static void open_position(Practice *practice, const Position *position, int course_number)
{
    practice_forget_source(practice);
    practice->course_number = course_number;
    practice->gravity = false;
    practice_begin_at(practice, practice_game_for(practice, position), position, 0);
}

void practice_open_position(Practice *practice, const Position *position)
{
    open_position(practice, position, NOT_IN_COURSE);
}

void practice_open_course(Practice *practice, int number)
{
    Position position;
    course_position(number, &position);
    open_position(practice, &position, number);
}

void practice_adopt_play(Practice *practice, const Play *play)
{
    Snapshot *const now = &practice->now;
    /* Practice has pairs to spare, so running out of them is no loss here. */
    const Ending ending = play->engine.common.ending == ENDING_OUT_OF_PAIRS
                              ? ENDING_GOAL
                              : play->engine.common.ending;
    Play taken = *play;
    if (!ending_is_loss(ending))
        taken.engine.common.ending = ENDING_NONE;
    begin_with(practice, &taken, (PuzzleGoal){0});
    now->origin = ORIGIN_REPLAY;
    /* A game that ended at the engine's own goal, such as 40 lines, stopped before dealing the next
     * piece. */
    const bool needs_piece =
        ending == ENDING_GOAL && snapshot_family(now)->has_own_goal(&taken.engine);
    now->piece_has_locked = needs_piece || (!play_has_piece(&taken) && ending != ENDING_NO_ROOM);
    if (needs_piece) {
        snapshot_enter_again(now);
        queue_feed(practice);
    }
    if (play_is_playing_out(&now->play))
        practice->pending = PENDING_PLACEMENT;
}

void practice_take_over(Practice *practice, const Play *play)
{
    practice_forget_source(practice);
    practice_adopt_play(practice, play);
    for (int sender = 0; sender < MOST_SIDES; sender++)
        garbage_release(&practice->now.play.engine.common.incoming, sender, play->now);
    if (practice->pending == PENDING_NONE)
        history_add(practice);
}

bool practice_follow_settings(Practice *practice, const Settings *settings)
{
    const GameId game = practice->now.play.game;
    const Setup before = usual_setup(practice, game);
    practice->settings = *settings;
    const Setup after = usual_setup(practice, game);
    if (setup_plays_alike(&before, &after))
        return false;
    practice_finish(practice);
    practice_drop_checkpoint(practice);
    /* A game that was taken over keeps its own rules when only the handling changes. */
    if (!setup_same_rules(&before, &after)) {
        Play usual;
        start_usual_play(practice, game, &usual);
        snapshot_family(&practice->now)->take_rules(&practice->now.play.engine, &usual.engine);
    }
    practice_adopt(practice);
    return true;
}
