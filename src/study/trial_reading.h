/* A trial reading of a link, made to find out where it ends. */
#pragma once

#include "link_in_text.h"

/* How believable a reading is. A field with floating blocks is legal, but GRADE_UNLIKELY. */
typedef enum { GRADE_DAMAGED, GRADE_UNLIKELY, GRADE_VALID } ReadingGrade;

typedef struct {
    Scanner scanner;
    const PastedChar *reached; /* where the reader stopped, or met a fault */
    ReadingGrade grade;
    Link link; /* without its pages */
    int page_count;
} TrialReading;

void read_between(const PastedChar *start, const PastedChar *end, LinkFormat format,
                  TrialReading *reading);
bool readings_are_alike(const TrialReading *first, const TrialReading *second);

/* Whether stray text is unlikely to be valid in this format. A fumen's run lengths must add up to a
 * whole page, but almost any text spells cells in the other formats. */
static inline bool format_checks_itself(LinkFormat format)
{
    return format == FORMAT_FUMEN;
}

/* Whether the reader stopped at a sign that the link was shortened, such as an ellipsis. */
bool reading_is_cut(const TrialReading *reading);

/* A scanner for the whole link, or one with a fault if the link seems to go on past where the
 * reader stopped. */
Scanner check_what_follows(const FoundLink *found, const TrialReading *whole);
