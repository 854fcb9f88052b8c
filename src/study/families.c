/* The families that have a studio. Each also has a row of notation in position.c. */
#include "practice_state.h"
#include "review_judge.h"

static const struct {
    const PracticeFamily *practice;
    const ReviewFamily *review;
} families[FAMILY_COUNT] = {
    [FAMILY_CHAINS] = {&chain_practice, &chain_review},
    [FAMILY_LINES] = {&lines_practice, &lines_review},
};

bool study_supports(GameId game)
{
    return practice_family(games[game].family) != NULL;
}

const PracticeFamily *practice_family(Family family)
{
    return families[family].practice;
}

const PracticeFamily *snapshot_family(const Snapshot *snapshot)
{
    return practice_family(play_family(&snapshot->play));
}

const ReviewFamily *review_family(const Play *play)
{
    return families[play_family(play)].review;
}
