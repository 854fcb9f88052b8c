/* The studio's dialogs. Each changes what it is given only on OK, and only to something valid. */
#pragma once

#include "otoshimono/drill.h"
#include "win32/app.h"

/* In Lines, the text may also be a pattern. */
bool queue_dialog(const App *app, GameId game, QueueText *queue);

/* Sets the pattern, the lines, hold and half turns, so that the finder takes the question. */
bool chance_dialog(const App *app, PatternText *text, PcQuestion *question);

bool goal_dialog(const App *app, Family family, PuzzleGoal *goal);
bool garbage_dialog(const App *app, GarbageUnit unit, GarbageOrder *order);
bool comment_dialog(const App *app, CommentText *comment);
