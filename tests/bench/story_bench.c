/* How three models of people fare in the story. docs/story-balance.md explains the figures.
 *
 *   story_bench [GAMES [FIRST_SEED [STAGE]]]
 *
 * Tune with a FIRST_SEED below 1,000,000, so that the usual seeds stay a fair test. Nothing is
 * timed, so the figures repeat exactly. */
#include "figure.h"
#include "otoshimono/journey.h"
#include "support/stage_player.h"

enum {
    USUAL_GAMES = 300,
    USUAL_FIRST_SEED = 2000001,
    LESSER_SHARE = 4, /* so many times fewer games are played with help, or on another difficulty */
    MOST_POINTS_OFF = 10,
    MOST_STEP_POINTS = 15,
    MOST_HELPED_LOSS_PERCENT = 20,
    MOST_MINUTES = 45,
};

static const int goal_percents[STORY_STAGES] = {100, 95, 92, 90, 83, 77, 70, 63, 56, 48, 41, 33};
static const char *const kind_names[] = {"lesson", "duel", "puzzle", "dig", "blizzard"};

typedef struct {
    int tries, first_seed;
    int first_stage, last_stage;
} Plan;

typedef struct {
    double star_percents[STAGE_STARS]; /* of all tries, so the first is the rate of success */
    double median_seconds, mean_seconds;
} Outcome;

/* Every star that any player has won, for each stage and difficulty. */
static StarSet stars_seen[STORY_STAGES][DIFFICULTY_COUNT];

static Outcome measure(const PlayerModel *model, StoryTicket ticket, int tries, int first_seed)
{
    static Session session;
    const Settings settings = settings_default();
    Times times = {0};
    Outcome outcome = {0};
    int won[STAGE_STARS] = {0};
    for (int game = 0; game < tries; game++) {
        const Setup setup =
            stage_setup(&settings, ticket, "", false, (uint32_t)(first_seed + game));
        play_stage(&session, &setup, model);
        const StarSet stars = stage_stars(&session.match);
        stars_seen[ticket.stage][ticket.difficulty] |= stars;
        for (int star = 0; star < STAGE_STARS; star++)
            won[star] += stars >> star & 1;
        outcome.mean_seconds += session.match.now / 1000.0 / tries;
        times_add(&times, session.match.now);
    }
    replay_free(&session.replay);
    for (int star = 0; star < STAGE_STARS; star++)
        outcome.star_percents[star] = 100.0 * won[star] / tries;
    outcome.median_seconds = times_percentile(&times, 50) / 1000;
    return outcome;
}

/* Until the stage is won, by someone who takes help as soon as it is offered. */
static double expected_seconds(const Outcome *alone, const Outcome *helped)
{
    double seconds = 0, still_trying = 1;
    for (int losses = 0; losses < LOSSES_BEFORE_HELP; losses++) {
        seconds += still_trying * alone->mean_seconds;
        still_trying *= 1 - alone->star_percents[0] / 100;
    }
    return seconds + still_trying * helped->mean_seconds * 100 / helped->star_percents[0];
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static void print_player(const Plan *plan, Difficulty own)
{
    const PlayerModel *const model = &player_models[own];
    const int fewer = max_int(plan->tries / LESSER_SHARE, 1);
    double with_help = 0, without_help = 0, most_off = 0, most_step = 0, most_lost = 0, before = 0;
    printf("The %s player on %s\n", model->name, difficulty_names[own]);
    puts("  stage        goal   won  median  star 2  star 3  helped   gentle normal   hard");
    for (int stage = plan->first_stage; stage <= plan->last_stage; stage++) {
        const Outcome alone =
            measure(model, (StoryTicket){1, stage, own, false}, plan->tries, plan->first_seed);
        const Outcome helped =
            measure(model, (StoryTicket){1, stage, own, true}, fewer, plan->first_seed);
        const double won = alone.star_percents[0];
        printf("  %2d %-8s %4d%% %4.0f%% %5.0f s %6.0f%% %6.0f%% %6.0f%%  ", stage + 1,
               kind_names[stages[stage].kind], goal_percents[stage], won, alone.median_seconds,
               alone.star_percents[1], alone.star_percents[2], helped.star_percents[0]);
        for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
            const StoryTicket ticket = {1, stage, each, false};
            const Outcome there =
                each == own ? alone : measure(model, ticket, fewer, plan->first_seed);
            printf(" %5.0f%%", there.star_percents[0]);
        }
        putchar('\n');
        with_help += expected_seconds(&alone, &helped);
        without_help += alone.mean_seconds * 100 / won;
        most_off = larger(most_off, larger(won - goal_percents[stage], goal_percents[stage] - won));
        most_step = larger(most_step, before - won);
        most_lost = larger(most_lost, 100 - helped.star_percents[0]);
        before = won;
    }
    print_figure("Furthest from a stage's goal", most_off, MOST_POINTS_OFF, " points");
    print_figure("Steepest fall from stage to stage", most_step, MOST_STEP_POINTS, " points");
    print_figure("Most often lost with help", most_lost, MOST_HELPED_LOSS_PERCENT, "%");
    print_figure("Expected play, taking help", with_help / 60, MOST_MINUTES, " min");
    print_figure("Expected play, refusing help", without_help / 60, NO_GOAL, " min");
}

static int count_unseen_stars(const Plan *plan)
{
    int unseen = 0;
    for (int stage = plan->first_stage; stage <= plan->last_stage; stage++)
        for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++)
            unseen += STAGE_STARS - __builtin_popcount(stars_seen[stage][each]);
    return unseen;
}

int main(int argc, char **argv)
{
    const int only = argc > 3 ? clamp_int(atoi(argv[3]), 1, STORY_STAGES) : 0;
    const Plan plan = {argc > 1 ? max_int(atoi(argv[1]), 1) : USUAL_GAMES,
                       argc > 2 ? atoi(argv[2]) : USUAL_FIRST_SEED, only ? only - 1 : 0,
                       (only ? only : STORY_STAGES) - 1};
    printf("The story: %d games a stage, from seed %d\n", plan.tries, plan.first_seed);
    for (Difficulty own = 0; own < DIFFICULTY_COUNT; own++)
        print_player(&plan, own);
    puts("All players");
    print_figure("Stars never won on some difficulty", count_unseen_stars(&plan), 0, "");
    return EXIT_SUCCESS;
}
