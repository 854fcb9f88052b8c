#include "win32/commands.h"

#include "win32/app_settings.h"
#include "win32/dialogs/dialogs.h"
#include "win32/online/online.h"
#include "win32/paint/game_ui.h"
#include "win32/placement.h"
#include "win32/progress/progress_screen.h"
#include "win32/screens/help_screen.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/start_screen.h"
#include "win32/screens/versus_screen.h"
#include "win32/screens/viewer_screen.h"
#include "win32/story/story_screens.h"
#include "win32/studio/studio.h"
#include "win32/system/browser.h"
#include "win32/system/clipboard.h"
#include "win32/system/files.h"
#include "win32/system/notice.h"

#include <stdlib.h>

static void play_game(Screen *screen, int game)
{
    if (online_may_leave(screen->app))
        play_screen_open_solo(screen->app, (GameId)game, default_mode((GameId)game));
}

void commands_open_text(App *app, const char *utf8)
{
    if (!invitation_is_in(text_of(utf8)))
        studio_open_text(app, utf8);
    else if (online_may_leave(app))
        online_offer(app, text_of(utf8));
}

static void paste(Screen *screen, int unused)
{
    (void)unused;
    App *const app = screen->app;
    char *const text = clipboard_read(app->window, LINK_MOST_BYTES + 1);
    commands_open_text(app, text ? text : "");
    free(text);
}

static void show_help(Screen *screen, int unused)
{
    (void)unused;
    help_screen_open(screen->app);
}

static void show_progress(Screen *screen, int unused)
{
    (void)unused;
    progress_screen_open(screen->app);
}

static void open_screen(Screen *screen, int id)
{
    App *const app = screen->app;
    if (!online_may_leave(app))
        return;
    if (id == IDM_ONLINE)
        online_screen_open(app);
    else if (id == IDM_VERSUS)
        versus_screen_open(app);
    else if (id == IDM_STORY)
        story_open(app);
    else if (id == IDM_STUDIO)
        studio_open(app);
    else if (id == IDM_START_SCREEN)
        start_screen_open(app);
}

static void edit_settings(App *app, SettingsDialog *dialog)
{
    Settings draft = app->settings;
    if (dialog(app, &draft))
        app_change_settings(app, &draft);
    else
        app_apply_settings(app); /* a volume may have been tried out */
}

static void watch_replay(App *app, ReplayDialog *dialog)
{
    Wide path;
    if (dialog(app, &path))
        viewer_open_file(app, path.text);
}

static void run_dialog(App *app, int id)
{
    switch (id) {
    case IDM_RULES:
        edit_settings(app, rules_dialog);
        break;
    case IDM_HANDLING:
        edit_settings(app, handling_dialog);
        break;
    case IDM_KEYS:
        edit_settings(app, keys_dialog);
        break;
    case IDM_OPTIONS:
        edit_settings(app, options_dialog);
        break;
    case IDM_RECORDS:
        watch_replay(app, records_dialog);
        break;
    case IDM_REPLAYS:
        watch_replay(app, replays_dialog);
        break;
    case IDM_OPEN_REPLAY:
        watch_replay(app, open_replay_dialog);
        break;
    default:
        about_dialog(app);
        break;
    }
}

static void open_dialog(Screen *top, int id)
{
    App *const app = top->app;
    const Settings before = app->settings;
    if (top->type->before_dialog)
        top->type->before_dialog(top);
    app_interrupt(app);
    app_refresh(app);

    run_dialog(app, id);

    for (Screen *screen = app->screen, *below; screen; screen = below) {
        below = screen->below; /* it may close itself */
        if (screen->type->after_dialog)
            screen->type->after_dialog(screen, &before);
    }
    screen_note_change(app->screen);
}

static void toggle(Screen *screen, int id)
{
    app_set(screen->app, (SettingId)id, !screen->app->settings.values[id]);
}

static void toggle_full_screen(Screen *screen, int unused)
{
    (void)unused;
    placement_set_full_screen(screen->app, !screen->app->settings.values[SETTING_FULL_SCREEN]);
}

static void show_guide(Screen *screen, int unused)
{
    (void)unused;
    app_interrupt(screen->app);
    const Wide path =
        file_beside_program(language_is_japanese() ? L"docs\\guide-ja.html" : L"docs\\guide.html");
    const DWORD error = browser_show(screen->app->window, path.text);
    if (error)
        notice_post(say(IDS_CANNOT_OPEN, path.text, error_text(error).text));
}

static void close_window(Screen *screen, int unused)
{
    (void)unused;
    PostMessageW(screen->app->window, WM_CLOSE, 0, 0);
}

static const MenuBarCommand commands[] = {
    {IDM_VERSUS, open_screen, IDM_VERSUS},
    {IDM_ONLINE, open_screen, IDM_ONLINE},
    {IDM_STORY, open_screen, IDM_STORY},
    {IDM_STUDIO, open_screen, IDM_STUDIO},
    {IDM_START_SCREEN, open_screen, IDM_START_SCREEN},
    {IDM_PASTE, paste, 0},
    {IDM_HOW_TO_PLAY, show_help, 0},
    {IDM_PROGRESS, show_progress, 0},
    {IDM_RECORDS, open_dialog, IDM_RECORDS},
    {IDM_REPLAYS, open_dialog, IDM_REPLAYS},
    {IDM_OPEN_REPLAY, open_dialog, IDM_OPEN_REPLAY},
    {IDM_RULES, open_dialog, IDM_RULES},
    {IDM_HANDLING, open_dialog, IDM_HANDLING},
    {IDM_KEYS, open_dialog, IDM_KEYS},
    {IDM_OPTIONS, open_dialog, IDM_OPTIONS},
    {IDM_ABOUT, open_dialog, IDM_ABOUT},
    {IDM_MUTE, toggle, SETTING_MUTE},
    {IDM_FULL_SCREEN, toggle_full_screen, 0},
    {IDM_GUIDE, show_guide, 0},
    {IDM_EXIT, close_window, 0},
    {0},
};

/* It has no action when there is no such command. */
static MenuBarCommand find(const App *app, int id)
{
    const MenuBarCommand *const lists[] = {app->screen->type->commands, commands};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const MenuBarCommand *command = lists[i]; command && command->id; command++)
            if (command->id == id)
                return *command;
    for (GameId game = 0; game < GAME_COUNT; game++)
        if (game_ui[game].command == id)
            return (MenuBarCommand){id, play_game, (int)game};
    return (MenuBarCommand){0};
}

void commands_run(App *app, int id)
{
    app_advance(app);
    const MenuBarCommand command = find(app, id);
    if (command.action)
        command.action(app->screen, command.argument);
}

void run_command(Screen *screen, int id)
{
    commands_run(screen->app, id);
}

void commands_update_menu_bar(const App *app, HMENU menu)
{
    for (int id = IDM_FIRST; id <= IDM_LAST; id++)
        EnableMenuItem(menu, (UINT)id, find(app, id).action ? MF_ENABLED : (UINT)MF_GRAYED);
    CheckMenuItem(menu, IDM_MUTE, app->settings.values[SETTING_MUTE] ? MF_CHECKED : MF_UNCHECKED);
    CheckMenuItem(menu, IDM_HINT_BOT, app->settings.hint_bot[0] ? MF_CHECKED : MF_UNCHECKED);
    CheckMenuItem(menu, IDM_SHOW_KEYS, app->shows_keys ? MF_CHECKED : MF_UNCHECKED);
}

void commands_install_menu_bar(App *app)
{
    HMENU old = GetMenu(app->window);
    const bool has_frame = GetWindowLongPtrW(app->window, GWL_STYLE) & WS_THICKFRAME;
    SetMenu(app->window,
            has_frame ? LoadMenuIndirectW(language_resource(RT_MENU, IDR_MENU)) : NULL);
    if (old)
        DestroyMenu(old);
    SetWindowTextW(app->window, say(IDS_TITLE).text);
}
