/* Notices when a reader has stopped before its link's real end, as in `9i0*ar0` or `9i0...`. The
 * part that it read is then a valid link, but to the wrong position. */
#include "trial_reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_GAP = 4 }; /* characters, other than spaces, that may break a link in two */

/* No address holds these, so markup puts them around one. */
#define DELIMITERS "\"<>|`"
#define PUNCTUATION ",.;:!?'()[]{}&#"

/* Whether the text here marks a link that was shortened: an ellipsis or several dots, perhaps in
 * brackets or after a separator that the reader left. At the start of a line they are taken as
 * prose. */
static bool is_cut_at(const PastedChar *at)
{
    const char brackets_or_ellipsis[] = {'[', '(', CHAR_ELLIPSIS, '\0'};
    if (at->value == '.' && is_one_of(brackets_or_ellipsis, at[1].value))
        at++;
    while (is_one_of("_&\\", at->value))
        at++;
    if (at->starts_line)
        return false;
    at += is_one_of("[(", at->value);
    if (at->value != '.' && at->value != CHAR_WIDE_DOT)
        return at->value == CHAR_ELLIPSIS;
    return !at[1].starts_line && (at[1].value == at->value || at[1].value == CHAR_ELLIPSIS);
}

bool reading_is_cut(const TrialReading *reading)
{
    const bool is_complete = reading->scanner.fault == LINK_OK && reading->scanner.closed;
    return !is_complete && is_cut_at(reading->reached);
}

/* The run that follows a link after a small gap. It is empty when there is none. */
static CharRun run_after(const PastedChar *stop, const PastedChar *limit)
{
    const PastedChar *at = stop;
    for (int gap = 0; at < limit && !char_is_alphanumeric(at); at++) {
        gap += at->value != ' ';
        if (gap > LONGEST_GAP || is_one_of(DELIMITERS, at->value))
            return (CharRun){at, at};
    }
    if (at == limit)
        return (CharRun){at, at};
    while (at > stop && char_suits_link(at - 1) && !char_is_at_seam(at))
        at--;
    return run_at(at, limit);
}

/* Whether only ASCII punctuation lies between the link and the next letter or numeral. */
static bool touches(const PastedChar *stop)
{
    const PastedChar *at = stop;
    while (ispunct((unsigned char)at->value) && !char_is_at_seam(at))
        at++;
    return char_is_alphanumeric(at) && !char_is_at_seam(at);
}

/* Whether a run may follow a link with no space between. It may when it continues the sentence
 * (`,ok`, `**ok`) or the address (`?from=chat`). */
static bool may_touch(const PastedChar *stop, CharRun run)
{
    if (is_one_of("?&#", stop->value) && run_has(run, "="))
        return true;
    if (is_one_of(PUNCTUATION, stop->value))
        return run_could_be_words(run);
    const bool is_emphasis = !char_is_alphanumeric(stop) && !char_is_alphanumeric(stop + 1);
    return is_emphasis && run_could_be_words(run) && !run_has(run, NUMERALS);
}

/* Reads the link as if there were no gap before the run, to see whether the run would fit. */
static LinkFault fault_of_gap(const FoundLink *found, const TrialReading *whole, CharRun run)
{
    while (!char_is_alphanumeric(run.end - 1) && run.end[-1].value != '_')
        run.end--;
    const PastedChar *gap = whole->reached;
    while (gap < run.start && gap->value == '_')
        gap++;
    const size_t before = (size_t)(gap - found->start);
    const size_t after = (size_t)(run.end - run.start);
    PastedChar *const chars = calloc(before + after + 1, sizeof *chars);
    if (!chars)
        return LINK_NO_MEMORY;
    memcpy(chars, found->start, before * sizeof *chars);
    memcpy(chars + before, run.start, after * sizeof *chars);
    TrialReading joined;
    read_between(chars, chars + before + after, found->format, &joined);
    const bool went_on = joined.reached > chars + before && !readings_are_alike(&joined, whole);
    free(chars);
    const bool fits = joined.grade >= whole->grade ||
                      (joined.scanner.fault == LINK_CUT_SHORT && !run_is_short(run));
    return went_on && fits ? LINK_UNCLEAR_END : LINK_OK;
}

/* The start of an escape that could not be undone, such as %5 or &#9. */
static bool is_broken_escape(const PastedChar *at)
{
    return !char_is_at_seam(at) && (at->value == '%' || (at->value == '&' && at[1].value == '#'));
}

/* Whether the address is followed at once by a mark that neither a link nor a sentence would put
 * there, as in puyop.com/s/$$. */
static bool is_empty_and_damaged(const FoundLink *found, const PastedChar *stop)
{
    return stop == found->start && !stop->starts_line && ispunct((unsigned char)stop->value) &&
           !is_one_of(DELIMITERS ",.)]'*", stop->value);
}

Scanner check_what_follows(const FoundLink *found, const TrialReading *whole)
{
    const PastedChar *const stop = whole->reached;
    const Scanner all = {.at = found->start, .end = found->limit};
    if (whole->grade == GRADE_DAMAGED || whole->scanner.closed || stop == found->limit)
        return all;
    if (is_broken_escape(stop) || is_empty_and_damaged(found, stop))
        return scanner_failed(LINK_BAD_CHARACTER, stop);
    const CharRun run = run_after(stop, found->limit);
    if (run.start == run.end)
        return all;
    if (touches(stop) && !format_checks_itself(found->format))
        return may_touch(stop, run) ? all : scanner_failed(LINK_BAD_CHARACTER, stop);
    const LinkFault fault = run_could_be_words(run) ? LINK_OK : fault_of_gap(found, whole, run);
    return fault == LINK_OK ? all : scanner_failed(fault, run.start);
}
