#include "chain_steer.h"

enum {
    POSITIONS = PLACEMENTS_OF_ANY_SHAPE * FIELD_HEIGHT,
    QUICK_KEY_MS = 100, /* well within the time for a quick turn */
    MOST_KEYS = 16,
};

/* Shifts are listed first, so that of two equally short routes the pair takes the one that moves
 * sideways while it is still high. */
static const struct {
    Button button;
    Action action;
} keys[] = {{BUTTON_LEFT, ACTION_LEFT},
            {BUTTON_RIGHT, ACTION_RIGHT},
            {BUTTON_TURN_CLOCKWISE, ACTION_TURN_CLOCKWISE},
            {BUTTON_TURN_ANTICLOCKWISE, ACTION_TURN_ANTICLOCKWISE}};

enum { ALREADY_THERE = COUNT_OF(keys) };

typedef struct {
    PlacementSet reached;
    uint8_t first_key[PLACEMENTS_OF_ANY_SHAPE]; /* an index of `keys`, or ALREADY_THERE */
} PairRoutes;

/* Applies one button to the pair. A turn that is blocked on both sides counts as the swap that
 * pressing it twice would make. */
static bool press(Pair *pair, const Field *field, int colours, Button button)
{
    if (button == BUTTON_LEFT || button == BUTTON_RIGHT)
        return pair_move(pair, field, button == BUTTON_LEFT ? -1 : 1, 0);
    const Turn turn = button == BUTTON_TURN_CLOCKWISE ? TURN_CLOCKWISE : TURN_ANTICLOCKWISE;
    const PairTurn outcome = pair_turn_by_key(pair, field, turn, colours);
    return outcome == PAIR_SQUEEZED ? pair_swap(pair) : outcome != PAIR_STUCK;
}

/* Searches breadth first, until it has reached every placement in `wanted` or can reach no more. */
static PairRoutes find_routes(const Field *field, Pair start, int colours, PlacementSet wanted)
{
    struct {
        uint8_t placement, y, first_key;
    } queue[POSITIONS] = {{(uint8_t)placement_of(&start), (uint8_t)start.y, ALREADY_THERE}};
    PlacementSet seen[FIELD_HEIGHT] = {0};
    PairRoutes routes = {.reached = seen[start.y] = 1U << placement_of(&start)};
    routes.first_key[placement_of(&start)] = ALREADY_THERE;
    for (int head = 0, tail = 1; head < tail && wanted & ~routes.reached; head++) {
        Pair from = placement_pair(start.colours, queue[head].placement);
        from.y = queue[head].y;
        for (int key = 0; key < COUNT_OF(keys); key++) {
            Pair pair = from;
            if (!press(&pair, field, colours, keys[key].button) ||
                seen[pair.y] >> placement_of(&pair) & 1)
                continue;
            const int placement = placement_of(&pair);
            queue[tail].placement = (uint8_t)placement;
            queue[tail].y = (uint8_t)pair.y;
            queue[tail].first_key = head == 0 ? (uint8_t)key : queue[head].first_key;
            if (!(routes.reached >> placement & 1))
                routes.first_key[placement] = queue[tail].first_key;
            seen[pair.y] |= 1U << placement;
            routes.reached |= 1U << placement;
            tail++;
        }
    }
    return routes;
}

/* The sum of the heights at which the blocks would lie, with more for those in a fatal column. */
static int landing_height(const ChainGame *game, int placement)
{
    const Pair pair = placement_pair(game->pair.colours, placement);
    const PairBlocks blocks = pair_blocks(&pair);
    int added[FIELD_WIDTH] = {0}, sum = 0;
    for (int i = 0; i < blocks.count; i++) {
        const int x = blocks.at[i].x;
        sum += field_height(&game->field, x) + added[x]++ + 2 * is_fatal_column(game, x);
    }
    return sum;
}

static int lowest_placement(const ChainGame *game, PlacementSet set)
{
    int best = 0, least = INT32_MAX;
    for (; set; set &= set - 1) {
        const int height = landing_height(game, __builtin_ctz(set));
        if (height < least) {
            best = __builtin_ctz(set);
            least = height;
        }
    }
    return best;
}

Button steer_towards(const ChainGame *game, const Move *move)
{
    const Pair wanted = pair_of_move(game->pair.colours, *move);
    int placement = placement_of(&wanted);
    const PairRoutes routes =
        find_routes(&game->field, game->pair, game->rules.colours, 1U << placement);
    if (!(routes.reached >> placement & 1))
        placement = lowest_placement(game, routes.reached);
    if (routes.first_key[placement] != ALREADY_THERE)
        return keys[routes.first_key[placement]].button;
    return game->rules.hard_drop ? BUTTON_HARD_DROP : BUTTON_SOFT_DROP;
}

Millis steer_time_to_spare(const ChainGame *game)
{
    int highest = 0;
    for (int x = 1; x < FIELD_WIDTH - 1; x++)
        highest = max_int(highest, field_height(&game->field, x));
    const int spare_rows = game->pair.y - highest;
    const Millis fall = game->rules.timing.fall;
    return spare_rows > 0 ? (spare_rows + 1) * fall / 3 : min_int(fall / 8, QUICK_KEY_MS);
}

PlacementSet steer_reach(const Field *field, Pair pair, int colours)
{
    return find_routes(field, pair, colours, ~0U).reached;
}

/* Whether the pair reaches the placement in time. It plays a copy of the game, pressing buttons as
 * the controller would. */
static bool arrives(ChainGame game, Millis now, CpuTempo tempo, int placement)
{
    Millis wait = min_int(tempo.reaction, steer_time_to_spare(&game));
    for (int pressed = 0; pressed < MOST_KEYS; pressed++) {
        now += wait;
        while (chain_game_has_piece(&game) && chain_game_deadline(&game) <= now)
            chain_game_expire(&game, chain_game_deadline(&game), &(Events){0});
        if (!chain_game_has_piece(&game) || placement_of(&game.pair) == placement)
            break;
        const PairRoutes routes =
            find_routes(&game.field, game.pair, game.rules.colours, 1U << placement);
        if (!(routes.reached >> placement & 1))
            break;
        wait = min_int(tempo.key, steer_time_to_spare(&game));
        chain_game_act(&game, now, keys[routes.first_key[placement]].action, &(Events){0});
    }
    return placement_of(&game.pair) == placement;
}

PlacementSet steer_reach_in_time(const ChainGame *game, Millis now, CpuTempo tempo)
{
    PlacementSet set = 0;
    for (PlacementSet left = steer_reach(&game->field, game->pair, game->rules.colours); left;
         left &= left - 1)
        if (arrives(*game, now, tempo, __builtin_ctz(left)))
            set |= left & -left;
    return set;
}
