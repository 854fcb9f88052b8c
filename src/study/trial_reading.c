#include "trial_reading.h"

#include <string.h>

void read_between(const PastedChar *start, const PastedChar *end, LinkFormat format,
                  TrialReading *reading)
{
    memset(reading, 0, sizeof *reading);
    Scanner *const scanner = &reading->scanner;
    *scanner = (Scanner){.at = start, .end = end};
    link_read_format(scanner, format, &reading->link);
    reading->page_count = reading->link.page_count;
    link_free(&reading->link);
    reading->reached = scanner->fault == LINK_OK ? scanner->at : scanner->fault_place;
    if (scanner->fault != LINK_OK)
        reading->grade = GRADE_DAMAGED;
    else if (format != FORMAT_FUMEN && field_has_floating(&reading->link.position.field))
        reading->grade = GRADE_UNLIKELY;
    else
        reading->grade = GRADE_VALID;
}

bool readings_are_alike(const TrialReading *first, const TrialReading *second)
{
    const Position *const a = &first->link.position, *const b = &second->link.position;
    return first->page_count == second->page_count && a->step_count == b->step_count &&
           memcmp(a->cells, b->cells, sizeof a->cells) == 0 &&
           memcmp(a->steps, b->steps, sizeof a->steps) == 0 &&
           strcmp(goal_code(&a->goal).text, goal_code(&b->goal).text) == 0;
}
