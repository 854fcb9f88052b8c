/* A position as rows of text, with lines for its goal, hold and queue above or below them. */
#include "formats.h"

#include <string.h>

typedef struct {
    Text goal, hold, queue, rows;
} Parts;

static Parts split(Text text)
{
    const Text nothing = {text.start, 0};
    Parts parts = {nothing, nothing, nothing, nothing};
    for (Text line; text_take_line(&text, &line);) {
        line = text_trimmed(line);
        const Text key = text_before(line, ":");
        Text value = text_between(text_end(key), text_end(line));
        text_skip(&value, ":");
        if (text_is(key, "goal"))
            parts.goal = text_trimmed(value);
        else if (text_is(key, "hold"))
            parts.hold = text_trimmed(value);
        else if (text_is(key, "queue"))
            parts.queue = value;
        else if (line.length > 0 && !text_skip(&line, "```")) /* chat's fence for fixed width */
            parts.rows =
                text_between(parts.rows.length ? parts.rows.start : line.start, text_end(line));
    }
    return parts;
}

static bool find_family(int width, Family *family)
{
    for (*family = 0; *family < FAMILY_COUNT; ++*family)
        if (position_format(*family) && position_format(*family)->width == width)
            return true;
    return false;
}

static LinkFault read_grid(Text rows, Position *position, const char **place)
{
    if (!find_family((int)text_trimmed(text_before(rows, "\r\n")).length, &position->family))
        return LINK_NOT_FOUND;
    const GridProblem problem = grid_read(rows, position_format(position->family), position->cells);
    if (problem.fault == GRID_OK)
        return LINK_OK;
    Text line = rows;
    for (int i = 0; i < problem.line; i++)
        text_take_line(&rows, &line);
    *place = text_trimmed(line).start;
    if (problem.fault != GRID_BAD_LETTER)
        return problem.fault == GRID_BAD_WIDTH ? LINK_BAD_WIDTH : LINK_FIELD_TOO_BIG;
    *place += problem.column - 1;
    /* A word that happens to be as long as a row is not a damaged field. */
    return problem.line == 1 && !memchr(line.start, '.', line.length) ? LINK_NOT_FOUND
                                                                      : LINK_BAD_CELL;
}

static LinkFault read_parts(const Parts *parts, Position *position, const char **place)
{
    const LinkFault fault = read_grid(parts->rows, position, place);
    if (fault != LINK_OK)
        return fault;
    *place = parts->goal.start;
    if (parts->goal.length > 0 &&
        !(position->family == FAMILY_CHAINS && goal_read(parts->goal, &position->goal)))
        return LINK_BAD_GOAL;
    *place = parts->hold.start;
    if (position->family == FAMILY_LINES && parts->hold.length == 1)
        position->held = piece_kind_named(parts->hold.start[0]);
    if (parts->hold.length > 0 && position->held == TILE_NONE)
        return LINK_BAD_MOVE;
    const QueueProblem problem = position_read_queue(position, parts->queue);
    *place = parts->queue.start + problem.offset;
    if (problem.fault == QUEUE_OK)
        return LINK_OK;
    return problem.fault == QUEUE_TOO_LONG ? LINK_TOO_MANY_STEPS : LINK_BAD_MOVE;
}

LinkFault rows_read(Text text, Position *position, int *fault_offset)
{
    const Parts parts = split(text);
    const char *place = text.start;
    const LinkFault fault = read_parts(&parts, position, &place);
    *fault_offset = (int)(place - text.start);
    return fault;
}

static void write_part(Buffer *buffer, const char *key, const char *value)
{
    if (!*value)
        return;
    buffer_add_text(buffer, key);
    buffer_add_text(buffer, value);
    buffer_add_text(buffer, "\r\n");
}

/* The bottom row is always written, since its width tells the family. */
static void write_grid(Buffer *buffer, const GridFormat *format, const uint8_t *cells)
{
    int last = format->width * format->height - 1;
    while (last > 0 && !cells[last])
        last--;
    for (int y = last / format->width; y >= 0; y--) {
        for (int x = 0; x < format->width; x++)
            buffer_add_char(buffer, format->letters[cells[y * format->width + x]]);
        buffer_add_text(buffer, "\r\n");
    }
}

char *rows_write(const Position *position)
{
    Buffer buffer = {0};
    write_part(&buffer, "goal: ", goal_code(&position->goal).text);
    if (position->held != TILE_NONE)
        write_part(&buffer, "hold: ", (char[]){board_format.letters[position->held], '\0'});
    write_part(&buffer, "queue: ", position_spell_queue(position).text);
    write_grid(&buffer, position_format(position->family), position->cells);
    return buffer_finish(&buffer);
}
