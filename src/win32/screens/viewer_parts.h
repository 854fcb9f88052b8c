/* What the viewer's own files share. */
#pragma once

#include "win32/screens/viewer_screen.h"

static inline const Match *viewer_match(const ViewerScreen *self)
{
    return &self->playback.cursor.match;
}

/* The panel brings the bar with it, so that a pad can reach the bar's buttons. */
static inline bool viewer_shows_bar(const ViewerScreen *self)
{
    return !self->hides_bar || self->shows_panel;
}

/* viewer_transport.c: moving about in the replay. A direction is -1 or 1. */
enum { NORMAL_QUARTERS = 4 };
void viewer_seek(ViewerScreen *self, Millis to);
void viewer_play_on(ViewerScreen *self, Millis passed);
ScreenAction viewer_toggle_playing, viewer_step, viewer_change_speed, viewer_jump_to_mark;

/* viewer_input.c */
bool viewer_press(Screen *screen, const Press *press);
bool viewer_point(Screen *screen, Pointer pointer);
ScreenAction viewer_toggle_keys, viewer_toggle_bar;

/* viewer_bar.c */
RECT viewer_bar(const Canvas *canvas);
void viewer_list_bar(const ViewerScreen *self, Menu *menu);
void viewer_paint_bar(const ViewerScreen *self, Canvas *canvas);
bool viewer_point_at_track(ViewerScreen *self, Pointer pointer);
Wide words_highlight(const Highlight *highlight);

/* viewer_panel.c */
RECT viewer_panel(const ViewerScreen *self);
void viewer_list_panel(const ViewerScreen *self, Menu *menu);
ScreenAction viewer_toggle_panel;

/* Shows a sentence at the top for long enough to read it. */
void viewer_say(ViewerScreen *self, Wide status);
void viewer_paint_status(const ViewerScreen *self, Canvas *canvas);

/* viewer_sharing.c */
ScreenAction viewer_copy_moves, viewer_copy_position, viewer_copy_picture;
ScreenAction viewer_save_gif, viewer_save_replay, viewer_show_in_folder;

typedef enum { STRETCH_BEGINS, STRETCH_ENDS, STRETCH_FORGOTTEN } StretchChange;
ScreenAction viewer_change_stretch;

static inline bool viewer_has_stretch(const ViewerScreen *self)
{
    return self->chosen.from != NEVER || self->chosen.until != NEVER;
}

/* What a GIF would hold now: the chosen stretch, or else the nearest chain or great clear, or else
 * the seconds around the present moment. */
Stretch viewer_gif_stretch(const ViewerScreen *self);
Wide words_gif_stretch(const ViewerScreen *self);
