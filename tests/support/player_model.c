#include "player_model.h"

#include "../../src/cpu/chain_trigger.h"

/* These describe people. Change a stage to suit them, and never them to suit a stage. */
const PlayerModel player_models[DIFFICULTY_COUNT] = {
    {"child", .look = 1400, .hurried = 700, .key = 500, .hesitates = 600, .hard_drop_percent = 10,
     .careless_percent = 30, .imagined_tries = 3},
    {"casual", .look = 1000, .hurried = 450, .key = 300, .hesitates = 200, .hard_drop_percent = 60,
     .careless_percent = 12, .foresight_percent = 25, .imagined_tries = 10},
    {"practised", .look = 600, .hurried = 250, .key = 150, .hard_drop_percent = 100,
     .careless_percent = 4, .foresight_percent = 75, .built_steps = 4, .imagined_tries = 30},
};

/* What things are worth to every player, against a block that is a row higher at -1. */
enum {
    JOIN = 10,
    POP = 100, /* times the square of the steps */
    GARBAGE = -10,
    CROWDED_ENTRY = -40, /* for each block above SAFE_HEIGHT */
    COVER = -60,         /* for each hit that the present's columns still need */
    AT_COVER = 10,       /* for each block that would pop beside that cover */
    SAVED_STEP = 60,
    LOSS = -100000,
};

enum { SAFE_HEIGHT = 8, ROOMY_BLOCKS = 48, GLANCES = 3 };

typedef struct {
    PlaneRules rules;
    int colours;
    bool digs;
    int least_steps; /* a shorter chain only spoils what it is building */
} Outlook;

static const ChainGame *game_of(const Match *match)
{
    return &match->plays[0].engine.chains;
}

/* Returns the steps of the chain that follows. */
static int place(FieldPlanes *board, const PlaneRules *rules, PairColours colours, Move move)
{
    planes_drop_pair(board, colours, move.pair.x, move.pair.facing);
    return planes_are_fatal(board) ? 0 : planes_run_chain(board, rules).steps;
}

static Move any_move(Random *random, PlacementSet set)
{
    for (int skipped = random_below(random, __builtin_popcount(set)); skipped > 0; skipped--)
        set &= set - 1;
    return placement_move(__builtin_ctz(set));
}

static int count_joins(Joins joins)
{
    return bits_count(joins.up) + bits_count(joins.right);
}

static int chain_worth(const Outlook *outlook, int steps)
{
    return steps >= outlook->least_steps ? POP * steps * steps : -POP * (steps > 0);
}

static int digging_worth(const FieldPlanes *board, Joins joins)
{
    const FieldBits columns = bits_column(PRESENT_X) | bits_column(PRESENT_X + 1);
    const FieldBits cover = planes_garbage(board) & columns;
    FieldBits beside = bits_around(cover) & board->coloured;
    beside |= joins_follow(joins, beside);
    beside |= joins_follow(joins, beside);
    return COVER * (bits_count(cover) + bits_count(cover & board->code[1])) +
           AT_COVER * bits_count(beside & joins_at_least_one(joins));
}

/* The longest chain that a few more blocks would start. */
static int saved_steps(const Outlook *outlook, const FieldPlanes *board, Joins joins)
{
    Triggers triggers;
    planes_triggers(board, &outlook->rules, joins, board->coloured, outlook->colours, &triggers);
    int most = 0;
    for (int i = 0; i < triggers.count; i++)
        most = max_int(most, triggers.items[i].outcome->steps);
    return most;
}

static int board_worth(const Outlook *outlook, const FieldPlanes *board)
{
    const Joins joins = planes_joins(board, &outlook->rules);
    const Lanes heights = bits_count_by_column(planes_occupied(board));
    int worth = JOIN * count_joins(joins) + GARBAGE * bits_count(planes_garbage(board));
    for (int x = 0; x < FIELD_WIDTH; x++)
        worth -= heights[x] * (heights[x] - 1) / 2;
    worth += CROWDED_ENTRY * max_int(heights[FATAL_X] - SAFE_HEIGHT, 0);
    if (outlook->digs)
        worth += digging_worth(board, joins);
    if (outlook->least_steps > 1)
        worth += SAVED_STEP * saved_steps(outlook, board, joins);
    return worth;
}

/* A chain that it sees for the next pair counts for half. */
static int foreseen_worth(const PlayerModel *model, Random *random, const Outlook *outlook,
                          const FieldPlanes *board, PairColours next)
{
    int most = 0;
    for (PlacementSet left = planes_placements(board); left; left &= left - 1) {
        if (random_below(random, 100) >= model->foresight_percent)
            continue;
        FieldPlanes after = *board;
        const int steps = place(&after, &outlook->rules, next, placement_move(__builtin_ctz(left)));
        most = max_int(most, chain_worth(outlook, steps));
    }
    return most / 2;
}

/* It builds only in a duel, and only while it has room and nothing is about to fall on it. */
static Outlook outlook_of(const PlayerModel *model, const Match *match, const FieldPlanes *board)
{
    const ChainGame *const game = game_of(match);
    const bool builds = match->setup.side_count > 1 &&
                        bits_count(planes_occupied(board)) < ROOMY_BLOCKS &&
                        field_height(&game->field, FATAL_X) <= SAFE_HEIGHT &&
                        garbage_total(&game->common.incoming, NEVER) < FIELD_WIDTH;
    return (Outlook){planes_rules(&game->rules.pop), game->rules.colours,
                     game->rules.aim.kind == AIM_DIG, builds ? model->built_steps : 0};
}

Move model_move(const PlayerModel *model, Random *random, const Match *match)
{
    const ChainGame *const game = game_of(match);
    const FieldPlanes board = planes_of(&game->field);
    const Outlook outlook = outlook_of(model, match, &board);
    Move best = {.pair = {FATAL_X, CHILD_UP, CELL_EMPTY}};
    int most = LOSS;
    for (PlacementSet left = planes_placements(&board); left; left &= left - 1) {
        const Move move = placement_move(__builtin_ctz(left));
        FieldPlanes after = board;
        const int steps = place(&after, &outlook.rules, game->pair.colours, move);
        if (planes_are_fatal(&after))
            continue;
        /* The random part settles close calls, which would otherwise all go to the left. */
        const int worth = chain_worth(&outlook, steps) + board_worth(&outlook, &after) +
                          foreseen_worth(model, random, &outlook, &after, game->next[0]) +
                          random_below(random, JOIN / 2);
        if (worth > most) {
            best = move;
            most = worth;
        }
    }
    return best;
}

Move model_careless_move(Random *random, const Match *match)
{
    const ChainGame *const game = game_of(match);
    const FieldPlanes board = planes_of(&game->field);
    const PlacementSet possible = planes_placements(&board);
    PlacementSet safe = 0;
    for (PlacementSet left = possible; left; left &= left - 1) {
        const Move move = placement_move(__builtin_ctz(left));
        FieldPlanes after = board;
        planes_drop_pair(&after, game->pair.colours, move.pair.x, move.pair.facing);
        safe |= planes_are_fatal(&after) ? 0 : left & -left;
    }
    return any_move(random, safe ? safe : possible);
}

/* Of a few places that catch its eye, the one that puts most like next to like. */
static Move guess_move(Random *random, const PlaneRules *rules, const FieldPlanes *board,
                       PairColours colours)
{
    Move best = {0};
    int most = -1;
    for (int glance = 0; glance < GLANCES; glance++) {
        const Move move = any_move(random, planes_placements(board));
        FieldPlanes after = *board;
        planes_drop_pair(&after, colours, move.pair.x, move.pair.facing);
        const int joins = count_joins(planes_joins(&after, rules));
        if (joins > most) {
            best = move;
            most = joins;
        }
    }
    return best;
}

/* True if the guess solves the puzzle. */
static bool guess_moves(Random *random, const Match *match, Move *moves)
{
    const Task *const task = &match->setup.tasks[match_task(match)];
    const PlaneRules rules = planes_rules(&game_of(match)->rules.pop);
    FieldPlanes board = planes_of(&task->field);
    for (int i = 0; i < task->given_count && !planes_are_fatal(&board); i++) {
        moves[i] = guess_move(random, &rules, &board, task->given[i]);
        const int steps = place(&board, &rules, task->given[i], moves[i]);
        const Field field = planes_field(&board);
        if (aim_is_met(task->aim, &field, steps, i + 1))
            return true;
    }
    return false;
}

int model_plan(const PlayerModel *model, Random *random, const Match *match,
               Move moves[TASK_MOST_GIVEN_PAIRS])
{
    for (int tries = 1; tries <= model->imagined_tries; tries++)
        if (guess_moves(random, match, moves))
            return tries;
    guess_moves(random, match, moves);
    return model->imagined_tries;
}
