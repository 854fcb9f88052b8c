/* What each of the review's judges lists, and what it lets pass. */
#include "support/review_fixture.h"

/* Four steps, which a red in column 1 fires and anything else there blocks. */
static const char stairs[] = "##/RRRG/GGGB/BBBY/YYY";

static MistakeFinding chain_finding(const char *columns, const char *pair, const char *keys)
{
    ReviewFixture fixture = chain_fixture(columns, pair);
    fixture_move(&fixture, keys);
    return judged(fixture_window(&fixture));
}

static MistakeFinding hole_finding(const char *rows, char kind, const char *keys)
{
    ReviewFixture fixture = lines_fixture(rows, kind);
    fixture_move(&fixture, keys);
    return judged(fixture_window(&fixture));
}

static void check_finding(MistakeFinding finding, MistakeKind kind, int got, int possible)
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
    ReviewFixture fixture = chain_fixture(stairs, "PP");
    fixture_move(&fixture, "<<");
    const MoveWindow window = fixture_window(&fixture);
    CHECK(judged(window).cost > 0);
    CHECK_EQUAL(judged((MoveWindow){fixture.moves, 3}).cost, 0); /* the game stopped */
    fixture.moves[5].before = fixture.moves[0].before;
    CHECK_EQUAL(judged(window).cost, 0);
}

TEST(review_finds_a_needless_hole)
{
    check_finding(hole_finding("####......", 'O', "<"), MISTAKE_NEEDLESS_HOLE, 1, 0);
    CHECK_EQUAL(hole_finding("####......", 'O', "").cost, 0);
}

TEST(review_passes_a_hole_that_could_not_be_helped)
{
    ReviewFixture fixture = lines_fixture("", 'S');
    own_lines(&fixture.trial)->held = TILE_Z;
    fixture_move(&fixture, "");
    CHECK_EQUAL(judged(fixture_window(&fixture)).cost, 0);
    fixture.moves[0].before.engine.lines.held = TILE_O;
    CHECK_EQUAL(judged(fixture_window(&fixture)).better.lines.piece.kind, TILE_O);
}

TEST(review_passes_a_hole_that_a_line_clear_opens)
{
    ReviewFixture fixture = lines_fixture("######..../######.#..", 'I');
    fixture_move(&fixture, ">>>");
    CHECK_EQUAL(heard(&fixture.trial, EVENT_CLEARED)->last.count, 1);
    CHECK_EQUAL(judged(fixture_window(&fixture)).cost, 0);

    fixture = lines_fixture(".##....###/####.#####", 'I');
    fixture_move(&fixture, "");
    CHECK(judged(fixture_window(&fixture)).cost > 0);
    fixture_piece(&fixture, 'I', "z<<<<");
    CHECK_EQUAL(judged(fixture_window(&fixture)).cost, 0);
}

TEST(review_passes_the_roof_of_a_t_spin)
{
    ReviewFixture fixture = lines_fixture("###...####/####.#####", 'I');
    fixture_move(&fixture, "<<<");
    check_finding(judged(fixture_window(&fixture)), MISTAKE_NEEDLESS_HOLE, 1, 0);
    fixture.moves[6].move = (Move){.lines = {{TILE_T, 2, 3, 0}, SPIN_FULL, 0}};
    CHECK_EQUAL(judged((MoveWindow){fixture.moves, WINDOW_MOVES}).cost, 0);
}

TEST(review_passes_a_hole_beside_a_t_spin)
{
    ReviewFixture fixture = lines_fixture("#........./###...####/####.#####", 'O');
    fixture_move(&fixture, "<<<<");
    const MoveWindow window = fixture_window(&fixture);
    fixture.moves[WINDOW_MOVES - 1].move.lines.piece = (Piece){TILE_T, 2, 3, 0};
    CHECK(judged(window).cost > 0);
    fixture.moves[WINDOW_MOVES - 1].move.lines.spin = SPIN_FULL;
    CHECK_EQUAL(judged(window).cost, 0);
}

TEST(review_passes_a_hole_that_a_tuck_fills)
{
    ReviewFixture fixture = lines_fixture("###.......", 'I');
    fixture_move(&fixture, "<");
    const MoveWindow window = fixture_window(&fixture);
    check_finding(judged(window), MISTAKE_NEEDLESS_HOLE, 3, 0);
    fixture.moves[WINDOW_MOVES - 1].move.lines.piece = (Piece){TILE_I, 0, 3, -2};
    CHECK_EQUAL(judged(window).cost, 0);
}

static bool is_single_excused(MoveWindow window)
{
    return lines_review.excuses(window) >> TENDENCY_SINGLES & 1;
}

TEST(review_passes_the_singles_of_a_perfect_clear)
{
    ReviewFixture fixture = lines_fixture("###....###/###....###", 'I');
    fixture_move(&fixture, "");
    CHECK(appraise_piece(&fixture.moves[0], fixture.moves[0].move).harm[TENDENCY_SINGLES] > 0);
    CHECK(!is_single_excused(fixture_window(&fixture)));

    fixture_piece(&fixture, 'I', "");
    fixture.moves[1].all_clear = heard(&fixture.trial, EVENT_ALL_CLEAR)->times > 0;
    CHECK(is_single_excused(fixture_window(&fixture)));
    CHECK(is_single_excused((MoveWindow){&fixture.moves[1], 1}));
}

TEST(review_finds_an_avoidable_death)
{
    ReviewFixture fixture = chain_fixture("//###########", "RG");
    fixture_move(&fixture, "");
    check_finding(judge_death(&fixture.moves[0]), MISTAKE_AVOIDABLE_DEATH, 0, 0);
    fixture.moves[0].garbage = 1; /* that nobody saw coming */
    CHECK_EQUAL(judge_death(&fixture.moves[0]).cost, 0);

    fixture = chain_fixture("//###########", "RG");
    fixture_move(&fixture, "<");
    CHECK_EQUAL(judge_death(&fixture.moves[0]).cost, 0);

    fixture = chain_fixture("/#############/###########/#############", "RG");
    fixture_move(&fixture, "");
    CHECK(fixture.moves[0].lost);
    CHECK_EQUAL(judge_death(&fixture.moves[0]).cost, 0);
}
