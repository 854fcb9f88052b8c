/* The pictures that are drawn as SVG files under res/, which the build packs into resources. */
#pragma once

#include "otoshimono/art.h"
#include "otoshimono/cast.h"

typedef enum { PROP_NONE, PROP_PRESENT, PROP_SLEIGH, PROP_SCARF, PROP_LETTER, PROP_COUNT } Prop;

/* A character, a prop, or a character with a prop over it. All are square but the sleigh, which is
 * twice as wide as high. */
typedef struct {
    CastId who;
    Mood mood;
    Prop prop;
    bool faces_left;
} Picture;

/* Different for every picture, and 0 for none. */
static inline int picture_code(Picture picture)
{
    return (int)(((picture.who * MOOD_COUNT + picture.mood) * PROP_COUNT + picture.prop) * 2 +
                 picture.faces_left);
}

/* Into an image that is clear, at any size. */
void picture_draw(Image image, Picture picture);
