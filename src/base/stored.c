#include "otoshimono/stored.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHECKSUM_BYTES = 4, MORE_FOLLOWS = 0x80 };

static void write_byte(Writer *writer, uint8_t byte)
{
    Bytes *const bytes = &writer->bytes;
    if (bytes->size == writer->capacity) {
        uint8_t *const grown = realloc(bytes->data, 2 * writer->capacity + 1024);
        if (!grown) {
            writer->failed = true;
            return;
        }
        bytes->data = grown;
        writer->capacity = 2 * writer->capacity + 1024;
    }
    bytes->data[bytes->size++] = byte;
}

Writer writer_open(const char kind[STORED_KIND_BYTES], int version)
{
    Writer writer = {0};
    for (int i = 0; i < STORED_KIND_BYTES; i++)
        write_byte(&writer, (uint8_t)kind[i]);
    write_number(&writer, version);
    return writer;
}

void write_number(Writer *writer, int64_t number)
{
    for (; number >= MORE_FOLLOWS; number >>= 7)
        write_byte(writer, (uint8_t)(number | MORE_FOLLOWS));
    write_byte(writer, (uint8_t)number);
}

void write_text(Writer *writer, const char *text)
{
    write_number(writer, (int64_t)strlen(text));
    for (; *text; text++)
        write_byte(writer, (uint8_t)*text);
}

void write_score(Writer *writer, const Score *score)
{
    int used = SCORE_LIMBS;
    while (used > 0 && score->limbs[used - 1] == 0)
        used--;
    write_number(writer, used);
    for (int i = 0; i < used; i++)
        write_number(writer, score->limbs[i]);
}

Bytes writer_close(Writer *writer)
{
    const uLong checksum = crc32_z(0, writer->bytes.data, writer->bytes.size);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        write_byte(writer, (uint8_t)(checksum >> 8 * i));
    if (!writer->failed)
        return writer->bytes;
    free(writer->bytes.data);
    return (Bytes){0};
}

Reader reader_open(Bytes bytes, const char kind[STORED_KIND_BYTES], int newest_version)
{
    if (bytes.size >= STORED_KIND_BYTES && memcmp(bytes.data, kind, STORED_KIND_BYTES) != 0)
        return (Reader){.status = STORED_OTHER_KIND};
    if (bytes.size < STORED_KIND_BYTES + CHECKSUM_BYTES)
        return (Reader){.status = STORED_DAMAGED};
    const size_t checked_size = bytes.size - CHECKSUM_BYTES;
    Reader reader = {bytes.data + STORED_KIND_BYTES, bytes.data + checked_size,
                     .status = STORED_OK};
    const uLong checksum = crc32_z(0, bytes.data, checked_size);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        if (reader.end[i] != (uint8_t)(checksum >> 8 * i))
            reader_fail(&reader, STORED_DAMAGED);
    reader.version = read_int(&reader, 1, INT32_MAX);
    if (reader.version > newest_version)
        reader_fail(&reader, STORED_LATER_VERSION);
    return reader;
}

void reader_fail(Reader *reader, StoredStatus status)
{
    if (reader->status == STORED_OK)
        reader->status = status;
}

int64_t read_number(Reader *reader, int64_t low, int64_t high)
{
    int64_t number = 0;
    for (int shift = 0; shift < 63 && reader->status == STORED_OK && reader->at < reader->end;
         shift += 7) {
        const uint8_t byte = *reader->at++;
        number |= (int64_t)(byte % MORE_FOLLOWS) << shift;
        if (byte >= MORE_FOLLOWS)
            continue;
        if (number >= low && number <= high)
            return number;
        break;
    }
    reader_fail(reader, STORED_DAMAGED);
    return low;
}

int read_int(Reader *reader, int low, int high)
{
    return (int)read_number(reader, low, high);
}

Text read_text(Reader *reader)
{
    const int length = read_int(reader, 0, INT32_MAX);
    if (reader->status != STORED_OK || length > reader->end - reader->at) {
        reader_fail(reader, STORED_DAMAGED);
        return text_of("");
    }
    reader->at += length;
    return (Text){(const char *)reader->at - length, (size_t)length};
}

void read_string(Reader *reader, char *string, size_t capacity)
{
    if (!text_copy(read_text(reader), string, capacity))
        reader_fail(reader, STORED_DAMAGED);
}

Score read_score(Reader *reader)
{
    Score score = {0};
    const int used = read_int(reader, 0, SCORE_LIMBS);
    for (int i = 0; i < used; i++)
        score.limbs[i] = (uint32_t)read_number(reader, 0, UINT32_MAX);
    return score;
}

StoredStatus reader_close(Reader *reader)
{
    if (reader->at != reader->end)
        reader_fail(reader, STORED_DAMAGED);
    return reader->status;
}
