/* Files from the GIF writer, read back by a plain reader that shares no code with it. */
#include "otoshimono/gif.h"
#include "otoshimono/random.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 160, HEIGHT = 120, PIXELS = WIDTH * HEIGHT, CODES = 4096 };

typedef struct {
    const uint8_t *at;
    int block_left, bits, bit_count;
    Rgb shown[PIXELS];
    int delay_ms, pixels_stored;
} GifReader;

static int take_number(GifReader *reader)
{
    reader->at += 2;
    return reader->at[-2] | reader->at[-1] << 8;
}

static void expect(GifReader *reader, const char *bytes, size_t count)
{
    CHECK(memcmp(reader->at, bytes, count) == 0);
    reader->at += count;
}

static int take_code(GifReader *reader, int width)
{
    for (; reader->bit_count < width; reader->bit_count += 8, reader->block_left--) {
        if (reader->block_left == 0)
            reader->block_left = *reader->at++;
        CHECK(reader->block_left > 0);
        reader->bits |= *reader->at++ << reader->bit_count;
    }
    const int code = reader->bits & ((1 << width) - 1);
    reader->bits >>= width;
    reader->bit_count -= width;
    return code;
}

/* Each string is kept as the place where it first stood among the letters. */
static int take_letters(GifReader *reader, uint8_t letters[PIXELS])
{
    static int starts[CODES], lengths[CODES];
    int count = 0, width = 9, next = 258, last_length = 0;
    expect(reader, "\x08", 1);
    reader->bits = reader->bit_count = 0;
    for (int code; (code = take_code(reader, width)) != 257;) {
        if (code == 256) {
            width = 9, next = 258, last_length = 0;
            continue;
        }
        if (last_length > 0 && next < CODES) {
            starts[next] = count - last_length;
            lengths[next++] = last_length + 1;
            width += next == 1 << width && width < 12;
        }
        CHECK(code < next);
        last_length = code < 256 ? 1 : lengths[code];
        CHECK(count + last_length <= PIXELS);
        for (int i = 0; i < last_length; i++)
            letters[count++] = code < 256 ? (uint8_t)code : letters[starts[code] + i];
    }
    CHECK_EQUAL(reader->block_left, 0);
    expect(reader, "", 1);
    return count;
}

static void take_frame(GifReader *reader)
{
    static uint8_t letters[PIXELS];
    expect(reader, "\x21\xF9\x04", 3);
    const int flags = *reader->at++;
    CHECK_EQUAL(flags >> 2, 1);
    reader->delay_ms = 10 * take_number(reader);
    const int transparent = flags & 1 ? *reader->at : -1;
    reader->at++;
    expect(reader, "\0,", 2);
    const int left = take_number(reader), top = take_number(reader);
    const int width = take_number(reader), height = take_number(reader);
    CHECK(left + width <= WIDTH && top + height <= HEIGHT && *reader->at >> 3 == 0x10);
    const int colours = 2 << (*reader->at++ & 7);
    const uint8_t *const palette = reader->at;
    reader->at += 3 * colours;
    reader->pixels_stored = take_letters(reader, letters);
    CHECK_EQUAL(reader->pixels_stored, width * height);
    for (int i = 0; i < width * height; i++) {
        CHECK(letters[i] < colours);
        const uint8_t *const rgb = palette + 3 * letters[i];
        if (letters[i] != transparent)
            reader->shown[(top + i / width) * WIDTH + left + i % width] =
                (Rgb)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }
}

static GifReader *open_reader(Bytes file)
{
    static GifReader reader;
    memset(&reader, 0, sizeof reader);
    reader.at = file.data;
    expect(&reader, "GIF89a", 6);
    CHECK_EQUAL(take_number(&reader), WIDTH);
    CHECK_EQUAL(take_number(&reader), HEIGHT);
    expect(&reader, "\x70\0\0\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0", 22);
    return &reader;
}

static void scribble(uint32_t pixels[PIXELS], Random *random)
{
    const int colours = 1 + random_below(random, 255), first = random_below(random, PIXELS);
    const int length = random_below(random, 2) ? random_below(random, 600) : PIXELS;
    for (int i = first; i < min_int(first + length, PIXELS); i++)
        pixels[i] = (uint32_t)random_below(random, colours) * 0x9E3779 & 0xFFFFFF;
}

TEST(a_gif_gives_back_every_frame_exactly_while_its_changes_have_few_colours)
{
    enum { FRAMES = 40 };
    static uint32_t frames[FRAMES][PIXELS];
    Random random = random_start(1, STREAM_DECORATION);
    GifWriter *const gif = gif_open(WIDTH, HEIGHT, FRAMES);
    for (int i = 0; i < FRAMES; i++) {
        if (i > 0) {
            memcpy(frames[i], frames[i - 1], sizeof *frames);
            scribble(frames[i], &random);
        }
        gif_add_frame(gif, (Image){frames[i], WIDTH, HEIGHT}, 0, 0);
    }
    const Bytes file = gif_close(gif);
    GifReader *const reader = open_reader(file);
    for (int i = 0; i < FRAMES; i++) {
        take_frame(reader);
        CHECK_EQUAL(reader->delay_ms, GIF_FRAME_MS);
        CHECK(memcmp(reader->shown, frames[i], sizeof *frames) == 0);
    }
    expect(reader, ";", 1);
    CHECK(reader->at == file.data + file.size);
    free(file.data);
}

TEST(a_gif_takes_its_part_of_a_gradient_closely_and_a_still_frame_stores_one_pixel)
{
    enum { MARGIN = 10, STRIDE = WIDTH + MARGIN, MOST_ERROR = 12 };
    static uint32_t pixels[HEIGHT + MARGIN][STRIDE];
    for (uint32_t y = 0; y < HEIGHT + MARGIN; y++)
        for (uint32_t x = 0; x < STRIDE; x++)
            pixels[y][x] = 0xFF000000 | x << 16 | y << 8 | (x + y) / 2;
    GifWriter *const gif = gif_open(WIDTH, HEIGHT, 2);
    for (int i = 0; i < 2; i++)
        gif_add_frame(gif, (Image){pixels[0], STRIDE, HEIGHT + MARGIN}, MARGIN, MARGIN);
    const Bytes file = gif_close(gif);
    GifReader *const reader = open_reader(file);
    take_frame(reader);
    take_frame(reader);
    CHECK_EQUAL(reader->pixels_stored, 1);
    for (int i = 0; i < PIXELS; i++)
        for (int shift = 0; shift < 24; shift += 8)
            CHECK(abs((uint8_t)(reader->shown[i] >> shift) -
                      (uint8_t)(pixels[MARGIN + i / WIDTH][MARGIN + i % WIDTH] >> shift)) <=
                  MOST_ERROR);
    free(file.data);
}

TEST(twenty_seconds_of_the_largest_noise_make_a_gif_under_8_mb)
{
    enum { SIDE = 1000, ROWS = GIF_MOST_PIXELS / SIDE, FRAMES = 20000 / GIF_FRAME_MS };
    static uint32_t noise[(ROWS + FRAMES) * SIDE];
    Random random = random_start(2, STREAM_DECORATION);
    for (int i = 0; i < COUNT_OF(noise); i++)
        noise[i] = random_next(&random) & 0xE0E0C0;
    GifWriter *const gif = gif_open(SIDE, ROWS, FRAMES);
    for (int i = 0; i < FRAMES; i++)
        gif_add_frame(gif, (Image){noise, SIDE, ROWS + FRAMES}, 0, i);
    const Bytes file = gif_close(gif);
    free(file.data);
    CHECK(file.size > 6000000 && file.size < 8000000);
}
