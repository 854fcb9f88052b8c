/* The perfect-clear finder against a plain search that prunes nothing, remembers nothing and moves
 * pieces with the engine's own functions. */
#include "study/moves_picture.h"
#include "study/pc_moves.h"
#include "support/check.h"
#include "support/pc_play.h"

#include <string.h>

enum { FIELDS = 1000, QUESTIONS = 100, MOST_PICTURES = 200 };

typedef struct {
    const PcQuestion *question;
    PcSolution playing;
    int found; /* by any order */
    int picture_count;
    Board pictures[MOST_PICTURES];
} PlainSearch;

/* The solution's board, with each piece's cells marked by the number of the first of them, so that
 * two pieces of one kind can be told apart where they touch. */
static Board picture_of(const PcSolution *solution, const Board *start)
{
    Board picture = *start;
    uint8_t *const marks = (uint8_t *)picture.tiles;
    MovesPicture drawn = moves_picture_begin(start);
    for (int i = 0; i < solution->length; i++) {
        moves_picture_add(&drawn, &solution->moves[i]);
        for (int cell = 0, first = -1; cell < PC_MOST_LINES * BOARD_WIDTH; cell++) {
            if (marks[cell] || !drawn.picture.tiles[cell / BOARD_WIDTH][cell % BOARD_WIDTH])
                continue;
            first = first < 0 ? cell : first;
            marks[cell] = (uint8_t)(TILE_GARBAGE + 1 + first);
        }
    }
    return picture;
}

static bool has_picture(const PlainSearch *search, const Board *picture)
{
    for (int i = 0; i < search->picture_count; i++)
        if (memcmp(&search->pictures[i], picture, sizeof *picture) == 0)
            return true;
    return false;
}

static void note_solution(PlainSearch *search)
{
    const Board picture = picture_of(&search->playing, &search->question->board);
    CHECK_EQUAL(board_full_rows(&picture), (1 << search->playing.lines) - 1);
    CHECK(search->picture_count < MOST_PICTURES);
    if (!has_picture(search, &picture))
        search->pictures[search->picture_count++] = picture;
    search->found++;
}

static void play_every_way(PlainSearch *search, const Board *board, int lines, PcQueue queue)
{
    if (lines == 0)
        note_solution(search);
    for (int index = 0; index < 2 && lines > 0; index++) {
        if (!may_place(search->question, &queue, index, search->playing.length == 0))
            continue;
        Placements found;
        placements_within(&found, board, queue.pieces[index], lines, turns_of(search->question));
        for (int i = 0; i < found.count; i++) {
            Board after = *board;
            piece_lock(&found.pieces[i], &after);
            const uint64_t full = board_full_rows(&after);
            board_remove_rows(&after, full);
            search->playing.moves[search->playing.length++] = found.pieces[i];
            play_every_way(search, &after, lines - __builtin_popcountll(full),
                           queue_after_placing(queue, index));
            search->playing.length--;
        }
    }
}

/* Returns how many of the queues have a solution. */
static int search_plainly(PlainSearch *search)
{
    const PcQuestion *const question = search->question;
    PcQueue queue = {.length = question->pattern.length};
    int solved = 0;
    search->playing.lines = question->lines;
    for (int number = 0; number < pattern_count(&question->pattern, queue.length); number++) {
        const int found_before = search->found;
        pattern_queue(&question->pattern, queue.length, number, queue.pieces);
        play_every_way(search, &question->board, question->lines, queue);
        solved += search->found > found_before;
    }
    return solved;
}

static Tile random_kind(Random *random)
{
    return (Tile)(TILE_I + random_below(random, PIECE_KINDS));
}

/* A piece that lies wholly in the stack, more often high than low. */
static Piece buried_piece(const Board *board, int lines, Random *random)
{
    for (;;) {
        Piece piece = {.kind = random_kind(random)};
        piece.state = random_below(random, ROTATION_STATES);
        piece.x = random_below(random, BOARD_WIDTH) - 1;
        piece.y = lines - 2 - random_below(random, 1 + random_below(random, lines + 1));
        const PieceCells cells = piece_cells(&piece);
        int inside = 0;
        for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++)
            inside += at->x >= 0 && at->x < BOARD_WIDTH && at->y >= 0 && at->y < lines &&
                      board->tiles[at->y][at->x] != TILE_NONE;
        if (inside == PIECE_CELLS)
            return piece;
    }
}

/* Takes out the leftmost of several pieces, so that the gaps join. */
static Tile carve_piece(Board *board, int lines, Random *random)
{
    enum { TRIES = 30 };
    Piece leftmost = buried_piece(board, lines, random);
    for (int i = 1; i < TRIES; i++) {
        const Piece other = buried_piece(board, lines, random);
        leftmost = other.x < leftmost.x ? other : leftmost;
    }
    const PieceCells cells = piece_cells(&leftmost);
    for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++)
        board->tiles[at->y][at->x] = TILE_NONE;
    return leftmost.kind;
}

/* The queue has the pieces that were carved, and perhaps a spare. One of them may be either of two
 * kinds, so that what is learnt from one queue is tried on another. */
static PcQuestion random_question(Random *random)
{
    PcQuestion question = {.lines = 3 + random_below(random, 4)};
    question.hold = (PcHold)random_below(random, 3);
    question.half_turns = random_below(random, 2);
    question.kicks = (KickSet)random_below(random, KICK_SETS);
    memset(question.board.tiles, TILE_GARBAGE, (size_t)question.lines * BOARD_WIDTH);
    Tile queue[5];
    int length = 3 + random_below(random, 2);
    for (int i = 0; i < length; i++)
        queue[i] = carve_piece(&question.board, question.lines, random);
    if (question.hold != PC_HOLD_OFF && random_below(random, 3))
        queue[length++] = random_kind(random);
    random_shuffle(random, (uint8_t *)queue, length);
    pattern_set_queue(&question.pattern, queue, length);
    question.pattern.slots[random_below(random, length)].kinds |= 1 << (TILE_L - TILE_I);
    return question;
}

static void check_aim(PcQuestion question, PcAim aim, const PlainSearch *plain, int expected)
{
    question.aim = aim;
    PcFinder *const finder = pc_finished(&question, 7);
    const PcAnswer answer = pc_answer(finder);
    CHECK_EQUAL(answer.solved + answer.solution_count, expected);
    for (int i = 0; i < answer.solution_count; i++) {
        const Board picture = picture_of(pc_solution(finder, i), &question.board);
        CHECK(has_picture(plain, &picture) && solution_plays(&question, pc_solution(finder, i)));
        for (int earlier = 0; earlier < i; earlier++) {
            const Board other = picture_of(pc_solution(finder, earlier), &question.board);
            CHECK(memcmp(&other, &picture, sizeof picture) != 0);
        }
    }
    pc_close(finder);
}

TEST(the_perfect_clear_finder_misses_nothing_and_invents_nothing)
{
    static PlainSearch plain;
    Random random = random_start(1, STREAM_PIECES);
    int solvable = 0, with_several = 0;
    for (int i = 0; i < QUESTIONS; i++) {
        const PcQuestion question = random_question(&random);
        plain.question = &question;
        plain.found = plain.picture_count = 0;
        const int solved = search_plainly(&plain);
        check_aim(question, PC_FIRST_SOLUTION, &plain, solved > 0);
        check_aim(question, PC_ALL_SOLUTIONS, &plain, plain.picture_count);
        check_aim(question, PC_SUCCESS_RATE, &plain, solved);
        solvable += solved > 0;
        with_several += plain.picture_count > 1;
    }
    plain.question = NULL;
    CHECK(solvable > QUESTIONS / 5 && solvable < QUESTIONS * 4 / 5 &&
          with_several > QUESTIONS / 30);
}

static CellSet cell_at(int x, int y)
{
    return (CellSet)1 << (COLUMN_BITS * x + y);
}

/* Returns how many of the places need a tuck or a spin. */
static int check_rests(const Board *board, CellSet empty, int lines, Tile kind, TurnRules turns)
{
    PcRules rules;
    PcRests rests;
    pc_rules_start(&rules, turns.kicks, turns.half_turns);
    pc_find_rests(&rests, &rules, empty, lines, kind);
    CellSet reached[ROTATION_STATES];
    pc_find_reached(reached, &rules, empty, lines, kind);
    for (int state = 0; state < ROTATION_STATES; state++)
        rests.places[REST_COVERED][state] &= reached[state];
    Placements found;
    placements_within(&found, board, kind, lines, turns);
    int covered = 0;
    for (const Piece *piece = found.pieces; piece < found.pieces + found.count; piece++) {
        const PcShape *const shape = &rules.shapes[kind][piece->state];
        const CellSet place = cell_at(piece->x + shape->corner.x, piece->y + shape->corner.y);
        int rest = 0;
        for (; !(rests.places[rest][shape->first_twin] & place); rest++)
            CHECK(rest < REST_COVERED);
        rests.places[rest][shape->first_twin] ^= place;
        covered += rest == REST_COVERED;
    }
    CHECK(memcmp(&rests, &(PcRests){0}, sizeof rests) == 0);
    return covered;
}

TEST(the_perfect_clear_finder_reaches_just_what_the_engine_does)
{
    Random random = random_start(2, STREAM_PIECES);
    int covered = 0;
    for (int i = 0; i < FIELDS; i++) {
        const int lines = 1 + random_below(&random, PC_MOST_LINES);
        const int percent_filled = 10 + random_below(&random, 30);
        Board board = {0};
        CellSet empty = 0;
        for (int y = 0; y < lines; y++) {
            for (int x = 0; x < BOARD_WIDTH; x++) {
                if (random_below(&random, 100) < percent_filled)
                    board.tiles[y][x] = TILE_GARBAGE;
                else
                    empty |= cell_at(x, y);
            }
        }
        const TurnRules turns = {(KickSet)(i / 2 % KICK_SETS), SPINS_OF_T, i % 2};
        covered += check_rests(&board, empty, lines, random_kind(&random), turns);
    }
    CHECK(covered > FIELDS);
}
