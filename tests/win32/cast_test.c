/* The characters: their pictures, their faces in a game, and their words. */
#include "otoshimono/versus.h"
#include "support/win32/inside.h"
#include "win32/paint/results_painter.h"
#include "win32/paint/story_words.h"
#include "win32/show.h"

enum { SIZE_PX = 48, PIXELS = SIZE_PX * SIZE_PX };

typedef struct {
    uint32_t pixels[PIXELS];
} Thumbnail;

static Thumbnail drawn(Picture picture)
{
    Thumbnail thumbnail = {0};
    picture_draw((Image){thumbnail.pixels, SIZE_PX, SIZE_PX}, picture);
    return thumbnail;
}

static int count_differences(const Thumbnail *a, const Thumbnail *b, uint32_t mask)
{
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += ((a->pixels[i] ^ b->pixels[i]) & mask) != 0;
    return count;
}

TEST(cast_has_a_silhouette_for_each_and_a_picture_for_each_mood)
{
    static const Thumbnail clear;
    static Thumbnail moods[MOOD_COUNT], calm[CAST_COUNT];
    const uint32_t is_solid = 0x80000000;
    for (CastId who = CAST_AKARI; who < CAST_COUNT; who++) {
        for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
            moods[mood] = drawn((Picture){who, .mood = mood});
            CHECK(count_differences(&moods[mood], &clear, is_solid) > PIXELS / 6);
            for (Mood other = 0; other < mood; other++)
                CHECK(count_differences(&moods[mood], &moods[other], UINT32_MAX) > 8);
        }
        calm[who] = moods[MOOD_CALM];
        for (CastId other = CAST_AKARI; other < who; other++)
            CHECK(count_differences(&calm[who], &calm[other], is_solid) > PIXELS / 16);
    }
    for (Prop prop = PROP_PRESENT; prop < PROP_COUNT; prop++) {
        const Thumbnail alone = drawn((Picture){.prop = prop});
        CHECK(count_differences(&alone, &clear, is_solid) > 20);
    }
}

TEST(cast_is_mirrored_exactly_and_stays_premultiplied)
{
    const Thumbnail right = drawn((Picture){CAST_FOX, .mood = MOOD_HIT});
    const Thumbnail left = drawn((Picture){CAST_FOX, MOOD_HIT, .faces_left = true});
    for (int i = 0; i < PIXELS; i++) {
        const uint32_t pixel = right.pixels[i];
        CHECK_EQUAL(pixel, left.pixels[i + SIZE_PX - 1 - 2 * (i % SIZE_PX)]);
        for (int shift = 0; shift < 24; shift += 8)
            CHECK((pixel >> shift & 0xFF) <= pixel >> 24);
    }
}

/* The topmost item that shows them, or NULL. */
static const CanvasItem *item_of(Show *show, CastId who)
{
    show_paint(show);
    for (int i = show->canvas.item_count - 1; i >= 0; i--)
        if (show->canvas.items[i].picture.who == who)
            return &show->canvas.items[i];
    return NULL;
}

static Mood mood_of(Show *show, CastId who)
{
    const CanvasItem *const item = item_of(show, who);
    CHECK(item);
    return item->picture.mood == MOOD_BLINK ? MOOD_CALM : item->picture.mood;
}

static Show *show_duel(void)
{
    const Settings settings = WITH({SETTING_FALL_WAIT, 5000}, {SETTING_ROUNDS, 1});
    return show_of(trial_of(setup_versus_with_cast(&settings, 1)));
}

TEST(cast_faces_follow_the_game)
{
    Show *const show = show_duel();
    CHECK_EQUAL(mood_of(show, CAST_AKARI), MOOD_CALM);
    show_pop(show, 1);
    CHECK_EQUAL(mood_of(show, CAST_AKARI), MOOD_PLEASED);
    show_pass_time(show, 2000);
    show_pop(show, 3);
    CHECK_EQUAL(mood_of(show, CAST_AKARI), MOOD_ATTACKING);
    show_pass_time(show, 2000);

    show->trial.side = 1;
    show_tap(show, BUTTON_HARD_DROP);
    show_pass_time(show, 100);
    CHECK_EQUAL(mood_of(show, CAST_MOUSE), MOOD_HIT);
    show_pass_time(show, 9000);
    arrange_chains(&show->trial, "//RGRGRGRGRG", "BY");
    show_pass_time(show, 100);
    CHECK_EQUAL(mood_of(show, CAST_MOUSE), MOOD_WORRIED);
    show_tap(show, BUTTON_HARD_DROP);
    show_pass_time(show, 100);
    CHECK(mood_of(show, CAST_MOUSE) == MOOD_LOSING && mood_of(show, CAST_AKARI) == MOOD_WINNING);
    CHECK(show_text(show, L"Lights on!") && show_text(show, L"I finished"));
}

TEST(cast_blinks_and_breathes_unless_motion_is_reduced)
{
    for (int is_reduced = false; is_reduced <= true; is_reduced++) {
        Show *const show = show_duel();
        show->options.reduced_motion = is_reduced;
        const int top = item_of(show, CAST_AKARI)->box.top;
        bool has_blinked = false, has_breathed = false;
        for (int step = 0; step < 45; step++) {
            show_pass_time(show, 100);
            const CanvasItem *const item = item_of(show, CAST_AKARI);
            has_blinked |= item->picture.mood == MOOD_BLINK;
            has_breathed |= item->box.top != top;
        }
        CHECK(has_blinked != is_reduced && has_breathed != is_reduced);
    }
}

static bool shows_anyone(App *app)
{
    inside_pass_time(app, 200);
    app_paint(app, NULL);
    for (int i = 0; i < app->canvas.item_count; i++)
        if (app->canvas.items[i].picture.who != CAST_NOBODY)
            return true;
    return false;
}

TEST(cast_is_on_the_title_and_in_versus_unless_the_look_is_plain)
{
    App *const app = inside_open_steady();
    for (Theme theme = THEME_CHRISTMAS; theme <= THEME_PLAIN; theme++) {
        const bool has_cast = theme == THEME_CHRISTMAS;
        app_set(app, SETTING_THEME, (int)theme);
        commands_run(app, IDM_START_SCREEN);
        CHECK_EQUAL(shows_anyone(app), has_cast);
        commands_run(app, IDM_VERSUS);
        CHECK(shows_anyone(app) == has_cast && inside_says(app, L"Pip") == has_cast);
        inside_tap(app, VK_RETURN);
        CHECK(shows_anyone(app) == has_cast && inside_says(app, L"Pip, level 2") == has_cast);
        CHECK_EQUAL(app_needs(app).tune, has_cast ? TUNE_MOUSE : TUNE_DECK_THE_HALLS);
    }
}

TEST(cast_shows_who_has_won_in_the_results_of_a_match)
{
    static FinishedGame game = {.comparison.place = UNPLACED};
    Show *const show = show_duel();
    lose(&show->trial, 0);
    show_pass_time(show, 100);
    game.match = show->trial.match;
    game.record.result = match_result(&game.match);
    canvas_begin(&show->canvas, (SIZE){STAGE_WIDTH, STAGE_HEIGHT}, LOOK_NIGHT, NULL);
    paint_results(&show->canvas, &game, &show->settings);
    Mood moods[CAST_COUNT] = {0};
    for (int i = 0; i < show->canvas.item_count; i++)
        moods[show->canvas.items[i].picture.who] = show->canvas.items[i].picture.mood;
    CHECK(moods[CAST_AKARI] == MOOD_LOSING && moods[CAST_MOUSE] == MOOD_WINNING);
}

TEST(cast_opponent_is_chosen_under_its_level)
{
    App *const app = inside_open_steady();
    commands_run(app, IDM_VERSUS);
    app_paint(app, NULL);
    inside_tap(app, VK_DOWN);
    inside_tap(app, VK_RIGHT);
    CHECK(inside_says(app, L"cleverer"));
    inside_tap(app, VK_RETURN);
    CHECK_EQUAL(play_session()->match.setup.sides[1].face, CAST_BEAR);
}

static void check_scene(const Dialogue *dialogue, Wide lines)
{
    const int length = dialogue_length(dialogue);
    CHECK(length >= 2 && !wide_part(&lines, length).text[0]);
    for (int i = 0; i < length; i++) {
        const Wide line = wide_part(&lines, i);
        CHECK(line.text[0] && wide_line_count(&line) <= 2);
    }
}

TEST(cast_scenes_have_a_line_for_each_speaker_in_both_languages)
{
    for (LanguageChoice language = LANGUAGE_ENGLISH; language <= LANGUAGE_JAPANESE; language++) {
        language_choose(language);
        check_scene(&story_prologue, say(IDS_PROLOGUE));
        check_scene(&story_ending, say(IDS_ENDING_SCENE));
        for (int stage = 0; stage < STORY_STAGES; stage++) {
            check_scene(&stages[stage].before, words_stage_text(stage, TEXT_BEFORE));
            check_scene(&stages[stage].after, words_stage_text(stage, TEXT_AFTER));
        }
    }
}
