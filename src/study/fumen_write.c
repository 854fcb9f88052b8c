/* Writes a fumen, page by page. */
#include "fumen.h"

#include <string.h>

enum {
    CELLS = (PAGE_HEIGHT + 1) * BOARD_WIDTH,
    FIRST_STRETCH = 42, /* digits before the first ?, which lets a forum wrap the link */
    STRETCH = 47,
};

bool fumen_holds(const Board *board)
{
    static const Board empty;
    return memcmp(&board->tiles[PAGE_HEIGHT], &empty,
                  (BOARD_HEIGHT - PAGE_HEIGHT) * sizeof *board->tiles) == 0;
}

bool fumen_holds_move(const LinesMove *move)
{
    Board after = move->board;
    piece_lock(&move->piece, &after);
    return fumen_holds(&after);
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
    const bool unchanged = memcmp(page->tiles, fumen->base.tiles, sizeof page->tiles) == 0 &&
                           memcmp(page->garbage, fumen->base.garbage, sizeof page->garbage) == 0;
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

static void write_action(FumenWriter *fumen, Piece piece, int flags)
{
    int action = flags * CELLS * 32;
    if (piece.kind != TILE_NONE) {
        const Offset anchor = piece_anchor(piece.kind, piece.state);
        const int index = (PAGE_HEIGHT - 1 - piece.y - anchor.y) * BOARD_WIDTH + piece.x + anchor.x;
        action += index * 32 + rotation_swapped(piece.state) * 8 + tile_number(piece.kind);
    }
    write_digits(fumen, action, 3);
}

static void write_comment(FumenWriter *fumen, const char *comment)
{
    EscapedComment escaped;
    comment_escape(comment, &escaped);
    write_digits(fumen, escaped.length, 2);
    for (int first = 0; first < escaped.length; first += COMMENT_GROUP) {
        int group = 0;
        for (int i = min_int(first + COMMENT_GROUP, escaped.length) - 1; i >= first; i--)
            group = group * COMMENT_BASE + escaped.text[i] - ' ';
        write_digits(fumen, group, 5);
    }
}

void fumen_add_page(FumenWriter *fumen, FumenPage page, const char *comment)
{
    const bool is_first = fumen->digits == 0;
    const bool has_own_comment = strcmp(comment, fumen->comment.text) != 0;
    if (is_first)
        buffer_add_text(&fumen->buffer, "https://fumen.zui.jp/?v115@");
    write_field(fumen, &page);
    write_action(fumen, page.piece,
                 page.rises * FLAG_RISE | page.mirrors * FLAG_MIRROR | is_first * FLAG_COLOUR |
                     has_own_comment * FLAG_COMMENT | !page.locks * FLAG_NO_LOCK);
    if (has_own_comment)
        write_comment(fumen, comment);
    fumen->comment = comment_after(comment, page.locks ? page.piece.kind : TILE_NONE);
    if (page.locks)
        page_lock(&page, PAGE_HEIGHT);
    fumen->base = page;
}

WrittenLink fumen_finish(FumenWriter *fumen)
{
    return (WrittenLink){buffer_finish(&fumen->buffer), FORMAT_FUMEN};
}

WrittenLink fumen_write(const LinesMove *moves, int count, const Position *last)
{
    FumenWriter fumen = {0};
    for (int i = 0; i < count; i++)
        fumen_add_page(&fumen, page_of(&moves[i].board, moves[i].piece), "");
    fumen_add_page(&fumen, page_of(&last->board, (Piece){0}), comment_of(last, "").text);
    return fumen_finish(&fumen);
}
