/* study: the studio's model: a Play that can be undone, painted on, and filled from links and
 * puzzles. drill.h has its drills, and plan.h its hints and solutions.
 *
 * Draw practice_play() like any other Play, allowing for three things: its clock goes back on undo;
 * without gravity the piece's deadlines are NEVER; and once a puzzle's queue is used up there is no
 * piece in hand although the game is not over, and the previews beyond practice_previews() are
 * empty.
 *
 * Every function that jumps to another position releases all buttons. If a chain is running, it
 * first finishes that chain without telling the listener. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/lines_solver.h"
#include "otoshimono/link.h"
#include "otoshimono/pattern.h"
#include "otoshimono/solver.h"

enum { NOT_IN_COURSE = -1, MOST_MOVES_TAKEN_OVER = 1000 };

/* Whether a game supports practice and review. Only such games may be passed to either. */
bool study_supports(GameId game);

typedef struct Practice Practice;

/* An empty field without gravity, for a game that study_supports, or NULL if memory ran out. The
 * settings are copied. The listener hears what buttons and time bring about, and must not call back
 * to change the practice. */
Practice *practice_new(const Settings *settings, GameId game, uint32_t seed, Listener listener);
void practice_free(Practice *practice); /* accepts NULL */
void practice_set_listener(Practice *practice, Listener listener);

/* Puts into effect any change to the open game's rules or handling, and says whether there was one.
 * The field, the pieces in sight and the history stay, and undo does not take the change back. */
bool practice_follow_settings(Practice *practice, const Settings *settings);

/* Opening. Each of these forgets the history. */

/* Continues from a game in progress. It keeps that game's rules, pieces and queued garbage, but not
 * its handling or its mode's goal. */
void practice_take_over(Practice *practice, const Play *play);

/* The same at a moment of a replay. Undo reaches back through the round, for at most
 * MOST_MOVES_TAKEN_OVER moves, and the attacks that reached the side come again. */
void practice_take_over_replay(Practice *practice, const Replay *replay, int side, Millis at);

/* These three switch gravity off. A puzzle or a record of a chain game opens as Tsu; a bare field
 * stays in the chain game that is open, if that has its colours. Larger pairs open as Fever. A
 * fault changes nothing. */
void practice_open_course(Practice *practice, int number);
void practice_open_position(Practice *practice, const Position *position);
LinkProblem practice_open_text(Practice *practice, Text text);

/* Playing. Hard drop always works here, whatever the rules say. */

const Play *practice_play(const Practice *practice);
void practice_advance(Practice *practice, Millis elapsed);
void practice_button(Practice *practice, Button button, bool down);
void practice_set_gravity(Practice *practice, bool on);
bool practice_has_gravity(const Practice *practice);
int practice_previews(const Practice *practice); /* how many of the engine's `next` are real */

/* One step of undo is a placement, an edit or a run of the field. Both return false when there is
 * no step to take. If memory runs out, the newest steps are merged into one. */
bool practice_undo(Practice *practice);
bool practice_redo(Practice *practice);

/* Undoes what was played since the position was opened, edited or dealt. */
void practice_rewind(Practice *practice);

/* Goes back to where practice_rewind does, and ends any attempt at a target. With new pieces, all
 * that was left to chance is drawn again, and undo returns to the last attempt. A puzzle's pieces
 * change only if a pattern gave them. */
void practice_restart(Practice *practice, bool new_pieces);

bool practice_has_work(const Practice *practice); /* whether the player has played or edited */
bool practice_has_edits(const Practice *practice);
/* Whether a copy would leave edits out. That happens to those on the other pages of a chain
 * link. */
bool practice_has_edits_on_other_pages(const Practice *practice);

/* Ctrl may be bound to a turn, but it also begins Ctrl+Z, and which was meant is known only later.
 * So the caller sets a checkpoint when Ctrl goes down, and returns to it if a shortcut follows.
 * Returning releases every button, and undoes what happened since, unless that was more than one
 * placement. Setting a checkpoint while one is set does nothing. */
void practice_set_checkpoint(Practice *practice);
void practice_drop_checkpoint(Practice *practice);
void practice_return_to_checkpoint(Practice *practice);

/* Editing. An edit puts the piece back at the top, and revives a lost game if there is room. */

/* `block` is a Cell or a Tile, and 0 erases. A cell outside the field is ignored. All that is
 * painted until practice_end_stroke is one step. */
void practice_paint(Practice *practice, int x, int y, int block);
void practice_end_stroke(Practice *practice);
void practice_clear(Practice *practice); /* the field and the hold */

/* Left and right change places. So do J and L, and S and Z, in all the pieces that are known. */
void practice_mirror(Practice *practice);

/* A puzzle needs a queue that ends, so an endless one is cut to the pieces in sight. The goal of a
 * chain game is judged under the rules of Tsu, so set one only in that game. */
void practice_set_goal(Practice *practice, PuzzleGoal goal);

/* The first piece typed comes into hand. Random ones follow the last, except in a puzzle. Reading
 * back gives what is left of the typed queue, or else the piece in hand and the previews. */
QueueProblem practice_set_queue(Practice *practice, Text letters);
QueueText practice_queue(const Practice *practice);

typedef struct {
    char text[256]; /* UTF-8 */
} PatternText;

/* For Lines. It draws a queue now, and another at each restart with new pieces. Reading back gives
 * an empty text when the queue is not a pattern's. */
PatternProblem practice_set_pattern(Practice *practice, Text text);
PatternText practice_pattern(const Practice *practice);

/* For Lines: a queue as the perfect-clear finder gives it. If hold is in use now, the first piece
 * replaces the one there. */
void practice_set_pieces(Practice *practice, const Tile *pieces, int count);

/* Chains. */

/* When this is false, the other functions of this group do nothing. */
bool practice_has_chains(const Practice *practice);

/* Lets the field fall and pop without using a pair. False when nothing would happen. */
bool practice_run_field(Practice *practice);

/* While stepping, a chain halts before each pop, until practice_go_on is called. */
void practice_set_stepping(Practice *practice, bool on);
bool practice_is_stepping(const Practice *practice);
bool practice_is_halted(const Practice *practice);
void practice_go_on(Practice *practice);

/* The running or latest chain, as far as its marked step. The next lock or jump empties it. Steps
 * that popped before a take-over show no points. */
const Chain *practice_chain(const Practice *practice);

/* The game at the moment when a chain is set off, so that the chain can be played again. That is
 * the chain in the field, if it would pop as it stands, or else the latest that was fired. False
 * when there is neither. */
bool practice_chain_beginning(Practice *practice, Play *play);

/* Pages: those of a fumen, or a chain link's start and the position after each recorded move.
 * They count from 0, and anything else has one. */

int practice_page_count(const Practice *practice);
int practice_page(const Practice *practice);
CommentText practice_comment(const Practice *practice); /* without any quiz */

/* The row below a fumen's floor, or NULL when no page has one. */
const Tile *practice_garbage_row(const Practice *practice);

/* Each page keeps the work done on it, and undo reaches back to the page before. A fumen's piece is
 * shown in hand, at its place, unless it answers a quiz; the next move of a record is played out in
 * time. A page that does not exist is ignored. */
void practice_turn_to(Practice *practice, int page);

/* For Lines. Undo does not take these back. A page that is added has a copy of this field, and is
 * turned to. False when there is no room, or no other page would be left. */
bool practice_add_page(Practice *practice);
bool practice_remove_page(Practice *practice);
bool practice_set_comment(Practice *practice, const char *utf8);

/* Puzzles. */

typedef enum { VERDICT_NO_GOAL, VERDICT_UNDER_WAY, VERDICT_SOLVED, VERDICT_FAILED } PuzzleVerdict;

PuzzleGoal practice_goal(const Practice *practice);
/* It changes only once the field is still. */
PuzzleVerdict practice_verdict(const Practice *practice);
int practice_course_number(const Practice *practice); /* NOT_IN_COURSE too after an edit */

/* The course and the drills use the standard kicks, spins and entry. This says whether that
 * overrides the player's own choice of kicks or spins. */
bool practice_sets_rules_aside(const Practice *practice);

/* The field and the hold, with all that is left of the queue. While a move plays out, it is the
 * position before that move. */
void practice_position(const Practice *practice, Position *position);

SolverStatus practice_solve(const Practice *practice, Solver **solver);
/* It starts from where the piece now is. */
SolverStatus practice_solve_lines(const Practice *practice, LinesSolver **solver);

/* Copying. WrittenLink.format says whether it became a link or rows, which hold only the position.
 * While a chain runs, they copy what was there before it. */

/* A puzzle is copied as it was set, without the moves that have been tried in it. A fumen keeps
 * every page and comment. */
WrittenLink practice_copy_position(const Practice *practice);

/* The same with the moves. A chain link starts after the last thing that it cannot express, such as
 * an edit. */
WrittenLink practice_copy_game(const Practice *practice);

WrittenLink practice_copy_page(const Practice *practice); /* the present position alone */
