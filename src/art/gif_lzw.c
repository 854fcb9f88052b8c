#include "gif_lzw.h"

enum {
    LETTER_BITS = 8,
    CODE_START_AFRESH = LZW_LETTERS,
    CODE_END,
    FIRST_STRING_CODE,
    LONGEST_BLOCK = 255,
};

typedef struct {
    uint8_t *block; /* the length byte of the block that is being filled */
    uint32_t waiting_bits;
    int waiting_count;
    int code_bits, next_code;
    uint16_t *entries[LZW_CODES]; /* where each code stands in the table */
} LzwWriter;

static void put_byte(LzwWriter *writer)
{
    if (*writer->block == LONGEST_BLOCK) {
        writer->block += 1 + LONGEST_BLOCK;
        *writer->block = 0;
    }
    const int place = ++*writer->block;
    writer->block[place] = (uint8_t)writer->waiting_bits;
    writer->waiting_bits >>= 8;
    writer->waiting_count -= 8;
}

/* Codes grow by a bit as soon as the next new one would not fit, as a reader expects. */
static void put_code(LzwWriter *writer, int code)
{
    writer->waiting_bits |= (uint32_t)code << writer->waiting_count;
    writer->waiting_count += writer->code_bits;
    while (writer->waiting_count >= 8)
        put_byte(writer);
    if (writer->next_code == 1 << writer->code_bits && writer->next_code < LZW_CODES)
        writer->code_bits++;
}

static void forget_strings(LzwWriter *writer)
{
    while (writer->next_code > FIRST_STRING_CODE)
        *writer->entries[--writer->next_code] = 0;
    writer->code_bits = LETTER_BITS + 1;
}

uint8_t *lzw_write(uint8_t *to, const uint8_t *letters, int count, LzwTable *table)
{
    to[0] = LETTER_BITS;
    to[1] = 0;
    LzwWriter writer = {to + 1, .code_bits = LETTER_BITS + 1, .next_code = FIRST_STRING_CODE};
    put_code(&writer, CODE_START_AFRESH);
    int string = letters[0];
    for (int i = 1; i < count; i++) {
        uint16_t *const longer = &table->longer[string][letters[i]];
        if (*longer) {
            string = *longer;
            continue;
        }
        put_code(&writer, string);
        string = letters[i];
        if (writer.next_code < LZW_CODES) {
            writer.entries[writer.next_code] = longer;
            *longer = (uint16_t)writer.next_code++;
        } else {
            put_code(&writer, CODE_START_AFRESH);
            forget_strings(&writer);
        }
    }
    put_code(&writer, string);
    put_code(&writer, CODE_END);
    if (writer.waiting_count > 0)
        put_byte(&writer);
    forget_strings(&writer);
    uint8_t *const end = writer.block + 1 + *writer.block;
    *end = 0;
    return end + 1;
}
