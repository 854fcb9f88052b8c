/* What play looks like: weight, celebration, attacks and danger. */
#include "win32/paint/light.h"
#include "win32/show.h"
#include "win32/view/effect_triggers.h"

static Show *tsu_against(GameId other)
{
    return show_of(trial_versus(GAME_TSU, other, DEFAULTS));
}

static void pass_and_paint(Show *show, Millis time)
{
    show_pass_time(show, time);
    show_paint(show);
}

static bool lies_in(const CanvasItem *item, RECT box)
{
    return PtInRect(&box, rect_middle(item->box));
}

TEST(spectacle_a_longer_chain_has_a_larger_number_and_more_light)
{
    int height_before = 0, lights_before = 0;
    for (int step = 1; step <= 9; step += 2) {
        Show *const show = show_of(trial_solo(GAME_TSU, DEFAULTS));
        show_pop(show, step);
        pass_and_paint(show, 2 * SHOW_FRAME_MS);
        const CanvasItem *const digit = show_sprite(show, SPRITE_DIGIT);
        CHECK(digit->sprite.variant == step && rect_height(digit->box) > height_before);
        height_before = rect_height(digit->box);

        pass_and_paint(show, 1400);
        const int lights = show_count(show, SPRITE_GLOW) + show_count(show, SPRITE_SPARK);
        CHECK(lights > lights_before);
        CHECK_EQUAL(show_count(show, SPRITE_BEAM) > 0, step >= 5); /* the aurora */
        CHECK_EQUAL(show->view.effects[0].rockets > 0, step >= 8);
        lights_before = lights;
    }
}

TEST(spectacle_greater_clears_are_greater_feats)
{
    static const Event rising[] = {
        {EVENT_CLEARED, .count = 1},
        {EVENT_CLEARED, .count = 2},
        {EVENT_CLEARED, .count = 1, .step = 2},
        {EVENT_CLEARED, .count = 1, .spin = SPIN_FULL},
        {EVENT_CLEARED, .count = 4},
        {EVENT_CLEARED, .count = 4, .back_to_back = true},
        {EVENT_CLEARED, .count = 3, .spin = SPIN_FULL},
        {.kind = EVENT_ALL_CLEAR},
    };
    for (int i = 1; i < COUNT_OF(rising); i++)
        CHECK(feat_of(&rising[i]) > feat_of(&rising[i - 1]));
    CHECK_EQUAL(feat_of(&(Event){EVENT_CLEARED, .count = 1, .step = 30}), GREATEST_FEAT);
    CHECK_EQUAL(feat_of(&(Event){EVENT_LOCKED, .count = 4}), 0);
}

TEST(spectacle_the_cross_shows_over_the_block_that_has_reached_it)
{
    Show *const show = show_of(trial_solo(GAME_HOLY_NIGHT, CALM));
    arrange_chains(&show->trial, "//RGRGRGRGRG", "BY");
    show_tap(show, BUTTON_HARD_DROP);
    show_pass_time(show, 1000);
    show_paint(show);
    const CanvasItem *const cross = show_sprite(show, SPRITE_CROSS);
    for (const CanvasItem *over = cross; over < show->canvas.items + show->canvas.item_count;
         over++)
        CHECK(over->sprite.kind != SPRITE_ORNAMENT || over->kind != ITEM_SPRITE);
    CHECK_EQUAL(show->trial.match.ending, ENDING_COLUMN_FULL);
}

TEST(spectacle_a_turn_marks_the_true_place_in_the_frame_of_its_key)
{
    Show *const show = show_of(trial_solo(GAME_HOLY_NIGHT, WITH({SETTING_FALL_WAIT, 5000})));
    show_pass_time(show, 200);
    show_tap(show, BUTTON_TURN_CLOCKWISE);
    show_paint(show);
    const RECT ringed = show_sprite(show, SPRITE_RING)->box;

    pass_and_paint(show, 120);
    CHECK_EQUAL(show_count(show, SPRITE_RING), 0);
    bool has_settled = false;
    for (int i = 0; i < show->canvas.item_count; i++)
        has_settled |= show->canvas.items[i].sprite.kind == SPRITE_ORNAMENT &&
                       EqualRect(&show->canvas.items[i].box, &ringed);
    CHECK(has_settled);
}

TEST(spectacle_a_hard_drop_leaves_a_trail_that_soon_goes)
{
    Show *const show = show_of(trial_solo(GAME_LINES, DEFAULTS));
    arrange_lines(&show->trial, "", 'T');
    show_tap(show, BUTTON_HARD_DROP);
    show_paint(show);
    CHECK_EQUAL(show_count(show, SPRITE_BEAM), 3);
    pass_and_paint(show, 250);
    CHECK_EQUAL(show_count(show, SPRITE_BEAM), 0);
}

TEST(spectacle_an_attack_flies_from_the_pop_to_the_tray_above_its_target)
{
    Show *const show = tsu_against(GAME_TSU);
    show_pop(show, 5);
    show_paint(show);
    CHECK(lies_in(show_sprite(show, SPRITE_THROWN), show_well(show, 0)));

    pass_and_paint(show, 480);
    const RECT target = show_well(show, 1), above = {target.left, 0, target.right, target.top};
    CHECK(lies_in(show_sprite(show, SPRITE_THROWN), above));
    CHECK(lies_in(show_sprite(show, SPRITE_WEATHER), above));
}

TEST(spectacle_the_tray_adds_up_to_what_is_queued)
{
    static const int worths[] = {1, 6, 30, 180, 720};
    Show *const show = tsu_against(GAME_TSU);
    garbage_add(own_incoming(&show->trial), 937, 0);
    show_paint(show);
    int total = 0;
    for (int i = 0; i < show->canvas.item_count; i++)
        if (show->canvas.items[i].sprite.kind == SPRITE_WEATHER)
            total += worths[show->canvas.items[i].sprite.variant];
    CHECK(total == 937 && show_text(show, L"937"));
}

TEST(spectacle_two_snowballs_meet_when_an_attack_is_cancelled)
{
    Show *const show = tsu_against(GAME_TSU);
    garbage_add(own_incoming(&show->trial), 100, LONGEST_GAME_MS);
    show_pop(show, 2);
    show_paint(show);
    CHECK_EQUAL(show_count(show, SPRITE_THROWN), 2);
    const int cancelled = 100 - own_queued(&show->trial);
    pass_and_paint(show, 300);
    CHECK_EQUAL(show_count(show, SPRITE_THROWN), 0);
    CHECK(cancelled > 0 && show_text(show, wide_printf(L"\u2212%d", cancelled).text));
}

static int warnings_after(Show *show, Millis time)
{
    pass_and_paint(show, time);
    return show_count(show, SPRITE_WARNING);
}

TEST(spectacle_danger_counts_the_garbage_that_is_coming_and_does_not_flicker)
{
    Show *const show = tsu_against(GAME_LINES);
    arrange_chains(&show->trial, "//######", "RG");
    CHECK_EQUAL(warnings_after(show, SHOW_FRAME_MS), 0);
    garbage_add(own_incoming(&show->trial), 12, 0);
    CHECK_EQUAL(warnings_after(show, SHOW_FRAME_MS), 1);
    garbage_add(own_incoming(&show->trial), 12, 0);
    CHECK_EQUAL(warnings_after(show, SHOW_FRAME_MS), 2);
    garbage_cancel(own_incoming(&show->trial), 24);
    CHECK_EQUAL(warnings_after(show, 300), 2);
    CHECK_EQUAL(warnings_after(show, 500), 0);

    show->trial.side = 1;
    garbage_add(own_incoming(&show->trial), 8, 0);
    CHECK_EQUAL(warnings_after(show, SHOW_FRAME_MS), 0);
    own_lines(&show->trial)->board.tiles[6][4] = TILE_J;
    CHECK_EQUAL(warnings_after(show, SHOW_FRAME_MS), 1);
    CHECK(show_sprite(show, SPRITE_WARNING)->box.left >= show_well(show, 1).left);
}

TEST(spectacle_keeps_its_information_in_every_look_and_with_reduced_motion)
{
    for (int way = 0; way < 2 * (LOOK_HIGH_CONTRAST + 1); way++) {
        Show *const show = tsu_against(GAME_TSU);
        show->look = (Look)(way / 2);
        show->options.reduced_motion = way % 2;
        show->trial.side = 1;
        arrange_chains(&show->trial, "//######", "RG");
        show->trial.side = 0;
        show_pop(show, 6);
        pass_and_paint(show, 100);
        CHECK_EQUAL(show_sprite(show, SPRITE_DIGIT)->sprite.variant, 6);
        CHECK(show_count(show, SPRITE_THROWN) == 1 && show_count(show, SPRITE_WEATHER) > 0);
        CHECK_EQUAL(show_count(show, SPRITE_WARNING), 2);
        CHECK_EQUAL(show_count(show, SPRITE_SPARK) == 0, show->options.reduced_motion);
    }
}

static int brightness_of(const Show *show, RECT box)
{
    const Image image = show->canvas.back.image;
    int sum = 0;
    for (ptrdiff_t y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            sum += (int)(image.pixels[y * image.width + x] >> 8 & 0xFF);
    return sum / (rect_width(box) * rect_height(box));
}

/* Ten clears a second are more than anyone can make, but a fast replay shows them. */
TEST(spectacle_cleared_rows_flash_at_most_three_times_a_second)
{
    enum { SECONDS = 3, CLEAR_GAP_MS = 100, FRAME_MS = 20, BRIGHT = 170 };
    Show *const show = show_of(trial_solo(GAME_LINES, DEFAULTS));
    int flashes = 0;
    bool was_bright = false;
    for (Millis now = 0; now < SECONDS * 1000; now += FRAME_MS) {
        if (now % CLEAR_GAP_MS == 0)
            effects_hear(&show->view.effects[0], own_play(&show->trial),
                         &(Event){EVENT_CLEARED, .count = 4, .rows = 0xF});
        show_paint(show);
        RECT rows = show_well(show, 0);
        rows.top = rows.bottom - rect_height(rows) / 5;
        const bool is_bright = brightness_of(show, rows) > BRIGHT;
        flashes += is_bright && !was_bright;
        was_bright = is_bright;
        show_pass_time(show, FRAME_MS);
    }
    CHECK(flashes > SECONDS && flashes <= 3 * SECONDS);
}

TEST(spectacle_a_halo_that_comes_on_at_once_comes_at_most_three_times_a_second)
{
    enum { SECONDS = 3, STEP_MS = 150 };
    Show *const show = show_of(trial_solo(GAME_TSU, DEFAULTS));
    show->look = LOOK_HIGH_CONTRAST;
    show_pop(show, 1);
    own_chains(&show->trial)->phase = PHASE_MARKED;
    own_chains(&show->trial)->field = own_chains(&show->trial)->pop.before;
    int halos = 0;
    for (Millis now = 0; now < SECONDS * 1000; now += STEP_MS) {
        match_view_tick(&show->view, &show->trial.match, STEP_MS);
        effects_hear(&show->view.effects[0], own_play(&show->trial),
                     &(Event){EVENT_MARKED, .step = 1});
        show_paint(show);
        halos += show_count(show, SPRITE_RING) > 0;
    }
    CHECK(halos > SECONDS && halos <= 3 * SECONDS);
}

TEST(spectacle_a_match_that_is_taken_up_in_the_middle_shows_its_danger_and_pace_at_once)
{
    Show *const show = show_of(trial_solo(GAME_TSU, DEFAULTS));
    show_pop(show, 1);
    show_pass_time(show, 1000);
    arrange_chains(&show->trial, "//##########", "RG");
    match_view_jump(&show->view, &show->trial.match);
    show_paint(show);
    CHECK_EQUAL(show_count(show, SPRITE_WARNING), 2);
    CHECK(show->view.progress > 0 && show->view.progressed_at > 1000);
}

TEST(spectacle_the_church_clock_agrees_with_the_panel_and_the_sky_changes)
{
    static const wchar_t *const times[] = {L"6:00 p.m.", L"10:00 p.m.", L"2:00 a.m.", L"6:00 a.m."};
    Show *const show = show_of(trial_mode(GAME_HOLY_NIGHT, MODE_UNTIL_DAWN, DEFAULTS));
    int twilight_before = INT_MIN;
    for (int i = 0; i < COUNT_OF(times); i++) {
        own_chains(&show->trial)->common.pieces = 4 * i * PAIRS_PER_HOUR;
        show_paint(show);
        CHECK(show_text(show, times[i]) && show_count(show, SPRITE_CLOCK_HANDS) == 2);
        for (int n = 0; n < show->canvas.item_count; n++)
            if (show->canvas.items[n].sprite.kind == SPRITE_CLOCK_HANDS)
                CHECK_EQUAL(show->canvas.items[n].sprite.variant, 60 * (6 + 4 * i));
        CHECK(show->canvas.backdrop_shown.twilight_percent > twilight_before);
        twilight_before = show->canvas.backdrop_shown.twilight_percent;
    }
}

TEST(spectacle_a_light_only_brightens_and_stays_inside_its_part)
{
    enum { WIDTH = 9, GREY = 0x808080 };
    uint32_t pixels[2 * WIDTH], light[2 * WIDTH];
    for (int i = 0; i < 2 * WIDTH; i++) {
        pixels[i] = GREY;
        light[i] = 0xFFFF8000;
    }
    light_shine((Image){pixels, WIDTH, 2}, (RECT){1, 1, 8, 2}, (Image){light, WIDTH, 2},
                (POINT){0, 0}, 255);
    for (int i = 0; i < 2 * WIDTH; i++)
        CHECK_EQUAL(pixels[i] & 0xFFFFFF, i > WIDTH && i < WIDTH + 8 ? 0xFEBF80 : GREY);
}
