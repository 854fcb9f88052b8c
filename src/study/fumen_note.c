/* What a fumen's comment says besides its quiz. The format has no place for a goal, so that follows
 * the queue in words that a person can read in any viewer:
 *
 *     #Q=[](T)IO;[goal: 4+ lines]Start at the left. */
#include "fumen.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_GOAL = 63 };

typedef struct {
    char text[40];
} GoalTag;

static GoalTag tag_of(PuzzleGoal goal)
{
    GoalTag tag = {""};
    if (goal.kind == GOAL_PERFECT_CLEAR)
        snprintf(tag.text, sizeof tag.text, "[goal: perfect clear]");
    else if (goal.kind != GOAL_NONE)
        snprintf(tag.text, sizeof tag.text, "[goal: %d%s lines%s]", goal.number,
                 goal.or_more ? "+" : "", goal.kind == GOAL_SPIN ? " by T-spin" : "");
    return tag;
}

const char *comment_take_goal(const char *after_queue, PuzzleGoal *goal)
{
    if (*after_queue != '[')
        return after_queue;
    for (GoalKind kind = GOAL_LINES; kind < GOAL_KINDS; kind++) {
        for (int i = 0; i < 2 * (LARGEST_GOAL + 1); i++) {
            const PuzzleGoal tried = {kind, .number = i / 2, .or_more = i % 2};
            const GoalTag tag = tag_of(tried);
            if (strncmp(after_queue, tag.text, strlen(tag.text)) == 0) {
                *goal = tried;
                return after_queue + strlen(tag.text);
            }
        }
    }
    return after_queue;
}

CommentText comment_of(const Position *quiz, const char *note)
{
    CommentText comment;
    /* A space keeps a note that looks like a quiz or a goal from being read as one. */
    const bool needs_space =
        comment_ref_at(note, 0).is_quiz || comment_take_goal(note, &(PuzzleGoal){0}) != note;
    int length = 0;
    if (quiz && (quiz->step_count > 0 || quiz->held != TILE_NONE)) {
        const QueueText queue = position_spell_queue(quiz);
        const GoalTag goal = tag_of(quiz->goal);
        length = snprintf(comment.text, sizeof comment.text, "#Q=[%.*s](%.1s)%.*s%s%s",
                          quiz->held != TILE_NONE, &board_format.letters[quiz->held], queue.text,
                          MOST_STEPS, queue.text + 1, *note || *goal.text ? ";" : "", goal.text);
    }
    snprintf(comment.text + length, sizeof comment.text - (size_t)length, "%s%s",
             needs_space ? " " : "", note);
    return comment;
}

CommentText link_note(const Link *link, int page)
{
    CommentRef part = link->pages[page].comment_ref;
    while (part.is_quiz) {
        const char *const end =
            link->comments + part.rest + strcspn(link->comments + part.rest, ";");
        part = comment_ref_at(link->comments, (int)(end - link->comments) + (*end == ';'));
    }
    const char *const note = comment_take_goal(link->comments + part.rest, &(PuzzleGoal){0});
    CommentText text;
    snprintf(text.text, sizeof text.text, "%s", note + strspn(note, " "));
    return text;
}
