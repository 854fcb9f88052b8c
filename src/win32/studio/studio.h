/* The ways into the studio: practice, puzzles, links and the review. A game, play or replay may be
 * handed in only if study_supports its game. */
#pragma once

#include "win32/app.h"

/* studio_menu.c: the page that offers all the rest. */
void studio_open(App *app);

/* opening.c. Each puts a piece of work on the shelf, and shows it on the practice screen. */
void studio_practise(App *app, GameId game);
void studio_open_puzzle(App *app, int number);
void studio_resume(App *app, int shelf_index);
void studio_open_drill(App *app, int number);
void studio_open_own_drill(App *app, const Target *target, const Position *start);
void studio_open_position(App *app, const Position *position);
void studio_take_over(App *app, const Replay *replay, int side, Millis at);
/* Takes over a position, with two moves marked: one that was played, and a better one. */
void studio_compare_moves(App *app, const Play *play, Move played, Move better);
/* Text that holds no link gets a message, and changes nothing. */
void studio_open_text(App *app, const char *utf8);

/* earlier_work.c */
ScreenAction show_earlier_work;
Wide words_work(const Work *work);
int studio_work_count(const App *app);
/* Asks, if a field was painted or a queue typed, and has not been copied since. */
bool studio_may_close(App *app);

/* review_screen.c. The replay stays where it is while the review is open. */
void review_screen_open(App *app, const Replay *replay); /* of the player's own side */
void review_screen_open_for(App *app, const Replay *replay, int side);
