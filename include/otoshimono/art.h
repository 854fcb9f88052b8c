/* art: every picture in the game, painted from formulas so that it is sharp at any size.
 *
 * The caller owns the pixels. Nothing here allocates or keeps state, and the same arguments always
 * give the same picture. Paint a sprite once for each size, keep it, and blend it onto the screen:
 *
 *     uint32_t pixels[56 * 56];
 *     art_draw_sprite((Image){pixels, 56, 56}, (Sprite){.kind = SPRITE_SNOWBALL},
 * LOOK_NIGHT); */
#pragma once

#include "otoshimono/common.h"

/* Top-down rows of premultiplied 0xAARRGGBB, with no padding between them. */
typedef struct {
    uint32_t *pixels;
    int width, height;
} Image;

/* 0xRRGGBB */
typedef uint32_t Rgb;

/* Night is the Christmas look. Plain has round blobs and flat tiles. High contrast has flat,
 * bright, outlined blocks on black. */
typedef enum { LOOK_NIGHT, LOOK_PLAIN, LOOK_HIGH_CONTRAST } Look;

typedef enum {
    /* Variants 0-7: red bauble, green fir, blue drop, yellow star, purple gift, cyan diamond,
     * orange bell, white heart. Shape alone is enough to tell them apart. In the Plain look they
     * are all round, and can be marked. */
    SPRITE_ORNAMENT,
    /* One cell of the body that lies under joined ornaments, with their variant and its joins. */
    SPRITE_BODY,
    /* The plain disturb block. */
    SPRITE_SNOWBALL,
    /* The hard disturb block. Variants: 0 whole, 1 cracked, 2 breaking away from its snowball. */
    SPRITE_ICE,
    /* One cell of a tetromino. Variants 0-7: I, J, L, O, S, T, Z, garbage. It can be marked. */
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
    /* A quarter of that circle. Tinted. Variants 0-3: top left, top right, bottom left, bottom
     * right. */
    SPRITE_CORNER,
    /* The outline of that circle, a tenth of the size thick. Tinted. */
    SPRITE_RING,
    /* A line with round ends, from the top left corner down, or with JOIN_UP_RIGHT from the bottom
     * left up. The variant is its thickness in pixels. Tinted. */
    SPRITE_STROKE,
    /* A rounded arrowhead. Tinted. Variants: 0 points left, 1 right, 2 down. */
    SPRITE_ARROW,
    /* A solid triangle that points right. Tinted. */
    SPRITE_PLAY,
    /* Falling snow. Variants: 0 a soft dot for 3-12 pixels, 1 a crystal for 12-40 pixels. */
    SPRITE_FLAKE,
    /* The moon, in a halo that fades to nothing at the edge. */
    SPRITE_MOON,
    /* A light that is strongest near the bottom, and fades upwards and to the sides. Tinted. */
    SPRITE_BEAM,
    /* A five-pointed star. Tinted. */
    SPRITE_STAR,
    /* A numeral, which is the variant, in an image DIGIT_WIDTH_PERCENT as wide as high. Tinted. */
    SPRITE_DIGIT,
    /* Garbage on its way, from least to most. Variants 0-4: a flake, a small cloud, a snow cloud, a
     * thundercloud and a whirlwind. */
    SPRITE_WEATHER,
    /* A snowball in flight. It has no face. */
    SPRITE_THROWN,
    /* A triangle with an exclamation mark. Tinted. */
    SPRITE_WARNING,
    /* The hands of a clock. The variant is the time, in minutes after twelve. Tinted. */
    SPRITE_CLOCK_HANDS,
    /* Settled snow and icicles for the top edge of a panel. Between its rounded ends it is solid
     * from a quarter to half of its height. A wider image has more lumps, not longer ones. */
    SPRITE_SNOW_CAP,
    /* A letter of the title, with a margin of a seventh on each side. The variant is a Letter. It
     * is gold, unless it is tinted. */
    SPRITE_LETTER,
    /* An ornament, by its variant, turned clockwise by as many degrees as the tint says. */
    SPRITE_TUMBLING_ORNAMENT,
    /* The glass of a snow globe, with snow in its lowest quarter. Its sky is tinted. */
    SPRITE_GLOBE,
    /* What stands in a globe. The variant is a Figure, and a snowman's hat and scarf are tinted. */
    SPRITE_FIGURE,
    /* A plain, dark fir, for Fever's lamps to hang on. */
    SPRITE_GAUGE_TREE,
} SpriteKind;

enum { DIGIT_WIDTH_PERCENT = 72 };

/* The neighbours that a cell is joined to. A corner counts only when both of its sides do. */
enum {
    JOIN_LEFT = 1,
    JOIN_RIGHT = 2,
    JOIN_UP = 4,
    JOIN_DOWN = 8,
    JOIN_UP_LEFT = 16,
    JOIN_UP_RIGHT = 32,
    JOIN_DOWN_LEFT = 64,
    JOIN_DOWN_RIGHT = 128,
};

/* The letters of "Otoshimono", of 聖夜の落とし物, and of "FEVER". */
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
    LETTER_CAPITAL_F,
    LETTER_CAPITAL_E,
    LETTER_CAPITAL_V,
    LETTER_CAPITAL_R,
    LETTER_COUNT
} Letter;

typedef enum { FIGURE_SNOWMAN, FIGURE_ROBOT, FIGURE_JIGSAW } Figure;

/* A kind ignores the fields that its comment does not mention. Colour variants wrap round. */
typedef struct {
    SpriteKind kind;
    int variant;
    Rgb tint;
    uint8_t joins;
    bool is_marked; /* with a sign of its variant, as it always is in high contrast */
} Sprite;

/* Writes every pixel, at any size. All kinds but the snow cap stretch to fit. */
void art_draw_sprite(Image image, Sprite sprite, Look look);

enum { VILLAGE_HOUSES = 12, TREE_BAUBLES = 36, SUNRISE_BEGINS_PERCENT = 35 };

typedef enum {
    /* It has little in the middle third of the width and the upper two thirds, where games are
     * drawn. */
    VIEW_STREET,
    VIEW_MAP,   /* the road past every house, from above */
    VIEW_PLACE, /* a close-up of the first house that is not yet lit */
} VillageView;

typedef struct {
    VillageView view;
    /* 0 at night. Towards -100 the sunset glows on the left. Towards 100 the dawn comes on the
     * right, and from SUNRISE_BEGINS_PERCENT the sun rises there. */
    int twilight_percent;
    int lit_houses; /* how many are lit, from the first, up to VILLAGE_HOUSES */
    int baubles;    /* on the Christmas tree, up to TREE_BAUBLES */
    bool has_tree_star;
} Backdrop;

/* Writes every pixel, opaque, at any size. Only the Christmas look has a village. */
void art_draw_backdrop(Image image, Look look, Backdrop backdrop);

/* A round place on the backdrop, in pixels. */
typedef struct {
    int x, y, radius;
} Spot;

enum { VILLAGE_WINDOWS = 27, TREE_BULBS = 20 };

/* Where things are in the street, so that they can be lit up. Some may lie outside the image. */
typedef struct {
    Spot windows[VILLAGE_WINDOWS], bulbs[TREE_BULBS], tree_star;
    Spot clock; /* on the church. It has no hands. */
} Landmarks;

Landmarks art_landmarks(int width, int height);

/* On the map, for a house from 0 to VILLAGE_HOUSES - 1: where its marker stands on the road, and
 * the house itself. The map lies on a stage of 640 by 480, as large as fits, in the middle. */
Spot art_map_place(int width, int height, int house);
Spot art_map_house(int width, int height, int house);

/* The main colour of a variant, for the particles and text that go with it. */
Rgb art_ornament_colour(int variant);
Rgb art_tile_colour(int variant);
