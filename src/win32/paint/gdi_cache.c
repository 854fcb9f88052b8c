#include "win32/paint/gdi_cache.h"

#include "win32/system/language.h"

Surface surface_new(int width, int height)
{
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                             .biWidth = width,
                                             .biHeight = -height,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    void *pixels = NULL;
    Surface surface = {.dc = CreateCompatibleDC(NULL),
                       .bitmap = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0)};
    if (!surface.dc || !surface.bitmap) {
        surface_free(&surface);
        return surface;
    }
    SelectObject(surface.dc, surface.bitmap);
    surface.image = (Image){pixels, width, height};
    return surface;
}

/* The DC first: a bitmap cannot be deleted while it is selected. */
void surface_free(Surface *surface)
{
    if (surface->dc)
        DeleteDC(surface->dc);
    if (surface->bitmap)
        DeleteObject(surface->bitmap);
    *surface = (Surface){0};
}

static void drop_sprite(SpriteCache *kept, CachedSprite *sprite)
{
    kept->pixels -= sprite->key.width * sprite->key.height;
    surface_free(&sprite->surface);
    *sprite = kept->items[--kept->count];
}

static CachedSprite *longest_unused(SpriteCache *kept)
{
    CachedSprite *oldest = kept->items;
    for (int i = 1; i < kept->count; i++)
        if (kept->items[i].last_use < oldest->last_use)
            oldest = &kept->items[i];
    return oldest;
}

static void empty_sprites(SpriteCache *kept)
{
    while (kept->count > 0)
        drop_sprite(kept, kept->items);
}

static void empty_fonts(GdiCache *cache)
{
    while (cache->font_count > 0)
        DeleteObject(cache->fonts[--cache->font_count].font);
    cache->selected_font = NULL;
}

void cache_empty(GdiCache *cache)
{
    empty_sprites(&cache->sprites);
    empty_sprites(&cache->pictures);
    empty_fonts(cache);
    memset(cache->text_sizes, 0, sizeof cache->text_sizes);
}

static bool keys_equal(const SpriteKey *a, const SpriteKey *b)
{
    return a->width == b->width && a->sprite.kind == b->sprite.kind &&
           a->sprite.variant == b->sprite.variant && a->sprite.tint == b->sprite.tint &&
           a->sprite.joins == b->sprite.joins && a->sprite.is_marked == b->sprite.is_marked &&
           a->height == b->height && picture_code(a->picture) == picture_code(b->picture);
}

Surface cache_sprite(GdiCache *cache, SpriteKey key)
{
    const bool is_picture = picture_code(key.picture) != 0;
    SpriteCache *const kept = is_picture ? &cache->pictures : &cache->sprites;
    for (CachedSprite *item = kept->items; item < kept->items + kept->count; item++) {
        if (keys_equal(&item->key, &key)) {
            item->last_use = ++kept->uses;
            return item->surface;
        }
    }
    while (kept->count == COUNT_OF(kept->items) ||
           (kept->count > 0 && kept->pixels > kept->most_pixels))
        drop_sprite(kept, longest_unused(kept));
    const Surface surface = surface_new(key.width, key.height);
    if (!surface.image.pixels)
        return surface;
    if (is_picture)
        picture_draw(surface.image, key.picture);
    else
        art_draw_sprite(surface.image, key.sprite, cache->look);
    kept->items[kept->count++] = (CachedSprite){key, surface, ++kept->uses};
    kept->pixels += key.width * key.height;
    return surface;
}

static HFONT font_for(GdiCache *cache, HDC dc, int height_px, bool bold)
{
    for (int i = 0; i < cache->font_count; i++)
        if (cache->fonts[i].height_px == height_px && cache->fonts[i].bold == bold)
            return cache->fonts[i].font;
    if (cache->font_count == COUNT_OF(cache->fonts)) {
        SelectObject(dc, GetStockObject(SYSTEM_FONT)); /* a font in use cannot be deleted */
        empty_fonts(cache);
    }
    HFONT font = CreateFontW(-height_px, 0, 0, 0, bold ? FW_BOLD : FW_NORMAL, FALSE, FALSE, FALSE,
                             language_is_japanese() ? SHIFTJIS_CHARSET : DEFAULT_CHARSET,
                             OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS, CLEARTYPE_QUALITY,
                             VARIABLE_PITCH | FF_SWISS, say(IDS_FONT).text);
    cache->fonts[cache->font_count++] = (CachedFont){height_px, bold, font};
    return font;
}

void cache_select_font(GdiCache *cache, HDC dc, int height_px, bool bold)
{
    HFONT font = font_for(cache, dc, height_px, bold);
    if (font != cache->selected_font)
        SelectObject(dc, font);
    cache->selected_font = font;
}
