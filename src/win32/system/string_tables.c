#include "win32/system/string_tables.h"

#include "resource.h"

#include <zlib.h>

enum { STRINGS_PER_BLOCK = 16, MOST_BYTES = 512 * 1024, GZIP_WINDOW_BITS = MAX_WBITS + 16 };

/* A .res file's RESOURCEHEADER, for a resource whose type and name are numbers. */
typedef struct {
    DWORD data_bytes, header_bytes;
    WORD type[2], name[2];
    DWORD data_version;
    WORD memory_flags;
    LANGID language;
} ResourceHeader;

/* The .res file, and zeros after it. */
static DWORD unpacked[MOST_BYTES / sizeof(DWORD)];

static BOOL CALLBACK unpack(INIT_ONCE *once, void *parameter, void **context)
{
    (void)once, (void)parameter, (void)context;
    HRSRC packed = FindResourceW(NULL, MAKEINTRESOURCEW(IDR_STRING_TABLES), RT_RCDATA);
    z_stream stream = {.next_in = LockResource(LoadResource(NULL, packed)),
                       .avail_in = SizeofResource(NULL, packed),
                       .next_out = (Bytef *)unpacked,
                       .avail_out = sizeof unpacked};
    const bool is_whole = inflateInit2(&stream, GZIP_WINDOW_BITS) == Z_OK &&
                          inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return is_whole;
}

static const wchar_t *find_block(LANGID language, int number)
{
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    if (!InitOnceExecuteOnce(&once, unpack, NULL, NULL))
        return NULL;
    for (const DWORD *at = unpacked;;) {
        const ResourceHeader *const header = (const ResourceHeader *)at;
        if (header->header_bytes == 0)
            return NULL;
        at += header->header_bytes / sizeof(DWORD);
        if (header->name[1] == number && header->language == language)
            return (const wchar_t *)at;
        at += (header->data_bytes + sizeof(DWORD) - 1) / sizeof(DWORD);
    }
}

Wide string_tables_find(LANGID language, int id)
{
    const wchar_t *entry = find_block(language, id / STRINGS_PER_BLOCK + 1);
    if (!entry)
        return wide_of(L"");
    /* Each string of a block is its length, then its text. */
    for (int skipped = 0; skipped < id % STRINGS_PER_BLOCK; skipped++)
        entry += 1 + *entry;
    Wide text;
    lstrcpynW(text.text, entry + 1, min_int(*entry + 1, WIDE_CAPACITY));
    return text;
}
