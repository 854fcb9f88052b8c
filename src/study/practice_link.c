/* Opens a link, and turns its pages.
 *
 * A page that the player has worked on stays in the history when another is turned to. Paint page 1
 * and turn to page 2, and the history is 1, 1 painted, 2: undo goes back to the paint. Turn back
 * instead, and page 1's snapshots move to the end, while the untouched page 2 is dropped. */
#include "practice_state.h"

static bool place_recorded(Practice *practice)
{
    practice_finish(practice);
    const QueueCursor *const cursor = &practice->now.cursor;
    practice->is_replaying = true;
    const bool placed =
        cursor->played < cursor->end && practice_place(practice, &practice->steps[cursor->played]);
    practice->is_replaying = false;
    return placed;
}

/* Returns the page that it reached, which is less when the record ends or cannot be played. */
static int show_page(Practice *practice, GameId game, int page)
{
    const Link *const link = &practice->link;
    if (link->pages) {
        Position position;
        link_page_position(link, page, &position);
        if (practice_begin_at(practice, game, &position, page) &&
            !link->pages[page].comment_ref.is_quiz)
            practice_show_piece(practice, link->pages[page].piece);
        return page;
    }
    if (!practice_begin_at(practice, game, &link->position, page))
        return 0;
    int reached = 0;
    practice->muted = true;
    while (reached < page && place_recorded(practice))
        reached++;
    practice_finish(practice);
    practice->muted = false;
    return reached;
}

static bool is_untouched(const Practice *practice, int first, int end)
{
    for (int i = first; i < end; i++)
        if (practice->history[i].origin != ORIGIN_SOURCE)
            return false;
    return true;
}

static void reverse(Snapshot *first, Snapshot *end)
{
    for (; first < --end; first++) {
        const Snapshot other = *first;
        *first = *end;
        *end = other;
    }
}

/* Moves a page's snapshots to the end of the history, and returns how many there are. */
static int move_page_to_end(Practice *practice, int page)
{
    Snapshot *first = practice->history, *const last = first + practice->history_count;
    while (first < last && first->page != page)
        first++;
    Snapshot *end = first;
    while (end < last && end->page == page)
        end++;
    reverse(first, end);
    reverse(end, last);
    reverse(first, last);
    return (int)(end - first);
}

/* Call this before turning to another page. It drops this page's redo steps, as any new step would,
 * and drops the whole page if the player has not worked on it. Other pages keep their work. */
static void leave_page(Practice *practice)
{
    const int count = practice->current + 1 - history_page_start(practice, practice->current);
    const int undone = move_page_to_end(practice, practice->now.page) - count;
    practice->history_count -= undone;
    if (is_untouched(practice, practice->history_count - count, practice->history_count))
        practice->history_count -= count;
    practice->current = max_int(practice->history_count - 1, 0);
    practice->step_count = 0;
    for (int i = 0; i < practice->history_count; i++)
        practice->step_count = max_int(practice->step_count, practice->history[i].cursor.end);
}

LinkProblem practice_open_text(Practice *practice, Text text)
{
    Link link;
    const LinkProblem problem = link_read(text, &link);
    if (problem.fault != LINK_OK)
        return problem;
    const GameId game = practice_game_for(practice, &link.position);
    practice_forget_source(practice);
    practice->link = link;
    practice->gravity = false;
    practice->page_count = link.page_count;
    if (!link.pages) {
        practice->page_count = 1 + show_page(practice, game, MOST_STEPS);
        leave_page(practice);
    }
    show_page(practice, game, 0);
    return problem;
}

static bool has_page(const Practice *practice, int page)
{
    for (int i = 0; i < practice->history_count; i++)
        if (practice->history[i].page == page)
            return true;
    return false;
}

/* Turning to the next page of a recorded game plays its move at normal speed, so that the player
 * sees the chain. False if the turn is to any other page, or either page has been worked on. */
static bool play_on_to(Practice *practice, int page)
{
    const int first = history_page_start(practice, practice->current);
    if (practice->link.pages || page != practice->now.page + 1 || has_page(practice, page) ||
        practice->current + 1 != practice->history_count ||
        !is_untouched(practice, first, practice->history_count))
        return false;
    for (int i = first; i < practice->history_count; i++)
        practice->history[i].page = page;
    practice->now.page = page;
    place_recorded(practice);
    return true;
}

void practice_enter_page(Practice *practice, int page)
{
    if (move_page_to_end(practice, page) > 0)
        history_restore(practice, practice->history_count - 1);
    else
        show_page(practice, practice->now.play.game, page);
}

void practice_turn_to(Practice *practice, int page)
{
    if (page < 0 || page >= practice->page_count)
        return;
    practice_finish(practice);
    practice_drop_checkpoint(practice);
    if (play_on_to(practice, page))
        return;
    leave_page(practice);
    practice_enter_page(practice, page);
}

void practice_forget_page(Practice *practice)
{
    practice->history_count -= move_page_to_end(practice, practice->now.page);
    practice->current = max_int(practice->history_count - 1, 0);
}

int practice_page_count(const Practice *practice)
{
    return practice->page_count;
}

int practice_page(const Practice *practice)
{
    return practice->now.page;
}
