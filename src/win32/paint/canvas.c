#include "win32/paint/canvas.h"

#include "win32/paint/item.h"
#include "win32/system/notice.h"

#include <stdlib.h>
#include <wchar.h>

enum { SMALLEST_TILE_PX = 16, BARE_TILE_HASH = 1 };

/* In squares of the window's height: enough for every mood of two characters in a game. */
enum { PICTURE_CACHE_SQUARES = 2 };

RECT canvas_bounds(const Canvas *canvas)
{
    return rect_at(0, 0, canvas->back.image.width, canvas->back.image.height);
}

bool canvas_is_high_contrast(const Canvas *canvas)
{
    return canvas->cache.look == LOOK_HIGH_CONTRAST;
}

bool canvas_is_christmas(const Canvas *canvas)
{
    return canvas->cache.look == LOOK_NIGHT;
}

bool canvas_is_plain(const Canvas *canvas)
{
    return canvas->cache.look == LOOK_PLAIN;
}

void canvas_release(Canvas *canvas)
{
    surface_free(&canvas->back);
    surface_free(&canvas->backdrop);
    surface_free(&canvas->veil);
    cache_empty(&canvas->cache);
    free(canvas->items);
    free(canvas->letters);
    canvas->items = NULL;
    canvas->letters = NULL;
    canvas->item_count = canvas->item_capacity = canvas->letter_count = canvas->letter_capacity = 0;
}

static void remake(Canvas *canvas, SIZE size, Look look)
{
    canvas_release(canvas);
    canvas->back = surface_new(size.cx, size.cy);
    canvas->veil = surface_new(1, 1);
    canvas->cache.look = look;
    canvas->cache.sprites.most_pixels = size.cx * size.cy;
    canvas->cache.pictures.most_pixels = PICTURE_CACHE_SQUARES * size.cy * size.cy;
    canvas->tile_px = max_int(SMALLEST_TILE_PX, max_int(divided_up(size.cx, MOST_TILE_COLUMNS),
                                                        divided_up(size.cy, MOST_TILE_ROWS)));
    memset(canvas->shown, 0, sizeof canvas->shown);
    SetBkMode(canvas->back.dc, TRANSPARENT);
    SetTextAlign(canvas->back.dc, TA_LEFT | TA_BASELINE);
    SelectObject(canvas->back.dc, GetStockObject(DC_BRUSH));
}

static bool backdrops_equal(const Backdrop *a, const Backdrop *b)
{
    return a->view == b->view && a->twilight_percent == b->twilight_percent &&
           a->lit_houses == b->lit_houses && a->baubles == b->baubles &&
           a->has_tree_star == b->has_tree_star;
}

static void paint_backdrop(Canvas *canvas, SIZE size, const Backdrop *backdrop)
{
    if (!canvas->backdrop.dc)
        canvas->backdrop = surface_new(size.cx, size.cy);
    GdiFlush();
    if (canvas->backdrop.dc)
        art_draw_backdrop(canvas->backdrop.image, canvas->cache.look, *backdrop);
    canvas->backdrop_shown = *backdrop;
    memset(canvas->shown, 0, sizeof canvas->shown);
}

void canvas_begin(Canvas *canvas, SIZE size, Look look, const Backdrop *backdrop)
{
    const Image *const back = &canvas->back.image;
    if (back->width != size.cx || back->height != size.cy || canvas->cache.look != look)
        remake(canvas, size, look);
    if (backdrop && !(canvas->backdrop.dc && backdrops_equal(backdrop, &canvas->backdrop_shown)))
        paint_backdrop(canvas, size, backdrop);
    canvas->item_count = canvas->letter_count = 0;
    canvas->clip = canvas_bounds(canvas);
    for (int row = 0; row < MOST_TILE_ROWS; row++)
        for (int column = 0; column < MOST_TILE_COLUMNS; column++)
            canvas->hashes[row][column] = BARE_TILE_HASH;
}

RECT canvas_clip(Canvas *canvas, RECT clip)
{
    const RECT before = canvas->clip;
    overlap(&canvas->clip, clip, canvas_bounds(canvas));
    return before;
}

static uint64_t hash_item(const Canvas *canvas, const CanvasItem *item)
{
    const Lettering *const style = &item->lettering;
    const int64_t fields[] = {
        item->kind,        item->box.left,       item->box.top,      item->box.right,
        item->box.bottom,  item->visible.left,   item->visible.top,  item->visible.right,
        item->alpha,       item->visible.bottom, item->sprite.kind,  item->sprite.variant,
        item->sprite.tint, style->height_px,     style->colour,      style->align,
        style->bold,       style->outlined,      item->sprite.joins, item->sprite.is_marked};
    uint64_t hash = hash_with(BARE_TILE_HASH, (uint64_t)picture_code(item->picture));
    for (int i = 0; i < COUNT_OF(fields); i++)
        hash = hash_with(hash, (uint64_t)fields[i]);
    for (int i = 0; i < item->letter_count; i++)
        hash = hash_with(hash, canvas->letters[item->first_letter + i]);
    return hash;
}

/* The array, with room for so many. NULL when memory runs out, which the player is told. */
static void *with_room(void *array, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity)
        return array;
    void *const grown = realloc(array, 2 * (size_t)needed * size);
    if (grown)
        *capacity = 2 * needed;
    else
        notice_out_of_memory();
    return grown;
}

/* What moves behind a panel, as the snow does, changes nothing on the screen. So a tile that the
 * item hides forgets what was in it. */
static void add_to_tiles(Canvas *canvas, const CanvasItem *item)
{
    const uint64_t hash = hash_item(canvas, item);
    const int size = canvas->tile_px;
    const RECT seen = item->visible, tiles = item->tiles;
    const RECT hidden = is_solid(item)
                            ? (RECT){divided_up(seen.left, size), divided_up(seen.top, size),
                                     seen.right / size, seen.bottom / size}
                            : (RECT){0};
    for (int row = tiles.top; row < tiles.bottom; row++) {
        const bool is_row_hidden = row >= hidden.top && row < hidden.bottom;
        for (int column = tiles.left; column < tiles.right; column++) {
            uint64_t *const sum = &canvas->hashes[row][column];
            const bool is_hidden = is_row_hidden && column >= hidden.left && column < hidden.right;
            *sum = is_hidden ? hash : hash_with(*sum, hash);
        }
    }
}

static void add(Canvas *canvas, CanvasItem *item)
{
    const RECT reach = item->kind == ITEM_TEXT ? text_reach(canvas, item) : item->box;
    if (item->alpha <= 0 || !overlap(&item->visible, reach, canvas->clip))
        return;
    CanvasItem *const items =
        with_room(canvas->items, &canvas->item_capacity, canvas->item_count + 1, sizeof *item);
    if (!items)
        return;
    const int size = canvas->tile_px;
    const RECT seen = item->visible;
    item->tiles = (RECT){seen.left / size, seen.top / size, divided_up(seen.right, size),
                         divided_up(seen.bottom, size)};
    item->alpha = min_int(item->alpha, OPAQUE_ALPHA);
    add_to_tiles(canvas, item);
    canvas->items = items;
    canvas->items[canvas->item_count++] = *item;
}

void canvas_fill(Canvas *canvas, RECT box, Rgb colour, int alpha)
{
    add(canvas, &(CanvasItem){ITEM_FILL, box, .alpha = alpha, .sprite.tint = colour});
}

void canvas_sprite(Canvas *canvas, RECT box, Sprite sprite, int alpha)
{
    sprite.is_marked = canvas->marks_blocks;
    add(canvas, &(CanvasItem){ITEM_SPRITE, box, .alpha = alpha, .sprite = sprite});
}

void canvas_picture(Canvas *canvas, RECT box, Picture picture, int alpha)
{
    add(canvas, &(CanvasItem){ITEM_SPRITE, box, .alpha = alpha, .picture = picture});
}

void canvas_rays(Canvas *canvas, RECT box, int steps_turned, Rgb colour)
{
    add(canvas, &(CanvasItem){ITEM_RAYS, box, .alpha = OPAQUE_ALPHA,
                              .sprite = {.variant = steps_turned % RAY_STEPS, .tint = colour}});
}

void canvas_prepare_picture(Canvas *canvas, RECT box, Picture picture)
{
    cache_sprite(
        &canvas->cache,
        (SpriteKey){.width = rect_width(box), .height = rect_height(box), .picture = picture});
}

void canvas_sprite_at(Canvas *canvas, POINT centre, int size_px, Sprite sprite, int alpha)
{
    canvas_sprite(canvas, rect_around(centre, size_px, size_px), sprite, alpha);
}

void canvas_text(Canvas *canvas, RECT box, const wchar_t *text, Lettering lettering)
{
    const int first = canvas->letter_count;
    const int count = (int)wcslen(text);
    if (count == 0)
        return;
    wchar_t *const letters =
        with_room(canvas->letters, &canvas->letter_capacity, first + count, sizeof *text);
    if (!letters)
        return;
    canvas->letters = letters;
    wmemcpy(&letters[first], text, (size_t)count);
    canvas->letter_count += count;
    add(canvas, &(CanvasItem){ITEM_TEXT, box, .alpha = OPAQUE_ALPHA, .lettering = lettering,
                              .first_letter = first, .letter_count = count});
}
