/* The bar at the foot of the viewer: the track with its marks, and a row of buttons. */
#include "win32/screens/viewer_parts.h"

#include "win32/commands.h"
#include "win32/paint/words.h"

#include <stdlib.h>

enum { MARKS_WIDTH = 122, CLOCK_WIDTH = 78, UPPER_ROW_Y = 430, UPPER_ROW_HEIGHT = 19 };

RECT viewer_bar(const Canvas *canvas)
{
    return stage_row(canvas, 12, 427, 50);
}

static RECT upper_row(const Canvas *canvas)
{
    return stage_row(canvas, 20, UPPER_ROW_Y, UPPER_ROW_HEIGHT);
}

static RECT track(const Canvas *canvas)
{
    RECT box = upper_row(canvas);
    box.left += stage_px(canvas, MARKS_WIDTH + 12);
    box.right -= stage_px(canvas, CLOCK_WIDTH + 8);
    return box;
}

static int x_of(const ViewerScreen *self, RECT box, Millis time)
{
    const Millis length = max_int(self->playback.replay.result.time, 1);
    return box.left + MulDiv(rect_width(box), min_int(time, length), length);
}

Wide words_highlight(const Highlight *highlight)
{
    switch (highlight->kind) {
    case HIGHLIGHT_FAULT:
        return say(highlight->count == 1 ? IDS_ONE_KEY_TOO_MANY : IDS_KEYS_TOO_MANY,
                   highlight->count);
    case HIGHLIGHT_CLEAR:
        return say(IDS_CLEAR_SINGLE + highlight->count);
    case HIGHLIGHT_COMBO:
        return say(IDS_COMBO_OF, highlight->count);
    case HIGHLIGHT_SURGE:
        return say(IDS_MARK_OF_SURGE, highlight->count);
    case HIGHLIGHT_ALL_CLEAR:
        return say(IDS_ALL_CLEAR);
    default:
        return say(IDS_MARK_OF_CHAIN, highlight->count);
    }
}

static void step_marks(Screen *screen, int unused, int direction)
{
    (void)unused;
    viewer_jump_to_mark(screen, direction);
}

static void step_speed(Screen *screen, int unused, int direction)
{
    (void)unused;
    viewer_change_speed(screen, direction);
}

static void list_marks_button(const ViewerScreen *self, Menu *menu)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    const Highlight *const mark =
        highlights_mark_at(&self->highlights, self->side, viewer_match(self)->now);
    RECT box = upper_row(canvas);
    box.right = box.left + stage_px(canvas, MARKS_WIDTH);
    MenuItem *const item =
        menu_add(menu, box, mark ? words_highlight(mark) : say(IDS_MARKS), viewer_jump_to_mark, 1);
    item->is_small = true;
    item->step = step_marks;
}

void viewer_list_bar(const ViewerScreen *self, Menu *menu)
{
    const App *const app = self->screen.app;
    const Pad *const pad = input_pad_in_hand(app);
    const Wide speed = wide_printf(L"%g", (double)self->speed_quarters / NORMAL_QUARTERS);
    const Wide share_key = pad ? words_pad_input(pad->model->marks, PAD_NORTH) : wide_of(L"S");
    const struct {
        int text, width;
        ScreenAction *action;
        int argument;
    } items[] = {
        {IDS_STEP_BACK, 68, viewer_step, -1},
        {self->playing ? IDS_PAUSE : IDS_PLAY, 96, viewer_toggle_playing, 0},
        {IDS_STEP_ON, 68, viewer_step, 1},
        {IDS_REPLAY_SPEED, 76, viewer_change_speed, 1},
        {IDS_TAKE_OVER, 68, run_command, IDM_TAKE_OVER},
        {IDS_REVIEW_REPLAY, 68, run_command, IDM_REVIEW},
        {IDS_SHARE, 84, viewer_toggle_panel, 0},
        {IDS_CLOSE_VIEWER, 76, go_back, 0},
    };
    for (int i = 0, x = 20; i < COUNT_OF(items); x += items[i++].width) {
        const bool is_speed = items[i].action == viewer_change_speed;
        MenuItem *const item =
            menu_add(menu, stage_spread(&app->canvas, x, 452, items[i].width - 4, 21),
                     say(items[i].text, is_speed ? speed.text : share_key.text), items[i].action,
                     items[i].argument);
        item->is_small = true;
        item->step = is_speed ? step_speed : NULL;
    }
    list_marks_button(self, menu);
}

/* Stars stand above the line and faults hang below it. Of those that would touch, only the first is
 * painted. */
static void paint_marks(const ViewerScreen *self, Canvas *canvas, RECT line)
{
    const int star = stage_px(canvas, 9), tick = stage_px(canvas, 2);
    int stars_end = 0, faults_end = 0;
    for (int i = 0; i < self->highlights.count; i++) {
        const Highlight *const mark = &self->highlights.items[i];
        const int x = x_of(self, line, mark->from);
        const bool is_fault = mark->kind == HIGHLIGHT_FAULT;
        if (!highlight_is_marked(mark, self->side) || x < (is_fault ? faults_end : stars_end))
            continue;
        if (is_fault) {
            canvas_fill(canvas, rect_at(x - tick / 2, line.bottom + tick / 2, tick, 3 * tick),
                        ink_colour(canvas, INK_ALERT), OPAQUE_ALPHA);
            faults_end = x + tick + 1;
        } else {
            canvas_sprite(canvas, rect_at(x - star / 2, line.top - star, star, star),
                          (Sprite){SPRITE_STAR, .tint = ink_colour(canvas, INK_GOLD)},
                          OPAQUE_ALPHA);
            stars_end = x + star / 2;
        }
    }
}

static void paint_stretch(const ViewerScreen *self, Canvas *canvas, RECT box)
{
    const Stretch stretch = viewer_gif_stretch(self);
    const Rgb colour = ink_colour(canvas, INK_STRONG);
    const int edge = max_int(stage_px(canvas, 1), 1);
    const RECT band = {x_of(self, box, stretch.from) - edge, box.top,
                       x_of(self, box, stretch.until) + edge, box.bottom};
    canvas_fill(canvas, band, colour, 60);
    canvas_fill(canvas, rect_at(band.left, band.top, edge, rect_height(band)), colour,
                OPAQUE_ALPHA);
    canvas_fill(canvas, rect_at(band.right - edge, band.top, edge, rect_height(band)), colour,
                OPAQUE_ALPHA);
}

void viewer_paint_bar(const ViewerScreen *self, Canvas *canvas)
{
    const Millis now = viewer_match(self)->now;
    const RECT box = track(canvas);
    const RECT line =
        rect_at(box.left, box.top + stage_px(canvas, 9), rect_width(box), stage_px(canvas, 3));
    paint_panel(canvas, viewer_bar(canvas));
    if (viewer_has_stretch(self) || self->shows_panel)
        paint_stretch(self, canvas, box);
    RECT played = line;
    played.right = x_of(self, line, now);
    canvas_fill(canvas, line, ink_colour(canvas, INK_EDGE), OPAQUE_ALPHA);
    canvas_fill(canvas, played, ink_colour(canvas, INK_FAINT), OPAQUE_ALPHA);
    paint_marks(self, canvas, line);
    canvas_sprite_at(canvas, (POINT){played.right, rect_middle(line).y}, stage_px(canvas, 9),
                     (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_STRONG)}, OPAQUE_ALPHA);
    RECT clock = upper_row(canvas);
    clock.left = clock.right - stage_px(canvas, CLOCK_WIDTH);
    paint_text(canvas, clock,
               wide_printf(L"%ls / %ls", words_time(now).text,
                           words_time(self->playback.replay.result.time).text),
               12, INK_PLAIN, ALIGN_CENTRE);
}

/* A click on a mark goes to that mark, since a pixel may span seconds. */
static Millis time_at(const ViewerScreen *self, RECT box, Pointer pointer)
{
    const Millis pointed =
        MulDiv(self->playback.replay.result.time,
               clamp_int(pointer.at.x - box.left, 0, rect_width(box)), rect_width(box));
    Millis time = pointed;
    int least_px = stage_px(&self->screen.app->canvas, 4);
    for (int forwards = 0; forwards < 2 && pointer.action == POINTER_PRESSED; forwards++) {
        const Highlight *const mark =
            highlights_next_mark(&self->highlights, self->side, pointed, forwards);
        if (mark && abs(x_of(self, box, mark->from) - pointer.at.x) < least_px) {
            least_px = abs(x_of(self, box, mark->from) - pointer.at.x);
            time = mark->from;
        }
    }
    return time;
}

bool viewer_point_at_track(ViewerScreen *self, Pointer pointer)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    RECT reach = track(canvas);
    InflateRect(&reach, stage_px(canvas, 6), 0);
    if (pointer.action != POINTER_DRAGGED)
        self->seeking = pointer.action == POINTER_PRESSED && PtInRect(&reach, pointer.at);
    if (self->seeking)
        viewer_seek(self, time_at(self, track(canvas), pointer));
    return self->seeking;
}
