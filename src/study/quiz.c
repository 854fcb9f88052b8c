/* A fumen's comments, and the queue that a quiz, #Q=[hold](current)queue, keeps in them. Each page
 * stores only an offset into the quiz, so a long queue is not copied for every page. */
#include "fumen.h"

#include <ctype.h>
#include <stdio.h>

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

static void fill_hand(CommentRef *quiz, const char **queue)
{
    if (quiz->current == TILE_NONE) {
        quiz->current = quiz->held != TILE_NONE ? quiz->held : take_piece(queue);
        quiz->held = TILE_NONE;
    }
}

CommentRef comment_ref_at(const char *comments, int offset)
{
    const CommentRef plain = {.rest = offset};
    CommentRef quiz = {.is_quiz = true};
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

CommentRef comment_ref_after(const char *comments, CommentRef comment_ref, Tile locked)
{
    comment_ref.stored = 0;
    if (!comment_ref.is_quiz || locked == TILE_NONE)
        return comment_ref;
    const char *queue = comments + comment_ref.rest;
    if (locked == comment_ref.current) {
        comment_ref.current = take_piece(&queue);
    } else if (locked == comment_ref.held ||
               (comment_ref.held == TILE_NONE && locked == piece_kind_named(*queue))) {
        if (comment_ref.held == TILE_NONE)
            take_piece(&queue);
        comment_ref.held = comment_ref.current;
        comment_ref.current = take_piece(&queue);
    }
    fill_hand(&comment_ref, &queue);
    comment_ref.rest = (int)(queue - comments);
    return comment_ref.current != TILE_NONE
               ? comment_ref
               : comment_ref_at(comments, comment_ref.rest + (*queue == ';'));
}

static CommentText spell(const char *comments, CommentRef comment_ref)
{
    CommentText comment;
    if (comment_ref.stored || !comment_ref.is_quiz)
        snprintf(comment.text, sizeof comment.text, "%s",
                 comments + (comment_ref.stored ? comment_ref.stored : comment_ref.rest));
    else
        snprintf(comment.text, sizeof comment.text, "#Q=[%.*s](%.*s)%s",
                 comment_ref.held != TILE_NONE, &board_format.letters[comment_ref.held],
                 comment_ref.current != TILE_NONE, &board_format.letters[comment_ref.current],
                 comments + comment_ref.rest);
    return comment;
}

CommentText link_comment(const Link *link, int page)
{
    return spell(link->comments, link->pages[page].comment_ref);
}

CommentText comment_after(const char *comment, Tile locked)
{
    return spell(comment, comment_ref_after(comment, comment_ref_at(comment, 0), locked));
}

static void add_piece(Position *position, Tile kind)
{
    if (kind != TILE_NONE && position->step_count < MOST_STEPS)
        position->steps[position->step_count++] = (Step){STEP_PIECE, .piece = kind};
}

void link_page_position(const Link *link, int page, Position *position)
{
    const FumenPage *at = &link->pages[page], *const end = link->pages + link->page_count;
    *position = (Position){.family = FAMILY_LINES};
    position->board = page_board(at);
    if (at->comment_ref.is_quiz)
        position->held = at->comment_ref.held;
    for (; at < end && !at->comment_ref.is_quiz; at++)
        if (at->locks || at == &link->pages[page])
            add_piece(position, at->piece.kind);
    if (at == end)
        return;
    add_piece(position, at->comment_ref.current);
    const char *queue = link->comments + at->comment_ref.rest;
    while (piece_kind_named(*queue))
        add_piece(position, take_piece(&queue));
    if (*queue == ';' && at == &link->pages[page])
        comment_take_goal(queue + 1, &position->goal);
}
