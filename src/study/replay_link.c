/* Plays a replay again, and records one side's moves or position in the form of a link. */
#include "otoshimono/replay_link.h"

#include "formats.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    FITS_NOT,
    FITS_AS_LAST, /* a link can hold the move, but not what came after it */
    FITS,
} MoveFit;

typedef struct {
    const Match *shown;
    int side;
    Play before; /* as the latest piece entered */
    bool has_locked;
    Step steps[2];  /* of a chain game: the latest move, and any garbage that followed it */
    LinesMove move; /* of Lines */

    /* The unbroken run of moves that is being collected. */
    ReplayLink link;
    Millis run_ends;
    bool is_broken; /* the next move that fits begins a new run */
    Position position;
    LinesMove *moves;
} LinkRecorder;

static bool fields_equal(const Field *a, const Field *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Whoever opens the link plays it under the rules of Tsu, dropping each pair from the top. */
static MoveFit fit_of_pair(LinkRecorder *recorder, const Play *after, int *step_count)
{
    const ChainGame *const game = &recorder->before.engine.chains;
    Field linked = game->field, played = game->field;
    if (game->rules.colours > CELL_PURPLE || game->pair.colours.shape != SHAPE_TWO ||
        !step_play_pair(&recorder->steps[0], &linked))
        return FITS_NOT;
    pair_lock(&game->pair, &played);
    field_run_chain(&played, &game->rules.pop, &(Chain){0});
    if (!fields_equal(&linked, &played))
        return FITS_NOT;
    *step_count = 1;
    if (fields_equal(&linked, &after->engine.chains.field))
        return FITS;
    if (!step_find_garbage(linked, &after->engine.chains.field, &recorder->steps[1]))
        return FITS_AS_LAST;
    *step_count = 2;
    return FITS;
}

static MoveFit fit_of_piece(const LinesMove *move, Board *result)
{
    *result = move->board;
    piece_lock(&move->piece, result);
    const bool fits = fumen_holds(result);
    board_remove_rows(result, board_full_rows(result));
    return fits ? FITS : FITS_NOT;
}

static void begin_run(LinkRecorder *recorder)
{
    recorder->link.first_move = recorder->link.moves_played;
    recorder->position.step_count = 0;
    if (recorder->position.family == FAMILY_CHAINS)
        recorder->position.field = recorder->before.engine.chains.field;
}

static void end_move(LinkRecorder *recorder, const Match *match)
{
    ReplayLink *const link = &recorder->link;
    Position *const position = &recorder->position;
    const bool is_lines = position->family == FAMILY_LINES;
    recorder->has_locked = false;
    link->moves_played++;
    /* A finished run that reaches past the shown moment is the one that is wanted. */
    if (recorder->is_broken && link->last_move && recorder->run_ends > recorder->shown->now)
        return;
    Board result;
    int steps = 0;
    const MoveFit fit = is_lines ? fit_of_piece(&recorder->move, &result)
                                 : fit_of_pair(recorder, &match->plays[recorder->side], &steps);
    if (fit == FITS_NOT) {
        recorder->is_broken = true;
        return;
    }
    if (recorder->is_broken)
        begin_run(recorder);
    const int place = link->moves_played - link->first_move;
    if (is_lines) {
        recorder->moves[place] = recorder->move;
        position->board = result;
    }
    for (int i = 0; i < steps; i++)
        position->steps[position->step_count++] = recorder->steps[i];
    link->last_move = link->moves_played;
    recorder->run_ends = match->now;
    const bool is_full = is_lines ? place + 2 == LINK_MOST_PAGES
                                  : position->step_count + COUNT_OF(recorder->steps) > MOST_STEPS;
    recorder->is_broken = fit == FITS_AS_LAST || is_full;
}

static void note_lock(LinkRecorder *recorder, const Play *play)
{
    recorder->has_locked = true;
    if (play_family(play) == FAMILY_LINES) {
        recorder->move =
            (LinesMove){recorder->before.engine.lines.board, play->engine.lines.last_locked};
        return;
    }
    recorder->before.engine.chains.pair = play->engine.chains.pair;
    recorder->steps[0] = step_of_pair(&play->engine.chains.pair);
}

static void hear_moves(void *context, const Match *match, int side, const Event *event)
{
    LinkRecorder *const recorder = context;
    if (side != recorder->side || match->round != recorder->shown->round)
        return;
    if (recorder->has_locked && (event->kind == EVENT_ENTERED || event->kind == EVENT_ENDED))
        end_move(recorder, match);
    if (event->kind == EVENT_ENTERED)
        recorder->before = match->plays[side];
    else if (event->kind == EVENT_LOCKED)
        note_lock(recorder, &match->plays[side]);
}

ReplayLink replay_link_moves(const Replay *replay, const Match *shown, int side)
{
    LinkRecorder *const recorder = calloc(1, sizeof *recorder);
    LinesMove *const moves = malloc(LINK_MOST_PAGES * sizeof *moves);
    ReplayLink link = {0};
    if (recorder && moves) {
        recorder->shown = shown;
        recorder->side = side;
        recorder->is_broken = true;
        recorder->position.family = play_family(&shown->plays[side]);
        recorder->moves = moves;
        const Observer observer = {hear_moves, .context = recorder};
        Cursor cursor;
        cursor_start(&cursor, replay, observer);
        cursor_advance(&cursor, replay, NEVER, observer);
        if (recorder->has_locked) /* a saved game may stop in the middle of a chain */
            end_move(recorder, &cursor.match);
        link = recorder->link;
        if (!link.last_move)
            link.written = replay_link_position(replay, shown, side);
        else if (recorder->position.family == FAMILY_LINES)
            link.written =
                link_write_game(moves, link.last_move - link.first_move + 1, &recorder->position);
        else
            link.written = link_write(&recorder->position);
    }
    free(moves);
    free(recorder);
    return link;
}

typedef struct {
    int side;
    Play play;
} LatestEntry;

static void hear_entry(void *context, const Match *match, int side, const Event *event)
{
    LatestEntry *const entry = context;
    if (side == entry->side && event->kind == EVENT_ENTERED)
        entry->play = match->plays[side];
}

static void describe_lines(const LinesGame *game, Position *position)
{
    position->board = game->board;
    position->held = game->held;
    for (int i = 0; i <= game->rules.previews; i++)
        position->steps[position->step_count++] =
            (Step){STEP_PIECE, .piece = i ? game->next[i - 1] : game->piece.kind};
}

/* The pairs of a story's task may run out. */
static void describe_chains(const ChainGame *game, Position *position)
{
    position->field = game->field;
    for (int i = 0; i <= PAIR_PREVIEWS; i++) {
        const PairColours colours = i ? game->next[i - 1] : game->pair.colours;
        if (colours.axis != CELL_EMPTY)
            position->steps[position->step_count++] = (Step){STEP_PAIR, .colours = colours};
    }
}

WrittenLink replay_link_position(const Replay *replay, const Match *shown, int side)
{
    LatestEntry entry = {side, shown->plays[side]};
    const Observer observer = {hear_entry, .context = &entry};
    Cursor cursor;
    cursor_start(&cursor, replay, observer);
    cursor_advance(&cursor, replay, shown->now, observer);
    Position position = {.family = play_family(&entry.play)};
    if (position.family == FAMILY_LINES)
        describe_lines(&entry.play.engine.lines, &position);
    else
        describe_chains(&entry.play.engine.chains, &position);
    return link_write(&position);
}
