/* What stands in the village. The street and the map are both built from these. */
#pragma once

#include "local_frame.h"

enum { LAMPLIGHT = 0xFFD474, LAMP_GLOW = 0xFFA648, TIMBER = 0x2A2038, FESTIVE_RED = 0xE03448 };
enum { NIGHT_SHADE = 0x141C48, NORTH_WIND_PAINT = 0x9C6848 };

/* village_colours.c */
Rgb snow_colour(const LocalFrame *frame);
Rgb shaded_snow_colour(const LocalFrame *frame);
Rgb ice_colour(const LocalFrame *frame);
Rgb wall_colour(const LocalFrame *frame, Rgb paint, bool is_lit);
Rgb festive_colour(int index);

/* buildings.c. A house is 2.6 units wide and 1.9 high, and a hut is its gable end alone. */
void draw_hut(const LocalFrame *frame, Rgb paint, bool is_lit);
void draw_house(const LocalFrame *frame, Rgb paint, bool is_lit);
void draw_church(const LocalFrame *frame);

enum { HOUSE_LANDMARKS = 2, CHURCH_WINDOWS = 5 };
Spot house_window(const LocalFrame *frame, int index);
Spot church_window(const LocalFrame *frame, int index);
Spot church_clock(const LocalFrame *frame);

/* outdoors.c */
void draw_shadow(const LocalFrame *frame, float x, float y, float half_width);
void draw_mound(const LocalFrame *frame, float x, float y, float half_width, float height);
void draw_snowman(const LocalFrame *frame);
void draw_lamp_post(const LocalFrame *frame);
/* Its frame is on a ledge near the top, where a hut has room. It goes 6 units down. */
void draw_mountain(const LocalFrame *frame);

/* animals.c */
typedef enum {
    ANIMAL_MOUSE,
    ANIMAL_BEAR,
    ANIMAL_OWL,
    ANIMAL_PENGUIN,
    ANIMAL_SQUIRREL,
    ANIMAL_FOX
} Animal;
void draw_animal(const LocalFrame *frame, Animal animal, float x, float y, float height);

/* christmas_tree.c. The tree is one unit high. */
void draw_christmas_tree(const LocalFrame *frame, Backdrop backdrop);
Point tree_bulb(int index); /* from the top down */

/* map_places.c. The frame is at the foot of the house, with the rest of the place to its left. */
void draw_place(const LocalFrame *frame, int house, Backdrop backdrop);
