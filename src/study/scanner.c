#include "scanner.h"

#include <ctype.h>
#include <string.h>

int digit_value(const char *digits, char letter)
{
    const char *const found = letter ? strchr(digits, letter) : NULL;
    return found ? (int)(found - digits) : -1;
}

bool is_one_of(const char *characters, char letter)
{
    return digit_value(characters, letter) >= 0;
}

Scanner scanner_failed(LinkFault fault, const PastedChar *place)
{
    return (Scanner){.fault = fault, .fault_place = place};
}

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

bool scan_skip_any_case(Scanner *scanner, const char *lower_case_word)
{
    Scanner ahead = *scanner;
    for (const char *wanted = lower_case_word; *wanted; wanted++, ahead.at++)
        if (tolower((unsigned char)scan_peek(&ahead)) != *wanted)
            return false;
    *scanner = ahead;
    return true;
}

void scan_fail(Scanner *scanner, LinkFault fault, const PastedChar *place)
{
    if (scanner->fault != LINK_OK)
        return;
    scanner->fault = fault;
    scanner->fault_place = place;
}

void scan_fail_for_digit(Scanner *scanner)
{
    const char letter = scan_peek(scanner);
    const bool ended = !isgraph((unsigned char)letter) || is_one_of("&._)>\"", letter);
    scan_fail(scanner, ended ? LINK_CUT_SHORT : LINK_BAD_CHARACTER, scanner->at);
}
