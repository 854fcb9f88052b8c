#include "win32/village.h"

#include "win32/store/journey_store.h"
#include "win32/store/progress_store.h"
#include "win32/store/question.h"
#include "win32/store/record_store.h"

_Static_assert((int)VILLAGE_HOUSES == (int)STORY_STAGES, "a house for each stage");
_Static_assert((int)TREE_BAUBLES == (int)COURSE_PUZZLES, "a bauble for each puzzle");

static void read_again(void *journeys)
{
    journeys_read(journeys);
}

static void take_journeys(void *app, void *journeys)
{
    ((App *)app)->journeys = *(const Journeys *)journeys;
}

void village_load(App *app)
{
    journeys_read(&app->journeys);
    progress_read(&app->shelf.progress);
    app->has_seen_sunrise = records_have_a_sunrise();
}

void village_look_again(App *app)
{
    static const Question question = {read_again, take_journeys, NULL};
    question_ask(&question, app, &app->journeys, sizeof app->journeys);
}

void village_change_journey(App *app, const JourneyChange *change)
{
    journeys_apply(&app->journeys, change);
    journeys_store_later(change);
}

Backdrop village_backdrop(const App *app, const Sky *sky)
{
    Backdrop backdrop = {sky->view, sky->twilight_percent,
                         sky->is_story ? sky->lit_houses : journeys_most_presents(&app->journeys),
                         .has_tree_star = app->has_seen_sunrise};
    for (int puzzle = 0; puzzle < COURSE_PUZZLES; puzzle++)
        backdrop.baubles += app->shelf.progress.solved[puzzle];
    return backdrop;
}
