/* Tells by its look whether a run of characters could be prose, or is surely part of a link. */
#include "link_in_text.h"

#include <ctype.h>

enum { LONGEST_ODD_WORD = 12 };

bool char_is_alphanumeric(const PastedChar *letter)
{
    return isalnum((unsigned char)letter->value);
}

bool char_suits_link(const PastedChar *letter)
{
    return char_is_alphanumeric(letter) || is_one_of(LINK_MARKS, letter->value);
}

bool char_is_at_seam(const PastedChar *letter)
{
    return letter->starts_line ||
           (letter->was_wide && !letter[-1].was_wide && letter->value != '_');
}

CharRun run_at(const PastedChar *start, const PastedChar *limit)
{
    const PastedChar *end = start;
    while (end < limit && char_suits_link(end) && (end == start || !char_is_at_seam(end)))
        end++;
    return (CharRun){start, end};
}

bool run_is_short(CharRun run)
{
    return run.end - run.start <= LONGEST_ODD_WORD;
}

bool run_has(CharRun run, const char *characters)
{
    for (const PastedChar *at = run.start; at < run.end; at++)
        if (is_one_of(characters, at->value))
            return true;
    return false;
}

static bool is_numeral(const PastedChar *letter)
{
    return is_one_of(NUMERALS, letter->value);
}

static bool changes_kind(const PastedChar *letter)
{
    return is_numeral(letter) != is_numeral(letter - 1) ||
           (islower((unsigned char)letter[-1].value) && isupper((unsigned char)letter->value));
}

/* A word changes its kind of character once at most, as 2nd and iPad do, and a number in it does
 * not start with 0. */
static bool is_word(const PastedChar *start, const PastedChar *end)
{
    int changes = 0;
    bool has_leading_zero = start->value == '0';
    for (const PastedChar *at = start + 1; at < end; at++) {
        changes += changes_kind(at);
        has_leading_zero |= at->value == '0' && changes_kind(at);
    }
    return changes == 0 || (changes == 1 && !has_leading_zero);
}

/* Prose may start with a number such as 09:15, but such a number is not a line by itself. */
static bool is_lone_zero_number(CharRun run)
{
    for (const PastedChar *at = run.start; at < run.end; at++)
        if (!is_numeral(at))
            return false;
    const PastedChar *next = run.end;
    while (next->value == ' ' && !next->starts_line)
        next++;
    return run.start->value == '0' && (next->value == '\0' || next->starts_line);
}

bool run_could_be_words(CharRun run)
{
    if ((run_has(run, "_") && run_has(run, NUMERALS)) || is_lone_zero_number(run))
        return false;
    for (const PastedChar *start = run.start; start < run.end;) {
        const PastedChar *end = start;
        while (end < run.end && char_is_alphanumeric(end))
            end++;
        if (end > start && (!is_word(start, end) || (end < run.end && end->value == '=')))
            return false;
        start = end + 1;
    }
    return true;
}
