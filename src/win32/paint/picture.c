#include "win32/paint/picture.h"

#include "otoshimono/packed_image.h"
#include "win32/system/wide.h"

#include <stdlib.h>
#include <windows.h>

enum { WHOLE = 256 };

/* A pixel's four channels, each with 16 bits to itself, so that one multiplication weighs all. */
typedef uint64_t SpreadPixel;

static SpreadPixel spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & 0x00FF00FF00FF00FF;
}

/* Of a sum whose weights add up to WHOLE. */
static uint32_t gathered(SpreadPixel sum)
{
    sum = (sum + 0x0080008000800080) >> 8 & 0x00FF00FF00FF00FF;
    return (uint32_t)(sum | sum >> 24);
}

/* The caller frees the pixels, which are NULL if there is no such resource or no memory. */
static Image unpack_resource(Wide name)
{
    HRSRC found = FindResourceW(NULL, name.text, RT_RCDATA);
    if (!found)
        return (Image){0};
    const uint8_t *const bytes = LockResource(LoadResource(NULL, found));
    const size_t count = SizeofResource(NULL, found);
    Image image = packed_image_size(bytes, count);
    image.pixels = calloc((size_t)image.width * (size_t)image.height, sizeof(uint32_t));
    if (image.pixels)
        packed_image_read(image, bytes, count);
    return image;
}

static void add_layer(Image *whole, Wide name)
{
    const Image layer = unpack_resource(name);
    if (!whole->pixels) {
        *whole = layer;
        return;
    }
    const bool fits = layer.pixels && layer.width == whole->width && layer.height == whole->height;
    for (int i = 0; fits && i < layer.width * layer.height; i++) {
        const uint32_t over = layer.pixels[i];
        if (over)
            whole->pixels[i] = over + gathered(spread(whole->pixels[i]) * (255 - (over >> 24)));
    }
    free(layer.pixels);
}

/* Stretches each row to the height of `to`, and writes it there as a column. Done twice, that
 * scales both ways. Each new pixel is the mean of the old ones under it, and takes in at least one
 * pixel's width, which makes an enlargement smooth. Windows' scaler would do, but Wine's only picks
 * the nearest pixel. */
static void stretch_rows_into_columns(Image to, Image from, bool is_reversed)
{
    const int length = from.width * WHOLE, reach = max_int(length / to.height, WHOLE);
    for (int at = 0; at < to.height; at++) {
        const int middle = (int)((int64_t)length * (2 * at + 1) / (2 * to.height));
        const int start = clamp_int(middle - reach / 2, 0, length - reach);
        uint32_t *const out = &to.pixels[(is_reversed ? to.height - 1 - at : at) * to.width];
        for (int row = 0; row < from.height; row++) {
            const uint32_t *const in = &from.pixels[row * from.width];
            SpreadPixel sum = 0;
            for (int x = start / WHOLE, used = 0; used < WHOLE; x++) {
                const int so_far = min_int(((x + 1) * WHOLE - start) * WHOLE / reach, WHOLE);
                sum += spread(in[x]) * (unsigned)(so_far - used);
                used = so_far;
            }
            out[row] = gathered(sum);
        }
    }
}

void picture_draw(Image image, Picture picture)
{
    static const char *const moods[MOOD_COUNT] = {"calm", "blink",   "pleased", "attacking",
                                                  "hit",  "worried", "winning", "losing"};
    static const wchar_t *const props[PROP_COUNT] = {NULL, L"present", L"sleigh", L"scarf",
                                                     L"letter"};
    Image whole = {0};
    if (picture.who != CAST_NOBODY) {
        add_layer(&whole, wide_printf(L"%hs_body", cast_names[picture.who]));
        add_layer(&whole, wide_printf(L"%hs_%hs", cast_names[picture.who], moods[picture.mood]));
    }
    if (picture.prop != PROP_NONE)
        add_layer(&whole, wide_of(props[picture.prop]));
    if (!whole.pixels)
        return;
    const Image turned = {calloc((size_t)whole.height * (size_t)image.width, sizeof(uint32_t)),
                          whole.height, image.width};
    if (turned.pixels) {
        stretch_rows_into_columns(turned, whole, picture.faces_left);
        stretch_rows_into_columns(image, turned, false);
    }
    free(turned.pixels);
    free(whole.pixels);
}
