/* A trial reading of a link, made to find out where it ends. */
#pragma once

#include "link_in_text.h"

/* A field with floating blocks is legal, but unlikely. */
typedef enum { GRADE_DAMAGED, GRADE_UNLIKELY, GRADE_SOUND } Grade;

typedef struct {
    Scanner scanner;
    const Letter *reached; /* where the reader stopped, or met a fault */
    Grade grade;
    Link link; /* without its pages */
    int page_count;
} Reading;

void read_between(const Letter *start, const Letter *end, LinkFormat format, Reading *reading);
bool readings_are_alike(const Reading *first, const Reading *second);

/* The runs of a fumen's page must add up, so that stray text does not make one by chance. Almost
 * any text makes cells of the other formats. */
static inline bool format_checks_itself(LinkFormat format)
{
    return format == FORMAT_FUMEN;
}

/* Whether the reader stopped at the mark of a cut. */
bool reading_is_cut(const Reading *reading);

/* A scanner for the whole link, or one with a fault if it seems to go on after the reader stopped.
 */
Scanner check_what_follows(const FoundLink *found, const Reading *whole);
