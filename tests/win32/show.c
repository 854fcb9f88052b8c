#include "win32/show.h"

#include "support/win32/inside.h"
#include "win32/system/language.h"

static Show the_show;

static void release_canvas(void)
{
    canvas_release(&the_show.canvas);
}

Show *show_of(Trial trial)
{
    Show *const show = &the_show;
    check_on_end(release_canvas);
    release_canvas();
    language_choose(LANGUAGE_ENGLISH);
    *show = (Show){trial, .settings = settings_default(), .options.settings = &show->settings};
    show->observer = match_view_start(&show->view);
    show->view.silent = true;
    return show;
}

void show_tap(Show *show, Button button)
{
    Match *const match = &show->trial.match;
    for (int down = 1; down >= 0; down--)
        match_input(match, (Input){match->now, (uint8_t)show->trial.side, button, .down = down},
                    show->observer);
}

void show_pass_time(Show *show, Millis time)
{
    Match *const match = &show->trial.match;
    for (; time > 0; time -= SHOW_FRAME_MS) {
        match_advance(match, match->now + min_int(time, SHOW_FRAME_MS), show->observer);
        match_view_tick(&show->view, match, min_int(time, SHOW_FRAME_MS));
    }
}

static void pass_until_marked(Show *show, bool is_marked)
{
    for (int frames = 0; (own_chains(&show->trial)->phase == PHASE_MARKED) != is_marked; frames++) {
        CHECK(frames < 1000);
        show_pass_time(show, SHOW_FRAME_MS);
    }
}

void show_pop(Show *show, int step)
{
    arrange_chains(&show->trial, "G//RR", "RR");
    show_tap(show, BUTTON_HARD_DROP);
    pass_until_marked(show, true);
    own_chains(&show->trial)->step = step;
    pass_until_marked(show, false);
}

void show_paint(Show *show)
{
    Canvas *const canvas = &show->canvas;
    const Match *const match = &show->trial.match;
    const Sky sky = match_sky(match, &show->view, show->options.reduced_motion);
    canvas_begin(canvas, (SIZE){STAGE_WIDTH, STAGE_HEIGHT}, show->look,
                 &(Backdrop){.twilight_percent = sky.twilight_percent,
                             .lit_houses = VILLAGE_HOUSES,
                             .has_tree_star = true});
    if (show->look == LOOK_NIGHT)
        paint_scenery(canvas, &sky, 0, show->options.reduced_motion);
    paint_match(canvas, match, show->view.effects, &show->options);
    canvas_end(canvas, NULL);
    GdiFlush();
}

static bool is_sprite(const CanvasItem *item, SpriteKind kind)
{
    return item->kind == ITEM_SPRITE && item->sprite.kind == kind && !picture_code(item->picture);
}

int show_count(const Show *show, SpriteKind kind)
{
    int count = 0;
    for (int i = 0; i < show->canvas.item_count; i++)
        count += is_sprite(&show->canvas.items[i], kind);
    return count;
}

const CanvasItem *show_sprite(const Show *show, SpriteKind kind)
{
    for (int i = show->canvas.item_count - 1; i >= 0; i--)
        if (is_sprite(&show->canvas.items[i], kind))
            return &show->canvas.items[i];
    FAIL("no sprite of kind %d is shown", kind);
}

const CanvasItem *show_text(const Show *show, const wchar_t *part)
{
    return canvas_find_text(&show->canvas, part);
}

RECT show_well(const Show *show, int side)
{
    return match_well(&show->canvas, &show->trial.match, side, show->options.leaves_footer).box;
}
