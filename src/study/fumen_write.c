#include "fumen.h"

#include <stdio.h>
#include <string.h>

enum {
    CELLS = (PAGE_HEIGHT + 1) * BOARD_WIDTH,
    FIRST_STRETCH = 42, /* digits before the first ?, which lets a forum wrap the link */
    STRETCH = 47,
};

typedef struct {
    TextBuffer buffer;
    int digits;
    FumenPage base; /* what a reader has before the next page */
    int repeats_at; /* the digit that counts a run of unchanged pages, or 0 */
    int repeats;
} FumenWriter;

bool fumen_holds(const Board *board)
{
    static const Board empty;
    return memcmp(&board->tiles[PAGE_HEIGHT], &empty,
                  (BOARD_HEIGHT - PAGE_HEIGHT) * sizeof *board->tiles) == 0;
}

static void write_digits(FumenWriter *fumen, int number, int count)
{
    for (; count > 0; count--, number /= FUMEN_BASE) {
        if (fumen->digits++ % STRETCH == FIRST_STRETCH)
            buffer_add_char(&fumen->buffer, '?');
        buffer_add_char(&fumen->buffer, FUMEN_DIGITS[number % FUMEN_BASE]);
    }
}

static int change_at(FumenWriter *fumen, FumenPage *page, int index)
{
    return UNCHANGED + tile_number(*page_cell(page, PAGE_HEIGHT, index)) -
           tile_number(*page_cell(&fumen->base, PAGE_HEIGHT, index));
}

static void write_field(FumenWriter *fumen, FumenPage *page)
{
    const bool unchanged = memcmp(page->tiles, fumen->base.tiles, sizeof page->tiles) == 0;
    if (unchanged && fumen->repeats_at && fumen->repeats < FUMEN_BASE - 1) {
        fumen->buffer.text[fumen->repeats_at] = FUMEN_DIGITS[++fumen->repeats];
        return;
    }
    for (int index = 0, length; index < CELLS; index += length) {
        const int change = change_at(fumen, page, index);
        length = 1;
        while (index + length < CELLS && change_at(fumen, page, index + length) == change)
            length++;
        write_digits(fumen, change * CELLS + length - 1, 2);
    }
    if (unchanged)
        write_digits(fumen, 0, 1);
    fumen->repeats = 0;
    fumen->repeats_at = unchanged && !fumen->buffer.failed ? fumen->buffer.length - 1 : 0;
}

static void write_page(FumenWriter *fumen, const Board *board, Piece piece, int flags)
{
    FumenPage page = {.piece = piece};
    memcpy(page.tiles, board, sizeof page.tiles);
    if (fumen->digits == 0)
        flags |= FLAG_COLOUR;
    write_field(fumen, &page);
    int action = flags * CELLS * 32;
    if (piece.kind != TILE_NONE) {
        const Offset anchor = piece_anchor(piece.kind, piece.state);
        const int index = (PAGE_HEIGHT - 1 - piece.y - anchor.y) * BOARD_WIDTH + piece.x + anchor.x;
        action += index * 32 + rotation_swapped(piece.state) * 8 + tile_number(piece.kind);
    }
    write_digits(fumen, action, 3);
    page_lock(&page, PAGE_HEIGHT, flags);
    fumen->base = page;
}

static void write_quiz(FumenWriter *fumen, const Position *position)
{
    const QueueText queue = position_spell_queue(position);
    char escaped[COMMENT_MOST_CHARACTERS + 1]; /* #Q=[hold](current)queue */
    const int length = snprintf(escaped, sizeof escaped, "%%23Q%%3D%%5B%.*s%%5D%%28%.1s%%29%.*s",
                                position->held != TILE_NONE, &board_format.letters[position->held],
                                queue.text, MOST_STEPS, queue.text + 1);
    write_digits(fumen, length, 2);
    for (int first = 0; first < length; first += COMMENT_GROUP) {
        int group = 0;
        for (int i = min_int(first + COMMENT_GROUP, length) - 1; i >= first; i--)
            group = group * COMMENT_BASE + escaped[i] - ' ';
        write_digits(fumen, group, 5);
    }
}

char *fumen_write(const LinesMove *moves, int count, const Position *last)
{
    FumenWriter fumen = {0};
    buffer_add_text(&fumen.buffer, "https://fumen.zui.jp/?v115@");
    for (int i = 0; i < count; i++)
        write_page(&fumen, &moves[i].board, moves[i].piece, 0);
    const bool has_quiz = last->step_count > 0 || last->held != TILE_NONE;
    write_page(&fumen, &last->board, (Piece){0}, has_quiz ? FLAG_COMMENT : 0);
    if (has_quiz)
        write_quiz(&fumen, last);
    return buffer_finish(&fumen.buffer);
}
