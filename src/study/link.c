/* Finds which format a text is in, and which format a position fits. */
#include "formats.h"

#include <ctype.h>
#include <stdlib.h>

enum { OLD_PAGE_HEIGHT = 21 };

static bool is_fumen_version(const Scanner *scanner)
{
    const Letter *const at = scanner->at;
    return scanner->end - at > 4 && digit_value("vmd", at[0].value) >= 0 && at[1].value == '1' &&
           isdigit((unsigned char)at[2].value) && isdigit((unsigned char)at[3].value) &&
           at[4].value == '@';
}

static bool skip_ips_address(Scanner *scanner)
{
    Scanner ahead = *scanner;
    if (!scan_skip(&ahead, "/simu/p") || digit_value("esvn", scan_peek(&ahead)) < 0)
        return false;
    ahead.at++;
    if (!scan_skip(&ahead, ".html"))
        return false;
    scan_skip(&ahead, "?");
    *scanner = ahead;
    return true;
}

static bool read_link_here(Scanner *scanner, Link *link)
{
    if (is_fumen_version(scanner)) {
        link->format = FORMAT_FUMEN;
        scanner->at++;
        if (scan_skip(scanner, "115@"))
            fumen_read(scanner, PAGE_HEIGHT, link);
        else if (scan_skip(scanner, "110@"))
            fumen_read(scanner, OLD_PAGE_HEIGHT, link);
        else
            scan_fail(scanner, LINK_OTHER_VERSION, scanner->at);
        return true;
    }
    if (scan_skip(scanner, "puyop.com/s/"))
        link->format = FORMAT_PUYOP;
    else if (skip_ips_address(scanner))
        link->format = FORMAT_IPS;
    else
        return false;
    chain_link_read(scanner, link->format, &link->position);
    return true;
}

static LinkProblem problem_at(LinkFault fault, Text text, int offset)
{
    if (fault == LINK_OK || fault == LINK_NOT_FOUND || fault == LINK_NO_MEMORY)
        return (LinkProblem){.fault = fault};
    LinkProblem problem = {fault, .line = 1, .column = 1};
    for (int i = 0; i < offset; i++) {
        const char letter = text.start[i];
        if (letter == '\r' || letter == '\n') {
            problem.line += letter == '\r' || i == 0 || text.start[i - 1] != '\r';
            problem.column = 1;
        } else {
            problem.column += (letter & 0xC0) != 0x80; /* not the tail of a UTF-8 character */
        }
    }
    return problem;
}

LinkProblem link_read(Text text, Link *link)
{
    if (text.length > LINK_MOST_BYTES)
        return (LinkProblem){.fault = LINK_TOO_LONG};
    int count;
    Letter *const letters = letters_of(text, &count);
    if (!letters)
        return (LinkProblem){.fault = LINK_NO_MEMORY};
    Link read = {.format = FORMAT_ROWS};
    Scanner scanner = {.at = letters, .end = letters + count};
    while (scanner.at < scanner.end && !read_link_here(&scanner, &read))
        scanner.at++;
    free(letters);
    if (read.format == FORMAT_ROWS)
        scanner.fault = rows_read(text, &read.position, &scanner.fault_offset);

    LinkProblem problem = problem_at(scanner.fault, text, scanner.fault_offset);
    if (problem.fault == LINK_OK) {
        *link = read;
        return problem;
    }
    if (read.comments)
        problem.page = read.page_count + 1;
    link_free(&read);
    return problem;
}

void link_free(Link *link)
{
    free(link->pages);
    free(link->comments);
    link->pages = NULL;
    link->comments = NULL;
    link->page_count = 0;
}

static bool move_fits_page(const LinesMove *move)
{
    Board after = move->board;
    piece_lock(&move->piece, &after);
    return fumen_holds(&after);
}

Written link_write_game(const LinesMove *moves, int count, const Position *last)
{
    if (!fumen_holds(&last->board))
        return (Written){rows_write(last), FORMAT_ROWS};
    int kept = 0;
    while (kept < min_int(count, LINK_MOST_PAGES - 1) && move_fits_page(&moves[count - 1 - kept]))
        kept++;
    return (Written){fumen_write(kept ? moves + count - kept : NULL, kept, last), FORMAT_FUMEN};
}

Written link_write(const Position *position)
{
    if (position->family == FAMILY_LINES)
        return link_write_game(NULL, 0, position);
    const LinkFormat format =
        position->family == FAMILY_CHAINS ? chain_link_format(position) : FORMAT_ROWS;
    return (Written){
        format == FORMAT_ROWS ? rows_write(position) : chain_link_write(position, format), format};
}
