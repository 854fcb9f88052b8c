#include "otoshimono/gif.h"

#include "gif_lzw.h"
#include "gif_palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_BITS = 0xFFFFFF,
    UNCHANGED = 0, /* the transparent index. The palette's colours follow it. */
    MOST_HEADER_BYTES = 1024,
};

/* A file may grow to FIRST_BYTES, and by BYTES_A_FRAME with each frame, which makes 7 MB for 20
 * seconds. Past that allowance a frame only repeats the one before. The frame that crosses it takes
 * less than 1 MB. A shorter file starts with the allowance of the frames that it lacks. */
enum { FIRST_BYTES = 500000, BYTES_A_FRAME = 13000, PROMISED_FRAMES = 20000 / GIF_FRAME_MS };

struct GifWriter {
    int width, height;
    int frames;
    size_t allowance; /* of bytes, so far */
    Rgb *stored;      /* each pixel's true colour, when it was last stored */
    Rgb *changed;     /* room for the colours of a frame's changed pixels */
    uint8_t *indices; /* room for a frame as it is compressed */
    Bytes file;
    size_t capacity;
    bool failed;
    GifPalette palette;
    LzwTable table;
};

typedef struct {
    const uint32_t *pixels;
    int stride;
} GifFrame;

typedef struct {
    int left, top, right, bottom;
} GifArea;

static bool make_room(GifWriter *gif, size_t more)
{
    const size_t needed = gif->file.size + more;
    if (!gif->failed && needed > gif->capacity) {
        uint8_t *const grown = realloc(gif->file.data, 2 * needed);
        gif->failed = !grown;
        if (grown) {
            gif->file.data = grown;
            gif->capacity = 2 * needed;
        }
    }
    return !gif->failed;
}

static void put_bytes(GifWriter *gif, const void *bytes, size_t count)
{
    memcpy(gif->file.data + gif->file.size, bytes, count);
    gif->file.size += count;
}

static void put_byte(GifWriter *gif, int byte)
{
    gif->file.data[gif->file.size++] = (uint8_t)byte;
}

static void put_number(GifWriter *gif, int number)
{
    put_byte(gif, number);
    put_byte(gif, number >> 8);
}

GifWriter *gif_open(int width, int height, int frame_count)
{
    static const char no_global_palette[3] = "\x70\0\0";
    static const char loop_for_ever[19] = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0";
    GifWriter *const gif = calloc(1, sizeof *gif);
    if (!gif)
        return NULL;
    const size_t pixels = (size_t)width * (size_t)height;
    gif->width = width;
    gif->height = height;
    gif->allowance =
        FIRST_BYTES + (size_t)max_int(PROMISED_FRAMES - frame_count, 0) * BYTES_A_FRAME;
    gif->stored = malloc(pixels * sizeof(Rgb));
    gif->changed = malloc(pixels * sizeof(Rgb));
    gif->indices = malloc(pixels);
    if (!gif->stored || !gif->changed || !gif->indices || !make_room(gif, MOST_HEADER_BYTES)) {
        free(gif_close(gif).data);
        return NULL;
    }
    memset(gif->stored, 0xFF, pixels * sizeof(Rgb)); /* no colour, so the first frame is whole */
    put_bytes(gif, "GIF89a", 6);
    put_number(gif, width);
    put_number(gif, height);
    put_bytes(gif, no_global_palette, sizeof no_global_palette);
    put_bytes(gif, loop_for_ever, sizeof loop_for_ever);
    return gif;
}

/* Lists the changed pixels' colours, and returns how many they are. */
static int find_changes(GifWriter *gif, GifFrame frame, GifArea *area)
{
    int count = 0;
    *area = (GifArea){.left = gif->width, .top = gif->height};
    for (int y = 0; y < gif->height; y++) {
        const uint32_t *const row = frame.pixels + y * frame.stride;
        const Rgb *const stored = gif->stored + y * gif->width;
        for (int x = 0, width = gif->width; x < width; x++) {
            if ((row[x] & COLOUR_BITS) != stored[x]) {
                gif->changed[count++] = row[x] & COLOUR_BITS;
                *area = (GifArea){min_int(area->left, x), min_int(area->top, y),
                                  max_int(area->right, x + 1), y + 1};
            }
        }
    }
    return count;
}

/* The first frame has one palette for the whole picture, which would leave bands in a sky. A fine
 * pattern of slightly lighter and darker pixels hides their edges. A colour that the palette has,
 * such as a panel's, stays flat. */
static int dithered_index(const GifPalette *palette, Rgb colour, int x, int y)
{
    static const int8_t offsets[4][4] = {
        {-4, 0, -3, 1}, {2, -2, 3, -1}, {-2, 2, -3, 1}, {4, 0, 3, -1}};
    const int index = palette_index(palette, colour);
    Rgb moved = 0;
    int error = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int value = channel_of(colour, shift);
        error += abs(value - channel_of(palette->colours[index], shift));
        moved |= (Rgb)clamp_int(value + offsets[y % 4][x % 4], 0, 255) << shift;
    }
    return error <= 1 ? index : palette_index(palette, moved);
}

static void index_changes(GifWriter *gif, GifFrame frame, GifArea area)
{
    uint8_t *index = gif->indices;
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *const row = frame.pixels + y * frame.stride;
        Rgb *const stored = gif->stored + y * gif->width;
        for (int x = area.left; x < area.right; x++, index++) {
            const Rgb colour = row[x] & COLOUR_BITS;
            if (colour == stored[x])
                *index = UNCHANGED;
            else if (gif->frames == 0)
                *index = (uint8_t)(1 + dithered_index(&gif->palette, colour, x, y));
            else
                *index = (uint8_t)(1 + palette_index(&gif->palette, colour));
            stored[x] = colour;
        }
    }
}

static void put_palette(GifWriter *gif)
{
    enum { HAS_OWN_PALETTE = 0x80 };
    int bits = 1;
    while (1 << bits <= gif->palette.count)
        bits++;
    put_byte(gif, HAS_OWN_PALETTE | (bits - 1));
    for (int i = 0; i < 1 << bits; i++) {
        const Rgb colour = i > 0 && i <= gif->palette.count ? gif->palette.colours[i - 1] : 0;
        for (int shift = 16; shift >= 0; shift -= 8)
            put_byte(gif, channel_of(colour, shift));
    }
}

static void put_frame(GifWriter *gif, GifArea area)
{
    enum { STAYS_UNDER_THE_NEXT = 1 << 2, HAS_TRANSPARENCY = 1 };
    const int width = area.right - area.left, height = area.bottom - area.top;
    if (!make_room(gif, MOST_HEADER_BYTES + lzw_most_bytes(width * height)))
        return;
    put_bytes(gif, "\x21\xF9\x04", 3);
    put_byte(gif, STAYS_UNDER_THE_NEXT | (gif->frames > 0 ? HAS_TRANSPARENCY : 0));
    put_number(gif, GIF_FRAME_MS / 10);
    put_byte(gif, UNCHANGED);
    put_bytes(gif, "\0,", 2);
    put_number(gif, area.left);
    put_number(gif, area.top);
    put_number(gif, width);
    put_number(gif, height);
    put_palette(gif);
    const uint8_t *const end =
        lzw_write(gif->file.data + gif->file.size, gif->indices, width * height, &gif->table);
    gif->file.size = (size_t)(end - gif->file.data);
}

void gif_add_frame(GifWriter *gif, Image source, int left, int top)
{
    const GifFrame frame = {source.pixels + top * source.width + left, source.width};
    GifArea area;
    const int changes = gif->file.size <= gif->allowance ? find_changes(gif, frame, &area) : 0;
    if (changes > 0) {
        palette_choose(&gif->palette, gif->changed, changes);
        index_changes(gif, frame, area);
    } else {
        area = (GifArea){0, 0, 1, 1};
        gif->palette.count = 0;
        gif->indices[0] = UNCHANGED;
    }
    put_frame(gif, area);
    gif->frames++;
    gif->allowance += BYTES_A_FRAME;
}

Bytes gif_close(GifWriter *gif)
{
    if (!gif)
        return (Bytes){0};
    Bytes file = {0};
    if (make_room(gif, 1)) {
        put_byte(gif, ';');
        file = gif->file;
    } else {
        free(gif->file.data);
    }
    free(gif->stored);
    free(gif->changed);
    free(gif->indices);
    free(gif);
    return file;
}
