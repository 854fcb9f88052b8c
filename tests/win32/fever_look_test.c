/* What Fever looks like: its shapes, its gauge and clock, and fever time. */
#include "win32/fever_show.h"

#include <string.h>

static const CanvasItem *rays_of(const Show *show)
{
    for (int i = 0; i < show->canvas.item_count; i++)
        if (show->canvas.items[i].kind == ITEM_RAYS)
            return &show->canvas.items[i];
    return NULL;
}

static int count_in(const Show *show, SpriteKind kind, RECT box)
{
    int count = 0;
    for (int i = 0; i < show->canvas.item_count; i++) {
        const CanvasItem *const item = &show->canvas.items[i];
        count += item->kind == ITEM_SPRITE && !picture_code(item->picture) &&
                 item->sprite.kind == kind && PtInRect(&box, rect_middle(item->box));
    }
    return count;
}

/* Whether a text that is exactly this number has its middle in the box. */
static bool has_number_in(const Show *show, int number, RECT box)
{
    const Wide digits = wide_printf(L"%d", number);
    for (int i = 0; i < show->canvas.item_count; i++) {
        const CanvasItem *const item = &show->canvas.items[i];
        if (item->kind == ITEM_TEXT && PtInRect(&box, rect_middle(item->box)) &&
            item->letter_count == lstrlenW(digits.text) &&
            wcsncmp(show->canvas.letters + item->first_letter, digits.text,
                    (size_t)item->letter_count) == 0)
            return true;
    }
    return false;
}

static RECT cell_of(const Show *show, int x, int y)
{
    return well_cell(match_well(&show->canvas, &show->trial.match, 0, false), (float)x, (float)y);
}

static RECT left_of_well(const Show *show)
{
    return (RECT){0, 0, show_well(show, 0).left - 8, STAGE_HEIGHT};
}

static Show *in_fever_time(int queued)
{
    Show *const show = fever_match_show(GAME_FEVER);
    show_begin_fever(show, queued);
    show_pass_until_piece(show);
    return show;
}

TEST(fever_shows_each_block_of_each_shape_in_hand_in_next_and_where_it_would_land)
{
    static const PairShape shapes[] = {SHAPE_TWO, SHAPE_TALL_TRIPLE, SHAPE_WIDE_TRIPLE,
                                       SHAPE_SQUARE, SHAPE_BIG};
    static const int blocks[] = {2, 3, 3, 4, 4};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Show *const show = fever_match_show(GAME_LINES);
        ChainGame *const game = own_chains(&show->trial);
        game->pair.y = 8;
        game->pair.colours = game->next[0] = game->next[1] =
            (PairColours){CELL_RED, shapes[i] == SHAPE_BIG ? CELL_RED : CELL_BLUE, shapes[i]};
        show_paint(show);
        const RECT well = show_well(show, 0);
        const int middle = rect_middle(well).y;
        /* A big is one ornament on the bodies of four blocks. */
        const SpriteKind block = shapes[i] == SHAPE_BIG ? SPRITE_BODY : SPRITE_ORNAMENT;
        CHECK_EQUAL(count_in(show, block, (RECT){well.left, 0, well.right, middle}), blocks[i]);
        CHECK_EQUAL(count_in(show, block, (RECT){well.right, 0, STAGE_WIDTH / 2, STAGE_HEIGHT}),
                    2 * blocks[i]);
        CHECK_EQUAL(
            count_in(show, SPRITE_ORNAMENT, (RECT){well.left, middle, well.right, well.bottom}),
            blocks[i]);
    }
}

/* A lamp that is lit has two glows. */
TEST(fever_lights_a_lamp_of_the_tree_for_each_offset)
{
    Show *const show = fever_match_show(GAME_FEVER);
    for (int lamps = 1; lamps < FEVER_LAMPS - 1; lamps++) {
        show_offset(show, 5);
        show_pass_until_piece(show);
        show_paint(show);
        CHECK_EQUAL(show_fever(show)->lamps, lamps);
        const RECT gauge = {0, show_well(show, 0).top, left_of_well(show).right, STAGE_HEIGHT / 2};
        CHECK_EQUAL(count_in(show, SPRITE_GLOW, gauge), 2 * lamps);
        CHECK(has_number_in(show, 15, gauge));
    }
}

TEST(fever_time_keeps_its_information_in_every_look_and_with_reduced_motion)
{
    for (int way = 0; way < 2 * (LOOK_HIGH_CONTRAST + 1); way++) {
        Show *const show = in_fever_time(41);
        show->look = (Look)(way / 2);
        show->options.reduced_motion = way % 2;
        garbage_add(own_incoming(&show->trial), 9, 0);
        show_paint(show);
        const RECT well = show_well(show, 0);
        CHECK_EQUAL(rays_of(show) != NULL, show->look != LOOK_HIGH_CONTRAST);
        CHECK(has_number_in(show, 15, left_of_well(show)) && show_text(show, L"5-chain"));
        CHECK(count_in(show, SPRITE_CROSS, cell_of(show, 2, FATAL_Y)) == 1 &&
              count_in(show, SPRITE_CROSS, cell_of(show, 3, FATAL_Y)) == 1);
        CHECK(has_number_in(show, 9, (RECT){well.left, 0, well.right, well.top}));
        CHECK(has_number_in(show, own_incoming(&show->trial)->set_aside,
                            (RECT){well.right, 0, STAGE_WIDTH / 2, well.top}));
        /* The green block that stayed in the player's own field. */
        CHECK_EQUAL(count_in(show, SPRITE_ORNAMENT, left_of_well(show)), 1);
    }
}

TEST(fever_time_spells_its_name_over_everything_and_ends_with_what_it_earned)
{
    Show *const show = fever_match_show(GAME_FEVER);
    show_begin_fever(show, 1);
    show_pass_time(show, 1000);
    show_paint(show);
    CHECK_EQUAL(show_count(show, SPRITE_LETTER), 5);
    const CanvasItem *const first = show_sprite(show, SPRITE_LETTER) - 4;
    for (const CanvasItem *item = first; item < show->canvas.items + show->canvas.item_count;
         item++)
        CHECK(item->kind != ITEM_FILL || !IntersectRect(&(RECT){0}, &item->box, &first->box));

    show_pass_until_piece(show);
    show_set_clock(show, 0);
    show_paint(show);
    CHECK(show_text(show, L"Last piece!"));
    show_fire_seed(show);
    SHOW_PASS_UNTIL(show, !show_fever(show)->is_on);
    show_pass_time(show, 600);
    show_paint(show);
    CHECK(show_text(show, L"Attack: 28")); /* 3,360 points at 120 a block */
    CHECK(!rays_of(show));
}

TEST(fever_praises_a_whole_seed_chain_and_shows_the_time_that_it_won)
{
    Show *const show = endless_fever_show();
    show_fire_seed(show);
    SHOW_PASS_UNTIL(show, show_fever(show)->seed_steps == 6);
    show_paint(show);
    CHECK(show_text(show, L"Perfect!") && show_text(show, L"Next: 6-chain"));
    CHECK(show_text(show, L"+1.5"));
    CHECK(show->view.effects[0].rockets > 0);

    show_pass_until_piece(show);
    show_paint(show);
    CHECK(!show_text(show, L"Perfect!"));
    show_pop(show, 2);
    SHOW_PASS_UNTIL(show, show_fever(show)->seed_steps < 6);
    show_paint(show);
    CHECK(show_text(show, L"2 of 6") && !show_text(show, L"Perfect!"));
}

static bool points_at_trigger(Show *show)
{
    const int x = show_fever(show)->seed_chain.trigger_x;
    const int y = field_height(&own_chains(&show->trial)->field, x);
    own_chains(&show->trial)->pair =
        (Pair){{CELL_WHITE, CELL_WHITE, SHAPE_TWO}, x ? 0 : 5, FATAL_Y, 0};
    show_pass_time(show, SHOW_FRAME_MS);
    show_paint(show);
    return count_in(show, SPRITE_ORNAMENT, cell_of(show, x, y)) > 0;
}

TEST(fever_points_at_a_trigger_only_while_it_works_and_the_landing_preview_is_on)
{
    Show *const show = endless_fever_show();
    CHECK(points_at_trigger(show));
    show->settings.values[SETTING_LANDING_PREVIEW] = false;
    CHECK(!points_at_trigger(show));
    show->settings.values[SETTING_LANDING_PREVIEW] = true;
    Field *const field = &own_chains(&show->trial)->field;
    const int x = show_fever(show)->seed_chain.trigger_x;
    while (field_height(field, x) < 9)
        field->cells[field_height(field, x)][x] = CELL_KATA;
    CHECK(!points_at_trigger(show));
}

TEST(fever_points_at_a_trigger_in_a_match_only_after_hesitation)
{
    Show *const show = in_fever_time(1);
    CHECK(!points_at_trigger(show));
    show_pass_time(show, 2000);
    CHECK(points_at_trigger(show));
}

TEST(fever_counts_its_last_five_seconds_in_the_well)
{
    Show *const show = endless_fever_show();
    show_set_clock(show, 6500);
    for (int seconds = 7; seconds > 0; seconds--, show_pass_time(show, 1000)) {
        show_paint(show);
        CHECK(has_number_in(show, seconds, left_of_well(show)));
        CHECK_EQUAL(has_number_in(show, seconds, show_well(show, 0)), seconds <= 5);
    }
}

TEST(fever_time_that_is_taken_up_in_the_middle_is_shown_whole_at_once)
{
    Show *const show = in_fever_time(1);
    match_view_jump(&show->view, &show->trial.match);
    show_paint(show);
    CHECK(rays_of(show) && show_count(show, SPRITE_BEAM) > 0);
    CHECK(match_sky(&show->trial.match, &show->view, false).festivity.revelry == 1);
    CHECK(points_at_trigger(show));
}

static uint32_t pixels_before[STAGE_WIDTH * STAGE_HEIGHT];

static void keep_frame(Show *show)
{
    show_paint(show);
    memcpy(pixels_before, show->canvas.back.image.pixels, sizeof pixels_before);
}

static int pixels_changed(Show *show)
{
    int count = 0;
    show_paint(show);
    for (int i = 0; i < COUNT_OF(pixels_before); i++)
        count += ((pixels_before[i] ^ show->canvas.back.image.pixels[i]) & 0xFFFFFF) != 0;
    return count;
}

TEST(fever_time_stands_still_with_reduced_motion)
{
    for (int is_reduced = 0; is_reduced <= 1; is_reduced++) {
        Show *const show = endless_fever_show();
        show->options.reduced_motion = is_reduced;
        show->settings.values[SETTING_LIVE_FIGURES] = false;
        show_pass_time(show, 1100);
        keep_frame(show);
        show_pass_time(show, 700); /* within one second of the clock */
        CHECK_EQUAL(pixels_changed(show) == 0, is_reduced);
    }
}

/* From the last lamp, through the entrance and a seed chain, to the player's own field again. */
TEST(fever_is_unchanged_by_painting_and_each_frame_equals_a_full_repaint)
{
    static Match match;
    static MatchView view;
    Show *const show = fever_match_show(GAME_FEVER);
    show_begin_fever(show, 40);
    for (int frame = 0, frames_after = 0; frames_after < 20; frame++) {
        CHECK(frame < 400);
        if (show_fever(show)->is_on && play_has_piece(own_play(&show->trial))) {
            show_set_clock(show, 2000);
            show_fire_seed(show);
        }
        frames_after += !show_fever(show)->is_on;
        show_pass_time(show, 3 * SHOW_FRAME_MS);
        show_paint(show);
        show_pass_time(show, SHOW_FRAME_MS);
        memcpy(&match, &show->trial.match, sizeof match);
        memcpy(&view, &show->view, sizeof view);
        keep_frame(show);
        memset(show->canvas.shown, 0, sizeof show->canvas.shown);
        CHECK_EQUAL(pixels_changed(show), 0);
        CHECK(memcmp((void *)&match, (void *)&show->trial.match, sizeof match) == 0);
        CHECK(memcmp((void *)&view, (void *)&show->view, sizeof view) == 0);
    }
}

static int brightness_at(const Show *show, POINT at)
{
    const uint32_t pixel = show->canvas.back.image.pixels[at.y * STAGE_WIDTH + at.x];
    return (int)((pixel >> 16 & 0xFF) + (pixel >> 8 & 0xFF) + (pixel & 0xFF));
}

/* A chain turns the rays at their fastest. */
TEST(fever_rays_pass_a_point_at_most_three_times_a_second)
{
    enum { SECONDS = 4, BRIGHT = 190 };
    Show *const show = endless_fever_show();
    show->view.effects[0].fever.steps = 1;
    int flashes = 0;
    bool was_bright = true;
    for (Millis now = 0; now < SECONDS * 1000; now += 2 * SHOW_FRAME_MS) {
        show_paint(show);
        const bool is_bright = brightness_at(show, rect_middle(cell_of(show, 0, FATAL_Y))) > BRIGHT;
        flashes += is_bright && !was_bright;
        was_bright = is_bright;
        show_pass_time(show, 2 * SHOW_FRAME_MS);
    }
    CHECK(flashes > SECONDS && flashes <= 3 * SECONDS);
}
