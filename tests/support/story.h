/* A few moves from an arranged field, in the form that the review's judges take. A replay cannot
 * start from such a field, so examples go straight to the judges. */
#pragma once

#include "../../src/study/review_judge.h"
#include "trial.h"

typedef struct {
    Trial trial;
    Deed deeds[HINDSIGHT];
    int count;
} Story;

Story chain_story(const char *columns, const char *pair);
Story lines_story(const char *rows, char kind);

/* Taps the keys, and drops. The second puts that kind of piece in hand first. */
void story_move(Story *story, const char *keys);
void story_piece(Story *story, char kind, const char *keys);

/* Followed by moves that change nothing. */
Sequel story_sequel(Story *story);

/* What its family's judge makes of the first move. */
Finding judged(Sequel sequel);
