/* League in the window: choosing it, its count and its Surge, and its help. */
#include "otoshimono/presets.h"
#include "support/win32/inside.h"
#include "win32/paint/surge.h"
#include "win32/show.h"

static Settings under_league(Settings settings)
{
    preset_apply(PRESET_LEAGUE, settings.values);
    return settings;
}

/* The piece that ends the combo keeps each clear's attack plain. */
static void show_clear(Show *show, int lines)
{
    arrange_lines(&show->trial, "", 'O');
    show_tap(show, BUTTON_HARD_DROP);
    show_pass_time(show, 1200);
    arrange_lines(&show->trial, "", 'I');
    Board *const board = &own_lines(&show->trial)->board;
    for (int y = 0; y < lines; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            board->tiles[y][x] = x == 5 ? TILE_NONE : TILE_J;
    board->tiles[lines][0] = TILE_J;
    show_tap(show, BUTTON_TURN_CLOCKWISE);
    show_tap(show, BUTTON_HARD_DROP);
    show_paint(show);
}

static Show *charged_to(int count, Trial trial)
{
    Show *const show = show_of(trial);
    own_lines(&show->trial)->streak.difficult = count;
    show_clear(show, 4);
    return show;
}

static int stars_in(const Show *show, RECT box)
{
    int count = 0;
    for (const CanvasItem *item = show->canvas.items;
         item < show->canvas.items + show->canvas.item_count; item++)
        count +=
            item->kind == ITEM_SPRITE && item->sprite.kind == SPRITE_STAR &&
            rect_width(item->box) == rect_width(show_well(show, 0)) * SURGE_STAR_PERCENT / 100 &&
            PtInRect(&box, rect_middle(item->box));
    return count;
}

TEST(league_counts_back_to_back_and_says_when_a_surge_is_charged)
{
    Show *const show = show_of(trial_mode(GAME_LINES, MODE_ULTRA, under_league(DEFAULTS)));
    show_clear(show, 4);
    CHECK(show_text(show, L"B2B") && !show_text(show, L"\u00D7"));
    for (int count = 1; count <= LEAST_SURGE + 1; count++) {
        show_clear(show, 4);
        CHECK(show_text(show, wide_printf(L"B2B \u00D7%d", count).text));
        CHECK_EQUAL(show_text(show, L"Surge charged") != NULL, count == LEAST_SURGE);
    }
    show_clear(show, 1);
    CHECK(show_text(show, L"SURGE!") && !show_text(show, L"B2B \u00D7"));
}

TEST(league_has_the_only_meter_since_the_standard_rules_charge_nothing)
{
    Show *const show = charged_to(6, trial_mode(GAME_LINES, MODE_ULTRA, DEFAULTS));
    CHECK(show_text(show, L"Back-to-back \u00D76") && !show_text(show, L"B2B"));
    show_clear(show, 1);
    CHECK(!show_text(show, L"SURGE!"));
}

TEST(league_throws_a_surge_as_three_stars_that_arrive_one_by_one)
{
    const RECT stage = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    Show *const show = charged_to(7, trial_versus(GAME_LINES, GAME_LINES, under_league(DEFAULTS)));
    show_clear(show, 1);
    for (int part = 1; part <= SURGE_PARTS; part++) {
        CHECK_EQUAL(stars_in(show, stage), part);
        show_pass_time(show, SURGE_PART_GAP_MS);
        show_paint(show);
    }
    CHECK(stars_in(show, (RECT){show_well(show, 0).right, 0, STAGE_WIDTH, STAGE_HEIGHT}) > 0);
    show_pass_time(show, 1000);
    show_paint(show);
    CHECK_EQUAL(stars_in(show, stage), 0);
}

TEST(league_names_the_piece_of_an_all_spin)
{
    Show *const show = show_of(trial_mode(GAME_LINES, MODE_ULTRA, under_league(DEFAULTS)));
    arrange_lines(&show->trial, "J........./JJJJ..JJJJ/JJJ..JJJJJ", 'S');
    own_lines(&show->trial)->piece = (Piece){TILE_S, 1, 2, 1};
    show_tap(show, BUTTON_TURN_CLOCKWISE);
    show_tap(show, BUTTON_HARD_DROP);
    show_paint(show);
    CHECK(show_text(show, L"S-spin double"));
}

TEST(league_is_chosen_on_the_start_screen_and_has_its_own_help)
{
    App *const app = inside_open_steady();
    app_paint(app, NULL); /* the arrows go by where the buttons are */
    inside_tap(app, VK_RIGHT);
    inside_tap(app, VK_RIGHT);
    inside_choose(app, L"League");
    CHECK(preset_matches(PRESET_LEAGUE, app->settings.values));
    inside_choose(app, L"Sprint");
    CHECK(inside_says(app, L"League \u00B7 Sprint"));
    commands_run(app, IDM_HOW_TO_PLAY);
    CHECK(inside_says(app, L"All-spins") && inside_says(app, L"a Surge charges"));
}

TEST(league_is_offered_in_the_setup_of_a_match_that_has_lines)
{
    Settings settings = steady_settings();
    settings.values[side_setting(1, SIDE_GAME)] = GAME_LINES;
    App *const app = inside_open(&settings);
    commands_run(app, IDM_VERSUS);
    const MenuItem item = inside_item(app, L"Lines: Standard");
    item.step(app->screen, item.id.argument, 1);
    CHECK(inside_says(app, L"Lines: League"));
    inside_choose(app, L"Start");
    CHECK(side_plays_league(&play_session()->match.setup.sides[1]));
}

TEST(league_is_practised_by_its_own_rules_but_the_course_keeps_the_standard_moves)
{
    const Settings settings = under_league(steady_settings());
    App *const app = inside_open(&settings);
    studio_practise(app, GAME_LINES);
    CHECK_EQUAL(practised_play()->engine.lines.rules.spins, SPINS_OF_ALL);
    CHECK(inside_says(app, L"League") && !inside_says(app, L"standard ones"));
    studio_open_puzzle(app, COURSE_PUZZLES - 1);
    CHECK_EQUAL(practised_play()->game, GAME_LINES);
    CHECK_EQUAL(practised_play()->engine.lines.rules.kicks, KICKS_SRS);
    CHECK(inside_says(app, L"standard ones"));
}
