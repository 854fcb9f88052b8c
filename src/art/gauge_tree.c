/* The fir of Fever's gauge. It is plain and dark, so that its lamps stand out. */
#include "shaders.h"

enum { TIERS = 3, NEEDLES = 0x1F7A4C, PLAIN_NEEDLES = 0x39404E, TRUNK = 0x7A4A26 };

Colour shade_gauge_tree(const ShaderInput *in)
{
    const Colour base = opaque(in->high_contrast ? 0 : in->plain ? PLAIN_NEEDLES : NEEDLES);
    Colour ink = CLEAR;
    for (int i = 0; i < TIERS; i++) {
        const float tier = (float)i, hem = -0.2f + 0.47f * tier;
        const float distance =
            trapezium(in->at, hem - 0.62f, 0.2f * tier, hem, 0.42f + 0.235f * tier) - 0.08f;
        const Colour surface = lit(base, 1.1f * (in->at.y - hem));
        ink = over(ink, outlined(in, distance, surface, base));
    }
    const float trunk = rounded_box(in->at, (Point){0, 0.86f}, 0.16f, 0.12f, 0.04f);
    return over(ink, fade(in->high_contrast ? WHITE : opaque(TRUNK), coverage(in, trunk)));
}
