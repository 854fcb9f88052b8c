/* Where sparks start, and how they fly. */
#include "win32/view/effect_triggers.h"

#include "win32/paint/chain_painter.h"
#include "win32/paint/motion.h"

static void add(Effects *effects, Spark spark, float turns, float reach)
{
    spark.dx = reach * swaying(turns);
    spark.dy = reach * swaying(turns + 0.25F);
    spark.born = effects->now;
    effects->sparks[effects->next_spark] = spark;
    effects->next_spark = (effects->next_spark + 1) % COUNT_OF(effects->sparks);
}

void sparks_of_block(Effects *effects, CellPoint at, Rgb colour, int count, int feat)
{
    for (int i = 0; i < count; i++) {
        const bool is_shard = effects->next_spark % 2;
        const Spark spark = {at, .sprite = {is_shard ? SPRITE_DISC : SPRITE_SPARK, .tint = colour},
                             .size = is_shard   ? 6
                                     : feat < 4 ? 13
                                                : 18,
                             .life = 420 + 25 * feat, .is_extra = is_shard};
        const float turns = random_share(&effects->random);
        add(effects, spark, turns,
            (float)(24 + 6 * feat) * (0.4F + 0.6F * random_share(&effects->random)));
    }
}

static void add_ring(Effects *effects, Spark spark, int count, int reach)
{
    for (int i = 0; i < count; i++) {
        spark.is_extra = i % 2;
        add(effects, spark, (float)i / (float)count, (float)reach);
    }
}

void sparks_of_feat(Effects *effects, CellPoint at, int feat)
{
    const Rgb colour = feat_colour(feat);
    if (feat >= 3)
        add_ring(effects,
                 (Spark){at, .sprite = {SPRITE_SPARK, .tint = colour}, .size = 18, .life = 520},
                 6 + 2 * feat, 22 + 9 * feat);
    if (feat >= 6)
        add_ring(effects,
                 (Spark){at, .sprite = {SPRITE_STAR, .tint = colour_between(colour, 0xFFFFFF, 40)},
                         .size = 14, .life = 760},
                 2 * feat - 4, 20 + 16 * feat);
}

void sparks_of_dust(Effects *effects, CellPoint at)
{
    const Spark puff = {
        {at.x, at.y - 0.45F}, .sprite = {SPRITE_DISC, .tint = 0xDCE8FF}, .size = 4, .life = 300};
    for (int way = -1; way <= 1; way += 2)
        add(effects, puff, (float)way * (0.12F + 0.1F * random_share(&effects->random)), 24);
}

void sparks_of_swept_field(Effects *effects, const Field *field)
{
    for (int y = 0; y < FIELD_VISIBLE_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            if (field->cells[y][x] == CELL_EMPTY)
                continue;
            const Spark block = {{(float)x, (float)y},
                                 .sprite = chain_sprite(field->cells[y][x]),
                                 .size = 200 / FIELD_WIDTH,
                                 .life = 420};
            add(effects, block, ((float)x - 3 + random_share(&effects->random)) / 14,
                50 + 40 * random_share(&effects->random));
        }
    }
}
