#include "../../src/cpu/family.h"
#include "../../src/cpu/lines_route.h"
#include "otoshimono/cpu.h"
#include "otoshimono/presets.h"
#include "otoshimono/versus.h"
#include "support/check.h"
#include "support/grids.h"

#include <string.h>

static MoveSearch *search;
static Match match;
static LinesGame *const game = &match.plays[0].engine.lines;

static void free_search(void)
{
    move_search_free(search);
    search = NULL;
}

static void start_with(ModeId mode, uint32_t seed, Settings settings)
{
    if (!search) {
        search = move_search_new(FAMILY_LINES);
        check_on_end(free_search);
    }
    settings.values[side_setting(0, SIDE_GAME)] = settings.values[side_setting(1, SIDE_GAME)] =
        GAME_LINES;
    const Setup setup = mode == MODE_VERSUS ? setup_versus(&settings, seed)
                                            : setup_solo(&settings, GAME_LINES, mode, seed);
    match_start(&match, &setup, NO_OBSERVER);
}

static void start(ModeId mode, uint32_t seed, SettingId setting, int value)
{
    Settings settings = settings_default();
    settings.values[setting] = value;
    start_with(mode, seed, settings);
}

/* With no previews, the CPU knows only the piece that a test puts in its hand. */
static void start_league(ModeId mode, uint32_t seed, int previews)
{
    Settings settings = settings_default();
    preset_apply(PRESET_LEAGUE, settings.values);
    settings.values[SETTING_PREVIEWS] = previews;
    start_with(mode, seed, settings);
}

static void arrange(const char *rows, Tile in_hand)
{
    CHECK_EQUAL(board_read(text_of(rows), &game->board).fault, GRID_OK);
    CHECK(lines_game_entry(game, in_hand, &game->piece));
}

static void note_spin(void *context, const Match *heard, int side, const Event *event)
{
    (void)heard;
    if (side == 0 && event->kind == EVENT_CLEARED)
        *(Spin *)context = event->spin;
}

/* Steers until the piece locks, and returns the spin that it scored. */
static Spin carry_out(Move move, int level)
{
    Spin spin = SPIN_NONE;
    const Observer observer = {note_spin, .context = &spin};
    CpuController controller = controller_start(0, level);
    CHECK(controller_wants_move(&controller, &match));
    controller_take(&controller, move);
    for (int steps = 0, before = game->common.pieces; game->common.pieces == before; steps++) {
        CHECK(steps < 200);
        match_advance(&match,
                      min_int(controller_deadline(&controller, &match), match_deadline(&match)),
                      observer);
        Input inputs[CONTROLLER_MOST_INPUTS];
        const bool due = controller_deadline(&controller, &match) <= match.now;
        for (int i = 0, count = due ? controller_act(&controller, &match, inputs) : 0; i < count;
             i++)
            match_input(&match, inputs[i], observer);
    }
    return spin;
}

static void play_as_chosen(int level, int pieces)
{
    for (int i = 0; i < pieces && match.ending == ENDING_NONE; i++) {
        const Move move = move_search_decide(search, &match, 0, level);
        CHECK_EQUAL(carry_out(move, level), move.lines.spin);
        CHECK(piece_same_cells(&game->last_locked, &move.lines.piece));
    }
    CHECK(!ending_is_loss(match.ending));
}

TEST(lines_cpu_lands_each_piece_where_it_chose_under_any_gravity)
{
    static const int gravity_levels[] = {1, 8, 12, 20};
    for (int i = 0; i < COUNT_OF(gravity_levels); i++) {
        start(MODE_MARATHON, (uint32_t)i, SETTING_STARTING_LEVEL, gravity_levels[i]);
        play_as_chosen(4, 16);
    }
}

TEST(lines_cpu_lands_each_piece_where_it_chose_under_any_rules)
{
    static const int rules[][2] = {{SETTING_SOFT_DROP_FACTOR, 0},
                                   {SETTING_SOFT_DROP_FACTOR, 1},
                                   {SETTING_HALF_TURNS, false},
                                   {SETTING_PREVIEWS, 0},
                                   {SETTING_PREVIEWS, 6}};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        start(MODE_MARATHON, (uint32_t)i, (SettingId)rules[i][0], rules[i][1]);
        play_as_chosen(3, 16);
    }
}

/* Marks where a hard drop could end after any taps from here. With `hovers`, every kick restarts
 * the fall, as in the engine only an upward one does. Returns how many of those places are new. */
static int explore(MovingPiece from, bool hovers, int taps_left, bool landed[4][16][48])
{
    const Piece dropped = piece_dropped(from.piece, &game->board);
    bool *const seen = &landed[dropped.state][dropped.x + 2][dropped.y + 2];
    int found = !*seen;
    *seen = true;
    for (int tap = 0; tap < 5 && taps_left > 0; tap++) {
        MovingPiece next = from;
        const int kick = tap < 2
                             ? piece_move(&next.piece, &game->board, 2 * tap - 1, 0) - 1
                             : piece_turn(&next.piece, &game->board, (Turn)(tap - 1), KICKS_SRS);
        if (kick < 0)
            continue;
        if (next.piece.y > from.piece.y || (hovers && kick > 0))
            next.waited_us = 0;
        moving_piece_wait(&next, next.key);
        found += explore(next, hovers, taps_left - 1, landed);
    }
    return found;
}

static bool has_nook_for_a_hovering_piece(MovingPiece moving)
{
    enum { TAPS = 7 };
    bool landed[4][16][48] = {0};
    explore(moving, false, TAPS, landed);
    return explore(moving, true, TAPS, landed) > 0;
}

/* Each seed makes ragged walls with a nook that only a hovering piece could reach. */
TEST(lines_cpu_counts_on_no_time_from_a_sideways_kick)
{
    static const uint32_t seeds[] = {139, 193, 235};
    enum { LEVEL = 4 };
    const CpuTempo tempo = lines_cpu.tempo(LEVEL, false);
    for (int s = 0; s < COUNT_OF(seeds); s++) {
        const uint32_t seed = seeds[s];
        Random random = random_start(seed, STREAM_GARBAGE);
        start(MODE_MARATHON, seed, SETTING_STARTING_LEVEL, 7 + random_below(&random, 5));
        for (int y = 0; y < 18; y++)
            for (int x = 0; x < BOARD_WIDTH; x++)
                if ((x < 3 || x > 5) && random_below(&random, 5) < 2)
                    game->board.tiles[y][x] = TILE_GARBAGE;
        const Match before = match;
        MovingPiece moving = moving_piece_in_hand(game, 0, tempo.key);
        moving_piece_wait(&moving, tempo.reaction);
        CHECK(has_nook_for_a_hovering_piece(moving));
        static Routes routes;
        routes_find(&routes, &moving);
        CHECK(routes.count > 0);
        for (int i = 0; i < routes.count; i++) {
            const Landing landing = routes.items[i].first_move.landing;
            const Move move = {.lines = {spot_piece(landing.spot), (Spin)landing.spin, tempo.key}};
            match = before;
            carry_out(move, LEVEL);
            CHECK(piece_same_cells(&game->last_locked, &move.lines.piece));
        }
    }
}

TEST(lines_cpu_spins_a_triple_out_of_hold)
{
    start(MODE_ULTRA, 1, SETTING_PREVIEWS, 0);
    arrange("##........\n#.........\n#.########\n#..#######\n#.########\n", TILE_O);
    game->held = TILE_T;
    CHECK_EQUAL(carry_out(move_search_decide(search, &match, 0, 3), 3), SPIN_FULL);
    CHECK_EQUAL(game->lines, 3);
}

TEST(lines_cpu_takes_a_perfect_clear_that_is_in_view)
{
    static const Tile coming[] = {TILE_J, TILE_O, TILE_L, TILE_S};
    for (ModeId mode = MODE_ULTRA; mode <= MODE_VERSUS; mode += MODE_VERSUS - MODE_ULTRA) {
        start(mode, 1, SETTING_PREVIEWS, COUNT_OF(coming));
        arrange("######....\n######....\n######....\n######....\n", TILE_I);
        memcpy(game->next, coming, sizeof coming);
        play_as_chosen(4, 4);
        CHECK_EQUAL(match.plays[0].stats.all_clears, 1);
    }
}

TEST(lines_cpu_makes_do_when_its_place_is_out_of_reach)
{
    start(MODE_ULTRA, 1, SETTING_PREVIEWS, 4);
    arrange("..########\n.#########\n###..#####\n###..#####\n", TILE_O);
    carry_out((Move){.lines = {{TILE_O, 0, 3, 0}, SPIN_NONE, 70}}, 4);
    CHECK_EQUAL(game->last_locked.y, 3);
    CHECK(match.now < 1000);
}

TEST(lines_cpu_fires_when_garbage_would_bury_it)
{
    start(MODE_VERSUS, 1, SETTING_PREVIEWS, 4);
    for (int y = 0; y < 14; y++)
        board_raise(&game->board, y < 2 ? 0 : 1 + y % 9);
    CHECK(piece_enter(&game->piece, TILE_I, &game->board));
    garbage_add(&game->common.incoming, 7, 0);
    play_as_chosen(3, 1);
    CHECK_EQUAL(game->lines, 2);
}

TEST(under_league_the_cpu_plays_as_it_chose_and_foresees_each_attack)
{
    start_league(MODE_ULTRA, 3, 5);
    for (int y = 0; y < 6; y++)
        board_raise(&game->board, y / 3);
    game->attack_permille = 1500;
    const SearchRules rules = {.attacks = ATTACKS_LEAGUE, .margin_permille = 500};
    const Stats *const stats = &match.plays[0].stats;
    LinesPosition foreseen = {stack_of(&game->board), .garbage_rows = 6};
    int64_t attack = 0;
    for (int i = 0; i < 100; i++) {
        const Move move = move_search_decide(search, &match, 0, 4);
        const Landing landing = {spot_of(&move.lines.piece), (uint8_t)move.lines.spin, false};
        attack += position_play(&foreseen, landing, TILE_NONE, &rules).attack;
        CHECK_EQUAL(carry_out(move, 4), move.lines.spin);
        CHECK(piece_same_cells(&game->last_locked, &move.lines.piece));
        CHECK_EQUAL(100 * attack, stats->attack_hundredths);
    }
    CHECK(foreseen.garbage_rows < 6 && stats->longest_back_to_back >= LEAST_SURGE);
}

TEST(under_league_the_cpu_keeps_back_to_back_with_an_all_spin)
{
    start_league(MODE_ULTRA, 1, 0);
    arrange("JJJ.....JJ\nJJJJ..JJJJ\nJJJ..JJJJJ\n", TILE_S);
    game->streak.difficult = 3;
    play_as_chosen(3, 1);
    CHECK(game->lines == 2 && game->streak.difficult == 4);
}

/* Returns the Surge that an O released, where it could clear a line or leave it. */
static int surge_released(int queued)
{
    start_league(MODE_VERSUS, 1, 0);
    arrange("JJJ..JJJJJ\nJJJJ.JJJJJ\n", TILE_O);
    game->streak.difficult = 1 + 8;
    game->hold_used = true;
    garbage_add(&game->common.incoming, queued, 0);
    play_as_chosen(4, 1);
    return match.plays[0].stats.largest_surge;
}

TEST(the_cpu_holds_a_surge_until_it_is_threatened)
{
    CHECK_EQUAL(surge_released(0), 0);
    CHECK_EQUAL(surge_released(16), 8);
}

TEST(lines_cpu_digs_and_sprints_to_the_goal)
{
    start(MODE_DIG, 1, SETTING_DIG_LINES, 0);
    play_as_chosen(4, 40);
    CHECK_EQUAL(match.ending, ENDING_GOAL);
    start(MODE_SPRINT, 1, SETTING_PREVIEWS, 4);
    play_as_chosen(3, 115);
    CHECK_EQUAL(match.ending, ENDING_GOAL);
}

TEST(lines_cpu_plays_out_a_given_queue_without_gravity)
{
    start(MODE_MARATHON, 1, SETTING_STARTING_LEVEL, 1);
    game->rules.hand_fed = true;
    lines_game_set_gravity(game, 0, false);
    play_as_chosen(4, 1 + MOST_PREVIEWS);
    CHECK(!lines_game_has_piece(game));
}

static bool same_move(Move a, Move b)
{
    return piece_same_cells(&a.lines.piece, &b.lines.piece) && a.lines.spin == b.lines.spin;
}

TEST(lines_cpu_sees_only_the_previews_shown)
{
    for (uint32_t seed = 0; seed < 12; seed++) {
        start(MODE_ULTRA, seed, SETTING_PREVIEWS, 2);
        const Move move = move_search_decide(search, &match, 0, 4);
        const Tile hidden = game->next[2];
        game->next[2] = game->next[5];
        game->next[5] = hidden;
        game->bag.random.state++;
        CHECK(same_move(move_search_decide(search, &match, 0, 4), move));
    }
}

TEST(lines_cpu_chooses_the_same_however_its_thought_is_cut_up)
{
    start(MODE_ULTRA, 5, SETTING_PREVIEWS, 4);
    for (int i = 0; i < 6; i++) {
        const Move at_once = move_search_decide(search, &match, 0, 4);
        move_search_begin(search, &match, 0, 4);
        while (!move_search_think(search, 1)) {
        }
        CHECK(same_move(move_search_best(search), at_once));
        carry_out(at_once, 4);
    }
}

TEST(counting_the_bag_foretells_only_its_last_piece)
{
    static const Tile kinds[] = {TILE_I, TILE_J, TILE_L, TILE_O};
    const KindSet after = EVERY_KIND & ~(1U << TILE_O); /* so the O began a bag */
    CHECK_EQUAL(queue_seen(kinds, 4, 1, after).count, 1);
    CHECK_EQUAL(queue_seen(kinds, 4, 1, after).bag, 1 << TILE_J | 1 << TILE_L);
    CHECK_EQUAL(queue_seen(kinds, 4, 2, after).count, 3);
    CHECK_EQUAL(queue_seen(kinds, 4, 2, after).kinds[2], TILE_L);
    CHECK_EQUAL(queue_seen(kinds, 4, 3, after).count, 3);
    CHECK_EQUAL(queue_seen(kinds, 4, 3, after).bag, EVERY_KIND);
}

TEST(features_are_in_range_on_any_stack)
{
    Random random = random_start(1, STREAM_PIECES);
    for (int round = 0; round < 2000; round++) {
        LinesPosition position = {.streak = {round, round % 2},
                                  .spare = (Tile)(round % 8),
                                  .incoming = (uint8_t)(round % 41)};
        for (int x = 0; x < BOARD_WIDTH; x++)
            position.stack.columns[x] = random_next(&random) << round % STACK_HEIGHT;
        ActiveFeatures features;
        features_find(&features, &position, &(FeatureContext){WAITS - 1, 0, true});
        CHECK(features.count <= MOST_FEATURES);
        for (int i = 0; i < features.count; i++)
            CHECK(features.items[i] < FEATURE_COUNT);
    }
}
