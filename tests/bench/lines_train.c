/* Trains the tetromino network by self-play, with TD(lambda).
 *
 *   lines_train FROM TO THOUSANDS_OF_MOVES DEPTH WIDTH FIRST_RATE LAST_RATE SEED
 *
 * FROM and TO are files like src/cpu/lines_weights.inc, and a FROM of - starts from noise. The
 * network learns the attack that lies ahead of a position just after a piece has locked. */
#include "lines_learning.h"
#include "lines_untimed.h"

#include <stdlib.h>

enum {
    MEMORY = 1 << 18,
    BATCH = 768,
    STRETCH = 64, /* moves of one game between steps of learning */
    GAMES_AT_ONCE = 16,
    LONGEST_GAME = 600,
    EXPLORE_ONE_IN = 40,
    REPORT_MOVES = 100000,
};

static const float lambda = 0.8F;
static const float death_value = -50;

typedef struct {
    LinesPosition position;
    FeatureContext context;
    float target;
} Sample;

typedef struct {
    int moves, attack, deaths;
} Tally;

typedef struct {
    Learner learner;
    LinesSearch search;
    Sample memory[MEMORY];
    int remembered;
    Random random;
    Tally tallies[2]; /* in calm, and under fire */
} Trainer;

typedef struct {
    UntimedGame game;
    LinesOutcome last; /* of the piece that has just locked */
    int moves;
} Episode;

typedef struct {
    Sample sample;
    float reward, next_value;
    bool ends_trace; /* what followed was not the search's own play */
} Step;

static LinesPosition mirrored(LinesPosition position)
{
    static const Tile mirror_kinds[] = {TILE_NONE, TILE_I, TILE_L, TILE_J,
                                        TILE_O,    TILE_Z, TILE_T, TILE_S};
    const BitStack stack = position.stack;
    for (int x = 0; x < BOARD_WIDTH; x++)
        position.stack.columns[x] = stack.columns[BOARD_WIDTH - 1 - x];
    position.spare = mirror_kinds[position.spare];
    return position;
}

static void learn(Trainer *trainer, float rate)
{
    const int known = min_int(trainer->remembered, MEMORY);
    for (int i = 0; i < BATCH; i++) {
        const Sample *const sample = &trainer->memory[random_below(&trainer->random, known)];
        const LinesPosition position = i % 2 ? mirrored(sample->position) : sample->position;
        ActiveFeatures features;
        features_find(&features, &position, &sample->context);
        learner_see(&trainer->learner, &features, sample->target);
    }
    learner_step(&trainer->learner, rate);
}

static FeatureContext context_with(const UntimedGame *game, int shown)
{
    const PieceQueue queue = untimed_queue(game, shown);
    return feature_context(&queue, 0, game->pressure_percent > 0);
}

static float value_of(const Trainer *trainer, const UntimedGame *game)
{
    const FeatureContext context = context_with(game, UNTIMED_QUEUE - 1);
    return (float)network_value(&trainer->learner.network, &game->position, &context) / LINE_VALUE;
}

/* A move that the search might look into but not choose: the best-looking of a random few. */
static Landing stray_move(Trainer *trainer, const UntimedGame *game)
{
    const LinesSearchInput *const input = &trainer->search.input;
    Landing best = {0};
    float best_value = -INFINITY;
    for (int tries = 1 + random_below(&trainer->random, 24); tries > 0; tries--) {
        const Landing landing =
            input->first_moves[random_below(&trainer->random, input->first_move_count)].landing;
        UntimedGame after = *game;
        const float attack = (float)untimed_play(&after, landing).attack;
        const float value = attack + value_of(trainer, &after);
        if (value > best_value) {
            best_value = value;
            best = landing;
        }
    }
    return best;
}

static void start_episode(Trainer *trainer, Episode *episode, int pressure_percent)
{
    *episode = (Episode){.game = untimed_start(random_next(&trainer->random), pressure_percent)};
}

static Step take_step(Trainer *trainer, Episode *episode)
{
    UntimedGame *const game = &episode->game;
    /* The search judges positions with any number of pieces still in view, so samples vary that. */
    const FeatureContext context =
        context_with(game, random_below(&trainer->random, UNTIMED_QUEUE));
    Step step = {{game->position, context, 0}, 0, death_value, true};
    untimed_move_garbage(game, episode->last);
    untimed_prepare_search(game, &trainer->search.input);
    lines_search_begin(&trainer->search);
    lines_search_think(&trainer->search, INT32_MAX);
    const Landing *const best = lines_search_best(&trainer->search);
    const UntimedGame before = *game;
    episode->last = best ? untimed_play(game, *best) : (LinesOutcome){.fatal = true};

    Tally *const tally = &trainer->tallies[game->pressure_percent > 0];
    tally->moves++;
    tally->attack += episode->last.attack;
    tally->deaths += episode->last.fatal;
    if (!episode->last.fatal) {
        step.reward = (float)episode->last.attack - (float)USUAL_ATTACK / LINE_VALUE;
        step.next_value = value_of(trainer, game);
        step.ends_trace = random_below(&trainer->random, EXPLORE_ONE_IN) == 0;
        if (step.ends_trace) {
            *game = before;
            episode->last = untimed_play(game, stray_move(trainer, &before));
        }
    }
    if (episode->last.fatal || ++episode->moves == LONGEST_GAME) {
        step.ends_trace = true;
        start_episode(trainer, episode, game->pressure_percent);
    }
    return step;
}

static void play_stretch(Trainer *trainer, Episode *episode)
{
    Step steps[STRETCH];
    for (int i = 0; i < STRETCH; i++)
        steps[i] = take_step(trainer, episode);
    float ahead = steps[STRETCH - 1].next_value;
    for (int i = STRETCH - 1; i >= 0; i--) {
        Step *const step = &steps[i];
        const float trust = step->ends_trace ? 0 : lambda;
        const float next = trust * ahead + (1 - trust) * step->next_value;
        step->sample.target = ahead = step->reward + next * DISCOUNT / LINE_VALUE;
        trainer->memory[trainer->remembered++ % MEMORY] = step->sample;
    }
}

static void report(Trainer *trainer)
{
    printf("%6d k moves", trainer->remembered / 1000);
    for (int i = 0; i < 2; i++) {
        const Tally tally = trainer->tallies[i];
        printf("   %s: %.3f attack a piece, %.2f deaths in 1000", i ? "under fire" : "calm",
               (double)tally.attack / tally.moves, 1000.0 * tally.deaths / tally.moves);
        trainer->tallies[i] = (Tally){0};
    }
    puts("");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static Trainer trainer;
    static Episode episodes[GAMES_AT_ONCE];
    if (argc != 9) {
        fputs("usage: lines_train FROM TO K_MOVES DEPTH WIDTH FIRST_RATE LAST_RATE SEED\n", stderr);
        return EXIT_FAILURE;
    }
    trainer.random = random_start((uint32_t)atoi(argv[8]), STREAM_DECORATION);
    if (strcmp(argv[1], "-") == 0) {
        learner_scramble(&trainer.learner, &trainer.random);
    } else if (!learner_load(&trainer.learner, argv[1])) {
        fprintf(stderr, "%s does not hold this network's weights\n", argv[1]);
        return EXIT_FAILURE;
    }
    const int moves = 1000 * clamp_int(atoi(argv[3]), 1, 1000000);
    const int width = clamp_int(atoi(argv[5]), 1, MOST_WIDTH);
    const float first_rate = strtof(argv[6], NULL), last_rate = strtof(argv[7], NULL);
    trainer.search.input = (LinesSearchInput){.params = {.network = &trainer.learner.network,
                                                         .attack_value = LINE_VALUE,
                                                         .caution = USUAL_CAUTION},
                                              .depth = atoi(argv[4]),
                                              .width = width,
                                              .sweep = width};
    for (int i = 0; i < GAMES_AT_ONCE; i++)
        start_episode(&trainer, &episodes[i], i % 3 ? 0 : 50);
    for (int turn = 1; trainer.remembered < moves; turn++) {
        play_stretch(&trainer, &episodes[turn % GAMES_AT_ONCE]);
        const float progress = (float)trainer.remembered / (float)moves;
        const float warm_up = fminf((float)turn / 500, 1); /* the memory is small at first */
        learn(&trainer, warm_up * (first_rate + (last_rate - first_rate) * progress));
        if (turn % (REPORT_MOVES / STRETCH) == 0) {
            report(&trainer);
            learner_save(&trainer.learner, argv[2]);
        }
    }
    return learner_save(&trainer.learner, argv[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
