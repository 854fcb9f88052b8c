#include "pasting.h"

#include "check.h"

#include <string.h>

bool positions_are_same(const Position *a, const Position *b)
{
    return a->family == b->family && memcmp(a->cells, b->cells, sizeof a->cells) == 0 &&
           a->held == b->held && strcmp(goal_code(&a->goal).text, goal_code(&b->goal).text) == 0 &&
           a->step_count == b->step_count &&
           memcmp(a->steps, b->steps, (size_t)a->step_count * sizeof *a->steps) == 0;
}

PasteOutcome paste_outcome(const char *text, const char *clean)
{
    Link wanted, got;
    if (link_read(text_of(clean), &wanted).fault != LINK_OK)
        FAIL("the clean text does not open: %s", clean);
    PasteOutcome outcome = PASTE_REFUSED;
    if (link_read(text_of(text), &got).fault == LINK_OK) {
        const bool lost_pages = got.format == wanted.format && got.page_count != wanted.page_count;
        const bool is_same = positions_are_same(&got.position, &wanted.position) && !lost_pages;
        outcome = is_same ? PASTE_SAME : PASTE_MISREAD;
        link_free(&got);
    }
    link_free(&wanted);
    return outcome;
}

void check_opens_as(const char *text, const char *clean)
{
    const PasteOutcome outcome = paste_outcome(text, clean);
    if (outcome != PASTE_SAME)
        FAIL("%s: %s", outcome == PASTE_REFUSED ? "refused" : "misread", text);
}

void check_refused(const char *text, LinkFault fault)
{
    Link link = {0};
    const LinkFault got = link_read(text_of(text), &link).fault;
    link_free(&link);
    if (got != fault)
        FAIL("fault %d, not %d: %s", got, fault, text);
}
