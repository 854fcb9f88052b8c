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

/* Text that holds no link gets a message, and changes nothing. */
void studio_open_text(App *app, const char *utf8);

void studio_take_over(App *app, const Play *play);

/* The replay stays where it is while the review is open. */
void show_review(App *app, const Replay *replay);
