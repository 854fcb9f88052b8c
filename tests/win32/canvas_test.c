/* Painting only what has changed must look the same as painting everything. */
#include "support/sensible.h"
#include "support/win32/await.h"
#include "win32/paint/show.h"

enum { WIDTH = 701, HEIGHT = 503, FRAME_MS = 47, UNPAINTED = 0x123456 };

static Canvas running, fresh;
static Surface seen, wanted;
static Show show;
static Match match;
static Settings settings;

static void release_all(void)
{
    canvas_release(&running);
    canvas_release(&fresh);
    surface_free(&seen);
    surface_free(&wanted);
}

static Observer begin(GameId game, ModeId mode)
{
    check_on_end(release_all);
    seen = surface_new(WIDTH, HEIGHT);
    wanted = surface_new(WIDTH, HEIGHT);
    settings = settings_default();
    settings.values[SETTING_RIGHT_GAME] = (int)game;
    settings.values[SETTING_COLOURS] = 3;
    settings.values[SETTING_PACE] = 300;
    const Setup setup =
        mode == MODE_VERSUS ? setup_versus(&settings, 5) : setup_solo(&settings, game, mode, 5);
    const Observer observer = show_start(&show);
    match_start(&match, &setup, observer);
    return observer;
}

static void paint_frame(Canvas *canvas, const Surface *target)
{
    canvas_begin(canvas, (SIZE){WIDTH, HEIGHT}, LOOK_NIGHT, 0);
    scenery_snow(canvas, match.now);
    paint_show(canvas, &show, &match, &(Staging){.settings = &settings});
    CHECK(canvas->item_count < CANVAS_MOST_ITEMS && canvas->letter_count < CANVAS_MOST_LETTERS);
    canvas_end(canvas, target->dc);
}

static void place_pieces(Observer observer)
{
    for (int side = 0; side < match.side_count; side++) {
        const Taps taps = sensible_taps(&match.plays[side]);
        for (int i = 0; i < 2 * taps.count; i++)
            match_input(&match, (Input){match.now, (uint8_t)side, taps.buttons[i / 2], i % 2 == 0},
                        observer);
    }
}

static void check_frames(GameId game, ModeId mode)
{
    const Observer observer = begin(game, mode);
    for (int frame = 0; frame < 150; frame++) {
        if (frame % 4 == 0)
            place_pieces(observer);
        match_advance(&match, match.now + FRAME_MS, observer);
        show_tick(&show, &match, FRAME_MS);
        paint_frame(&running, &seen);
        memset(fresh.shown, 0, sizeof fresh.shown);
        paint_frame(&fresh, &wanted);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if ((seen.image.pixels[i] ^ wanted.image.pixels[i]) & 0xFFFFFF)
                FAIL("frame %d differs at %d, %d", frame, i % WIDTH, i / WIDTH);
    }
    CHECK(match.plays[0].stats.blocks_popped + match.plays[0].stats.lines > 0);
}

TEST(each_frame_of_holy_night_equals_a_full_repaint)
{
    check_frames(GAME_HOLY_NIGHT, MODE_UNTIL_DAWN);
}

TEST(each_frame_of_lines_equals_a_full_repaint)
{
    check_frames(GAME_LINES, MODE_SPRINT);
}

TEST(each_frame_of_a_match_equals_a_full_repaint)
{
    check_frames(GAME_LINES, MODE_VERSUS);
}

static void wipe(Image image)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        image.pixels[i] = UNPAINTED;
}

static int painted(Image image)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += image.pixels[i] != UNPAINTED;
    return count;
}

TEST(a_still_frame_draws_nothing_and_a_move_draws_little)
{
    const Observer observer = begin(GAME_LINES, MODE_MARATHON);
    paint_frame(&running, &seen);
    CHECK_EQUAL(painted(seen.image), WIDTH * HEIGHT);
    wipe(seen.image);
    wipe(running.back.image);
    paint_frame(&running, &seen);
    CHECK_EQUAL(painted(seen.image) + painted(running.back.image), 0);

    match_input(&match, (Input){0, 0, BUTTON_LEFT, true}, observer);
    paint_frame(&running, &seen);
    CHECK(painted(seen.image) > 0 && painted(seen.image) < WIDTH * HEIGHT / 20);
}
