/* Painting only what has changed must look the same as painting everything. */
#include "otoshimono/versus.h"
#include "support/sensible.h"
#include "support/win32/await.h"
#include "win32/view/match_view.h"

enum { WIDTH = 701, HEIGHT = 503, FRAME_MS = 47, UNPAINTED = 0x123456 };

static Canvas running, fresh;
static Surface seen, wanted;
static MatchView view;
static Match match;
static Settings settings;

static void release_all(void)
{
    canvas_release(&running);
    canvas_release(&fresh);
    surface_free(&seen);
    surface_free(&wanted);
}

static Observer begin(GameId game, ModeId mode, Lineup lineup)
{
    check_on_end(release_all);
    seen = surface_new(WIDTH, HEIGHT);
    wanted = surface_new(WIDTH, HEIGHT);
    settings = settings_default();
    settings.values[side_setting(1, SIDE_GAME)] = (int)game;
    settings.values[SETTING_LINEUP] = (int)lineup;
    settings.values[SETTING_COLOURS] = 3;
    settings.values[SETTING_ANIMATION_PACE] = 300;
    const Setup setup =
        mode == MODE_VERSUS ? setup_versus(&settings, 5) : setup_solo(&settings, game, mode, 5);
    const Observer observer = match_view_start(&view);
    match_start(&match, &setup, observer);
    return observer;
}

static void paint_frame(Canvas *canvas, const Surface *target)
{
    canvas_begin(canvas, (SIZE){WIDTH, HEIGHT}, LOOK_NIGHT, &(Backdrop){0});
    const Sky sky = match_sky(&match, &view, false);
    paint_scenery(canvas, &sky, match.now, false);
    paint_match(canvas, &match, view.effects, &(ViewOptions){.settings = &settings});
    canvas_end(canvas, target->dc);
}

static void place_pieces(Observer observer)
{
    for (int side = 0; side < match.setup.side_count; side++) {
        const Taps taps = sensible_taps(&match.plays[side]);
        for (int i = 0; i < 2 * taps.count; i++)
            match_input(&match,
                        (Input){match.now, (uint8_t)side, taps.buttons[i / 2], .down = i % 2 == 0},
                        observer);
    }
}

static void check_frames(GameId game, ModeId mode, Lineup lineup)
{
    const Observer observer = begin(game, mode, lineup);
    for (int frame = 0; frame < 150; frame++) {
        if (frame % 4 == 0)
            place_pieces(observer);
        match_advance(&match, match.now + FRAME_MS, observer);
        match_view_tick(&view, &match, FRAME_MS);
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
    check_frames(GAME_HOLY_NIGHT, MODE_UNTIL_DAWN, LINEUP_1_V_1);
}

TEST(each_frame_of_lines_equals_a_full_repaint)
{
    check_frames(GAME_LINES, MODE_SPRINT, LINEUP_1_V_1);
}

TEST(each_frame_of_a_match_equals_a_full_repaint)
{
    check_frames(GAME_LINES, MODE_VERSUS, LINEUP_1_V_1);
}

TEST(each_frame_of_two_against_two_equals_a_full_repaint)
{
    check_frames(GAME_LINES, MODE_VERSUS, LINEUP_2_V_2);
}

TEST(a_frame_of_twenty_thousand_items_and_as_many_letters_is_painted_to_the_last)
{
    enum { ITEMS = 20000, LAST = ITEMS - 1, RED = 0xFF0000 };
    begin(GAME_LINES, MODE_MARATHON, LINEUP_1_V_1);
    canvas_begin(&running, (SIZE){WIDTH, HEIGHT}, LOOK_NIGHT, NULL);
    canvas_fill(&running, canvas_bounds(&running), 0, OPAQUE_ALPHA);
    for (int i = 0; i < ITEMS; i++)
        canvas_fill(&running, rect_at(i % WIDTH, i / WIDTH, 1, 1), RED, OPAQUE_ALPHA);
    for (int i = 0; i < ITEMS / 10; i++)
        canvas_text(&running, rect_at(0, 100, 200, 20), L"          ",
                    (Lettering){.height_px = 10});
    canvas_text(&running, rect_at(0, 200, 100, 200), L"H",
                (Lettering){.height_px = 100, .colour = RED});
    canvas_end(&running, seen.dc);
    GdiFlush();
    int inked = 0;
    for (int i = 200 * WIDTH; i < 400 * WIDTH; i++)
        inked += (seen.image.pixels[i] & 0xFFFFFF) == RED;
    CHECK((seen.image.pixels[LAST] & 0xFFFFFF) == RED && inked > 100);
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
    const Observer observer = begin(GAME_LINES, MODE_MARATHON, LINEUP_1_V_1);
    paint_frame(&running, &seen);
    CHECK_EQUAL(painted(seen.image), WIDTH * HEIGHT);
    wipe(seen.image);
    wipe(running.back.image);
    paint_frame(&running, &seen);
    CHECK_EQUAL(painted(seen.image) + painted(running.back.image), 0);

    match_input(&match, (Input){0, 0, BUTTON_LEFT, .down = true}, observer);
    paint_frame(&running, &seen);
    CHECK(painted(seen.image) > 0 && painted(seen.image) < WIDTH * HEIGHT / 20);
}

/* Whether every cell of the piece is drawn whole, inside the window. */
static bool shows_piece(const Piece *piece, SpriteKind kind)
{
    const Well well = match_well(&running, &match, 0, false);
    const PieceCells cells = piece_cells(piece);
    int shown = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        const RECT box = well_cell(well, (float)cells.at[i].x, (float)cells.at[i].y);
        for (const CanvasItem *item = running.items; item < running.items + running.item_count;
             item++)
            shown += item->kind == ITEM_SPRITE && item->sprite.kind == kind &&
                     EqualRect(&item->visible, &box);
    }
    return shown == PIECE_CELLS;
}

TEST(a_lines_piece_and_its_ghost_are_seen_whole_on_the_highest_stack_unless_that_is_switched_off)
{
    begin(GAME_LINES, MODE_MARATHON, LINEUP_1_V_1);
    LinesGame *const game = &match.plays[0].engine.lines;
    for (int y = 0; y < BOARD_VISIBLE_HEIGHT; y++)
        memset(game->board.tiles[y], TILE_GARBAGE, BOARD_WIDTH - 1);
    for (Tile kind = TILE_I; kind != TILE_GARBAGE; kind++) {
        CHECK(piece_enter(&game->piece, kind, &game->board));
        for (int turns = 0; turns < 2; turns++) {
            const Piece ghost = piece_dropped(game->piece, &game->board);
            paint_frame(&running, &seen);
            if (!shows_piece(&game->piece, SPRITE_TILE) || !shows_piece(&ghost, SPRITE_GHOST))
                FAIL("piece %d is cut off after %d turns", kind, turns);
            piece_turn(&game->piece, &game->board, TURN_CLOCKWISE, KICKS_SRS);
        }
    }
    settings.values[SETTING_ROWS_ABOVE] = false;
    paint_frame(&running, &seen);
    CHECK(!shows_piece(&game->piece, SPRITE_TILE));
}

/* From the top of one line's letters to the top of the next one's. */
static int line_pitch_px(LanguageChoice language)
{
    const RECT box = {0, 0, WIDTH, HEIGHT};
    language_choose(language);
    canvas_release(&running);
    canvas_begin(&running, (SIZE){WIDTH, HEIGHT}, LOOK_NIGHT, NULL);
    canvas_fill(&running, box, 0, OPAQUE_ALPHA);
    canvas_text(&running, box, L"H\nH", (Lettering){.height_px = 100, .colour = 0xFFFFFF});
    canvas_end(&running, seen.dc);
    GdiFlush();
    int pitch = 0;
    bool was_inked = false;
    for (int y = 0; y < HEIGHT; y++) {
        bool inked = false;
        for (int x = 0; x < WIDTH; x++)
            inked = inked || (seen.image.pixels[y * WIDTH + x] & 0xFFFFFF);
        if (inked && !was_inked)
            pitch = y - pitch;
        was_inked = inked;
    }
    return pitch;
}

/* The two languages' fonts have lines of different heights. */
TEST(text_is_laid_out_by_its_em_whatever_line_its_font_has)
{
    begin(GAME_LINES, MODE_MARATHON, LINEUP_1_V_1);
    CHECK_EQUAL(line_pitch_px(LANGUAGE_JAPANESE), 115);
    CHECK_EQUAL(line_pitch_px(LANGUAGE_ENGLISH), 115);
    const Lettering lettering = {.height_px = 20};
    CHECK_EQUAL(canvas_text_width(&running, L"H\r\nH", lettering),
                canvas_text_width(&running, L"H", lettering));
}

static int inked_pixels(void)
{
    int count = 0;
    GdiFlush();
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += (running.back.image.pixels[i] & 0xFFFFFF) != 0;
    return count;
}

TEST(no_letter_is_lost_by_drawing_only_as_far_as_a_text_reaches)
{
    const RECT box = {0, 0, WIDTH, HEIGHT};
    check_on_end(release_all);
    for (int i = 0; i < 60; i++) {
        canvas_begin(&running, (SIZE){WIDTH, HEIGHT}, LOOK_NIGHT, NULL);
        canvas_fill(&running, box, 0, OPAQUE_ALPHA);
        canvas_text(&running, rect_grown(box, -20),
                    L"Join blocks of one colour, jiggly \u00C5. Long chains score millions.",
                    (Lettering){9 + i / 6, 0xFFFFFF, (Align)(i % 3), .bold = i % 2});
        memset(running.shown, 0, sizeof running.shown);
        canvas_end(&running, NULL);
        const int within_reach = inked_pixels();

        running.items[1].visible = box;
        memset(running.shown, 0, sizeof running.shown);
        canvas_end(&running, NULL);
        CHECK(within_reach > 0 && inked_pixels() == within_reach);
    }
}
