/* A back buffer that repaints only what has changed.
 *
 * Painters describe the whole frame each time, as a list of fills, sprites and texts. The canvas
 * hashes that list into a grid of tiles, and has GDI draw again just those tiles whose hash is not
 * the last frame's. So a painter need not know what moved, and a still frame costs no drawing. */
#pragma once

#include "win32/paint/gdi_cache.h"

enum {
    MOST_TILE_COLUMNS = 120,
    MOST_TILE_ROWS = 72,
    OPAQUE_ALPHA = 255,
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Text is centred from top to bottom, and made smaller if its box would cut it off. */
typedef struct {
    int height_px; /* of the em */
    Rgb colour;
    Align align;
    bool bold;
    bool outlined; /* for text over a picture */
} Lettering;

typedef enum { ITEM_FILL, ITEM_SPRITE, ITEM_TEXT, ITEM_RAYS } CanvasItemKind;

typedef struct CanvasItem {
    CanvasItemKind kind;
    RECT box, visible;
    RECT tiles; /* those that `visible` touches */
    int alpha;
    Sprite sprite; /* a fill's colour is the tint */
    Picture picture;
    Lettering lettering;
    int first_letter, letter_count;
    struct CanvasItem *under, *over; /* only while the frame is being drawn */
} CanvasItem;

typedef struct {
    Surface back, backdrop, veil;
    Backdrop backdrop_shown;
    GdiCache cache;
    bool marks_blocks; /* the player wants a mark on each kind of piece */

    /* The frame being described. Both grow as needed. */
    CanvasItem *items;
    int item_count, item_capacity;
    wchar_t *letters;
    int letter_count, letter_capacity;
    RECT clip;

    int tile_px;
    uint64_t hashes[MOST_TILE_ROWS][MOST_TILE_COLUMNS];
    uint64_t shown[MOST_TILE_ROWS][MOST_TILE_COLUMNS];
} Canvas;

/* Starts a frame on a canvas that is zeroed or in use. With a NULL backdrop the items must cover
 * it. */
void canvas_begin(Canvas *canvas, SIZE size, Look look, const Backdrop *backdrop);

/* Draws what has changed, and copies that to `target` unless that is NULL. */
void canvas_end(Canvas *canvas, HDC target);

/* Copies part of the last frame. */
void canvas_copy(const Canvas *canvas, HDC target, RECT part);

/* Answers WM_PAINT from the last frame. A new frame must not go to that DC, which is clipped. */
void canvas_repair(const Canvas *canvas, HWND window);

/* Gives up its memory and every GDI object. The next frame makes them anew, in the language then in
 * use. */
void canvas_release(Canvas *canvas);

RECT canvas_bounds(const Canvas *canvas);
bool canvas_is_high_contrast(const Canvas *canvas);
bool canvas_is_christmas(const Canvas *canvas);
bool canvas_is_plain(const Canvas *canvas);

/* Limits the items that follow, and returns the limit that was in force. */
RECT canvas_clip(Canvas *canvas, RECT clip);

void canvas_fill(Canvas *canvas, RECT box, Rgb colour, int alpha);
void canvas_sprite(Canvas *canvas, RECT box, Sprite sprite, int alpha);
void canvas_picture(Canvas *canvas, RECT box, Picture picture, int alpha);
void canvas_text(Canvas *canvas, RECT box, const wchar_t *text, Lettering lettering);
int canvas_text_width(Canvas *canvas, const wchar_t *text, Lettering lettering);

/* Fills the box with a wheel of rays on a dark ground. They repeat after RAY_STEPS steps of turning
 * clockwise. A colour of 0 gives each ray its own. */
void canvas_rays(Canvas *canvas, RECT box, int steps_turned, Rgb colour);
POINT rays_hub(RECT box);
enum { RAY_STEPS = 216 };

/* Makes a picture ready, so that the frame which first shows it is not late. */
void canvas_prepare_picture(Canvas *canvas, RECT box, Picture picture);

/* A square sprite, by its centre. */
void canvas_sprite_at(Canvas *canvas, POINT centre, int size_px, Sprite sprite, int alpha);

static inline int rect_width(RECT rect)
{
    return rect.right - rect.left;
}

static inline int rect_height(RECT rect)
{
    return rect.bottom - rect.top;
}

static inline RECT rect_at(int x, int y, int width, int height)
{
    return (RECT){x, y, x + width, y + height};
}

static inline RECT rect_grown(RECT rect, int by)
{
    return (RECT){rect.left - by, rect.top - by, rect.right + by, rect.bottom + by};
}

static inline RECT rect_moved(RECT rect, int dx, int dy)
{
    return (RECT){rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy};
}

static inline RECT rect_centred(RECT on, int width, int height)
{
    return rect_at(on.left + (rect_width(on) - width) / 2, on.top + (rect_height(on) - height) / 2,
                   width, height);
}

static inline RECT rect_around(POINT middle, int width, int height)
{
    return rect_at(middle.x - width / 2, middle.y - height / 2, width, height);
}

static inline POINT rect_middle(RECT rect)
{
    return (POINT){(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
}
