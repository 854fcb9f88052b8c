/* The end of a frame: finding the areas that have changed, drawing them, and showing them. */
#include "win32/paint/item.h"

typedef struct {
    RECT all_tiles;
    bool is_taken[MOST_TILE_ROWS][MOST_TILE_COLUMNS]; /* by one of the areas */
    RECT areas[MOST_TILE_ROWS * MOST_TILE_COLUMNS];
    int area_count;
} Redraw;

static bool has_changed(const Canvas *canvas, int row, int column)
{
    return canvas->hashes[row][column] != canvas->shown[row][column];
}

static bool half_changed(const Canvas *canvas, const Redraw *redraw, RECT tiles)
{
    int count = 0;
    if (!overlap(&tiles, tiles, redraw->all_tiles))
        return false;
    for (int row = tiles.top; row < tiles.bottom; row++)
        for (int column = tiles.left; column < tiles.right; column++)
            count += has_changed(canvas, row, column);
    return 2 * count >= rect_width(tiles) * rect_height(tiles);
}

/* Grows a changed tile to the sides and downwards, and marks what it took as shown. It takes some
 * unchanged tiles too, since a few large areas cost fewer calls of GDI than many small ones. */
static void take_area(Canvas *canvas, Redraw *redraw, RECT tiles)
{
    for (RECT before = {0}; !EqualRect(&before, &tiles);) {
        before = tiles;
        const int height = rect_height(tiles);
        tiles.right += half_changed(canvas, redraw, rect_at(tiles.right, tiles.top, 1, height));
        tiles.left -= half_changed(canvas, redraw, rect_at(tiles.left - 1, tiles.top, 1, height));
        tiles.bottom +=
            half_changed(canvas, redraw, rect_at(tiles.left, tiles.bottom, rect_width(tiles), 1));
    }
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            canvas->shown[row][column] = canvas->hashes[row][column];
            redraw->is_taken[row][column] = true;
        }
    }
    const int size = canvas->tile_px;
    overlap(&redraw->areas[redraw->area_count++],
            (RECT){tiles.left * size, tiles.top * size, tiles.right * size, tiles.bottom * size},
            canvas_bounds(canvas));
}

static void find_areas(Canvas *canvas, Redraw *redraw)
{
    const int rows = divided_up(canvas->back.image.height, canvas->tile_px);
    const int columns = divided_up(canvas->back.image.width, canvas->tile_px);
    redraw->all_tiles = rect_at(0, 0, columns, rows);
    redraw->area_count = 0;
    memset(redraw->is_taken, 0, sizeof redraw->is_taken);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (has_changed(canvas, row, column))
                take_area(canvas, redraw, rect_at(column, row, 1, 1));
}

static bool any_taken(const Redraw *redraw, RECT tiles)
{
    for (int row = tiles.top; row < tiles.bottom; row++)
        for (int column = tiles.left; column < tiles.right; column++)
            if (redraw->is_taken[row][column])
                return true;
    return false;
}

/* Links the items that lie in any of the areas, which most do not, and returns the top one. */
static CanvasItem *link_items(Canvas *canvas, const Redraw *redraw)
{
    CanvasItem *top = NULL;
    for (CanvasItem *item = canvas->items; item < canvas->items + canvas->item_count; item++) {
        if (any_taken(redraw, item->tiles)) {
            item->under = top;
            top = item;
        }
    }
    return top;
}

static bool hides(const CanvasItem *item, RECT area)
{
    return item && is_solid(item) && item->visible.left <= area.left &&
           item->visible.top <= area.top && item->visible.right >= area.right &&
           item->visible.bottom >= area.bottom;
}

static void copy(HDC to, HDC from, RECT part)
{
    BitBlt(to, part.left, part.top, rect_width(part), rect_height(part), from, part.left, part.top,
           SRCCOPY);
}

/* Goes down until an item hides the rest, and then draws on the way back up. */
static void draw_area(Canvas *canvas, CanvasItem *top, RECT area)
{
    CanvasItem *lowest = NULL;
    RECT part;
    for (CanvasItem *item = top; item; item = item->under) {
        if (overlap(&part, item->visible, area)) {
            item->over = lowest;
            lowest = item;
            if (hides(item, area))
                break;
        }
    }
    if (!hides(lowest, area))
        copy(canvas->back.dc, canvas->backdrop.dc, area);
    for (const CanvasItem *item = lowest; item; item = item->over) {
        overlap(&part, item->visible, area);
        item_draw(canvas, item, part);
    }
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

/* All is drawn before any is shown, so that the screen never holds half of a frame for long. */
void canvas_end(Canvas *canvas, HDC target)
{
    static Redraw redraw; /* too large for the stack */
    find_areas(canvas, &redraw);
    CanvasItem *const top = link_items(canvas, &redraw);
    for (int i = 0; i < redraw.area_count; i++)
        draw_area(canvas, top, redraw.areas[i]);
    for (int i = 0; target && i < redraw.area_count; i++)
        canvas_copy(canvas, target, redraw.areas[i]);
    GdiFlush();
}
