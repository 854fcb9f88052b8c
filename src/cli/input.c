/* Reads the fields, links and replays that commands are given, or fails with the cause. */
#include "files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_FILE_MOST_BYTES = 64 * 1024 };

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static Bytes input_read(const char *path, size_t most_bytes)
{
    FILE *const file = strcmp(path, "-") == 0 ? stdin : file_open_stream(path, "rb");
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

static _Noreturn void fail_link(LinkProblem problem)
{
    static const char *const causes[LINK_FAULTS] = {
        [LINK_NOT_FOUND] = "no fumen, puyop, IPS or pon2 link, and no rows of a field",
        [LINK_OTHER_VERSION] = "only fumen versions 115 and 110 can be read",
        [LINK_CUT_SHORT] = "the link is cut short",
        [LINK_BAD_CHARACTER] = "a character that does not belong in the link",
        [LINK_BAD_CELL] = "a kind of block that these games do not have",
        [LINK_FIELD_TOO_BIG] = "more cells than a field has",
        [LINK_BAD_WIDTH] = "a row that is not as wide as the first",
        [LINK_BAD_MOVE] = "a piece that does not exist, or lies outside the field",
        [LINK_BAD_GOAL] = "an unknown goal",
        [LINK_NO_MEMORY] = "out of memory",
        [LINK_UNCLEAR_END] =
            "this may or may not be more of the link; paste the link alone, on one line",
        [LINK_UNCLEAR_ROWS] = "this line may or may not belong to the field; paste one field alone",
        [LINK_SPINNER_RULE] = "pon2's Spinner rule cannot be played, only Tsu",
        [LINK_CROSS_SPINNER_RULE] = "pon2's Cross Spinner rule cannot be played, only Tsu",
        [LINK_WATER_RULE] = "pon2's Water rule cannot be played, only Tsu",
        [LINK_UNKNOWN_RULE] = "an unknown rule of pon2; only Tsu can be played",
        [LINK_KATA_DROP] = "a drop of hard blocks, which puzzles here do not have",
        [LINK_FIELD_TURN] = "a turn of the whole field, which puzzles here do not have",
        [LINK_DOUBLE_GOAL] = "a goal that joins clearing to something other than a chain",
        [LINK_GOAL_TOO_BIG] = "a goal whose number is more than the limit of 63",
    };
    if (problem.fault == LINK_TOO_LONG)
        fail_input("longer than the limit of %d KB", LINK_MOST_BYTES / 1024);
    if (problem.fault == LINK_TOO_MANY_PAGES)
        fail_input("more than the limit of %d pages", LINK_MOST_PAGES);
    if (problem.fault == LINK_TOO_MANY_STEPS)
        fail_input("more than the limit of %d pieces", MOST_STEPS);
    const char *const cause = causes[problem.fault];
    if (problem.page && problem.line)
        fail_input("line %d, column %d (page %d): %s", problem.line, problem.column, problem.page,
                   cause);
    if (problem.line)
        fail_input("line %d, column %d: %s", problem.line, problem.column, cause);
    fail_input("%s", cause);
}

void input_read_link(const char *operand, Link *link)
{
    const Bytes bytes = strcmp(operand, "-") == 0 ? input_read("-", LINK_MOST_BYTES) : (Bytes){0};
    const LinkProblem problem = link_read(
        bytes.data ? (Text){(const char *)bytes.data, bytes.size} : text_of(operand), link);
    free(bytes.data);
    if (problem.fault != LINK_OK)
        fail_link(problem);
}

Replay input_read_replay(const char *path)
{
    static const char *const causes[] = {
        [STORED_OTHER_KIND] = "not an Otoshimono replay",
        [STORED_DAMAGED] = "damaged or cut short",
        [STORED_LATER_VERSION] = "made by a later version of Otoshimono",
        [STORED_NO_MEMORY] = "out of memory",
    };
    const Bytes bytes = input_read(path, REPLAY_MOST_BYTES);
    Replay replay;
    const StoredStatus status = replay_decode(bytes, &replay);
    free(bytes.data);
    if (status != STORED_OK)
        fail_input("%s: %s", input_name(path), causes[status]);
    return replay;
}
