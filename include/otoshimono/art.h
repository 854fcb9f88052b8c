/* art: every picture in the game, painted from formulas so that it is sharp at any size.
 *
 * The caller owns the pixels. Nothing here allocates or keeps state, and the same arguments always
 * give the same picture. Paint a sprite once for each size, keep it, and blend it onto the screen:
 *
 *     uint32_t pixels[56 * 56];
 *     art_draw_sprite((Image){pixels, 56, 56}, (Sprite){.kind = SPRITE_SNOWBALL}, LOOK_NIGHT);
 */
#pragma once

#include "otoshimono/common.h"

/* Top-down rows of premultiplied 0xAARRGGBB, with no padding between them. */
typedef struct {
    uint32_t *pixels;
    int width, height;
} Image;

/* 0xRRGGBB */
typedef uint32_t Rgb;

/* High contrast has flat, bright, outlined blocks on a plain black backdrop. */
typedef enum { LOOK_NIGHT, LOOK_PLAIN, LOOK_HIGH_CONTRAST } Look;

typedef enum {
    /* Variants 0-7: red bauble, green fir, blue drop, yellow star, purple gift, cyan diamond,
     * orange bell, white heart. Shape alone is enough to tell them apart. */
    SPRITE_ORNAMENT,
    /* The ribbon under two joined ornaments, with their variant. Make it one cell long, centre to
     * centre, and half a cell thick. It lies along the longer side of the image. */
    SPRITE_LINK,
    /* The plain disturb block. */
    SPRITE_SNOWBALL,
    /* The hard disturb block. Variants: 0 whole, 1 cracked, 2 breaking away from its snowball. */
    SPRITE_ICE,
    /* One cell of a tetromino. Variants 0-7: I, J, L, O, S, T, Z, garbage. */
    SPRITE_TILE,
    /* Where a tile will land, with that tile's variant. */
    SPRITE_GHOST,
    /* The mark on the fatal cell. Tinted. */
    SPRITE_CROSS,
    /* A round light that fades to nothing at the edge. Tinted. */
    SPRITE_GLOW,
    /* A four-pointed sparkle. Tinted. */
    SPRITE_SPARK,
    /* A flat circle that touches all four edges. Tinted. */
    SPRITE_DISC,
    /* The outline of that circle, a tenth of the size thick. Tinted. */
    SPRITE_RING,
    /* A rounded arrowhead. Tinted. Variants: 0 points left, 1 right. */
    SPRITE_ARROW,
    /* Falling snow. Variants: 0 a soft dot for 3-12 pixels, 1 a crystal for 12-40 pixels. */
    SPRITE_FLAKE,
    /* The moon, in a halo that fades to nothing at the edge. */
    SPRITE_MOON,
    /* Settled snow and icicles for the top edge of a panel. Between its rounded ends it is solid
     * from a quarter to half of its height. A wider image has more lumps, not longer ones. */
    SPRITE_SNOW_CAP,
    /* A letter of the title, with a margin of a seventh on each side. The variant is a Letter. */
    SPRITE_LETTER,
    /* An ornament, by its variant, turned clockwise by as many degrees as the tint says. */
    SPRITE_TUMBLING_ORNAMENT,
    /* The glass of a snow globe, with snow in its lowest quarter. Its sky is tinted. */
    SPRITE_GLOBE,
    /* What stands in a globe. The variant is a Figure, and a snowman's hat and scarf are tinted. */
    SPRITE_FIGURE,
} SpriteKind;

/* Those of "Otoshimono", and of 聖夜の落とし物. */
typedef enum {
    LETTER_CAPITAL_O,
    LETTER_O,
    LETTER_T,
    LETTER_S,
    LETTER_H,
    LETTER_DOTLESS_I,
    LETTER_M,
    LETTER_N,
    LETTER_SEI,
    LETTER_YA,
    LETTER_NO,
    LETTER_O_OF_OTOSHI,
    LETTER_TO,
    LETTER_SHI,
    LETTER_MONO,
    LETTER_COUNT
} Letter;

typedef enum { FIGURE_SNOWMAN, FIGURE_ROBOT, FIGURE_JIGSAW } Figure;

/* A kind ignores the fields that its comment does not mention. Colour variants wrap round. */
typedef struct {
    SpriteKind kind;
    int variant;
    Rgb tint;
} Sprite;

/* Writes every pixel, at any size. All kinds but the link and the snow cap stretch to fit. */
void art_draw_sprite(Image image, Sprite sprite, Look look);

/* Writes every pixel, opaque, at any size: a village under the stars, with the middle third of the
 * width and the upper two thirds of the height left quiet. As dawn_percent goes from 0 to 100 the
 * sky warms and the sun rises on the right. */
void art_draw_backdrop(Image image, Look look, int dawn_percent);

/* The main colour of a variant, for the particles and text that go with it. */
Rgb art_ornament_colour(int variant);
Rgb art_tile_colour(int variant);
