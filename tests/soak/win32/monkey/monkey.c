/* Visit n has seed n, and FIRST_VISIT in the environment says where to start. A visit makes the
 * same choices each time, but threads and dates may still lead it along another path. */
#include "monkey.h"
#include "soak/win32/soak.h"

#include "support/win32/crashes.h"
#include "support/win32/past_games.h"
#include "win32/system/browser.h"
#include "win32/system/notice.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

const char soak_unit[] = "VISITS";

enum { STEPS_A_VISIT = 150, DEEPEST_STACK = 12, HANG_MS = 120000 };

/* A run of at least THOROUGH_VISITS must have met all that the program has. */
enum { THOROUGH_VISITS = 200, SCREEN_TYPES = 24, DIALOGS = 14 };

static Random dice;
static int visit;
static bool has_passed;

static struct {
    const char *what;
    int detail;
} last_steps[40];
static atomic_int step_count;

typedef struct {
    uintptr_t members[64];
    int count;
} Set;

static Set screen_types_met, dialogs_met;

static void set_add(Set *set, uintptr_t member)
{
    for (int i = 0; i < set->count; i++)
        if (set->members[i] == member)
            return;
    CHECK(set->count < COUNT_OF(set->members));
    set->members[set->count++] = member;
}

int roll(int sides)
{
    return random_below(&dice, sides);
}

void note_step(const char *what, int detail)
{
    const int place = step_count % COUNT_OF(last_steps);
    last_steps[place].what = what;
    last_steps[place].detail = detail;
    step_count++;
}

/* A caption changes with the language, so a dialog is known by its procedure and its controls. */
void note_dialog(HWND dialog)
{
    uintptr_t mark = (uintptr_t)GetWindowLongPtrW(dialog, DWLP_DLGPROC);
    for (HWND child = GetWindow(dialog, GW_CHILD); child; child = GetWindow(child, GW_HWNDNEXT))
        mark += (uintptr_t)GetDlgCtrlID(child);
    set_add(&dialogs_met, mark);
}

/* These stand in for browser.c, so that the monkey starts no browser and no Explorer. */
DWORD browser_show(HWND owner, const wchar_t *path)
{
    (void)owner;
    return browser_show_in_folder(path);
}

DWORD browser_show_in_folder(const wchar_t *path)
{
    return file_exists(path) ? ERROR_SUCCESS : ERROR_FILE_NOT_FOUND;
}

static void print_last_steps(void)
{
    if (has_passed)
        return;
    printf("Visit %d failed after:", visit);
    for (int i = max_int(0, step_count - COUNT_OF(last_steps)); i < step_count; i++)
        printf(" %s %d,", last_steps[i % COUNT_OF(last_steps)].what,
               last_steps[i % COUNT_OF(last_steps)].detail);
    puts("");
    fflush(stdout);
}

static DWORD WINAPI watch_for_a_hang(void *unused)
{
    (void)unused;
    for (int seen = -1; seen != step_count; Sleep(HANG_MS))
        seen = step_count;
    puts("The program hangs");
    print_last_steps();
    TerminateProcess(GetCurrentProcess(), 1); /* its clean-up would hang too */
    return 0;
}

static void check_buttons(const App *app)
{
    const Menu *const menu = &app->screen->menu;
    RECT window, within;
    GetClientRect(app->window, &window);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        IntersectRect(&within, &item->box, &window);
        if (!item->scrolls && !EqualRect(&within, &item->box))
            FAIL("the button \"%ls\" is not all in the window", item->text);
        for (const MenuItem *other = menu->items; other < item; other++)
            if (menu_ids_equal(item->id, other->id))
                FAIL("the button \"%ls\" has another's id", item->text);
    }
}

static void check_program(App *app)
{
    int depth = 0;
    for (const Screen *screen = app->screen; screen; screen = screen->below)
        depth++;
    CHECK(depth >= 1 && depth <= DEEPEST_STACK);
    CHECK(IsWindowEnabled(app->window));
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        CHECK_EQUAL(app->settings.values[id], setting_clamped(id, app->settings.values[id]));
    set_add(&screen_types_met, (uintptr_t)app->screen->type);
    if (!IsIconic(app->window)) {
        app_paint(app, NULL);
        check_buttons(app);
    }
}

static void check_replays_in(const wchar_t *subfolder)
{
    FileList list = file_list(folder_path(subfolder).text, L".otr");
    for (int i = 0; i < list.count; i++) {
        Replay replay = folder_replay(wide_printf(L"%ls\\%ls", subfolder, list.names[i]).text);
        replay_free(&replay);
    }
    file_list_free(&list);
}

/* The next start reads the rest, and would set aside what it could not use. */
static void check_folder(const Settings *last)
{
    const Settings kept = folder_settings();
    CHECK(memcmp(kept.values, last->values, sizeof kept.values) == 0);
    CHECK(strcmp(kept.name, last->name) == 0);
    check_replays_in(L"replays");
    check_replays_in(L"saved");
    CHECK_EQUAL(past_games().damaged_places, 0);
    inside_start();
    inside_quit();
    static const wchar_t *const subfolders[] = {L"", L"records", L"replays", L"saved"};
    for (int i = 0; i < COUNT_OF(subfolders); i++)
        CHECK_EQUAL(folder_count(subfolders[i], L".set-aside-1"), 0);
}

static void pay_visit(void)
{
    dice = random_start((uint32_t)visit, STREAM_DECORATION);
    Settings settings = settings_default();
    settings.values[SETTING_LANGUAGE] = roll(2) ? LANGUAGE_ENGLISH : LANGUAGE_JAPANESE;
    inside_open_store();
    folder_write_settings(&settings);
    make_files_to_choose();
    App *const app = inside_start();
    app->seeds = dice;
    inside_show(app);
    notice_set_window(app->window);
    open_somewhere(app, visit);
    for (int step = 0; step < STEPS_A_VISIT && IsWindow(app->window); step++) {
        check_program(app);
        take_window_step(app);
    }
    settings = app->settings;
    inside_quit();
    friend_part();
    network_wait();
    check_folder(&settings);
    CHECK(HeapValidate(GetProcessHeap(), 0, NULL));
}

void soak(int amount)
{
    const char *const first = getenv("FIRST_VISIT");
    check_on_end(print_last_steps);
    crashes_end_with(print_last_steps);
    CHECK(CreateThread(NULL, 0, watch_for_a_hang, NULL, 0, NULL));
    watch_for_dialogs();
    visit = first ? (int)strtol(first, NULL, 10) : 0;
    for (const int end = visit + amount; visit < end; visit++)
        pay_visit();
    has_passed = true;
    printf("%d visits and %d steps met %d screens and %d dialogs\n", amount, step_count,
           screen_types_met.count, dialogs_met.count);
    CHECK(amount < THOROUGH_VISITS ||
          (screen_types_met.count >= SCREEN_TYPES && dialogs_met.count >= DIALOGS));
}
