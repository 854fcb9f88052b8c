#include "win32/launch.h"

#include "win32/commands.h"
#include "win32/placement.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/viewer_screen.h"
#include "win32/system/files.h"

#include <wchar.h>

enum { LONGEST_COMMAND_LINE = 32768 };

typedef enum { FLAG_GAME, FLAG_MODE, FLAG_SEED, FLAG_DATA_DIR, VALUE_FLAGS } Flag;

static const wchar_t *const flags[VALUE_FLAGS] = {L"--game", L"--mode", L"--seed", L"--data-dir"};

static bool take_value(Flag flag, const wchar_t *value, Launch *launch)
{
    char utf8[64];
    wide_to_utf8(value, utf8, sizeof utf8);
    int64_t seed = 0;
    switch (flag) {
    case FLAG_GAME:
        return launch->names_game = game_named(text_of(utf8), &launch->game);
    case FLAG_MODE:
        return mode_named(text_of(utf8), &launch->mode);
    case FLAG_SEED:
        launch->has_seed = text_to_number(text_of(utf8), 0, UINT32_MAX, &seed);
        launch->seed = (uint32_t)seed;
        return launch->has_seed;
    default:
        launch->data_folder = value;
        return value[0] && wcslen(value) < MAX_PATH;
    }
}

static Wide shown(const wchar_t *argument)
{
    return wide_shortened(wide_of(argument), 80);
}

/* A flag's value is the next argument, or follows an equals sign. */
static bool take_flag(wchar_t *const **next, wchar_t *const *end, Launch *launch, Wide *problem)
{
    const wchar_t *const argument = *(*next)++;
    const size_t length = wcscspn(argument, L"=");
    for (Flag flag = 0; flag < VALUE_FLAGS; flag++) {
        if (length != wcslen(flags[flag]) || wcsncmp(argument, flags[flag], length) != 0)
            continue;
        const wchar_t *const value = argument[length] ? argument + length + 1
                                     : *next < end    ? *(*next)++
                                                      : L"";
        *problem = say(IDS_BAD_FLAG_VALUE, flags[flag], shown(value).text);
        return take_value(flag, value, launch);
    }
    /* A click on a link comes with this flag. A web page could put quotes in the link to add flags
     * of its own, so nothing after it is read. */
    if (wcscmp(argument, L"--invitation") == 0 && *next < end) {
        launch->document = **next;
        *next = end;
        return true;
    }
    *problem = say(IDS_BAD_FLAG, shown(argument).text);
    if (wcscmp(argument, L"--reduced-motion") == 0)
        launch->reduced_motion = true;
    else if (wcscmp(argument, L"--loopback") == 0)
        launch->is_loopback_only = true;
    else if (wcscmp(argument, L"--help") == 0 || wcscmp(argument, L"/?") == 0)
        launch->wants_help = true;
    else if (argument[0] != L'-' && !launch->document)
        launch->document = argument;
    else
        return false;
    return true;
}

bool launch_parse(int count, wchar_t *const *arguments, Launch *launch, Wide *problem)
{
    *launch = (Launch){.mode = MODE_COUNT};
    for (wchar_t *const *next = arguments + 1; next < arguments + count;)
        if (!take_flag(&next, arguments + count, launch, problem))
            return false;
    launch->plays = launch->names_game || launch->mode != MODE_COUNT;
    if (launch->mode == MODE_COUNT)
        launch->mode = default_mode(launch->game);
    if (!launch->names_game)
        launch->game = default_game(launch->mode);
    *problem = say(IDS_BAD_MODE, wide_from_utf8(game_names[launch->game]).text,
                   wide_from_utf8(modes[launch->mode].name).text);
    return mode_suits(launch->mode, launch->game);
}

static void open_document(App *app, const wchar_t *document)
{
    static char text[3 * LONGEST_COMMAND_LINE];
    const bool is_text = wide_to_utf8(document, text, sizeof text);
    if (!invitation_is_in(text_of(text)) &&
        (name_ends_with(document, L".otr") || file_exists(document)))
        viewer_open_file(app, document);
    else if (is_text)
        commands_open_text(app, text);
}

static void open_first_screen(App *app, const Launch *launch)
{
    if (launch->document)
        open_document(app, launch->document);
    else if (launch->plays && launch->mode == MODE_VERSUS)
        play_screen_open_versus(app, launch->names_game ? (int)launch->game : AS_SET_UP);
    else if (launch->plays)
        play_screen_open_solo(app, launch->game, launch->mode);
}

void launch_open(App *app, const Launch *launch, int show)
{
    /* Showing a window may take a second, which must not be taken out of the game. */
    clock_set_stopped(true);
    open_first_screen(app, launch);
    placement_show(app, show);
    UpdateWindow(app->window);
    clock_set_stopped(false);
}
