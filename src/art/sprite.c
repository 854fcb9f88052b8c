/* Draws a sprite by calling its shader for every pixel of an image. */
#include "shaders.h"

#include <emmintrin.h>

static Shader *const shaders[] = {
    [SPRITE_ORNAMENT] = shade_ornament,
    [SPRITE_BODY] = shade_body,
    [SPRITE_SNOWBALL] = shade_snowball,
    [SPRITE_ICE] = shade_ice,
    [SPRITE_TILE] = shade_tile,
    [SPRITE_GHOST] = shade_ghost,
    [SPRITE_BEAM] = shade_beam,
    [SPRITE_STAR] = shade_star,
    [SPRITE_DIGIT] = shade_digit,
    [SPRITE_WEATHER] = shade_weather,
    [SPRITE_THROWN] = shade_thrown,
    [SPRITE_WARNING] = shade_warning,
    [SPRITE_CLOCK_HANDS] = shade_clock_hands,
    [SPRITE_CROSS] = shade_cross,
    [SPRITE_GLOW] = shade_glow,
    [SPRITE_SPARK] = shade_spark,
    [SPRITE_DISC] = shade_disc,
    [SPRITE_CORNER] = shade_corner,
    [SPRITE_RING] = shade_ring,
    [SPRITE_STROKE] = shade_stroke,
    [SPRITE_FLAKE] = shade_flake,
    [SPRITE_MOON] = shade_moon,
    [SPRITE_SNOW_CAP] = shade_snow_cap,
    [SPRITE_ARROW] = shade_arrow,
    [SPRITE_PLAY] = shade_play,
    [SPRITE_LETTER] = shade_letter,
    [SPRITE_TUMBLING_ORNAMENT] = shade_tumbling_ornament,
    [SPRITE_GLOBE] = shade_globe,
    [SPRITE_FIGURE] = shade_figure,
    [SPRITE_GAUGE_TREE] = shade_gauge_tree,
};

/* No channel may be more than the alpha, or GDI's blend would overflow. */
static uint32_t pack(Colour c)
{
    const __m128 alpha = _mm_set1_ps(saturate(c.alpha));
    const __m128 shares = _mm_min_ps(_mm_setr_ps(c.blue, c.green, c.red, c.alpha), alpha);
    const __m128i channels = _mm_cvtps_epi32(_mm_mul_ps(shares, _mm_set1_ps(255)));
    const __m128i narrow = _mm_packs_epi32(channels, channels);
    return (uint32_t)_mm_cvtsi128_si32(_mm_packus_epi16(narrow, narrow));
}

void art_draw_sprite(Image image, Sprite sprite, Look look)
{
    const float width = (float)image.width, height = (float)image.height;
    ShaderInput in = {.pixel = 2 / lesser(width, height),
                      .aspect = width / height,
                      .sprite = sprite,
                      .high_contrast = look == LOOK_HIGH_CONTRAST,
                      .plain = look == LOOK_PLAIN};
    uint32_t *pixel = image.pixels;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            in.at = (Point){(float)(2 * x + 1) / width - 1, (float)(2 * y + 1) / height - 1};
            *pixel++ = pack(shaders[sprite.kind](&in));
        }
    }
}
