/* Reads a position from rows of text, with lines for its goal, hold and queue above or below them.
 * The rows may lie inside a message. A line is left out only when it cannot be a damaged row, since
 * the rest would then be a different field. */
#include "rows.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    LinkFault fault;
    const char *place;
} RowsFault;

typedef struct {
    Text parts[PART_COUNT];
    Family family;
    Text rows[BOARD_HEIGHT];
    int row_count;
    MessageLine above, below; /* the nearest lines that are neither blank nor parts */
    MessageLine after_queue;  /* the line after the queue, which may be more of it */
    const char *first_gap;    /* a row that follows a blank line */
    bool has_ended;           /* something other than a blank line has followed the rows */
    bool rows_touch, has_prose;
} RowsMessage;

static const RowsFault no_fault = {LINK_OK, NULL};

static RowsFault fault_in_row(Text row, const GridFormat *format)
{
    uint8_t cells[GRID_MOST_CELLS];
    const GridProblem problem = grid_read(row, format, cells);
    if (problem.fault == GRID_BAD_LETTER)
        return (RowsFault){LINK_BAD_CELL, row.start + problem.column - 1};
    return (RowsFault){LINK_BAD_WIDTH, row.start};
}

static bool has_any(Text text, int (*is_wanted)(int))
{
    for (size_t i = 0; i < text.length; i++)
        if (is_wanted((unsigned char)text.start[i]))
            return true;
    return false;
}

static int rows_with(const RowsMessage *message, int (*is_wanted)(int))
{
    int count = 0;
    for (int i = 0; i < message->row_count; i++)
        count += has_any(message->rows[i], is_wanted);
    return count;
}

static bool resembles_row(const RowsMessage *message, const MessageLine *line)
{
    return line->kind == LINE_OTHER &&
           line_resembles_row(line->text, position_format(message->family),
                              rows_with(message, islower) > 0);
}

static RowsFault add_row(RowsMessage *message, const MessageLine *line, const MessageLine *previous)
{
    const bool follows_blank = previous->kind == LINE_BLANK;
    const char *const place = line->text.start;
    if (message->row_count == 0)
        message->family = line->family;
    const GridFormat *const format = position_format(message->family);
    if (resembles_row(message, &message->below))
        return fault_in_row(message->below.text, format);
    if (message->row_count > 0 && (message->has_ended || line->opens_with_fence))
        return (RowsFault){LINK_UNCLEAR_ROWS, place};
    if (line->family != message->family)
        return (RowsFault){LINK_BAD_WIDTH, place};
    if (message->row_count == format->height)
        return (RowsFault){LINK_FIELD_TOO_BIG, place};
    if (message->row_count > 0 && follows_blank && !message->first_gap)
        message->first_gap = place;
    message->rows_touch |= message->row_count > 0 && !follows_blank;
    message->rows[message->row_count++] = line->text;
    return no_fault;
}

static RowsFault add_part(RowsMessage *message, const MessageLine *line)
{
    Text *const part = &message->parts[line->part];
    const Text value = line->text;
    if (value.length == 0)
        return no_fault;
    if (part->length > 0 &&
        (part->length != value.length || memcmp(part->start, value.start, value.length) != 0))
        return (RowsFault){LINK_UNCLEAR_ROWS, value.start};
    *part = value;
    return no_fault;
}

static void add_other(RowsMessage *message, const MessageLine *line, const MessageLine *previous)
{
    message->has_prose |= line->kind == LINE_OTHER && !line->opens_with_fence;
    if (previous->kind == LINE_PART && previous->part == PART_QUEUE)
        message->after_queue = *line;
    if (message->row_count == 0)
        message->above = *line;
    else if (message->below.kind == LINE_BLANK)
        message->below = *line;
}

static RowsFault split(Text text, RowsMessage *message)
{
    RowsFault verdict = no_fault;
    MessageLine previous = {.kind = LINE_BLANK};
    for (Text next; verdict.fault == LINK_OK && text_take_line(&text, &next);) {
        const MessageLine line = classify_line(next);
        if (line.kind == LINE_ROW)
            verdict = add_row(message, &line, &previous);
        else if (line.kind == LINE_PART)
            verdict = add_part(message, &line);
        else if (line.kind != LINE_BLANK)
            add_other(message, &line, &previous);
        if (line.kind != LINE_BLANK)
            message->has_ended = message->row_count > 0 && line.kind != LINE_ROW;
        previous = line;
    }
    return verdict;
}

/* For text that has no valid row. A line that is as wide as a row and has a dot is reported as a
 * damaged field. */
static RowsFault fault_without_rows(Text text)
{
    for (Text next; text_take_line(&text, &next);) {
        const MessageLine line = classify_line(next);
        Family family;
        if (line.kind == LINE_OTHER && family_of_width(line.text.length, &family) &&
            memchr(line.text.start, '.', line.text.length) &&
            line_resembles_row(line.text, position_format(family), true))
            return fault_in_row(line.text, position_format(family));
    }
    return (RowsFault){LINK_NOT_FOUND, text.start};
}

static int is_empty_cell(int letter)
{
    return letter == '.';
}

static int is_block(int letter)
{
    return letter != '.';
}

/* Whether the rows are only ordinary text that happens to spell cells, such as "cowboy", "######"
 * or "......". */
static bool is_only_prose(const RowsMessage *message)
{
    return message->has_prose && message->parts[PART_QUEUE].length == 0 &&
           rows_with(message, isupper) == 0 &&
           (rows_with(message, is_empty_cell) == 0 || rows_with(message, is_block) == 0);
}

/* Whether this row may be an ordinary word, such as "cowboy", beside a field that is written in
 * capitals. */
static bool may_be_word(const RowsMessage *message, Text row)
{
    return message->row_count > 1 && rows_with(message, islower) == 1 &&
           rows_with(message, isupper) > 0 && isalpha((unsigned char)row.start[0]) &&
           islower((unsigned char)row.start[1]) &&
           !has_any(text_between(row.start + 1, text_end(row)), isupper);
}

static RowsFault check_edges(const RowsMessage *message)
{
    const GridFormat *const format = position_format(message->family);
    const Text top = message->rows[0], bottom = message->rows[message->row_count - 1];
    /* One word after an opening fence may name a language, such as c. */
    const bool is_label = message->above.opens_with_fence && message->above.text.length < 3;
    if (!is_label && resembles_row(message, &message->above))
        return fault_in_row(message->above.text, format);
    if (resembles_row(message, &message->below))
        return fault_in_row(message->below.text, format);
    if (resembles_row(message, &message->after_queue))
        return (RowsFault){LINK_UNCLEAR_ROWS, message->after_queue.text.start};
    if (is_only_prose(message))
        return (RowsFault){LINK_NOT_FOUND, top.start};
    if (may_be_word(message, top) || may_be_word(message, bottom))
        return (RowsFault){LINK_UNCLEAR_ROWS, may_be_word(message, top) ? top.start : bottom.start};
    return no_fault;
}

/* A blank line between every two rows is just double spacing. Blank lines between only some rows
 * may separate two fields, so that is a fault unless the blocks above rest on those below. */
static RowsFault read_field(const RowsMessage *message, Position *position)
{
    const GridFormat *const format = position_format(message->family);
    position->family = message->family;
    for (int y = 0; y < message->row_count; y++) {
        uint8_t cells[GRID_MOST_CELLS];
        grid_read(message->rows[message->row_count - 1 - y], format, cells);
        memcpy(&position->cells[y * format->width], cells, (size_t)format->width);
    }
    const bool rests = position->family == FAMILY_CHAINS && !field_has_floating(&position->field);
    if (message->first_gap && message->rows_touch && !rests)
        return (RowsFault){LINK_UNCLEAR_ROWS, message->first_gap};
    return no_fault;
}

static RowsFault read_parts(const Text *parts, Position *position)
{
    const Text goal = parts[PART_GOAL], hold = parts[PART_HOLD], queue = parts[PART_QUEUE];
    if (goal.length > 0 && !(position->family == FAMILY_CHAINS && goal_read(goal, &position->goal)))
        return (RowsFault){LINK_BAD_GOAL, goal.start};
    if (position->family == FAMILY_LINES && hold.length == 1)
        position->held = piece_kind_named(hold.start[0]);
    if (hold.length > 0 && position->held == TILE_NONE)
        return (RowsFault){LINK_BAD_MOVE, hold.start};
    position->allows_shapes = position->family == FAMILY_CHAINS && goal.length == 0;
    const QueueProblem problem = position_read_queue(position, queue);
    if (problem.fault == QUEUE_OK)
        return no_fault;
    return (RowsFault){problem.fault == QUEUE_TOO_LONG ? LINK_TOO_MANY_STEPS : LINK_BAD_MOVE,
                       queue.start + problem.offset};
}

static RowsFault read_message(Text text, Position *position)
{
    RowsMessage message = {0};
    RowsFault verdict = split(text, &message);
    if (verdict.fault == LINK_OK)
        verdict = message.row_count > 0 ? check_edges(&message) : fault_without_rows(text);
    if (verdict.fault == LINK_OK)
        verdict = read_field(&message, position);
    return verdict.fault == LINK_OK ? read_parts(message.parts, position) : verdict;
}

LinkFault rows_read(Text text, Position *position, int *fault_offset)
{
    int count = 0;
    PastedChar *const chars = pasted_chars_of(text, BREAKS_KEPT, &count);
    char *const plain = chars ? calloc((size_t)count + 1, 1) : NULL;
    RowsFault verdict = {LINK_NO_MEMORY, NULL};
    if (plain) {
        for (int i = 0; i < count; i++)
            plain[i] = chars[i].value;
        verdict = read_message((Text){plain, (size_t)count}, position);
        if (verdict.place)
            *fault_offset = chars[verdict.place - plain].offset;
    }
    free(plain);
    free(chars);
    return verdict.fault;
}
