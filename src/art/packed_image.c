/* In flat shading, a pixel nearly always has the colour of a neighbour that came before it. So each
 * pixel is stored as answers to "is it this neighbour's colour?". An arithmetic coder stores the
 * answers, and spends very little on those that it has learnt to expect.
 *
 * Packing and unpacking ask the same questions in the same order, so one set of functions does
 * both. Each `code_` function is given a value and returns it: when unpacking, it ignores what it
 * is given and returns what it read. */
#include "otoshimono/packed_image.h"

enum {
    SIZE_BITS = 12,
    INDEX_BITS = 5,
    NEIGHBOURS = 4,
    PATTERNS = 64, /* the ways in which nearby pixels can be alike */
    SPAN_PX = 16,  /* a flat stretch of this many pixels takes one answer, for speed */
    MOST_ANSWERS = 1000,
};
_Static_assert(PACKED_MOST_COLOURS == 1 << INDEX_BITS, "an index names any colour");

/* How one question has been answered so far. */
typedef struct {
    uint16_t yeses, noes;
} AnswerCounts;

typedef struct {
    uint8_t *out;      /* NULL when unpacking */
    const uint8_t *in; /* NULL when packing */
    size_t at, end;
    /* Each answer narrows the range from `low` to `high`. The bytes spell a number inside it, of
     * which `read` holds the next four. */
    uint32_t low, high, read;

    uint32_t palette[PACKED_MOST_COLOURS];
    AnswerCounts span_is_flat, is_neighbour[NEIGHBOURS][PATTERNS];
    AnswerCounts index_bits[PACKED_MOST_COLOURS][PACKED_MOST_COLOURS];
} ImageCoder;

static void shift_byte(ImageCoder *coder)
{
    if (coder->at < coder->end && coder->out)
        coder->out[coder->at] = (uint8_t)(coder->low >> 24);
    coder->read =
        coder->read << 8 | (coder->at < coder->end && coder->in ? coder->in[coder->at] : 0);
    coder->at++;
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xFF;
}

static bool code_answer(ImageCoder *coder, AnswerCounts *counts, bool is_yes)
{
    /* Half an answer is added to each count, so that neither is ever ruled out. */
    const uint32_t chance_of_yes =
        ((2u * counts->yeses + 1) << 16) / (2u * (counts->yeses + counts->noes) + 2);
    const uint32_t last_yes =
        coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * chance_of_yes >> 16);
    if (coder->in)
        is_yes = coder->read <= last_yes;
    if (is_yes) {
        coder->high = last_yes;
        counts->yeses++;
    } else {
        coder->low = last_yes + 1;
        counts->noes++;
    }
    if (counts->yeses + counts->noes > MOST_ANSWERS)
        *counts = (AnswerCounts){counts->yeses / 2, counts->noes / 2};
    while (coder->low >> 24 == coder->high >> 24)
        shift_byte(coder);
    return is_yes;
}

static uint32_t code_number(ImageCoder *coder, int bits, uint32_t number)
{
    uint32_t result = 0;
    for (int bit = bits - 1; bit >= 0; bit--)
        result = result << 1 | code_answer(coder, &(AnswerCounts){0}, number >> bit & 1);
    return result;
}

/* A colour that is not in the palette gets the last index. */
static int palette_index(const ImageCoder *coder, uint32_t colour)
{
    int index = 0;
    while (index < PACKED_MOST_COLOURS - 1 && coder->palette[index] != colour)
        index++;
    return index;
}

/* For a pixel that is like no neighbour. The colour on its left tells which are likely. */
static uint32_t code_by_index(ImageCoder *coder, uint32_t left, uint32_t colour)
{
    AnswerCounts *const tree = coder->index_bits[palette_index(coder, left)];
    const int index = palette_index(coder, colour);
    int node = 1;
    for (int bit = INDEX_BITS - 1; bit >= 0; bit--)
        node = node << 1 | code_answer(coder, &tree[node], index >> bit & 1);
    return coder->palette[node - PACKED_MOST_COLOURS];
}

/* Pixels beyond the edges are transparent. */
static uint32_t pixel_at(Image image, int x, int y)
{
    return x >= 0 && x < image.width && y >= 0 ? image.pixels[y * image.width + x] : 0;
}

static uint32_t code_pixel(ImageCoder *coder, Image image, int x, int y)
{
    const uint32_t colour = pixel_at(image, x, y);
    const uint32_t left = pixel_at(image, x - 1, y), up = pixel_at(image, x, y - 1);
    const uint32_t up_left = pixel_at(image, x - 1, y - 1),
                   up_right = pixel_at(image, x + 1, y - 1);
    const int pattern = (left == up) | (up == up_left) << 1 | (up == up_right) << 2 |
                        (left == up_left) << 3 | (pixel_at(image, x - 2, y) == left) << 4 |
                        (pixel_at(image, x + 2, y - 1) == up_right) << 5;
    const uint32_t neighbours[NEIGHBOURS] = {left, up, up_right, up_left};
    for (int i = 0; i < NEIGHBOURS; i++) {
        bool was_asked = false;
        for (int earlier = 0; earlier < i; earlier++)
            was_asked |= neighbours[earlier] == neighbours[i];
        if (!was_asked &&
            code_answer(coder, &coder->is_neighbour[i][pattern], colour == neighbours[i]))
            return neighbours[i];
    }
    return code_by_index(coder, left, colour);
}

static bool is_all(const uint32_t *pixels, int count, uint32_t colour)
{
    uint32_t differences = 0;
    for (int i = 0; i < count; i++)
        differences |= pixels[i] ^ colour;
    return differences == 0;
}

static void code_span(ImageCoder *coder, Image image, int x, int y)
{
    uint32_t *const span = &image.pixels[y * image.width + x];
    const int count = min_int(SPAN_PX, image.width - x);
    const uint32_t left = pixel_at(image, x - 1, y);
    const bool may_be_flat = count == SPAN_PX && y > 0 && is_all(span - image.width, SPAN_PX, left);
    if (may_be_flat &&
        code_answer(coder, &coder->span_is_flat, coder->out && is_all(span, SPAN_PX, left))) {
        for (int i = 0; i < SPAN_PX; i++)
            span[i] = left;
        return;
    }
    for (int i = 0; i < count; i++)
        span[i] = code_pixel(coder, image, x + i, y);
}

static Image code_size(ImageCoder *coder, Image image)
{
    image.width = (int)code_number(coder, SIZE_BITS, (uint32_t)image.width);
    image.height = (int)code_number(coder, SIZE_BITS, (uint32_t)image.height);
    return image;
}

static void code_image(ImageCoder *coder, Image image)
{
    code_size(coder, image);
    for (int i = 0; i < PACKED_MOST_COLOURS; i++)
        coder->palette[i] = code_number(coder, 32, coder->palette[i]);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x += SPAN_PX)
            code_span(coder, image, x, y);
}

static bool gather_palette(ImageCoder *coder, Image image)
{
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        int index = 0;
        while (index < count && coder->palette[index] != image.pixels[i])
            index++;
        if (index == PACKED_MOST_COLOURS)
            return false;
        if (index == count)
            coder->palette[count++] = image.pixels[i];
    }
    return true;
}

static void shift_four_bytes(ImageCoder *coder)
{
    for (int i = 0; i < 4; i++)
        shift_byte(coder);
}

size_t packed_image_write(uint8_t *bytes, size_t room, Image image)
{
    ImageCoder coder = {.end = room, .high = UINT32_MAX};
    coder.out = bytes;
    if (max_int(image.width, image.height) >> SIZE_BITS || !gather_palette(&coder, image))
        return 0;
    code_image(&coder, image);
    shift_four_bytes(&coder);
    return coder.at <= room ? coder.at : 0;
}

Image packed_image_size(const uint8_t *bytes, size_t count)
{
    ImageCoder coder = {.in = bytes, .end = count};
    shift_four_bytes(&coder);
    return code_size(&coder, (Image){0});
}

void packed_image_read(Image image, const uint8_t *bytes, size_t count)
{
    ImageCoder coder = {.in = bytes, .end = count};
    shift_four_bytes(&coder);
    code_image(&coder, image);
}
