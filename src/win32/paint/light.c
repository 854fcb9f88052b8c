#include "win32/paint/light.h"

#include <emmintrin.h>

enum { PIXELS_AT_ONCE = 4 };

bool is_light(SpriteKind kind)
{
    return kind == SPRITE_GLOW || kind == SPRITE_SPARK || kind == SPRITE_BEAM ||
           kind == SPRITE_MOON || kind == SPRITE_FLAKE;
}

/* Each channel goes a share of its way to 255, so lights that overlap never burn out. */
static __m128i brightened(__m128i pixels, __m128i light, __m128i strength)
{
    const __m128i none = _mm_setzero_si128(), room = _mm_xor_si128(pixels, _mm_set1_epi8(-1));
    const __m128i low =
        _mm_mullo_epi16(_mm_unpacklo_epi8(room, none), _mm_unpacklo_epi8(light, none));
    const __m128i high =
        _mm_mullo_epi16(_mm_unpackhi_epi8(room, none), _mm_unpackhi_epi8(light, none));
    return _mm_add_epi8(
        pixels, _mm_packus_epi16(_mm_mulhi_epu16(low, strength), _mm_mulhi_epu16(high, strength)));
}

static void shine_on_row(uint32_t *row, const uint32_t *light, int width, __m128i strength)
{
    int x = 0;
    for (; x + PIXELS_AT_ONCE <= width; x += PIXELS_AT_ONCE)
        _mm_storeu_si128((__m128i *)&row[x],
                         brightened(_mm_loadu_si128((const __m128i *)&row[x]),
                                    _mm_loadu_si128((const __m128i *)&light[x]), strength));
    for (; x < width; x++)
        row[x] = (uint32_t)_mm_cvtsi128_si32(
            brightened(_mm_cvtsi32_si128((int)row[x]), _mm_cvtsi32_si128((int)light[x]), strength));
}

void light_shine(Image image, RECT part, Image light, POINT corner, int strength)
{
    for (ptrdiff_t y = part.top; y < part.bottom; y++)
        shine_on_row(&image.pixels[y * image.width + part.left],
                     &light.pixels[(y - corner.y) * light.width + part.left - corner.x],
                     part.right - part.left, _mm_set1_epi16((short)strength));
}
