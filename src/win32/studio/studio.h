/* The ways into the studio: practice, puzzles, links and the review. A game, play or replay
 * may be handed in only if study_supports its game. */
#pragma once

#include "otoshimono/practice.h"
#include "win32/app.h"

/* The page that offers all the rest. */
Deed show_studio;

Deed studio_practise;    /* a GameId */
Deed studio_open_puzzle; /* a number in the course */
Deed studio_paste;
Deed studio_resume; /* an index on the shelf */

Deed show_earlier_work;
int studio_work_count(void);

/* Asks, if a field was painted or a queue typed, and has not been copied since. */
bool studio_may_close(App *app);

void studio_note_solved(int number);

/* Text that holds no link gets a message, and changes nothing. */
void studio_open_text(App *app, const char *utf8);

void studio_take_over(App *app, const Play *play);

/* The replay stays where it is while the review is open. */
void show_review(App *app, const Replay *replay);
