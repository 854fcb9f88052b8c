/* Paints the picture at the side of the installer's first and last pages, as a BMP file. */
#include "otoshimono/art.h"

#include <stdio.h>

/* Twice what Modern UI shows at 96 DPI, so that it is sharp at 200%. */
enum { WIDTH = 328, HEIGHT = 628, HEADER_BYTES = 54, INFO_BYTES = 40 };
_Static_assert(WIDTH * 3 % 4 == 0, "rows are written without padding");

static uint32_t picture[HEIGHT][WIDTH];

static uint32_t over(uint32_t above, uint32_t below)
{
    const uint32_t clear = 255 - (above >> 24);
    for (int shift = 0; shift < 24; shift += 8)
        above += (below >> shift & 255) * clear / 255 << shift;
    return above;
}

static void place(SpriteKind kind, int variant, int left, int top, int size)
{
    static uint32_t sprite[WIDTH * WIDTH];
    art_draw_sprite((Image){sprite, size, size}, (Sprite){.kind = kind, .variant = variant},
                    LOOK_NIGHT);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            picture[top + y][left + x] = over(sprite[y * size + x], picture[top + y][left + x]);
}

static void put(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fputc((int)(value >> 8 * i & 255), file);
}

static bool write_bitmap(const char *path)
{
    enum { BYTES = HEADER_BYTES + WIDTH * HEIGHT * 3, ONE_PLANE_24_BITS = 1 | 24 << 16 };
    static const uint32_t header[(HEADER_BYTES - 2) / 4] = {
        BYTES, 0, HEADER_BYTES, INFO_BYTES, WIDTH, HEIGHT, ONE_PLANE_24_BITS};
    FILE *const file = fopen(path, "wb");
    if (!file)
        return false;
    fputs("BM", file);
    for (int i = 0; i < COUNT_OF(header); i++)
        put(file, header[i], 4);
    for (int y = HEIGHT - 1; y >= 0; y--)
        for (int x = 0; x < WIDTH; x++)
            put(file, picture[y][x], 3);
    const bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

int main(int argc, char **argv)
{
    art_draw_backdrop(
        (Image){picture[0], WIDTH, HEIGHT}, LOOK_NIGHT,
        (Backdrop){.lit_houses = VILLAGE_HOUSES, .baubles = TREE_BAUBLES, .has_tree_star = true});
    place(SPRITE_MOON, 0, 0, 0, 200);
    place(SPRITE_ORNAMENT, 3, 204, 120, 84);
    place(SPRITE_ORNAMENT, 0, 122, 214, 84);
    place(SPRITE_ORNAMENT, 1, 32, 290, 84);
    place(SPRITE_ORNAMENT, 6, 196, 322, 84);
    if (argc == 2 && write_bitmap(argv[1]))
        return 0;
    fputs("usage: picture FILE.bmp, in a folder that can be written\n", stderr);
    return 1;
}
