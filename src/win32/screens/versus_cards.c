#include "win32/screens/versus_cards.h"

#include "win32/app_settings.h"
#include "win32/paint/character.h"
#include "win32/paint/keys_painter.h"
#include "win32/paint/match_painter.h"
#include "win32/paint/story_words.h"

enum { CARD_Y = 66, CARD_HEIGHT = 326, WIDEST_CARD = 236, CARD_GAP = 6 };
enum { NAME_Y = 14, FIRST_OPTION_Y = 42, OPTION_STEP = 24, OPTION_HEIGHT = 21 };

RECT card_box(const Canvas *canvas, int side, int side_count)
{
    const RECT row = stage_row(canvas, CARD_GAP, CARD_Y, CARD_HEIGHT);
    const int width = min_int(stage_px(canvas, side_count * WIDEST_CARD), rect_width(row));
    return rect_column(rect_centred(row, width, rect_height(row)), side, side_count,
                       stage_px(canvas, CARD_GAP));
}

static bool has_cast(const Settings *settings)
{
    return settings->values[SETTING_THEME] != THEME_PLAIN;
}

bool card_has_option(const Settings *settings, const Side *side, SideOption option)
{
    if (option == SIDE_FACE)
        return has_cast(settings);
    if (option == SIDE_BOT_PACE)
        return side_is_bot(side);
    return option != SIDE_COLOURS || games[side->game].colours != NO_SETTING;
}

static RECT name_row(const Canvas *canvas, RECT card)
{
    return panel_row(canvas, card, NAME_Y, 24);
}

RECT card_name_box(const Canvas *canvas, RECT card)
{
    RECT box = name_row(canvas, card);
    box.left += stage_px(canvas, 28); /* for the badge */
    return box;
}

/* The Plain look has no row for a character, and the rest move up. A bot's pace takes the row that
 * Lines leaves free. */
static int option_y(const Settings *settings, SideOption option)
{
    const int row = option == SIDE_BOT_PACE ? SIDE_COLOURS : (int)option;
    return FIRST_OPTION_Y + OPTION_STEP * (row - (row > SIDE_FACE && !has_cast(settings)));
}

RECT card_option_box(const App *app, RECT card, SideOption option)
{
    return panel_row(&app->canvas, card, option_y(&app->settings, option), OPTION_HEIGHT);
}

/* A bot's program has a row there. On other cards the notes begin there. */
static int y_below_options(const Settings *settings)
{
    return option_y(settings, SIDE_GARBAGE) + OPTION_STEP;
}

RECT card_program_box(const App *app, RECT card)
{
    return panel_row(&app->canvas, card, y_below_options(&app->settings), OPTION_HEIGHT);
}

/* A CPU's character stands large above its habit. A person's stands beside the keys, if there is
 * room. Returns the room that is left. */
static RECT paint_face(Canvas *canvas, const App *app, RECT notes, const Setup *setup, int side)
{
    const Side *const own = &setup->sides[side];
    const Picture picture = {own->face, .faces_left = 2 * side >= setup->side_count};
    const int size = own->cpu_level ? rect_height(notes) - stage_px(canvas, 42)
                                    : rect_width(notes) - stage_px(canvas, 128);
    if (own->face == CAST_NOBODY || size < stage_px(canvas, 40))
        return notes;
    const RECT box = own->cpu_level
                         ? standing_at(rect_middle(notes).x, notes.top + size, size)
                         : rect_at(notes.left, rect_middle(notes).y - size / 2, size, size);
    paint_character(canvas, box, picture, app_character_time(app));
    if (own->cpu_level)
        notes.top = box.bottom;
    else
        notes.left = box.right;
    return notes;
}

static Wide words_about_cpu(const Side *side, bool is_level_selected)
{
    if (side_is_bot(side))
        return say(IDS_ABOUT_BOT_SIDE);
    return side->face == CAST_NOBODY || is_level_selected
               ? say(IDS_ABOUT_LEVEL_1 + side->cpu_level - 1)
               : words_character(side->face, SAYING_HOW_IT_PLAYS);
}

void paint_side_card(Canvas *canvas, const App *app, const Setup *setup, int side,
                     bool is_level_selected)
{
    const Settings *const settings = &app->settings;
    const Side *const own = &setup->sides[side];
    const int notes_y = y_below_options(settings) + (side_is_bot(own) ? OPTION_STEP : 0) + 2;
    const RECT card = card_box(canvas, side, setup->side_count), name = name_row(canvas, card);
    if (side == 0 || setup->sides[side - 1].team != own->team) { /* a team shares one panel */
        const int last = side + setup_team_size(setup, own->team) - 1;
        RECT panel = card;
        panel.right = card_box(canvas, last, setup->side_count).right;
        InflateRect(&panel, -stage_px(canvas, 3), 0);
        paint_snowy_panel(canvas, panel);
    }
    paint_side_badge(canvas, rect_at(name.left, name.top, rect_height(name), rect_height(name)),
                     setup, side);
    const RECT notes = paint_face(
        canvas, app, panel_row(canvas, card, notes_y, CARD_HEIGHT - notes_y - 6), setup, side);
    if (own->cpu_level)
        paint_text(canvas, notes, words_about_cpu(own, is_level_selected), 12, INK_FAINT,
                   ALIGN_CENTRE);
    else
        paint_keys(canvas, notes, settings, setup_seat(setup, side),
                   games[own->game].buttons_of(own));
}
