#include "cli.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

Bytes input_read(const char *path, size_t most_bytes)
{
    FILE *const file = strcmp(path, "-") == 0 ? stdin : cli_open(path, "rb");
    Bytes bytes = {file ? malloc(most_bytes + 1) : NULL, 0};
    if (bytes.data)
        bytes.size = fread(bytes.data, 1, most_bytes + 1, file);
    if (!bytes.data || ferror(file))
        fail_input("%s: %s", input_name(path), strerror(errno));
    if (bytes.size > most_bytes)
        fail_input("%s: larger than the limit of %zu KB", input_name(path), most_bytes / 1024);
    fclose(file);
    return bytes;
}

void input_read_grid(const char *path, const GridFormat *format, uint8_t *cells)
{
    const char *const name = input_name(path);
    const Bytes bytes = input_read(path, FIELD_FILE_MOST_BYTES);
    if (memchr(bytes.data, '\0', bytes.size))
        fail_input("%s: this is UTF-16, or not text; save it as UTF-8", name);
    const GridProblem at = grid_read((Text){(const char *)bytes.data, bytes.size}, format, cells);
    free(bytes.data);
    switch (at.fault) {
    case GRID_OK:
        break;
    case GRID_BAD_LETTER:
        if (isprint(at.letter))
            fail_input("%s: line %d, column %d: '%c' is not one of the cells %s", name, at.line,
                       at.column, at.letter, format->letters);
        fail_input("%s: line %d, column %d: byte 0x%02X is not one of the cells %s", name, at.line,
                   at.column, at.letter, format->letters);
    case GRID_BAD_WIDTH:
        fail_input("%s: line %d: %d cells, where a row has %d", name, at.line, at.column,
                   format->width);
    case GRID_TOO_TALL:
        fail_input("%s: line %d: more than %d rows", name, at.line, format->height);
    }
}
