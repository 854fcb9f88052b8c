#include "formats.h"

#include <ctype.h>

char scan_peek(const Scanner *scanner)
{
    return (char)(scanner->at < scanner->end && scanner->fault == LINK_OK ? scanner->at->value : 0);
}

bool scan_skip(Scanner *scanner, const char *word)
{
    Scanner ahead = *scanner;
    for (; *word; word++, ahead.at++)
        if (scan_peek(&ahead) != *word)
            return false;
    *scanner = ahead;
    return true;
}

void scan_fail(Scanner *scanner, LinkFault fault, const Letter *place)
{
    if (scanner->fault != LINK_OK)
        return;
    scanner->fault = fault;
    scanner->fault_offset = place->offset;
}

void scan_fail_for_digit(Scanner *scanner)
{
    const char letter = scan_peek(scanner);
    const bool ended = !isgraph((unsigned char)letter) || digit_value("&._)>\"", letter) >= 0;
    scan_fail(scanner, ended ? LINK_CUT_SHORT : LINK_BAD_CHARACTER, scanner->at);
}
