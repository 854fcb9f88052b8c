/* Decides where a link ends, in the same way for every format. docs/links.md states the rule.
 *
 * A reader runs on until its format cannot, so it may run into prose: `9i0ar0`, a line break and
 * `haha` also spell a field. The link is therefore read again up to each seam that words may
 * follow, and one reading must be better than the rest. */
#include "trial_reading.h"

enum { MOST_SEAMS_TRIED = 24 }; /* each costs a reading of the whole link */

/* The last seam before this letter, or NULL. */
static const PastedChar *seam_before(const FoundLink *found, const PastedChar *at)
{
    while (at > found->start)
        if (char_is_at_seam(--at))
            return at;
    return NULL;
}

/* Two underscores announce an IPS goal, so a link is unlikely to end with them. */
static void read_to_seam(const FoundLink *found, const PastedChar *seam, TrialReading *reading)
{
    read_between(found->start, seam, found->format, reading);
    if (reading->grade == GRADE_VALID && seam[-1].value == '_' && seam[-2].value == '_' &&
        found->format == FORMAT_IPS)
        reading->grade = GRADE_UNLIKELY;
}

/* Works back from where the reader stopped, ending the link at each seam that prose could follow,
 * and chooses the best reading. A short run that looks like part of a link is tried too if the link
 * is not valid with it, since it may be an odd word such as 1v1. If the whole reading is best, the
 * scanner returned has neither an end nor a fault. */
static Scanner try_seams(const FoundLink *found, const TrialReading *whole)
{
    Scanner choice = {.at = found->start};
    TrialReading best = *whole, shorter;
    const PastedChar *seam = whole->reached;
    if (whole->grade == GRADE_DAMAGED && seam < found->limit)
        seam++; /* the fault may lie at a seam's first letter */
    for (int tried = 0; (seam = seam_before(found, seam)); tried++) {
        const CharRun run = run_at(seam, found->limit);
        const bool is_wordy = run_could_be_words(run);
        if (!is_wordy && (best.grade == GRADE_VALID || !run_is_short(run)))
            break;
        if (tried == MOST_SEAMS_TRIED)
            return scanner_failed(LINK_UNCLEAR_END, seam);
        read_to_seam(found, seam, &shorter);
        if (shorter.scanner.fault == LINK_NO_MEMORY)
            return shorter.scanner;
        if (shorter.grade != GRADE_DAMAGED && reading_is_cut(&shorter))
            return scanner_failed(LINK_CUT_SHORT, shorter.reached);
        const bool is_better = shorter.grade > best.grade;
        const bool is_rival = shorter.grade == best.grade && best.grade != GRADE_DAMAGED &&
                              !readings_are_alike(&shorter, &best);
        if (is_better && (is_wordy || format_checks_itself(found->format))) {
            best = shorter;
            choice = (Scanner){.at = found->start, .end = seam};
        } else if (is_better || (is_rival && is_wordy)) {
            choice = scanner_failed(LINK_UNCLEAR_END, seam);
        }
        if (!is_wordy)
            break;
    }
    return choice;
}

Scanner link_scanner(const FoundLink *found)
{
    TrialReading whole;
    read_between(found->start, found->limit, found->format, &whole);
    if (whole.scanner.fault == LINK_NO_MEMORY || whole.scanner.fault == LINK_TOO_MANY_PAGES)
        return whole.scanner;
    if (reading_is_cut(&whole))
        return scanner_failed(LINK_CUT_SHORT, whole.reached);
    const Scanner choice = try_seams(found, &whole);
    return choice.end || choice.fault != LINK_OK ? choice : check_what_follows(found, &whole);
}
