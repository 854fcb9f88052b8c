/* What the viewer copies and saves. */
#include "win32/screens/viewer_parts.h"

#include "otoshimono/replay_link.h"
#include "win32/app_settings.h"
#include "win32/paint/words.h"
#include "win32/sharing/replay_file.h"
#include "win32/sharing/sharing.h"
#include "win32/system/clipboard.h"

#include <stdlib.h>

enum { SHORTEST_LEAD_IN_MS = 500, AROUND_THE_PRESENT_MS = 3000 };

/* Frees the link. With several sides the status also says whose it is. */
static void copy_link(ViewerScreen *self, WrittenLink link, Wide status)
{
    const Match *const match = viewer_match(self);
    if (!link.text || !clipboard_write(self->screen.app->window, link.text))
        status = say(IDS_COPY_FAILED);
    else if (match->setup.side_count > 1)
        wide_append(
            &status, L"\n",
            say(IDS_WHOSE_LINK, words_player(&match->setup, self->side).text, match->round + 1)
                .text);
    free(link.text);
    viewer_say(self, status);
}

static Wide words_moves_copied(const ReplayLink *link)
{
    if (link->written.format == FORMAT_ROWS)
        return say(IDS_COPIED_AS_TEXT);
    if (!link->last_move)
        return say(link->moves_played ? IDS_COPIED_NO_MOVES : IDS_COPIED_FIELD);
    const bool is_whole = link->first_move == 1 && link->last_move == link->moves_played;
    return say(is_whole ? IDS_COPIED_ALL_MOVES : IDS_COPIED_SOME_MOVES,
               words_number(link->moves_played).text, words_number(link->first_move).text,
               words_number(link->last_move).text);
}

void viewer_copy_moves(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    const ReplayLink link =
        replay_link_moves(&self->playback.replay, viewer_match(self), self->side);
    copy_link(self, link.written, words_moves_copied(&link));
}

void viewer_copy_position(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    const WrittenLink link =
        replay_link_position(&self->playback.replay, viewer_match(self), self->side);
    copy_link(self, link, say(link.format == FORMAT_ROWS ? IDS_COPIED_AS_TEXT : IDS_COPIED_FIELD));
}

/* The field with only its NEXT and hold, so that the picture cuts through no other panel. */
static RECT paint_field_alone(const void *context, Canvas *canvas)
{
    const ViewerScreen *const self = context;
    const App *const app = self->screen.app;
    const Match *const match = viewer_match(self);
    const SideView view = {&match->plays[self->side],
                           &self->view.effects[self->side],
                           &app->settings,
                           app_reduces_motion(app),
                           MOST_PREVIEWS,
                           .is_narrow = false};
    const Painter *const painter = painter_of(view.play->game);
    const Well well = solo_well(canvas, view.play->game, false);
    const SidePanels panels = paint_side(canvas, well, &view);
    if (match->setup.side_count > 1)
        painter->paint_incoming(canvas, well, &view);
    RECT part = well.box;
    part.top -= 2 * well.cell;
    UnionRect(&part, &part, &panels.left);
    UnionRect(&part, &part, &panels.right);
    return rect_grown(part, stage_px(canvas, 12));
}

void viewer_copy_picture(Screen *screen, int unused)
{
    (void)unused;
    viewer_say((ViewerScreen *)screen, share_painting(screen->app, paint_field_alone, screen));
}

static const Highlight *feat_to_film(const ViewerScreen *self)
{
    return viewer_has_stretch(self)
               ? NULL
               : highlights_nearest_feat(&self->highlights, self->side, viewer_match(self)->now);
}

Stretch viewer_gif_stretch(const ViewerScreen *self)
{
    const Highlight *const feat = feat_to_film(self);
    const Millis now = viewer_match(self)->now;
    Stretch stretch = {now - AROUND_THE_PRESENT_MS, now + AROUND_THE_PRESENT_MS};
    if (viewer_has_stretch(self))
        stretch = (Stretch){self->chosen.from == NEVER ? 0 : self->chosen.from, self->chosen.until};
    else if (feat)
        stretch = (Stretch){feat->from - SHORTEST_LEAD_IN_MS, feat->until + AFTERGLOW_MS};
    return (Stretch){max_int(stretch.from, 0),
                     min_int(stretch.until, replay_film_end(&self->playback.replay))};
}

Wide words_gif_stretch(const ViewerScreen *self)
{
    const Highlight *const feat = feat_to_film(self);
    const Stretch stretch = viewer_gif_stretch(self);
    Wide words = feat ? words_highlight(feat) : wide_of(L"");
    wide_append(
        &words, L" \u00B7 ",
        say(IDS_GIF_STRETCH, words_time(stretch.from).text, words_time(stretch.until).text).text);
    return words;
}

/* Setting an end where it already is takes it away, and so does putting the other end past it. */
void viewer_change_stretch(Screen *screen, int change)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    Stretch *const chosen = &self->chosen;
    const Millis now = viewer_match(self)->now;
    if (change == STRETCH_BEGINS)
        *chosen = (Stretch){chosen->from == now ? NEVER : now,
                            chosen->until > now ? chosen->until : NEVER};
    else if (change == STRETCH_ENDS)
        *chosen = (Stretch){chosen->from < now ? chosen->from : NEVER,
                            chosen->until == now || now == 0 ? NEVER : now};
    else
        *chosen = (Stretch){NEVER, NEVER};
    if (!self->shows_panel)
        viewer_say(self, say(IDS_GIF_WILL_HOLD, words_gif_stretch(self).text));
}

void viewer_save_gif(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    App *const app = screen->app;
    (void)unused;
    ReplayFilm *const film = &self->film;
    film->stretch = viewer_gif_stretch(self);
    if (film->stretch.until - film->stretch.from > LONGEST_FILM_MS) {
        viewer_say(self, say(IDS_GIF_TOO_LONG, LONGEST_FILM_MS / 60000));
        return;
    }
    film->playback = self->playback;
    film->options = (ViewOptions){&app->settings, .reduced_motion = app_reduces_motion(app)};
    film->shows_keys = app->shows_keys;
    share_gif(app, replay_film(film), replay_file_name(&self->playback.replay));
}

static void note_saved(void *asker, const wchar_t *path, bool is_saved)
{
    ViewerScreen *const self = asker;
    if (is_saved) {
        self->path = wide_of(path);
        viewer_say(self, say(IDS_REPLAY_SAVED));
    }
}

void viewer_save_replay(Screen *screen, int unused)
{
    (void)unused;
    app_interrupt(screen->app);
    app_refresh(screen->app);
    replay_file_save(screen->app->window, &((ViewerScreen *)screen)->playback.replay, note_saved,
                     screen);
}

static void show_file(void *asker, const wchar_t *path)
{
    if (path[0])
        saving_show_in_folder(path);
    else
        viewer_say(asker, say(IDS_REPLAY_HAS_NO_FILE));
}

void viewer_show_in_folder(Screen *screen, int unused)
{
    const ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    replay_file_find(&self->playback.replay, self->path, show_file, screen);
}
