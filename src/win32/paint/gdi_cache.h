/* Bitmaps, sprites and fonts, each made once for a size and then kept. */
#pragma once

#include "win32/paint/picture.h"

#include <windows.h>

/* A 32-bit DIB section in a memory DC. `image.pixels` is NULL when it could not be made. */
typedef struct {
    HDC dc;
    HBITMAP bitmap;
    Image image;
} Surface;

Surface surface_new(int width, int height);
void surface_free(Surface *surface);

typedef struct {
    Sprite sprite;
    int width, height;
    Picture picture; /* if there is one, it takes the sprite's place */
} SpriteKey;

typedef struct {
    SpriteKey key;
    Surface surface;
    uint64_t last_use;
} CachedSprite;

/* It makes room by dropping what has been unused for longest. */
typedef struct {
    CachedSprite items[320];
    int count;
    int pixels, most_pixels;
    uint64_t uses;
} SpriteCache;

typedef struct {
    int height_px;
    bool bold;
    HFONT font;
} CachedFont;

typedef struct {
    uint64_t hash; /* of the text and its font */
    SIZE size;
} TextSize;

typedef struct {
    Look look;
    SpriteCache sprites;
    SpriteCache pictures; /* apart, since they are large and would push the sprites out */
    CachedFont fonts[48];
    int font_count;
    HFONT selected_font;
    TextSize text_sizes[1024];
} GdiCache;

/* What this returns is good until the next call, since a full cache makes room. */
Surface cache_sprite(GdiCache *cache, SpriteKey key);

/* The DC is the same each time, and is deleted before the cache is emptied. */
void cache_select_font(GdiCache *cache, HDC dc, int height_px, bool bold);

void cache_empty(GdiCache *cache);
