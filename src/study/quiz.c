/* A fumen's comments, and the queue that a quiz, #Q=[hold](current)queue, keeps in them. A page
 * holds only its place in the quiz, so a long one costs no more for each page than a short. */
#include "fumen.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *after_spaces(const char *at)
{
    while (isspace((unsigned char)*at))
        at++;
    return at;
}

static bool skip(const char **at, const char *marks)
{
    for (; *marks; marks++) {
        if (**at != *marks)
            return false;
        *at = after_spaces(*at + 1);
    }
    return true;
}

static Tile take_piece(const char **at)
{
    const Tile kind = piece_kind_named(**at);
    if (kind != TILE_NONE)
        *at = after_spaces(*at + 1);
    return kind;
}

static void fill_hand(Remark *quiz, const char **queue)
{
    if (quiz->current == TILE_NONE) {
        quiz->current = quiz->held != TILE_NONE ? quiz->held : take_piece(queue);
        quiz->held = TILE_NONE;
    }
}

Remark remark_at(const char *comments, int offset)
{
    const Remark plain = {.rest = offset};
    Remark quiz = {.is_quiz = true};
    const char *at = comments + offset;
    if (!skip(&at, "#Q=["))
        return plain;
    quiz.held = take_piece(&at);
    if (!skip(&at, "]("))
        return plain;
    quiz.current = take_piece(&at);
    if (!skip(&at, ")"))
        return plain;
    fill_hand(&quiz, &at);
    quiz.rest = (int)(at - comments);
    while (take_piece(&at) != TILE_NONE) {
    }
    return *at == '\0' || *at == ';' ? quiz : plain;
}

Remark remark_after(const char *comments, Remark remark, Tile locked)
{
    remark.stored = 0;
    if (!remark.is_quiz || locked == TILE_NONE)
        return remark;
    const char *queue = comments + remark.rest;
    if (locked == remark.current) {
        remark.current = take_piece(&queue);
    } else if (locked == remark.held ||
               (remark.held == TILE_NONE && locked == piece_kind_named(*queue))) {
        if (remark.held == TILE_NONE)
            take_piece(&queue);
        remark.held = remark.current;
        remark.current = take_piece(&queue);
    }
    fill_hand(&remark, &queue);
    remark.rest = (int)(queue - comments);
    return remark.current != TILE_NONE ? remark
                                       : remark_at(comments, remark.rest + (*queue == ';'));
}

Comment link_comment(const Link *link, int page)
{
    const Remark *const remark = &link->pages[page].remark;
    Comment comment;
    if (remark->stored || !remark->is_quiz)
        snprintf(comment.text, sizeof comment.text, "%s",
                 link->comments + (remark->stored ? remark->stored : remark->rest));
    else
        snprintf(comment.text, sizeof comment.text, "#Q=[%.*s](%.*s)%s", remark->held != TILE_NONE,
                 &board_format.letters[remark->held], remark->current != TILE_NONE,
                 &board_format.letters[remark->current], link->comments + remark->rest);
    return comment;
}

static void add_piece(Position *position, Tile kind)
{
    if (kind != TILE_NONE && position->step_count < MOST_STEPS)
        position->steps[position->step_count++] = (Step){STEP_PIECE, .piece = kind};
}

void link_page_position(const Link *link, int page, Position *position)
{
    const Page *at = &link->pages[page], *const end = link->pages + link->page_count;
    *position = (Position){.family = FAMILY_LINES};
    memcpy(&position->board, at->tiles, sizeof at->tiles);
    if (at->remark.is_quiz)
        position->held = at->remark.held;
    for (; at < end && !at->remark.is_quiz; at++)
        if (at->locks || at == &link->pages[page])
            add_piece(position, at->piece.kind);
    if (at == end)
        return;
    add_piece(position, at->remark.current);
    for (const char *queue = link->comments + at->remark.rest; piece_kind_named(*queue);)
        add_piece(position, take_piece(&queue));
}
