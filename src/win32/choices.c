/* Painted buttons. A screen only lists them; they are drawn, and worked by mouse, keyboard and pad,
 * here. */
#include "win32/app.h"

#include "win32/system/audio.h"

#include <stdlib.h>

Choice *choices_add(Choices *choices, RECT box, Wide text, Deed *deed, int argument)
{
    Choice *const choice = &choices->items[choices->count++];
    *choice = (Choice){.box = box, .deed = deed, .argument = argument};
    lstrcpynW(choice->text, text.text, COUNT_OF(choice->text));
    return choice;
}

void choices_list(const App *app, Choices *choices)
{
    choices->count = 0;
    if (app_screen(app)->list_choices)
        app_screen(app)->list_choices(app, choices);
}

static void paint_text_and_note(Canvas *canvas, const Choice *choice, Ink ink)
{
    RECT text = choice->box;
    InflateRect(&text, -stage_px(canvas, 12), 0);
    const RECT note = rect_column(text, 2, 3, 0);
    text.right = note.left;
    paint_text(canvas, text, wide_of(choice->text), 13, ink, ALIGN_LEFT);
    paint_text(canvas, note, wide_of(choice->note), 11, ink == INK_PLAIN ? INK_FAINT : ink,
               ALIGN_RIGHT);
}

static void paint_choice(Canvas *canvas, const Choice *choice, bool selected)
{
    const int radius = stage_px(canvas, 6), edge = max_int(radius / 6, 1);
    const Ink ink = selected ? INK_ON_GOLD : choice->current ? INK_GOLD : INK_PLAIN;
    paint_rounded(canvas, choice->box, radius,
                  ink_colour(canvas, selected || choice->current ? INK_GOLD : INK_EDGE));
    if (!selected)
        paint_rounded(canvas, rect_grown(choice->box, -edge), radius - edge,
                      ink_colour(canvas, choice->small ? INK_PANEL : INK_RAISED));
    if (!choice->text[0])
        canvas_sprite(canvas, rect_grown(choice->box, -2 * edge), choice->picture, OPAQUE_ALPHA);
    const RECT inside = {choice->box.left + radius / 2, choice->box.top,
                         choice->box.right - radius / 2, choice->box.bottom};
    if (choice->note[0])
        paint_text_and_note(canvas, choice, ink);
    else
        paint_text(canvas, inside, wide_of(choice->text), choice->small ? 11 : 13, ink,
                   ALIGN_CENTRE);
    /* A lamp, since gold alone cannot say that a selected tool is also on. */
    if (choice->current && choice->small && choice->text[0])
        canvas_sprite(
            canvas,
            rect_centred(rect_at(inside.left, inside.top, radius * 3 / 2, rect_height(inside)),
                         radius, radius),
            (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, ink)}, OPAQUE_ALPHA);
}

void choices_paint(const App *app, Canvas *canvas)
{
    Choices choices;
    choices_list(app, &choices);
    for (int i = 0; i < choices.count; i++)
        paint_choice(canvas, &choices.items[i], i == app->selected);
}

static void select_choice(App *app, const Choices *choices, int index)
{
    if (index == app->selected)
        return;
    app->selected = index;
    audio_play(SOUND_MOVE, 0);
    if (app_screen(app)->select)
        app_screen(app)->select(app, &choices->items[index]);
}

static void choose(App *app, const Choice *choice)
{
    audio_play(SOUND_MENU, 0);
    choice->deed(app, choice->argument);
}

static RECT transposed(RECT rect)
{
    return (RECT){rect.top, rect.left, rect.bottom, rect.right};
}

/* How far `to` lies from `from` in this direction. Those behind come after all that are ahead, the
 * farthest first, so that the selection wraps round. */
static int distance(RECT from, RECT to, Navigation direction)
{
    enum { BEHIND = 1 << 26, ANOTHER_ROW = 1 << 28 };
    const bool sideways = direction == NAV_LEFT || direction == NAV_RIGHT;
    if (sideways) {
        from = transposed(from);
        to = transposed(to);
    }
    const int along = (direction == NAV_UP || direction == NAV_LEFT ? -1 : 1) * (to.top - from.top);
    const bool in_line = to.left < from.right && from.left < to.right;
    if (along == 0 || (sideways && !in_line))
        return ANOTHER_ROW;
    return (along < 0 ? BEHIND : 0) + 16 * along + abs(to.left - from.left) +
           (in_line ? 0 : 8 * abs(along));
}

void choices_navigate(App *app, Navigation navigation)
{
    Choices choices;
    choices_list(app, &choices);
    if (choices.count == 0)
        return;
    if (app->selected < 0 || app->selected >= choices.count) {
        select_choice(app, &choices, 0);
    } else if (navigation == NAV_ACCEPT) {
        choose(app, &choices.items[app->selected]);
    } else {
        const RECT from = choices.items[app->selected].box;
        int nearest = app->selected;
        for (int i = 0; i < choices.count; i++)
            if (distance(from, choices.items[i].box, navigation) <
                distance(from, choices.items[nearest].box, navigation))
                nearest = i;
        select_choice(app, &choices, nearest);
    }
}

void choices_point(App *app, Pointer pointer)
{
    Choices choices;
    choices_list(app, &choices);
    /* The release of a click may come on the next screen, over a button that nobody aimed at. */
    for (int i = 0; i < choices.count && pointer.action != POINTER_RELEASED; i++) {
        if (!PtInRect(&choices.items[i].box, pointer.at))
            continue;
        select_choice(app, &choices, i);
        if (pointer.action == POINTER_PRESSED && !pointer.right)
            choose(app, &choices.items[i]);
        return;
    }
}

void choices_select_again(App *app)
{
    Choices choices;
    choices_list(app, &choices);
    if (app_screen(app)->select && app->selected >= 0 && app->selected < choices.count)
        app_screen(app)->select(app, &choices.items[app->selected]);
}
