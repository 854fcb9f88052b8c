/* What each of the review's judges lists, and what it lets pass. */
#include "support/story.h"

/* Four steps, which a red in column 1 fires and anything else there blocks. */
static const char stairs[] = "##/RRRG/GGGB/BBBY/YYY";

static Finding chain_finding(const char *columns, const char *pair, const char *keys)
{
    Story story = chain_story(columns, pair);
    story_move(&story, keys);
    return judged(story_sequel(&story));
}

static Finding hole_finding(const char *rows, char kind, const char *keys)
{
    Story story = lines_story(rows, kind);
    story_move(&story, keys);
    return judged(story_sequel(&story));
}

static void check_finding(Finding finding, MistakeKind kind, int got, int possible)
{
    CHECK(finding.cost > 0);
    CHECK_EQUAL(finding.kind, kind);
    CHECK_EQUAL(finding.got, got);
    CHECK_EQUAL(finding.possible, possible);
}

TEST(review_finds_a_chain_cut_short)
{
    static const char built[] = "YRBB/BBGR/BGBRR/RRGGY/G";
    check_finding(chain_finding(built, "GG", ">>"), MISTAKE_CHAIN_CUT_SHORT, 1, 4);
    CHECK_EQUAL(chain_finding(built, "GG", "<<").cost, 0);
}

TEST(review_finds_a_chain_blocked)
{
    check_finding(chain_finding(stairs, "PP", "<<"), MISTAKE_CHAIN_BLOCKED, 1, 4);
    CHECK_EQUAL(chain_finding(stairs, "PP", ">>>").cost, 0);
}

TEST(review_finds_a_bigger_chain_missed)
{
    check_finding(chain_finding(stairs, "PR", "<<"), MISTAKE_BIGGER_CHAIN_MISSED, 0, 4);
    CHECK_EQUAL(chain_finding(stairs, "PR", "xx<<").cost, 0);
    CHECK_EQUAL(chain_finding(stairs, "PR", ">>>").cost, 0); /* it can be fired later */
}

TEST(review_lets_a_builder_cover_a_chain_for_a_moment)
{
    Story story = chain_story(stairs, "PP");
    story_move(&story, "<<");
    const Sequel sequel = story_sequel(&story);
    CHECK(judged(sequel).cost > 0);
    CHECK_EQUAL(judged((Sequel){story.deeds, 3}).cost, 0); /* the game stopped */
    story.deeds[5].before = story.deeds[0].before;
    CHECK_EQUAL(judged(sequel).cost, 0);
}

TEST(review_finds_a_needless_hole)
{
    check_finding(hole_finding("####......", 'O', "<"), MISTAKE_NEEDLESS_HOLE, 1, 0);
    CHECK_EQUAL(hole_finding("####......", 'O', "").cost, 0);
}

TEST(review_passes_a_hole_that_could_not_be_helped)
{
    Story story = lines_story("", 'S');
    own_lines(&story.trial)->held = TILE_Z;
    story_move(&story, "");
    CHECK_EQUAL(judged(story_sequel(&story)).cost, 0);
    story.deeds[0].before.engine.lines.held = TILE_O;
    CHECK_EQUAL(judged(story_sequel(&story)).better.lines.piece.kind, TILE_O);
}

TEST(review_passes_a_hole_that_a_line_clear_opens)
{
    Story story = lines_story("######..../######.#..", 'I');
    story_move(&story, ">>>");
    CHECK_EQUAL(heard(&story.trial, EVENT_CLEARED)->last.count, 1);
    CHECK_EQUAL(judged(story_sequel(&story)).cost, 0);

    story = lines_story(".##....###/####.#####", 'I');
    story_move(&story, "");
    CHECK(judged(story_sequel(&story)).cost > 0);
    story_piece(&story, 'I', "z<<<<");
    CHECK_EQUAL(judged(story_sequel(&story)).cost, 0);
}

TEST(review_passes_the_roof_of_a_t_spin)
{
    Story story = lines_story("###...####/####.#####", 'I');
    story_move(&story, "<<<");
    check_finding(judged(story_sequel(&story)), MISTAKE_NEEDLESS_HOLE, 1, 0);
    story.deeds[6].move = (Move){.lines = {{TILE_T, 2, 3, 0}, SPIN_FULL, 0}};
    CHECK_EQUAL(judged((Sequel){story.deeds, HINDSIGHT}).cost, 0);
}

TEST(review_passes_a_hole_beside_a_t_spin)
{
    Story story = lines_story("#........./###...####/####.#####", 'O');
    story_move(&story, "<<<<");
    const Sequel sequel = story_sequel(&story);
    story.deeds[HINDSIGHT - 1].move.lines.piece = (Piece){TILE_T, 2, 3, 0};
    CHECK(judged(sequel).cost > 0);
    story.deeds[HINDSIGHT - 1].move.lines.spin = SPIN_FULL;
    CHECK_EQUAL(judged(sequel).cost, 0);
}

TEST(review_passes_a_hole_that_a_tuck_fills)
{
    Story story = lines_story("###.......", 'I');
    story_move(&story, "<");
    const Sequel sequel = story_sequel(&story);
    check_finding(judged(sequel), MISTAKE_NEEDLESS_HOLE, 3, 0);
    story.deeds[HINDSIGHT - 1].move.lines.piece = (Piece){TILE_I, 0, 3, -2};
    CHECK_EQUAL(judged(sequel).cost, 0);
}

TEST(review_finds_an_avoidable_death)
{
    Story story = chain_story("//###########", "RG");
    story_move(&story, "");
    check_finding(judge_death(&story.deeds[0]), MISTAKE_AVOIDABLE_DEATH, 0, 0);
    story.deeds[0].garbage = 1; /* that nobody saw coming */
    CHECK_EQUAL(judge_death(&story.deeds[0]).cost, 0);

    story = chain_story("//###########", "RG");
    story_move(&story, "<");
    CHECK_EQUAL(judge_death(&story.deeds[0]).cost, 0);

    story = chain_story("/#############/###########/#############", "RG");
    story_move(&story, "");
    CHECK(story.deeds[0].lost);
    CHECK_EQUAL(judge_death(&story.deeds[0]).cost, 0);
}
