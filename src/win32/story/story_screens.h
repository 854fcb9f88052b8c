/* The story's screens. A journey goes from the map through a scene, a game, its outcome and a
 * second scene, and back to the map. Each of these takes the place of every screen but the start
 * screen. */
#pragma once

#include "win32/app.h"

/* The map of the only journey, or else a new one. With several, the start screen offers them. */
void story_open(App *app);

/* A journey's name and difficulty. With an id of 0 it begins a new journey. */
void journey_screen_open(App *app, uint32_t id);

/* At this stage, or else at one that is saved or the furthest that is open. If its present has just
 * come back, its house lights up, and the hero walks on. */
enum { FURTHEST_STAGE = STORY_STAGES };
void map_screen_open(App *app, uint32_t id, int stage, bool is_newly_lit);

typedef enum { SCENE_PROLOGUE, SCENE_BEFORE, SCENE_AFTER, SCENE_ENDING } SceneKind;
void scene_screen_open(App *app, SceneKind kind, StoryTicket ticket, bool is_newly_lit);

/* Takes the replay over. `stars_before` were the stage's before this game. */
void outcome_screen_open(App *app, const Match *finished, StarSet stars_before, Replay *replay);

/* The sunrise, with everyone in it. */
void finale_screen_open(App *app, uint32_t id);

/* What they share, in story.c. */

/* An empty one if it has gone. */
Journey story_journey(const App *app, uint32_t id);

/* On the difficulty that the journey has now. */
void story_play(App *app, StoryTicket ticket);
void story_push(Screen *screen);
ScreenNeeds story_needs(Sky sky, Tune tune);

/* A button that says whether a friend joins the duels. */
void story_list_friend(const App *app, Menu *menu, RECT box);
ScreenAction story_toggle_friend;

extern const ScreenType journey_screen_type, map_screen_type, scene_screen_type,
    outcome_screen_type, finale_screen_type;
