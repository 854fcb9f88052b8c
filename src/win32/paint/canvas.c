#include "win32/paint/canvas.h"

#include "win32/paint/item.h"
#include "win32/system/notice.h"

#include <stdlib.h>
#include <wchar.h>

enum { SMALLEST_TILE_PX = 16, BARE_TILE_HASH = 1 };

static int divided_up(int amount, int divisor)
{
    return (amount + divisor - 1) / divisor;
}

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
    canvas->cache.most_sprite_pixels = size.cx * size.cy;
    canvas->backdrop_twilight = NO_BACKDROP;
    canvas->tile_px = max_int(SMALLEST_TILE_PX, max_int(divided_up(size.cx, MOST_TILE_COLUMNS),
                                                        divided_up(size.cy, MOST_TILE_ROWS)));
    memset(canvas->shown, 0, sizeof canvas->shown);
    SetBkMode(canvas->back.dc, TRANSPARENT);
    SelectObject(canvas->back.dc, GetStockObject(DC_BRUSH));
}

static void paint_backdrop(Canvas *canvas, SIZE size, int twilight_percent)
{
    if (!canvas->backdrop.dc)
        canvas->backdrop = surface_new(size.cx, size.cy);
    GdiFlush();
    if (canvas->backdrop.dc)
        art_draw_backdrop(canvas->backdrop.image, canvas->cache.look, twilight_percent);
    canvas->backdrop_twilight = twilight_percent;
    memset(canvas->shown, 0, sizeof canvas->shown);
}

void canvas_begin(Canvas *canvas, SIZE size, Look look, int twilight_percent)
{
    const Image *const back = &canvas->back.image;
    if (back->width != size.cx || back->height != size.cy || canvas->cache.look != look)
        remake(canvas, size, look);
    if (twilight_percent != canvas->backdrop_twilight)
        paint_backdrop(canvas, size, twilight_percent);
    canvas->item_count = canvas->letter_count = 0;
    canvas->clip = canvas_bounds(canvas);
    for (int row = 0; row < MOST_TILE_ROWS; row++)
        for (int column = 0; column < MOST_TILE_COLUMNS; column++)
            canvas->hashes[row][column] = BARE_TILE_HASH;
}

static bool overlap(RECT *both, RECT a, RECT b)
{
    *both = (RECT){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                   min_int(a.bottom, b.bottom)};
    return both->left < both->right && both->top < both->bottom;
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
    uint64_t hash = BARE_TILE_HASH;
    for (int i = 0; i < COUNT_OF(fields); i++)
        hash = hash_with(hash, (uint64_t)fields[i]);
    for (int i = 0; i < item->letter_count; i++)
        hash = hash_with(hash, canvas->letters[item->first_letter + i]);
    return hash;
}

static bool hides(const CanvasItem *item, RECT area)
{
    return item->kind == ITEM_FILL && item->alpha == OPAQUE_ALPHA &&
           item->visible.left <= area.left && item->visible.top <= area.top &&
           item->visible.right >= area.right && item->visible.bottom >= area.bottom;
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

static void add(Canvas *canvas, CanvasItem item)
{
    const RECT reach = item.kind == ITEM_TEXT ? text_reach(canvas, &item) : item.box;
    if (item.alpha <= 0 || !overlap(&item.visible, reach, canvas->clip))
        return;
    item.alpha = min_int(item.alpha, OPAQUE_ALPHA);
    CanvasItem *const items =
        with_room(canvas->items, &canvas->item_capacity, canvas->item_count + 1, sizeof item);
    if (!items)
        return;
    canvas->items = items;
    canvas->items[canvas->item_count++] = item;
    const uint64_t hash = hash_item(canvas, &item);
    const int tile = canvas->tile_px;
    for (int row = item.visible.top / tile; row * tile < item.visible.bottom; row++) {
        for (int column = item.visible.left / tile; column * tile < item.visible.right; column++) {
            /* What moves behind a panel, as the snow does, changes nothing on the screen. */
            uint64_t *const sum = &canvas->hashes[row][column];
            *sum = hides(&item, rect_at(column * tile, row * tile, tile, tile))
                       ? hash
                       : hash_with(*sum, hash);
        }
    }
}

void canvas_fill(Canvas *canvas, RECT box, Rgb colour, int alpha)
{
    add(canvas, (CanvasItem){ITEM_FILL, box, .alpha = alpha, .sprite.tint = colour});
}

void canvas_sprite(Canvas *canvas, RECT box, Sprite sprite, int alpha)
{
    sprite.is_marked = canvas->marks_blocks;
    add(canvas, (CanvasItem){ITEM_SPRITE, box, .alpha = alpha, .sprite = sprite});
}

void canvas_sprite_at(Canvas *canvas, POINT centre, int size_px, Sprite sprite, int alpha)
{
    canvas_sprite(canvas, rect_at(centre.x - size_px / 2, centre.y - size_px / 2, size_px, size_px),
                  sprite, alpha);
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
    add(canvas, (CanvasItem){ITEM_TEXT, box, .alpha = OPAQUE_ALPHA, .lettering = lettering,
                             .first_letter = first, .letter_count = count});
}

static void copy(HDC to, HDC from, RECT part)
{
    BitBlt(to, part.left, part.top, rect_width(part), rect_height(part), from, part.left, part.top,
           SRCCOPY);
}

void canvas_copy(const Canvas *canvas, HDC target, RECT part)
{
    copy(target, canvas->back.dc, part);
}

void canvas_repair(const Canvas *canvas, HWND window)
{
    PAINTSTRUCT damage;
    HDC dc = BeginPaint(window, &damage);
    canvas_copy(canvas, dc, damage.rcPaint);
    EndPaint(window, &damage);
}

static bool has_changed(const Canvas *canvas, int row, int column)
{
    return canvas->hashes[row][column] != canvas->shown[row][column];
}

static bool touches_a_change(const Canvas *canvas, RECT box)
{
    const int tile = canvas->tile_px;
    for (int row = box.top / tile; row * tile < box.bottom; row++)
        for (int column = box.left / tile; column * tile < box.right; column++)
            if (has_changed(canvas, row, column))
                return true;
    return false;
}

/* Links the items that may need drawing, and returns the top one. Most lie where nothing changed.
 */
static CanvasItem *link_stale_items(Canvas *canvas)
{
    CanvasItem *top = NULL;
    for (CanvasItem *item = canvas->items; item < canvas->items + canvas->item_count; item++) {
        if (touches_a_change(canvas, item->visible)) {
            item->under = top;
            top = item;
        }
    }
    return top;
}

/* Goes down until an item hides the rest, and then draws on the way back up. */
static void draw_area(Canvas *canvas, CanvasItem *top, RECT area)
{
    CanvasItem *lowest = NULL;
    RECT part;
    for (CanvasItem *item = top; item && !(lowest && hides(lowest, area)); item = item->under) {
        if (overlap(&part, item->visible, area)) {
            item->over = lowest;
            lowest = item;
        }
    }
    if (!lowest || !hides(lowest, area))
        copy(canvas->back.dc, canvas->backdrop.dc, area);
    for (const CanvasItem *item = lowest; item; item = item->over) {
        overlap(&part, item->visible, area);
        item_draw(canvas, item, part);
    }
}

static bool all_changed(const Canvas *canvas, int row, int from, int to)
{
    for (int column = from; column < to; column++)
        if (!has_changed(canvas, row, column))
            return false;
    return true;
}

/* Grows a changed tile rightwards, then downwards, and marks what it took as shown. */
static RECT take_changed_area(Canvas *canvas, int top, int left, int rows, int columns)
{
    int right = left + 1, bottom = top + 1;
    while (right < columns && has_changed(canvas, top, right))
        right++;
    while (bottom < rows && all_changed(canvas, bottom, left, right))
        bottom++;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            canvas->shown[row][column] = canvas->hashes[row][column];
    const int tile = canvas->tile_px;
    RECT area;
    overlap(&area, (RECT){left * tile, top * tile, right * tile, bottom * tile},
            canvas_bounds(canvas));
    return area;
}

void canvas_end(Canvas *canvas, HDC target)
{
    /* All is drawn before any is shown, so that the screen never holds half of a frame for long. */
    static RECT areas[MOST_TILE_ROWS * MOST_TILE_COLUMNS];
    CanvasItem *const top = link_stale_items(canvas);
    int count = 0;
    const int rows = divided_up(canvas->back.image.height, canvas->tile_px);
    const int columns = divided_up(canvas->back.image.width, canvas->tile_px);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (has_changed(canvas, row, column))
                areas[count++] = take_changed_area(canvas, row, column, rows, columns);
    for (int i = 0; i < count; i++)
        draw_area(canvas, top, areas[i]);
    for (int i = 0; i < count; i++)
        canvas_copy(canvas, target, areas[i]);
    GdiFlush();
}
