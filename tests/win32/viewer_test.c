/* The replay viewer: its marks and keys, and all that it copies and saves. */
#include "support/win32/inside.h"
#include "win32/sharing/replay_file.h"
#include "win32/sharing/sharing.h"
#include "win32/store/replay_store.h"
#include "win32/studio/studio.h"
#include "win32/system/clipboard.h"
#include "win32/system/notice.h"

#include <commdlg.h>
#include <dlgs.h>
#include <stdlib.h>

static const char old_contents[] = "an earlier file";

static ViewerScreen *watch(App *app, const wchar_t *name)
{
    viewer_open_file(app, wide_printf(L"tests/data/stored/%ls.otr", name).text);
    CHECK(app->screen->type == &viewer_screen_type);
    inside_tap(app, VK_SPACE);
    app_paint(app, NULL);
    return (ViewerScreen *)app->screen;
}

static Millis now_of(const ViewerScreen *viewer)
{
    return viewer->playback.cursor.match.now;
}

static int count_stars(App *app, const CanvasItem **last)
{
    int stars = 0;
    app_paint(app, NULL);
    const Canvas *const canvas = &app->canvas;
    for (const CanvasItem *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_SPRITE && item->sprite.kind == SPRITE_STAR &&
            item->box.top > stage_rect(canvas, 0, 427, 0, 0).top) {
            stars++;
            *last = item;
        }
    return stars;
}

TEST(the_viewer_jumps_between_its_marks_by_key_and_by_click)
{
    App *const app = inside_open_steady();
    const ViewerScreen *const viewer = watch(app, L"solo-tsu-endless");
    inside_tap(app, VK_NEXT);
    const Millis first = now_of(viewer);
    CHECK(first > 0 && inside_says(app, L"4-chain"));
    inside_tap(app, VK_NEXT);
    CHECK(now_of(viewer) > first && inside_says(app, L"5-chain"));
    inside_tap(app, VK_PRIOR);
    inside_tap(app, VK_PRIOR);
    CHECK(now_of(viewer) == first && inside_says(app, L"no earlier mark"));

    const CanvasItem *last_star = NULL;
    CHECK(count_stars(app, &last_star) > 5);
    inside_click(app, rect_middle(rect_moved(last_star->box, 2, 0)));
    CHECK_EQUAL(now_of(viewer), highlights_next_mark(&viewer->highlights, 0, NEVER, false)->from);
}

TEST(the_viewer_shows_a_faults_keys_and_hides_its_bar_until_a_click)
{
    App *const app = inside_open_steady();
    watch(app, L"lines");
    inside_tap(app, VK_NEXT);
    CHECK(inside_says(app, L"too many") && !inside_says(app, L"180"));
    inside_tap(app, 'K');
    inside_tap(app, 'B');
    CHECK(inside_says(app, L"180") && !inside_says(app, L"Close") && inside_says(app, L"bar back"));
    inside_pass_time(app, 4000);
    CHECK(!inside_says(app, L"bar back") && app_needs(app).activity == ACTIVITY_STILL);
    inside_click(app, (POINT){5, 5});
    CHECK(inside_says(app, L"Close"));
    watch(app, L"solo-lines-dig");
    CHECK(inside_says(app, L"180"));
}

static bool clipboard_mentions(const App *app, const char *part)
{
    char *const text = clipboard_read(app->window, LINK_MOST_BYTES);
    const bool found = text && strstr(text, part);
    free(text);
    return found;
}

static void tap_pad(App *app, int input, Navigation navigation)
{
    input_dispatch(app, &(Press){.pad_input = input, .down = true, .navigation = navigation});
}

TEST(the_viewer_copies_the_side_that_it_follows_and_a_pad_can_do_that_too)
{
    App *const app = inside_open_steady();
    watch(app, L"match-tsu-lines");
    commands_run(app, IDM_COPY_GAME);
    CHECK(clipboard_mentions(app, "ishikawapuyo") && inside_says(app, L"round 1"));
    tap_pad(app, PAD_NORTH, NAV_NONE);
    tap_pad(app, PAD_UP, NAV_UP);
    tap_pad(app, PAD_RIGHT, NAV_RIGHT);
    tap_pad(app, PAD_DOWN, NAV_DOWN);
    tap_pad(app, PAD_SOUTH, NAV_ACCEPT);
    CHECK(clipboard_mentions(app, "v115@") && !inside_says(app, L"Copy the Moves"));
    inside_tap(app, 'S');
    inside_tap(app, VK_ESCAPE);
    CHECK(app->screen->type == &viewer_screen_type && !inside_says(app, L"Copy the Moves"));
    watch(app, L"versus");
    commands_run(app, IDM_COPY_GAME);
    CHECK(!clipboard_mentions(app, "https") && inside_says(app, L"just this position"));
}

typedef struct {
    SIZE size;
    Rgb top_left;
} PastedPicture;

static PastedPicture pasted_picture(const App *app)
{
    CHECK(OpenClipboard(app->window));
    HANDLE handle = GetClipboardData(CF_DIB);
    const BITMAPINFOHEADER *const header = handle ? GlobalLock(handle) : NULL;
    PastedPicture picture = {0};
    if (header) {
        const int row_bytes = (3 * header->biWidth + 3) & ~3;
        picture.size = (SIZE){header->biWidth, header->biHeight};
        memcpy(&picture.top_left, (const char *)(header + 1) + (header->biHeight - 1) * row_bytes,
               3);
        GlobalUnlock(handle);
    }
    CloseClipboard();
    return picture;
}

TEST(the_viewer_copies_a_picture_of_its_field_and_any_screen_one_of_its_window)
{
    App *const app = inside_open_steady();
    watch(app, L"solo-tsu-endless");
    inside_shortcut(app, 'I');
    PastedPicture picture = pasted_picture(app);
    CHECK(picture.size.cy > 800 && picture.size.cx > 400 && picture.size.cx < picture.size.cy);
    CHECK(inside_says(app, L"Copied as a picture"));

    const Image window = app->canvas.back.image;
    share_picture(app, (RECT){7, 9, 40, window.height + 50});
    picture = pasted_picture(app);
    CHECK(picture.size.cx == 33 && picture.size.cy == window.height - 9);
    CHECK_EQUAL(picture.top_left, window.pixels[9 * window.width + 7] & 0xFFFFFF);
}

static void save_as_shared(HWND dialog)
{
    const Wide path = folder_path(L"共有 %1");
    SetDlgItemTextW(dialog, GetDlgItem(dialog, cmb13) ? cmb13 : edt1, path.text);
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

static void note_path(void *asker, const wchar_t *path)
{
    *(Wide *)asker = wide_of(path);
}

TEST(the_viewer_saves_a_replay_that_has_no_file_and_finds_one_that_has)
{
    App *const app = inside_open_steady();
    Replay replay;
    CHECK(file_error_is_none(replay_read(L"tests/data/stored/teams.otr", &replay)));
    viewer_open_copy(app, &replay);
    replay_free(&replay);
    const ViewerScreen *const viewer = (ViewerScreen *)app->screen;
    commands_run(app, IDM_SHOW_IN_FOLDER);
    inside_settle();
    CHECK(inside_says(app, L"has no file"));

    inside_visit(app, IDM_SAVE_REPLAY, save_as_shared);
    inside_settle();
    CHECK(inside_says(app, L"is saved"));
    CHECK_MENTIONS(viewer->path, L"共有 %1.otr");
    replay = folder_replay(L"共有 %1.otr");
    const bool is_same = result_equal(&replay.result, &viewer->playback.replay.result);
    replay_free(&replay);
    CHECK(is_same);

    static Wide found;
    CHECK(CopyFileW(L"tests/data/stored/tsu.otr", folder_path(L"replays\\b.otr").text, TRUE));
    CHECK(MoveFileW(viewer->path.text, folder_path(L"replays\\a.otr").text));
    replay_file_find(&viewer->playback.replay, viewer->path, note_path, &found);
    inside_settle();
    CHECK_MENTIONS(found, L"replays\\a.otr");
}

static int frames_in(const wchar_t *name)
{
    static const char start_of_frame[] = "\0\x21\xF9\x04";
    Bytes file;
    CHECK_EQUAL(file_read(folder_path(name).text, 8000000, &file), ERROR_SUCCESS);
    int frames = 0;
    for (size_t i = 0; i + 4 < file.size; i++)
        frames += memcmp(file.data + i, start_of_frame, 4) == 0;
    free(file.data);
    return frames;
}

TEST(the_viewer_films_the_nearest_chain_or_else_the_chosen_stretch)
{
    App *const app = inside_open_steady();
    const ViewerScreen *const viewer = watch(app, L"solo-tsu-endless");
    inside_tap(app, VK_NEXT);
    inside_tap(app, 'S');
    CHECK(inside_says(app, L"Save a GIF: 4-chain"));
    inside_choose(app, L"From Here");
    const Millis from = now_of(viewer);
    inside_tap(app, VK_RIGHT);
    inside_tap(app, 'O');
    const Millis until = now_of(viewer);
    inside_visit(app, IDM_SAVE_GIF, save_as_shared);
    inside_pass_time(app, 100);
    inside_settle();
    CHECK(inside_says(app, L"The GIF is saved") && inside_says(app, L"共有 %1.gif"));
    CHECK_EQUAL(frames_in(L"共有 %1.gif"), (until - from + GIF_FRAME_MS - 1) / GIF_FRAME_MS);
    inside_tap(app, VK_RETURN);
    CHECK(app->screen == &viewer->screen && now_of(viewer) == until);
    inside_tap(app, 'S');
    inside_choose(app, L"Forget");
    CHECK(inside_says(app, L"Save a GIF: 4-chain"));
}

static void film_over_old_file(App *app, ViewerScreen *viewer, Millis length)
{
    viewer->film.playback = viewer->playback;
    viewer->film.options.settings = &app->settings;
    viewer->film.stretch = (Stretch){0, length};
    gif_screen_open(app, replay_film(&viewer->film), folder_path(L"old.gif"));
    SendMessageW(app->window, WM_TIMER, TICK_TIMER, 0);
}

static void WINAPI do_not_sleep(DWORD milliseconds)
{
    (void)milliseconds;
}

TEST(a_gif_from_the_viewer_that_is_cancelled_or_fails_leaves_the_old_file_whole)
{
    App *const app = inside_open_steady();
    ViewerScreen *const viewer = watch(app, L"tsu");
    folder_write(L"old.gif", old_contents, sizeof old_contents);
    film_over_old_file(app, viewer, 16000);
    CHECK(inside_says(app, L"4%"));
    inside_choose(app, L"Cancel");
    inside_settle();
    CHECK(app->screen == &viewer->screen);

    HANDLE held = file_open(folder_path(L"old.gif").text, GENERIC_READ, 0, OPEN_EXISTING);
    files_use_sleep(do_not_sleep);
    film_over_old_file(app, viewer, 80);
    inside_settle();
    files_use_sleep(Sleep);
    CloseHandle(held);
    CHECK_MENTIONS(inside_notice(), L"cannot save");
    CHECK(app->screen == &viewer->screen && folder_count(L".", L".tmp") == 0);
    CHECK(folder_holds(L"old.gif", old_contents, sizeof old_contents));
}

TEST(the_viewer_refuses_a_gif_of_over_ten_minutes_before_asking_for_a_name)
{
    App *const app = inside_open_steady();
    watch(app, L"match-lines-lines");
    inside_tap(app, 'I');
    commands_run(app, IDM_SAVE_GIF);
    CHECK(inside_says(app, L"at most 10 minutes"));
}

TEST(the_viewer_reviews_any_replay_and_outlives_an_earlier_review)
{
    static const wchar_t *const names[] = {L"lines", L"teams", L"stage-puzzles", L"unfinished"};
    App *const app = inside_open_steady();
    for (int i = 0; i < COUNT_OF(names); i++) {
        const ViewerScreen *const viewer = watch(app, names[i]);
        inside_click(app, rect_middle(inside_item(app, L"Review").box));
        CHECK(app->screen->below == &viewer->screen);
    }
    static Replay empty;
    empty.setup = setup_solo(&app->settings, GAME_TSU, MODE_ENDLESS, 1);
    screens_close_to_bottom(app);
    review_screen_open(app, &empty);
    const Screen *const earlier = app->screen;
    const ViewerScreen *const viewer = watch(app, L"lines");
    commands_run(app, IDM_REVIEW);
    CHECK(app->screen->below == &viewer->screen && viewer->screen.below == earlier);
}
