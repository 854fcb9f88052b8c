/* CPUs play each other in the window, through resizing, dialogs and changes of language, and what
 * the process holds must stay flat. It runs the program inside this process, since under Wine GDI
 * objects cannot be counted from outside. Even 0 minutes plays a few rounds. */
#include "soak.h"

#include "support/win32/inside.h"
#include "win32/store/store.h"

#include <commctrl.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

const char soak_unit[] = "MINUTES";

/* Windows keeps caches of its own, which take a round in each language to fill. A few, such as
 * the buffer of standard output, are made later still. */
enum { WARMING_ROUNDS = 2, FEWEST_ROUNDS = 2 };

typedef struct {
    int gdi_objects, handles, heap_bytes;
} Holdings;

static int heap_bytes(void)
{
    HANDLE heaps[64];
    size_t total = 0;
    for (int i = min_int((int)GetProcessHeaps(COUNT_OF(heaps), heaps), COUNT_OF(heaps)); i-- > 0;) {
        HeapLock(heaps[i]);
        for (PROCESS_HEAP_ENTRY entry = {0}; HeapWalk(heaps[i], &entry);)
            total += entry.wFlags & PROCESS_HEAP_ENTRY_BUSY ? entry.cbData : 0;
        HeapUnlock(heaps[i]);
    }
    return (int)total;
}

/* A low-fragmentation heap, as in Wine 10, takes small blocks in large groups as it warms up, so
 * only a coarse count can be had from it. */
static int spare_bytes(void)
{
    enum { LOW_FRAGMENTATION = 2 };
    ULONG kind = 0;
    HeapQueryInformation(GetProcessHeap(), HeapCompatibilityInformation, &kind, sizeof kind, NULL);
    return (kind == LOW_FRAGMENTATION ? 512 : 8) * 1024;
}

static Holdings holdings(void)
{
    return (Holdings){count_gdi_objects(), count_handles(), heap_bytes()};
}

static void check_that_leaks_are_seen(void)
{
    const Holdings before = holdings();
    HBRUSH brush = CreateSolidBrush(0);
    HANDLE event = CreateEventW(NULL, FALSE, FALSE, NULL);
    void *volatile const memory = malloc(2 * (size_t)spare_bytes());
    const Holdings after = holdings();
    DeleteObject(brush);
    CloseHandle(event);
    free(memory);
    CHECK_EQUAL(after.gdi_objects, before.gdi_objects + 1);
    CHECK_EQUAL(after.handles, before.handles + 1);
    CHECK(after.heap_bytes > before.heap_bytes + spare_bytes());
}

/* Wine's static control keeps its font in a block that it frees only if it ends as an icon. That
 * leak would hide one of ours. */
static BOOL CALLBACK turn_label_into_icon(HWND control, LPARAM unused)
{
    (void)unused;
    Wide class;
    GetClassNameW(control, class.text, WIDE_CAPACITY);
    const LONG_PTR style = GetWindowLongPtrW(control, GWL_STYLE);
    if (wcscmp(class.text, WC_STATICW) == 0)
        SetWindowLongPtrW(control, GWL_STYLE, (style & ~SS_TYPEMASK) | SS_ICON);
    return TRUE;
}

static void stop_labels_leaking(HWND dialog)
{
    EnumChildWindows(dialog, turn_label_into_icon, 0);
}

/* It plays on after a pause, and starts another match after the results. */
static void watch(App *app, int milliseconds)
{
    for (const ULONGLONG end = GetTickCount64() + (ULONGLONG)milliseconds;
         GetTickCount64() < end;) {
        if (app->screen->type != &play_screen_type)
            play_screen_open_versus(app, AS_SET_UP);
        else if (play_session()->state == SESSION_PAUSED)
            commands_run(app, IDM_PAUSE);
        app_refresh(app);
        wait_a_moment();
        screens_free_closed(app);
    }
}

static void play_round(App *app, int round, int stretch_ms)
{
    static const int dialogs[] = {IDM_RULES,   IDM_HANDLING, IDM_KEYS, IDM_OPTIONS,
                                  IDM_RECORDS, IDM_REPLAYS,  IDM_ABOUT};
    app_set(app, side_setting(0, SIDE_GAME), round % GAME_COUNT);
    app_set(app, side_setting(1, SIDE_GAME), (round / GAME_COUNT + 2) % GAME_COUNT);
    app_set(app, SETTING_LINEUP, round % LINEUP_COUNT);
    app_set(app, SETTING_LANGUAGE, round % 2 ? LANGUAGE_JAPANESE : LANGUAGE_ENGLISH);
    watch(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS + stretch_ms);
    for (int i = 0; i < COUNT_OF(dialogs); i++) {
        inside_visit(app, dialogs[i], stop_labels_leaking);
        inside_resize(app, 700 + 83 * i, 900 - 50 * i);
        watch(app, stretch_ms / 4);
    }
    commands_run(app, IDM_END_GAME);
    app_refresh(app);
}

/* The first scroll bar that a list needs makes bitmaps that last, so it must come before the
 * count. */
static void fill_replay_list(void)
{
    enum { MORE_THAN_FIT = 40 };
    store_wait();
    for (int i = 0; i < MORE_THAN_FIT; i++)
        CHECK(CopyFileW(L"tests/data/stored/tsu.otr",
                        store_path(L"replays", wide_printf(L"%d.old.otr", i).text).text, TRUE));
}

/* Always on the start screen, with nothing cached. */
static Holdings holdings_at_rest(App *app)
{
    start_screen_open(app);
    inside_settle();
    screens_free_closed(app);
    canvas_release(&app->canvas);
    return holdings();
}

void soak(int amount)
{
    Settings settings = steady_settings();
    settings.values[side_setting(0, SIDE_PLAYER)] = 5;
    settings.values[side_setting(1, SIDE_PLAYER)] = 4;
    settings.values[SETTING_ROUNDS] = 1;
    App *const app = inside_open(&settings);
    clock_set_stopped(false);
    inside_show(app);
    fill_replay_list();
    const ULONGLONG end = GetTickCount64() + (ULONGLONG)amount * 60000;
    const int stretch_ms = amount ? 10000 : 400;
    int round = 0;
    while (round < WARMING_ROUNDS)
        play_round(app, round++, stretch_ms);
    const Holdings first = holdings_at_rest(app);
    check_that_leaks_are_seen();
    while (round < WARMING_ROUNDS + FEWEST_ROUNDS || GetTickCount64() < end)
        play_round(app, round++, stretch_ms);

    const Holdings last = holdings_at_rest(app);
    printf("%d rounds: GDI objects %d to %d, handles %d to %d, heap %d to %d bytes\n", round,
           first.gdi_objects, last.gdi_objects, first.handles, last.handles, first.heap_bytes,
           last.heap_bytes);
    CHECK(folder_count(L"replays", L".otr") > folder_count(L"replays", L".old.otr"));
    CHECK(last.gdi_objects <= first.gdi_objects && last.handles <= first.handles);
    CHECK(last.heap_bytes <= first.heap_bytes + spare_bytes());
}
