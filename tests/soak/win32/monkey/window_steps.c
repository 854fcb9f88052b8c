#include "monkey.h"

#include "win32/system/clipboard.h"
#include "win32/window.h"

#include <shlobj.h>

static void deliver_messages(App *app)
{
    MSG message;
    inside_settle();
    for (int i = 0; i < 32 && PeekMessageW(&message, NULL, 0, 0, PM_REMOVE); i++)
        window_dispatch(app, &message);
    screens_free_closed(app);
}

void pass_time(App *app, Millis time)
{
    enum { STEP_MS = 100 };
    for (; time > 0; time -= STEP_MS) {
        clock_skip(min_int(time, STEP_MS));
        SendMessageW(app->window, WM_TIMER, TICK_TIMER, 0);
        friend_pass_time(min_int(time, STEP_MS));
    }
}

static void wait_a_while(App *app)
{
    static const Millis longest_waits[] = {20, 200, 200, 1000, 4000};
    const Millis time = 1 + roll(ONE_OF(longest_waits));
    note_step("wait", time);
    pass_time(app, time);
}

/* Not Alt or F10, which would leave the program in Windows' own loop for the menu bar. */
static WORD random_key(void)
{
    static const WORD common[] = {VK_LEFT,   VK_RIGHT,  VK_UP,    VK_DOWN, VK_RETURN,
                                  VK_RETURN, VK_ESCAPE, VK_SPACE, 'X'};
    static const WORD rare[] = {VK_TAB,  VK_BACK,  VK_DELETE, VK_HOME,    VK_END,       VK_PRIOR,
                                VK_NEXT, VK_SHIFT, VK_PAUSE,  VK_NUMPAD0, VK_OEM_COMMA, VK_OEM_2};
    const WORD keys[] = {ONE_OF(common),        ONE_OF(common), ONE_OF(common),
                         ONE_OF(common),        ONE_OF(rare),   (WORD)('A' + roll(26)),
                         (WORD)('0' + roll(10))};
    return ONE_OF(keys);
}

static void tap_keys(App *app)
{
    for (int taps = 1 + roll(4); taps > 0; taps--) {
        const WORD key = random_key();
        note_step("tap", key);
        inside_tap(app, key);
    }
}

/* Something else happens while it is down, and may take its release to another screen. */
static void hold_key(App *app)
{
    const WORD key = random_key();
    note_step("hold", key);
    inside_key(app, key, true);
    take_window_step(app);
    inside_key(app, key, false);
}

static void drop_many_pieces(App *app)
{
    note_step("drops", 0);
    const Screen *const screen = app->screen;
    for (int drops = 0; drops < 40 && app->screen == screen; drops++) {
        if (app_needs(app).engagement < ENGAGED_PRACTISING && drops == 0)
            return;
        inside_tap(app, VK_SPACE);
        pass_time(app, 400);
    }
}

static POINT random_point_in(RECT box)
{
    const int x = box.left + roll(max_int(1, rect_width(box)));
    return (POINT){x, box.top + roll(max_int(1, rect_height(box)))};
}

/* A drag may leave the window. */
static POINT random_point(const App *app)
{
    RECT client;
    GetClientRect(app->window, &client);
    InflateRect(&client, 20, 20);
    return random_point_in(client);
}

static void click_a_button(App *app)
{
    const Menu *const menu = &app->screen->menu;
    screen_list_items(app->screen);
    if (menu->count == 0)
        return;
    const int index = roll(menu->count);
    note_step("button", index);
    inside_click(app, random_point_in(menu_item_box(menu, &menu->items[index])));
}

static void send_mouse(const App *app, UINT message, WPARAM wparam, POINT at)
{
    SendMessageW(app->window, message, wparam, MAKELPARAM(at.x, at.y));
}

static void click_or_drag(App *app)
{
    static const struct {
        UINT down, up;
        WPARAM held;
    } buttons[] = {{WM_LBUTTONDOWN, WM_LBUTTONUP, MK_LBUTTON},
                   {WM_LBUTTONDBLCLK, WM_LBUTTONUP, MK_LBUTTON},
                   {WM_RBUTTONDOWN, WM_RBUTTONUP, MK_RBUTTON},
                   {WM_MBUTTONDOWN, WM_MBUTTONUP, MK_MBUTTON}};
    const int which = roll(COUNT_OF(buttons));
    POINT at = random_point(app);
    note_step("mouse", which);
    send_mouse(app, WM_MOUSEMOVE, 0, at);
    send_mouse(app, buttons[which].down, buttons[which].held, at);
    for (int moves = roll(4); moves > 0; moves--) {
        at = random_point(app);
        send_mouse(app, WM_MOUSEMOVE, buttons[which].held, at);
    }
    send_mouse(app, buttons[which].up, 0, at);
}

static void turn_wheel(App *app)
{
    const int delta = (roll(13) - 6) * WHEEL_DELTA / 2;
    note_step("wheel", delta);
    send_mouse(app, WM_MOUSEWHEEL, MAKEWPARAM(0, delta), random_point(app));
}

static void send_command(const App *app, int id)
{
    note_step("command", id);
    if (id != IDM_EXIT)
        SendMessageW(app->window, WM_COMMAND, (WPARAM)id, 0);
}

static void choose_any_command(App *app)
{
    send_command(app, IDM_FIRST + roll(IDM_LAST - IDM_FIRST + 1));
}

static void choose_command_of_the_screen(App *app)
{
    const MenuBarCommand *const commands = app->screen->type->commands;
    int count = 0;
    while (commands && commands[count].id)
        count++;
    if (count > 0)
        send_command(app, commands[roll(count)].id);
}

/* Sometimes it is what the program itself has copied. */
static void paste(App *app)
{
    if (roll(3))
        clipboard_write(app->window, random_text());
    else
        send_command(app, roll(2) ? IDM_COPY_POSITION : IDM_COPY_GAME);
    send_command(app, IDM_PASTE);
}

static void drop_file(App *app)
{
    typedef struct {
        DROPFILES header;
        Wide path;
    } Drop;
    HGLOBAL memory = GlobalAlloc(GHND, sizeof(Drop));
    Drop *const drop = GlobalLock(memory);
    CHECK(drop);
    drop->header = (DROPFILES){offsetof(Drop, path), .fWide = TRUE};
    wcscpy(drop->path.text, (roll(2) ? random_stored_replay() : random_file()).text);
    GlobalUnlock(memory);
    note_step("file", 0);
    SendMessageW(app->window, WM_DROPFILES, (WPARAM)memory, 0);
}

static void resize(App *app)
{
    const int width = roll(1800), height = roll(1000);
    note_step("resize", width * 10000 + height);
    if (!app->settings.values[SETTING_FULL_SCREEN])
        inside_resize(app, width, height);
}

static void look_away(App *app)
{
    note_step("away", 0);
    SendMessageW(app->window, WM_KILLFOCUS, 0, 0);
    SendMessageW(app->window, WM_ACTIVATEAPP, FALSE, 0);
    clock_skip(roll(3000));
    wait_a_while(app);
    SendMessageW(app->window, WM_ACTIVATEAPP, TRUE, 0);
}

/* Steps that leave a screen are rare, so that each screen gets a fair trial. */
void take_window_step(App *app)
{
    static const struct {
        void (*take)(App *app);
        int percent;
    } steps[] = {{tap_keys, 24},      {click_a_button, 19},
                 {wait_a_while, 16},  {choose_command_of_the_screen, 11},
                 {click_or_drag, 10}, {hold_key, 4},
                 {turn_wheel, 3},     {drop_many_pieces, 3},
                 {resize, 2},         {choose_any_command, 5},
                 {paste, 1},          {drop_file, 1},
                 {look_away, 1}};
    int step = 0;
    for (int chance = roll(100); chance >= steps[step].percent; step++)
        chance -= steps[step].percent;
    steps[step].take(app);
    deliver_messages(app);
}
