/* The menu bar and its accelerators. A command belongs to the top screen or to this table, and is
 * greyed when neither has it. */
#include "win32/app.h"

#include "win32/dialogs/dialogs.h"
#include "win32/paint/game_ui.h"
#include "win32/screens/screens.h"
#include "win32/studio/studio.h"
#include "win32/system/files.h"
#include "win32/system/notepad.h"
#include "win32/system/notice.h"

void go_back(App *app, int unused)
{
    (void)unused;
    app_pop(app);
}

void go_to_start(App *app, int unused)
{
    (void)unused;
    app_push(app, &start_screen);
}

static void play_game(App *app, int game)
{
    play_solo(app, (GameId)game, default_mode((GameId)game));
}

static void toggle(App *app, int id)
{
    app_set(app, (SettingId)id, !app->settings.values[id]);
}

static void toggle_full_screen(App *app, int unused)
{
    (void)unused;
    placement_set_full_screen(app, !app->settings.values[SETTING_FULL_SCREEN]);
}

static void show_guide(App *app, int unused)
{
    (void)unused;
    app_interrupt(app);
    const Wide path =
        file_beside_program(language_is_japanese() ? L"docs\\guide-ja.md" : L"docs\\guide.md");
    const DWORD error = notepad_show(path.text);
    if (error)
        notice_post(say(IDS_CANNOT_OPEN, path.text, error_text(error).text));
}

static void close_window(App *app, int unused)
{
    (void)unused;
    PostMessageW(app->window, WM_CLOSE, 0, 0);
}

static const MenuCommand commands[] = {
    {IDM_VERSUS, show_versus_setup, 0},
    {IDM_STUDIO, show_studio, 0},
    {IDM_PASTE, studio_paste, 0},
    {IDM_START_SCREEN, go_to_start, 0},
    {IDM_RECORDS, records_dialog, 0},
    {IDM_REPLAYS, replays_dialog, 0},
    {IDM_OPEN_REPLAY, open_replay_dialog, 0},
    {IDM_EXIT, close_window, 0},
    {IDM_RULES, rules_dialog, 0},
    {IDM_HANDLING, handling_dialog, 0},
    {IDM_KEYS, keys_dialog, 0},
    {IDM_OPTIONS, options_dialog, 0},
    {IDM_MUTE, toggle, SETTING_MUTE},
    {IDM_FULL_SCREEN, toggle_full_screen, 0},
    {IDM_HOW_TO_PLAY, show_help, 0},
    {IDM_GUIDE, show_guide, 0},
    {IDM_ABOUT, about_dialog, 0},
    {0},
};

/* It has no deed when there is no such command. */
static MenuCommand find(const App *app, int id)
{
    const MenuCommand *const lists[] = {app_screen(app)->commands, commands};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const MenuCommand *command = lists[i]; command && command->id; command++)
            if (command->id == id)
                return *command;
    for (GameId game = 0; game < GAME_COUNT; game++)
        if (game_ui[game].command == id)
            return (MenuCommand){id, play_game, (int)game};
    return (MenuCommand){0};
}

void commands_run(App *app, int id)
{
    app_advance(app);
    const MenuCommand command = find(app, id);
    if (command.deed)
        command.deed(app, command.argument);
}

void commands_update_menu(const App *app, HMENU menu)
{
    for (int id = IDM_FIRST; id <= IDM_LAST; id++)
        EnableMenuItem(menu, (UINT)id, find(app, id).deed ? MF_ENABLED : (UINT)MF_GRAYED);
    CheckMenuItem(menu, IDM_MUTE, app->settings.values[SETTING_MUTE] ? MF_CHECKED : MF_UNCHECKED);
}

void commands_install_menu(App *app)
{
    HMENU old = GetMenu(app->window);
    const bool has_frame = GetWindowLongPtrW(app->window, GWL_STYLE) & WS_THICKFRAME;
    SetMenu(app->window,
            has_frame ? LoadMenuIndirectW(language_resource(RT_MENU, IDR_MENU)) : NULL);
    if (old)
        DestroyMenu(old);
    SetWindowTextW(app->window, say(IDS_TITLE).text);
}
