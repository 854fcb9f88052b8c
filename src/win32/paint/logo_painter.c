#include "win32/paint/logo_painter.h"

#include "win32/paint/widgets.h"

#include <math.h>

/* A square sprite, by its middle. A list of them ends with one that has no size. */
typedef struct {
    int16_t variant, x, y, size;
    int16_t degrees; /* of an ornament */
} LogoPart;

enum { BAUBLE, FIR, DROP, STAR, GIFT, DIAMOND, BELL };

/* clang-format off */
static const LogoPart english[] = {
    {LETTER_CAPITAL_O, 125, 59, 100, 0}, {LETTER_T, 177, 58, 92, 0}, {LETTER_O, 217, 55, 92, 0},
    {LETTER_S, 259, 53, 92, 0}, {LETTER_H, 301, 52, 92, 0}, {LETTER_DOTLESS_I, 337, 52, 92, 0},
    {LETTER_M, 382, 53, 92, 0}, {LETTER_O, 442, 55, 92, 0}, {LETTER_N, 490, 57, 92, 0},
    {LETTER_O, 537, 63, 92, 0}, {0}};
static const LogoPart english_ornaments[] = {
    {STAR, 338, 25, 38, 12}, {BAUBLE, 64, 38, 42, 335}, {GIFT, 60, 82, 32, 20},
    {BELL, 534, 28, 34, 28}, {FIR, 582, 32, 30, 342}, {DROP, 232, 22, 22, 340}, {0}};
static const LogoPart japanese[] = {
    {LETTER_SEI, 133, 57, 98, 0}, {LETTER_YA, 213, 55, 98, 0}, {LETTER_NO, 278, 67, 66, 0},
    {LETTER_O_OF_OTOSHI, 342, 55, 98, 0}, {LETTER_TO, 402, 58, 74, 0},
    {LETTER_SHI, 445, 68, 74, 0}, {LETTER_MONO, 510, 57, 98, 0}, {0}};
static const LogoPart japanese_ornaments[] = {
    {STAR, 278, 26, 36, 12}, {BAUBLE, 68, 38, 42, 335}, {GIFT, 66, 82, 32, 20},
    {BELL, 452, 26, 30, 28}, {FIR, 578, 32, 32, 18}, {0}};
/* clang-format on */

static RECT place_of(const Canvas *canvas, const LogoPart *part)
{
    return stage_rect(canvas, part->x - part->size / 2, part->y - part->size / 2, part->size,
                      part->size);
}

void paint_logo(Canvas *canvas, int64_t time_ms)
{
    const bool is_japanese = language_is_japanese();
    for (const LogoPart *part = is_japanese ? japanese : english; part->size; part++)
        canvas_sprite(canvas, place_of(canvas, part),
                      (Sprite){SPRITE_LETTER, .variant = part->variant}, OPAQUE_ALPHA);
    for (const LogoPart *part = is_japanese ? japanese_ornaments : english_ornaments; part->size;
         part++) {
        const int sway = (int)lround(stage_px(canvas, 3) * sin((double)time_ms / 700 + part->x));
        canvas_sprite(canvas, rect_moved(place_of(canvas, part), 0, sway),
                      (Sprite){SPRITE_TUMBLING_ORNAMENT, part->variant, .tint = (Rgb)part->degrees},
                      OPAQUE_ALPHA);
    }
}
