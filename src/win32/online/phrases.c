/* All the talk that there is: a dozen set phrases, which each reader sees in their own language. */
#include "win32/online/online_screens.h"

#include "win32/system/keyboard.h"

enum { FIRST_NUMBER_KEY = 0x02, COLUMNS = 2 };

typedef struct {
    Screen screen;
    Stay *stay;
} PhraseScreen;

void paint_remarks(Canvas *canvas, const Client *client)
{
    const Wide text = words_remarks(client, L"\n");
    if (!text.text[0])
        return;
    RECT box = stage_row(canvas, 4, 3, 6 + 16 * wide_line_count(&text));
    box.right = box.left + stage_px(canvas, 200);
    paint_panel(canvas, box);
    paint_text(canvas, rect_grown(box, -stage_px(canvas, 2)), text, 12, INK_GOLD, ALIGN_CENTRE);
}

bool phrase_press(Stay *stay, const Press *press)
{
    const int phrase = press->key - FIRST_NUMBER_KEY;
    if (phrase < 0 || phrase >= PHRASE_COUNT)
        return false;
    if (press->down && !press->repeat)
        client_say_phrase(&stay->client, phrase);
    return true;
}

static void choose(Screen *screen, int phrase)
{
    client_say_phrase(&((PhraseScreen *)screen)->stay->client, phrase);
    screen_pop(screen);
}

static RECT panel_of(const Canvas *canvas)
{
    return stage_rect(canvas, 100, 80, 440, 316);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    const RECT panel = panel_of(canvas);
    const int rows = PHRASE_COUNT / COLUMNS;
    for (int phrase = 0; phrase < PHRASE_COUNT; phrase++) {
        const RECT row = panel_row(canvas, panel, 46 + 33 * (phrase % rows), 29);
        MenuItem *const item =
            menu_add(menu, rect_column(row, phrase / rows, COLUMNS, stage_px(canvas, 6)),
                     say(IDS_PHRASE_HELLO + phrase), choose, phrase);
        lstrcpynW(item->note, key_name(FIRST_NUMBER_KEY + phrase).text, COUNT_OF(item->note));
    }
    menu_add(menu, rect_column(panel_row(canvas, panel, 276, 28), 1, 3, 0), say(IDS_BACK), go_back,
             0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    (void)screen;
    const RECT panel = panel_of(canvas);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 13, 26), say(IDS_SAY_WHAT), 19, INK_STRONG,
               ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 248, 20), say(IDS_PHRASE_KEYS), 12, INK_FAINT,
               ALIGN_CENTRE);
}

static bool press(Screen *screen, const Press *press)
{
    if (!press->down || !phrase_press(((PhraseScreen *)screen)->stay, press))
        return false;
    screen_pop(screen);
    return true;
}

static const ScreenType phrase_screen_type = {
    .size = sizeof(PhraseScreen),
    .paint = paint,
    .list_items = list_items,
    .press = press,
};

void phrase_screen_open(Stay *stay)
{
    PhraseScreen *const self = screen_new(stay->app, &phrase_screen_type);
    if (!self)
        return;
    self->stay = stay;
    screen_push(&self->screen);
}
