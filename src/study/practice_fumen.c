/* A practice of Lines as a fumen: changing its pages, and copying them all. */
#include "mirror.h"
#include "practice_state.h"

#include <string.h>

CommentText practice_comment(const Practice *practice)
{
    CommentText comment;
    if (practice->link.pages)
        return link_note(&practice->link, practice->now.page);
    comment.text[0] = '\0';
    return comment;
}

const Tile *practice_garbage_row(const Practice *practice)
{
    static const Tile empty[BOARD_WIDTH];
    for (int i = 0; i < practice->link.page_count; i++)
        if (memcmp(practice->link.pages[i].garbage, empty, sizeof empty) != 0)
            return practice->now.garbage_row;
    return NULL;
}

int practice_page_moves(const Practice *practice, Piece pieces[TARGET_MOST_PIECES])
{
    const Link *const link = &practice->link;
    int count = 0;
    if (!link->pages || practice->now.origin != ORIGIN_SOURCE)
        return 0;
    FumenPage expected = link->pages[practice->now.page];
    for (int i = practice->now.page; i < link->page_count && count < TARGET_MOST_PIECES; i++) {
        const FumenPage *const page = &link->pages[i];
        if (memcmp(page->tiles, expected.tiles, sizeof page->tiles) != 0 || page->rises ||
            page->mirrors)
            break;
        if (!page->locks || page->piece.kind == TILE_NONE)
            continue;
        pieces[count++] = page->piece;
        expected = *page;
        page_lock(&expected, PAGE_HEIGHT);
    }
    return count;
}

Plan plan_of_quiz(const Practice *practice)
{
    Plan plan = plan_begin(practice);
    Piece pieces[TARGET_MOST_PIECES];
    const int count = practice_page_moves(practice, pieces);
    if (count > 0 && practice->link.pages[practice->now.page].comment_ref.is_quiz)
        for (; plan.count < min_int(count, PLAN_MOST_MOVES); plan.count++)
            plan.moves[plan.count].lines.piece = pieces[plan.count];
    return plan;
}

/* Whether the page's comment must hold its queue. Random pieces are left out, since they would
 * crowd the comment in other viewers. */
static bool needs_quiz(const Practice *practice, const Snapshot *snapshot, const Position *position)
{
    return snapshot->queue_source != QUEUE_AS_OPENED || position->held != TILE_NONE ||
           position->goal.kind != GOAL_NONE ||
           (practice->link.pages ? practice->link.pages[snapshot->page].comment_ref.is_quiz
                                 : snapshot->cursor.end > 0);
}

/* Fills in the snapshot's field, and returns its comment. */
static CommentText describe_page(const Practice *practice, const Snapshot *snapshot,
                                 const char *note, FumenPage *page)
{
    Position position;
    snapshot_position_to_copy(practice, snapshot, &position);
    memcpy(page->tiles, &position.board, sizeof page->tiles);
    memcpy(page->garbage, snapshot->garbage_row, sizeof page->garbage);
    return comment_of(needs_quiz(practice, snapshot, &position) ? &position : NULL, note);
}

static bool insert_page(Practice *practice, int at, const Snapshot *snapshot)
{
    FumenPage page = {.locks = true};
    const CommentText comment = describe_page(practice, snapshot, "", &page);
    if (!link_insert_page(&practice->link, at, &page, comment.text))
        return false;
    practice->page_count = practice->link.page_count;
    return true;
}

/* A practice that did not come from a fumen becomes the first page of one. */
static bool begin_page_edit(Practice *practice)
{
    edit_begin(practice);
    practice_drop_checkpoint(practice);
    if (practice_has_chains(practice) ||
        (!practice->link.pages && !insert_page(practice, 0, &practice->history[0])))
        return false;
    practice->pages_were_edited = true;
    return true;
}

static void renumber_pages_after(Practice *practice, int page, int by)
{
    for (int i = 0; i < practice->history_count; i++)
        practice->history[i].page += practice->history[i].page > page ? by : 0;
}

bool practice_add_page(Practice *practice)
{
    const int page = practice->now.page;
    if (!begin_page_edit(practice) || !insert_page(practice, page + 1, &practice->now))
        return false;
    renumber_pages_after(practice, page, 1);
    practice_turn_to(practice, page + 1);
    return true;
}

bool practice_remove_page(Practice *practice)
{
    const int page = practice->now.page;
    if (practice->page_count < 2 || !begin_page_edit(practice))
        return false;
    practice_forget_page(practice);
    renumber_pages_after(practice, page, -1);
    link_remove_page(&practice->link, page);
    practice->page_count = practice->link.page_count;
    practice_enter_page(practice, min_int(page, practice->page_count - 1));
    return true;
}

bool practice_set_comment(Practice *practice, const char *utf8)
{
    const int page = practice->now.page;
    if (!begin_page_edit(practice))
        return false;
    Position quiz;
    link_page_position(&practice->link, page, &quiz);
    const bool is_quiz = practice->link.pages[page].comment_ref.is_quiz;
    return link_set_comment(&practice->link, page, comment_of(is_quiz ? &quiz : NULL, utf8).text);
}

/* The index of the snapshot that stands for the page, or -1 if the page is as it was opened. */
static int last_work_on(const Practice *practice, int page, bool with_moves)
{
    int index = practice->current;
    while (index >= 0 && practice->history[index].page != page)
        index--;
    if (index >= 0 && !with_moves && practice->history[index].goal.kind != GOAL_NONE)
        index = history_start_of_play(practice, index);
    return index >= 0 && practice->history[index].origin != ORIGIN_SOURCE ? index : -1;
}

/* Writes a page that the player has worked on. Its piece is kept after painting or mirroring, if it
 * still fits, but not once a move has been made. */
static void write_work(const Practice *practice, int index, bool with_moves, FumenWriter *fumen)
{
    const Snapshot *const snapshot =
        index == practice->current ? practice_still_snapshot(practice) : &practice->history[index];
    const LinesGame *const game = &snapshot->play.engine.lines;
    const CommentText note = link_note(&practice->link, snapshot->page);
    FumenPage page = practice->link.pages[snapshot->page];
    if (snapshot->mirrored)
        page.piece = piece_mirrored(page.piece);
    if (game->common.pieces > 0 ||
        (page.piece.kind != TILE_NONE && !piece_fits(&page.piece, &game->board)))
        page.piece = (Piece){0};
    if (with_moves)
        practice_write_moves(practice, index, note.text, fumen);
    const CommentText comment = describe_page(practice, snapshot, note.text, &page);
    fumen_add_page(fumen, page, comment.text);
}

WrittenLink practice_copy_pages(const Practice *practice, bool with_moves)
{
    const Link *const link = &practice->link;
    FumenWriter fumen = {0};
    for (int page = 0; page < link->page_count; page++) {
        const int work = last_work_on(practice, page, with_moves);
        if (work >= 0)
            write_work(practice, work, with_moves, &fumen);
        else
            fumen_add_page(&fumen, link->pages[page], link_comment(link, page).text);
    }
    return fumen_finish(&fumen);
}
