/* The entry points: reads whatever a text holds, and writes the format that a position fits. */
#include "link_in_text.h"

#include <stdlib.h>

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

void link_read_format(Scanner *scanner, LinkFormat format, Link *link)
{
    link->format = format;
    if (format == FORMAT_FUMEN)
        fumen_read(scanner, link);
    else if (format == FORMAT_PON2)
        pon2_read(scanner, &link->position);
    else
        chain_link_read(scanner, format, &link->position);
}

static LinkFault read_link_or_rows(Text text, Link *link, int *fault_offset)
{
    int count;
    PastedChar *const chars = pasted_chars_of(text, BREAKS_REMOVED, &count);
    if (!chars)
        return LINK_NO_MEMORY;
    FoundLink found;
    if (!link_find(chars, chars + count, &found)) {
        free(chars);
        link->format = FORMAT_ROWS;
        return rows_read(text, &link->position, fault_offset);
    }
    Scanner scanner = link_scanner(&found);
    if (scanner.fault == LINK_OK)
        link_read_format(&scanner, found.format, link);
    if (scanner.fault != LINK_OK)
        *fault_offset = scanner.fault_place->offset;
    free(chars);
    return scanner.fault;
}

LinkProblem link_read(Text text, Link *link)
{
    if (text.length > LINK_MOST_BYTES)
        return (LinkProblem){.fault = LINK_TOO_LONG};
    Link read = {0};
    int fault_offset = 0;
    const LinkFault fault = read_link_or_rows(text, &read, &fault_offset);
    LinkProblem problem = problem_at(fault, text, fault_offset);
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
    link->page_count = link->comments_length = 0;
}

WrittenLink link_write_game(const LinesMove *moves, int count, const Position *last)
{
    if (!fumen_holds(&last->board))
        return (WrittenLink){rows_write(last), FORMAT_ROWS};
    int kept = 0;
    while (kept < min_int(count, LINK_MOST_PAGES - 1) && fumen_holds_move(&moves[count - 1 - kept]))
        kept++;
    return fumen_write(kept ? moves + count - kept : NULL, kept, last);
}

WrittenLink link_write(const Position *position)
{
    if (position->family == FAMILY_LINES)
        return link_write_game(NULL, 0, position);
    const LinkFormat format =
        position->family == FAMILY_CHAINS ? chain_link_format(position) : FORMAT_ROWS;
    if (format == FORMAT_ROWS)
        return (WrittenLink){rows_write(position), format};
    if (format == FORMAT_PON2)
        return (WrittenLink){pon2_write(position), format};
    return (WrittenLink){chain_link_write(position, format), format};
}
