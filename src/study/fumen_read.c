/* Reads a fumen. Each page is the changes to the field, then a piece with its flags, and then any
 * comment. */
#include "fumen.h"

#include <stdlib.h>

enum { OLD_PAGE_HEIGHT = 21 };

typedef struct {
    Scanner *scanner;
    int height, cells;
    int repeats; /* pages still to come that have no field of their own */
    FumenPage page;
    TextBuffer comments;
} FumenReader;

static int peek_digit(Scanner *scanner)
{
    while (scan_skip(scanner, "?")) {
    }
    return digit_value(FUMEN_DIGITS, scan_peek(scanner));
}

static int read_digits(Scanner *scanner, int count)
{
    int number = 0;
    for (int i = 0; i < count; i++, scanner->at++) {
        const int digit = peek_digit(scanner);
        if (digit < 0) {
            scan_fail_for_digit(scanner);
            return 0;
        }
        number |= digit << 6 * i;
    }
    return number;
}

static void read_field(FumenReader *fumen)
{
    Scanner *const scanner = fumen->scanner;
    for (int index = 0; index < fumen->cells && scanner->fault == LINK_OK;) {
        const PastedChar *const place = scanner->at;
        const int run = read_digits(scanner, 2);
        const int change = run / fumen->cells - UNCHANGED, length = run % fumen->cells + 1;
        if (index + length > fumen->cells)
            scan_fail(scanner, LINK_FIELD_TOO_BIG, place);
        for (int i = 0; i < length && scanner->fault == LINK_OK; i++) {
            Tile *const cell = page_cell(&fumen->page, fumen->height, index++);
            const int number = tile_number(*cell) + change;
            if (number < 0 || number > TILE_GARBAGE)
                scan_fail(scanner, LINK_BAD_CELL, place);
            else
                *cell = tile_numbered(number);
        }
        if (change == 0 && length == fumen->cells)
            fumen->repeats = read_digits(scanner, 1);
    }
}

static bool is_inside(const Piece *piece, int height)
{
    const PieceCells cells = piece_cells(piece);
    for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++)
        if (at->x < 0 || at->x >= BOARD_WIDTH || at->y < 0 || at->y >= height)
            return false;
    return true;
}

/* Returns the page's flags. */
static int read_action(FumenReader *fumen)
{
    const PastedChar *const place = fumen->scanner->at;
    const int action = read_digits(fumen->scanner, 3);
    const Tile kind = tile_numbered(action % 8);
    const int state = rotation_swapped(action / 8 % 4), index = action / 32 % fumen->cells;
    const Offset anchor = piece_anchor(kind, state);
    const Piece piece = {kind, state, index % BOARD_WIDTH - anchor.x,
                         fumen->height - 1 - index / BOARD_WIDTH - anchor.y};
    if (kind != TILE_NONE && !is_inside(&piece, fumen->height))
        scan_fail(fumen->scanner, LINK_BAD_MOVE, place);
    fumen->page.piece = kind == TILE_NONE ? (Piece){0} : piece;
    return action / 32 / fumen->cells;
}

static void read_comment(FumenReader *fumen)
{
    EscapedComment escaped;
    escaped.length = read_digits(fumen->scanner, 2);
    escaped.text[escaped.length] = '\0';
    for (int i = 0, group = 0; i < escaped.length; i++, group /= COMMENT_BASE) {
        if (i % COMMENT_GROUP == 0)
            group = read_digits(fumen->scanner, 5);
        escaped.text[i] = (char)(' ' + group % COMMENT_BASE);
    }
    const int start = fumen->comments.length;
    comment_unescape(&escaped, &fumen->comments);
    buffer_add_char(&fumen->comments, '\0');
    if (fumen->comments.failed)
        return;
    fumen->page.comment_ref = comment_ref_at(fumen->comments.text, start);
    fumen->page.comment_ref.stored = start;
}

static bool add_page(Link *link, const FumenPage *page)
{
    const int count = link->page_count;
    if ((count & (count - 1)) == 0) { /* the array is full whenever the count is a power of two */
        FumenPage *const grown =
            realloc(link->pages, (size_t)max_int(2 * count, 1) * sizeof *grown);
        if (!grown)
            return false;
        link->pages = grown;
    }
    link->pages[link->page_count++] = *page;
    return true;
}

static void read_page(FumenReader *fumen, Link *link)
{
    Scanner *const scanner = fumen->scanner;
    FumenPage *const page = &fumen->page;
    if (link->page_count == LINK_MOST_PAGES)
        scan_fail(scanner, LINK_TOO_MANY_PAGES, scanner->at);
    if (fumen->repeats > 0)
        fumen->repeats--;
    else
        read_field(fumen);
    const int flags = read_action(fumen);
    if (flags & FLAG_COMMENT)
        read_comment(fumen);
    page->locks = !(flags & FLAG_NO_LOCK);
    page->rises = flags & FLAG_RISE;
    page->mirrors = flags & FLAG_MIRROR;
    if (scanner->fault == LINK_OK && (fumen->comments.failed || !add_page(link, page)))
        scan_fail(scanner, LINK_NO_MEMORY, scanner->at);
    if (scanner->fault != LINK_OK)
        return;
    page->comment_ref = comment_ref_after(fumen->comments.text, page->comment_ref,
                                          page->locks ? page->piece.kind : TILE_NONE);
    if (page->locks)
        page_lock(page, fumen->height);
}

void fumen_read(Scanner *scanner, Link *link)
{
    const bool is_old = scan_skip(scanner, "110@");
    if (!is_old && !scan_skip(scanner, "115@")) {
        scan_fail(scanner, LINK_OTHER_VERSION, scanner->at);
        return;
    }
    const int height = is_old ? OLD_PAGE_HEIGHT : PAGE_HEIGHT;
    FumenReader fumen = {scanner, height, .cells = (height + 1) * BOARD_WIDTH};
    buffer_add_char(&fumen.comments, '\0'); /* offset 0 is the empty comment */
    do
        read_page(&fumen, link);
    while (scanner->fault == LINK_OK && (peek_digit(scanner) >= 0 || fumen.repeats > 0));
    link->comments = fumen.comments.text;
    link->comments_length = fumen.comments.length;
    if (scanner->fault == LINK_OK)
        link_page_position(link, 0, &link->position);
}
