/* Finds the first link by its address. It also finds the next address, since the link must end
 * before that. */
#include "link_in_text.h"

#include <ctype.h>

static bool is_fumen_version(const Scanner *scanner)
{
    const PastedChar *const at = scanner->at;
    return scanner->end - at > 4 && is_one_of("vmdVMD", at[0].value) && at[1].value == '1' &&
           isdigit((unsigned char)at[2].value) && isdigit((unsigned char)at[3].value) &&
           at[4].value == '@';
}

static bool skip_ips_address(Scanner *scanner)
{
    Scanner ahead = *scanner;
    if (!scan_skip(&ahead, "/simu/p") || !is_one_of("esvn", scan_peek(&ahead)))
        return false;
    ahead.at++;
    if (!scan_skip(&ahead, ".html"))
        return false;
    scan_skip(&ahead, "?");
    *scanner = ahead;
    return true;
}

/* The rest of the path is left for the reader, since it may name the version. */
static bool skip_pon2_address(Scanner *scanner)
{
    Scanner path = *scanner;
    if (!scan_skip(&path, "/pon2/"))
        return false;
    Scanner query = path;
    if (!pon2_skip_to_query(&query))
        return false;
    *scanner = path;
    return true;
}

static bool skip_address(Scanner *scanner, LinkFormat *format)
{
    if (is_fumen_version(scanner)) {
        *format = FORMAT_FUMEN;
        scanner->at++;
    } else if (scan_skip_any_case(scanner, "puyop.com/s/")) {
        *format = FORMAT_PUYOP;
    } else if (skip_ips_address(scanner)) {
        *format = FORMAT_IPS;
    } else if (skip_pon2_address(scanner)) {
        *format = FORMAT_PON2;
    } else {
        return false;
    }
    return true;
}

/* Whether a word starts here with a host name, such as example.org/. */
static bool starts_host_name(const PastedChar *start, const PastedChar *end)
{
    if (!start->starts_line && char_suits_link(start - 1))
        return false;
    const PastedChar *at = start;
    while (at < end && (char_is_alphanumeric(at) || is_one_of(".-", at->value)) &&
           (at == start || !at->starts_line))
        at++;
    const PastedChar *ending = at;
    while (ending > start && islower((unsigned char)ending[-1].value))
        ending--;
    return at->value == '/' && at - ending >= 2 && ending - start >= 2 && ending[-1].value == '.';
}

/* Japanese forums leave out the h of http, so that an address is not made clickable. */
static bool starts_address(const PastedChar *at, const PastedChar *end)
{
    static const char *const starts[] = {"https://", "http://",        "ttps://",
                                         "ttp://",   "www.puyop.com/", "puyop.com/"};
    Scanner scanner = {.at = at, .end = end};
    for (int i = 0; i < COUNT_OF(starts); i++)
        if (scan_skip_any_case(&scanner, starts[i]))
            return true;
    return is_fumen_version(&scanner) || starts_host_name(at, end);
}

static bool find_next(const PastedChar *start, const PastedChar *end, FoundLink *found)
{
    for (Scanner scanner = {.at = start, .end = end}; scanner.at < end; scanner.at++) {
        if (skip_address(&scanner, &found->format)) {
            found->start = scanner.at;
            return true;
        }
    }
    return false;
}

/* The label in Markdown's [label](address) is often a shortened copy of the address. */
static bool is_label_of(const FoundLink *label, const FoundLink *next)
{
    Scanner scanner = {.at = label->start, .end = next->start};
    while (scanner.at < scanner.end && !is_one_of("] ", scanner.at->value))
        scanner.at++;
    return scan_skip(&scanner, "](") && !run_has((CharRun){scanner.at, scanner.end}, ") ");
}

/* Whether to skip this link in favour of the next. An address with nothing after it means an empty
 * field, but when another link follows, that is the one meant. */
static bool should_skip(const FoundLink *link, const FoundLink *next)
{
    return link->start->value == ' ' || starts_address(link->start, next->start) ||
           is_label_of(link, next);
}

bool link_find(const PastedChar *start, const PastedChar *end, FoundLink *found)
{
    if (!find_next(start, end, found))
        return false;
    for (FoundLink next; find_next(found->start, end, &next) && should_skip(found, &next);)
        *found = next;
    found->limit = found->start;
    while (found->limit < end && !starts_address(found->limit, end))
        found->limit++;
    return true;
}
