/* What the viewer shows of a replay: its marks, and the keys of a piece. */
#include "otoshimono/highlights.h"
#include "otoshimono/playback.h"
#include "support/check.h"
#include "support/data_file.h"

static Playback playback;
static Highlights highlights;

static void close_replay(void)
{
    playback_close(&playback);
    highlights_free(&highlights);
}

static void open_replay(const char *name)
{
    close_replay();
    Replay replay;
    CHECK_EQUAL(replay_decode(data_file(name), &replay), STORED_OK);
    CHECK(playback_open_observed(&playback, &replay, highlights_observer(&highlights)));
}

static const Stats *stats_at(Millis time, int side)
{
    playback_seek(&playback, time);
    return &playback.cursor.match.plays[side].stats;
}

static void check_against_figures(int side)
{
    int faults = 0, largest_surge = 0, longest_chain = 0, clears = 0, all_clears = 0;
    Millis from = 0;
    for (const Highlight *at = highlights.items; at < highlights.items + highlights.count; at++) {
        if (at->side != side)
            continue;
        CHECK(at->from >= from && at->until >= at->from);
        from = at->from;
        faults += at->kind == HIGHLIGHT_FAULT ? at->count : 0;
        clears += at->kind == HIGHLIGHT_CLEAR;
        all_clears += at->kind == HIGHLIGHT_ALL_CLEAR;
        if (at->kind == HIGHLIGHT_CHAIN)
            longest_chain = max_int(longest_chain, at->count);
        if (at->kind == HIGHLIGHT_SURGE)
            largest_surge = max_int(largest_surge, at->count);
    }
    const Stats *const stats = stats_at(NEVER, side);
    const int great_clears = stats->clears[CLEAR_QUAD] + stats->clears[CLEAR_SPIN_SINGLE] +
                             stats->clears[CLEAR_SPIN_DOUBLE] + stats->clears[CLEAR_SPIN_TRIPLE];
    CHECK_EQUAL(faults, stats->finesse_faults);
    CHECK_EQUAL(largest_surge, stats->largest_surge);
    CHECK_EQUAL(all_clears, stats->all_clears);
    CHECK(clears <= great_clears && clears >= great_clears - all_clears);
    CHECK_EQUAL(longest_chain,
                stats->longest_chain < SHORTEST_GREAT_CHAIN ? 0 : stats->longest_chain);
}

TEST(a_replays_highlights_add_up_to_its_figures)
{
    static const char *const names[] = {"stored/lines.otr",
                                        "stored/solo-lines-marathon.otr",
                                        "stored/solo-tsu-endless.otr",
                                        "stored/teams.otr",
                                        "stored/match-tsu-lines.otr",
                                        "stored/match-league-league.otr",
                                        "stored/match-fever-fever.otr"};
    check_on_end(close_replay);
    for (int i = 0; i < COUNT_OF(names); i++) {
        open_replay(names[i]);
        CHECK(highlights.count > 3);
        for (int side = 0; side < playback.replay.setup.side_count; side++)
            check_against_figures(side);
    }
}

TEST(jumping_visits_each_highlight_of_a_side_in_both_directions)
{
    check_on_end(close_replay);
    open_replay("stored/solo-lines-marathon.otr");
    int moments = 0, forwards = 0, backwards = 0; /* one piece may be both a fault and a feat */
    for (int i = 0; i < highlights.count; i++)
        moments += i == 0 || highlights.items[i].from != highlights.items[i - 1].from;
    const Highlight *mark;
    for (Millis now = -1; (mark = highlights_next_mark(&highlights, 0, now, true)); forwards++) {
        now = mark->from;
        CHECK_EQUAL(highlights_mark_at(&highlights, 0, now)->from, now);
        const int faults_before = stats_at(mark->until - 1, 0)->finesse_faults;
        if (mark->kind == HIGHLIGHT_FAULT)
            CHECK_EQUAL(stats_at(mark->until, 0)->finesse_faults - faults_before, mark->count);
    }
    for (Millis now = NEVER; (mark = highlights_next_mark(&highlights, 0, now, false)); backwards++)
        now = mark->from;
    CHECK(moments > 20 && forwards == moments && backwards == moments);
    CHECK(!highlights_next_mark(&highlights, 1, -1, true));
}

TEST(the_nearest_highlight_to_film_is_the_one_under_way_and_never_a_fault)
{
    Highlight items[] = {{HIGHLIGHT_CHAIN, 0, 9, 1000, 9000},
                         {HIGHLIGHT_SHORT_CHAIN, 0, 2, 10000, 11000},
                         {HIGHLIGHT_CHAIN, 1, 5, 19000, 21000},
                         {HIGHLIGHT_FAULT, 0, 1, 19500, 20500}};
    const Highlights list = {items, .count = COUNT_OF(items)};
    CHECK(highlights_nearest_feat(&list, 0, 0) == &items[0]);
    CHECK(highlights_nearest_feat(&list, 0, 8900) == &items[0]);
    CHECK(highlights_nearest_feat(&list, 0, 9600) == &items[1]);
    CHECK(highlights_nearest_feat(&list, 0, 20000) == &items[1]);
    CHECK(!highlights_nearest_feat(&list, 2, 20000));
    CHECK(highlights_next_mark(&list, 0, 1000, true) == &items[3]);
    CHECK(!highlights_mark_at(&list, 0, 10500));
}

TEST(a_playback_counts_each_pieces_keys_and_lights_a_tap_for_a_moment)
{
    static const Input inputs[] = {
        {100, 0, BUTTON_LEFT, .down = true},      {100, 0, BUTTON_LEFT, .down = false},
        {300, 0, BUTTON_LEFT, .down = true},      {310, 0, BUTTON_LEFT, .down = false},
        {500, 0, BUTTON_HARD_DROP, .down = true}, {900, 0, BUTTON_HARD_DROP, .down = false}};
    const Settings settings = settings_default();
    Replay replay = {.setup = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 1),
                     .result = {.time = 1000, .sides[0].pieces = 1}};
    for (int i = 0; i < COUNT_OF(inputs); i++)
        CHECK(replay_add(&replay, inputs[i]));
    check_on_end(close_replay);
    CHECK(playback_open(&playback, &replay));
    static const struct {
        Millis at;
        ButtonSet down;
        int lefts, drops;
    } moments[] = {{99, 0, 0, 0},
                   {150, 1 << BUTTON_LEFT, 1, 0},
                   {250, 0, 1, 0},
                   {500, 1 << BUTTON_HARD_DROP, 2, 1},
                   {800, 1 << BUTTON_HARD_DROP, 0, 0},
                   {950, 0, 0, 0}};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        playback_seek(&playback, moments[i].at);
        const PieceKeys keys = playback_keys(&playback, 0);
        CHECK_EQUAL(keys.down, moments[i].down);
        CHECK_EQUAL(keys.presses[BUTTON_LEFT], moments[i].lefts);
        CHECK_EQUAL(keys.presses[BUTTON_HARD_DROP], moments[i].drops);
    }
}
