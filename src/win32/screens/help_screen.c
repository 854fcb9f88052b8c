#include "win32/screens/help_screen.h"

#include "otoshimono/versus.h"
#include "win32/commands.h"
#include "win32/pad_input.h"
#include "win32/paint/game_ui.h"
#include "win32/paint/keys_painter.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"

enum { LEFT = 28, WIDTH = 584, CARDS_Y = 54, CARD_STEP = 100, RULES_Y = 256 };
enum { KEYS_Y = 294, KEYS_HEIGHT = 90, MOUSE_Y = 390, FOOTER_Y = 440 };

typedef struct {
    Screen screen;
    GameId shown;
} HelpScreen;

static void show_game(Screen *screen, int game)
{
    ((HelpScreen *)screen)->shown = (GameId)game;
}

/* The rules dialog opens on the App's current game. */
static void change_rules(Screen *screen, int unused)
{
    (void)unused;
    screen->app->game = ((HelpScreen *)screen)->shown;
    run_command(screen, IDM_RULES);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    const RECT tabs = stage_spread(canvas, 196, 20, 416, 27);
    const RECT footer = stage_spread(canvas, 130, FOOTER_Y, 380, 25);
    const int gap = stage_px(canvas, 6);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        MenuItem *const tab = menu_add(menu, rect_column(tabs, (int)game, GAME_COUNT, gap),
                                       words_game(game), show_game, (int)game);
        tab->is_tab = true;
        tab->is_current = game == ((const HelpScreen *)screen)->shown;
    }
    menu_add(menu, rect_column(footer, 0, 3, gap), say(IDS_BACK), go_back, 0);
    menu_add(menu, rect_column(footer, 1, 3, gap), say(IDS_OPEN_RULES), change_rules, 0);
    menu_add(menu, rect_column(footer, 2, 3, gap), say(IDS_OPEN_KEYS), run_command, IDM_KEYS);
}

static void note_change(Screen *screen)
{
    if (screen->menu.selected.action == show_game)
        show_game(screen, screen->menu.selected.argument);
}

/* The side that plays the game, and a person's rather than the CPU's. -1 when there is none. */
static int side_playing(const Setup *setup, GameId game)
{
    int found = -1;
    for (int side = setup->side_count - 1; side >= 0; side--)
        if (setup->sides[side].game == game && (found < 0 || !setup->sides[side].cpu_level))
            found = side;
    return found;
}

/* The game under way, if the shown one is part of that. Otherwise the game as it would start,
 * for the same players. */
static Setup setup_to_explain(const HelpScreen *self)
{
    const App *const app = self->screen.app;
    const Screen *const below = self->screen.below;
    if (below->type->setup_in_force) {
        Setup setup = below->type->setup_in_force(below);
        if (side_playing(&setup, self->shown) >= 0)
            return setup;
        for (int side = 0; side < setup.side_count; side++)
            setup.sides[side].game = self->shown;
        if (setup.side_count > 1)
            return setup_renewed(&setup, &app->settings, 0);
    }
    return setup_solo(&app->settings, self->shown, solo_mode_for(self->shown, app->mode), 0);
}

static void paint_card(Canvas *canvas, const Setup *setup, int side, int index)
{
    const int x = LEFT + 296 * (index % 2), y = CARDS_Y + CARD_STEP * (index / 2);
    const HelpCard card = help_card(setup, side, index);
    const RECT frame = stage_spread(canvas, x, y, 96, CARD_STEP - 6);
    paint_rounded(canvas, frame, stage_px(canvas, 6), ink_colour(canvas, INK_GRID));
    const RECT box = rect_grown(frame, -stage_px(canvas, 3));
    const GameUi *const ui = &game_ui[setup->sides[side].game];
    if (ui->paint_help)
        ui->paint_help(canvas, box, index);
    paint_picture(canvas, box, ui->painter, card.picture);
    paint_text(canvas, stage_spread(canvas, x + 104, y + 2, 184, 22), card.title, 14, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, stage_spread(canvas, x + 104, y + 24, 184, 66), card.caption, 12, INK_PLAIN,
               ALIGN_LEFT);
}

/* A row of the table of keys: a person's keys, or the buttons of a pad. */
typedef struct {
    Wide name;
    Seat seat;
    ButtonSet buttons;
    int pad; /* or KEYBOARD */
} KeysRow;

enum { KEYBOARD = -1 };

static int list_key_rows(const App *app, const Setup *setup, KeysRow rows[MOST_SIDES])
{
    int count = 0;
    for (int side = 0; side < setup->side_count; side++) {
        const Side *const own = &setup->sides[side];
        if (!own->cpu_level || side == setup_first_person(setup))
            rows[count++] = (KeysRow){words_player(setup, side), setup_seat(setup, side),
                                      games[own->game].buttons_of(own), KEYBOARD};
    }
    if (count > 1)
        return count;
    rows[0].name = say(IDS_HELP_KEYBOARD);
    for (int pad = 0; pad < app->pads.count && count == 1; pad++)
        if (seat_has_pad(app, &app->settings, SEAT_ALONE, pad))
            rows[count++] = (KeysRow){say(IDS_HELP_PAD), SEAT_ALONE, rows[0].buttons, pad};
    return count;
}

static Wide words_binding(const App *app, const KeysRow *row, int binding)
{
    if (binding < BUTTON_COUNT && !buttons_have(row->buttons, (Button)binding))
        return wide_of(L"");
    if (row->pad == KEYBOARD)
        return words_bound_keys(&app->settings, row->seat, binding);
    return words_pad_input(app->pads.attached[row->pad].model->marks,
                           pad_binding(app, row->seat, binding, row->pad));
}

static void paint_key_table(Canvas *canvas, const App *app, const Setup *setup)
{
    KeysRow rows[MOST_SIDES];
    const int count = list_key_rows(app, setup, rows);
    unsigned bindings = 1U << BINDING_PAUSE;
    for (int i = 0; i < count; i++)
        bindings |= rows[i].buttons;
    const int columns = 1 + __builtin_popcount(bindings), gap = stage_px(canvas, 8);
    const int height = min_int(KEYS_HEIGHT / (count + 1), 24);
    const int top = KEYS_Y + (KEYS_HEIGHT - height * (count + 1)) / 2;
    for (int i = -1; i < count; i++) { /* the headings come first */
        const RECT line = stage_spread(canvas, LEFT, top + height * (i + 1), WIDTH, height);
        if (i >= 0)
            paint_text(canvas, rect_column(line, 0, columns, gap), rows[i].name, 12, INK_STRONG,
                       ALIGN_LEFT);
        for (int binding = 0, column = 1; binding < BINDING_COUNT; binding++)
            if (bindings >> binding & 1)
                paint_text(canvas, rect_column(line, column++, columns, gap),
                           i < 0 ? say(IDS_BUTTON_LEFT + binding)
                                 : words_binding(app, &rows[i], binding),
                           i < 0 ? 11 : 14, i < 0 ? INK_FAINT : INK_GOLD, ALIGN_CENTRE);
    }
}

static void paint_mouse_help(Canvas *canvas, const Side *side)
{
    const bool can_hold = buttons_have(games[side->game].buttons_of(side), BUTTON_HOLD);
    paint_text(canvas, stage_spread(canvas, LEFT, MOUSE_Y, 60, 44), say(IDS_HELP_MOUSE), 12,
               INK_STRONG, ALIGN_LEFT);
    Wide text = say(IDS_HELP_MOUSE_HOW);
    if (can_hold)
        wide_append(&text, L"\n", say(IDS_HELP_MOUSE_HOLD).text);
    paint_text(canvas, stage_spread(canvas, LEFT + 64, MOUSE_Y, WIDTH - 64, 44), text, 12,
               INK_PLAIN, ALIGN_LEFT);
}

static void paint_divider(Canvas *canvas, int y)
{
    canvas_fill(canvas, stage_spread(canvas, LEFT, y, WIDTH, 1), ink_colour(canvas, INK_EDGE),
                OPAQUE_ALPHA);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const HelpScreen *const self = (const HelpScreen *)screen;
    const Setup setup = setup_to_explain(self);
    const int side = side_playing(&setup, self->shown);
    paint_snowy_panel(canvas, stage_spread(canvas, 14, 8, 612, 466));
    paint_text(canvas, stage_spread(canvas, LEFT, 18, 160, 30), say(IDS_HOW_TO_PLAY), 21,
               INK_STRONG, ALIGN_LEFT);
    for (int card = 0; card < HELP_CARDS; card++)
        paint_card(canvas, &setup, side, card);
    paint_text(canvas, stage_spread(canvas, LEFT, RULES_Y, 60, 32), say(IDS_RULES), 12, INK_STRONG,
               ALIGN_LEFT);
    paint_text(canvas, stage_spread(canvas, LEFT + 64, RULES_Y, WIDTH - 64, 32),
               help_rules(&setup, side), 12, INK_PLAIN, ALIGN_LEFT);
    paint_divider(canvas, KEYS_Y - 2);
    paint_key_table(canvas, screen->app, &setup);
    paint_divider(canvas, MOUSE_Y - 3);
    paint_mouse_help(canvas, &setup.sides[side]);
}

static const ScreenType help_screen_type = {
    .size = sizeof(HelpScreen),
    .commands = (const MenuBarCommand[]){{IDM_HOW_TO_PLAY, go_back, 0}, {0}},
    .paint = paint,
    .list_items = list_items,
    .note_change = note_change,
};

void help_screen_open(App *app)
{
    HelpScreen *const self = screen_new(app, &help_screen_type);
    if (!self)
        return;
    menu_select(&self->screen.menu, show_game, (int)app->game);
    screen_push(&self->screen);
}
