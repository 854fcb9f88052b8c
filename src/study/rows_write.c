/* Writes a position as rows of text, below lines for its goal, hold and queue. */
#include "formats.h"

static void write_part(TextBuffer *buffer, const char *key, const char *value)
{
    if (!*value)
        return;
    buffer_add_text(buffer, key);
    buffer_add_text(buffer, value);
    buffer_add_text(buffer, "\r\n");
}

/* The bottom row is always written, since its width tells the family. */
static void write_grid(TextBuffer *buffer, const GridFormat *format, const uint8_t *cells)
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
    TextBuffer buffer = {0};
    write_part(&buffer, "goal: ", goal_code(&position->goal).text);
    if (position->held != TILE_NONE)
        write_part(&buffer, "hold: ", (char[]){board_format.letters[position->held], '\0'});
    write_part(&buffer, "queue: ", position_spell_queue(position).text);
    write_grid(&buffer, position_format(position->family), position->cells);
    return buffer_finish(&buffer);
}
