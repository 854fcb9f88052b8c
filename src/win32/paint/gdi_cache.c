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

static void empty_sprites(GdiCache *cache)
{
    while (cache->sprite_count > 0)
        surface_free(&cache->sprites[--cache->sprite_count]);
}

static void empty_fonts(GdiCache *cache)
{
    while (cache->font_count > 0)
        DeleteObject(cache->fonts[--cache->font_count].font);
}

void cache_empty(GdiCache *cache)
{
    empty_sprites(cache);
    empty_fonts(cache);
}

HDC cache_sprite(GdiCache *cache, SpriteKey key)
{
    for (int i = 0; i < cache->sprite_count; i++)
        if (memcmp(&cache->keys[i], &key, sizeof key) == 0)
            return cache->sprites[i].dc;
    if (cache->sprite_count == COUNT_OF(cache->sprites))
        empty_sprites(cache);
    const Surface surface = surface_new(key.width, key.height);
    if (surface.image.pixels) {
        art_draw_sprite(surface.image, key.sprite, cache->look);
        cache->keys[cache->sprite_count] = key;
        cache->sprites[cache->sprite_count++] = surface;
    }
    return surface.dc;
}

HFONT cache_font(GdiCache *cache, int height_px, bool bold)
{
    for (int i = 0; i < cache->font_count; i++)
        if (cache->fonts[i].height_px == height_px && cache->fonts[i].bold == bold)
            return cache->fonts[i].font;
    if (cache->font_count == COUNT_OF(cache->fonts))
        empty_fonts(cache);
    HFONT font = CreateFontW(-height_px, 0, 0, 0, bold ? FW_BOLD : FW_NORMAL, FALSE, FALSE, FALSE,
                             language_is_japanese() ? SHIFTJIS_CHARSET : DEFAULT_CHARSET,
                             OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS, CLEARTYPE_QUALITY,
                             VARIABLE_PITCH | FF_SWISS, say(IDS_FONT).text);
    cache->fonts[cache->font_count++] = (CachedFont){height_px, bold, font};
    return font;
}
