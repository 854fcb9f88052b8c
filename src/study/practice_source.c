/* Opens a puzzle or a link, and turns a link's pages. */
#include "moment.h"

#include "otoshimono/course.h"

static GameId game_for(const Practice *practice, const Position *position)
{
    return practice_family(position->family)->game_for(position, practice->now.play.game);
}

void practice_open_course(Practice *practice, int number)
{
    Position position;
    course_position(number, &position);
    practice_forget_source(practice);
    practice->course_number = number;
    practice->gravity = false;
    practice_begin_at(practice, game_for(practice, &position), &position);
}

static bool place_recorded(Practice *practice)
{
    practice_finish(practice);
    const Script *const script = &practice->now.script;
    return script->played < script->end &&
           practice_place(practice, &practice->steps[script->played]);
}

/* Returns the page that it reached, which is less when the record ends or cannot be played. */
static int show_page(Practice *practice, GameId game, int page)
{
    const Link *const link = &practice->link;
    if (link->pages) {
        Position position;
        link_page_position(link, page, &position);
        practice_begin_at(practice, game, &position);
        practice_pose(practice, link->pages[page].piece);
        return page;
    }
    practice_begin_at(practice, game, &link->position);
    int reached = 0;
    practice->muted = true;
    while (reached < page && place_recorded(practice))
        reached++;
    practice_finish(practice);
    practice->muted = false;
    return reached;
}

LinkProblem practice_open_text(Practice *practice, Text text)
{
    Link link;
    const LinkProblem problem = link_read(text, &link);
    if (problem.fault != LINK_OK)
        return problem;
    const GameId game = game_for(practice, &link.position);
    practice_forget_source(practice);
    practice->link = link;
    practice->gravity = false;
    practice->page_count = link.pages ? link.page_count : 1 + show_page(practice, game, MOST_STEPS);
    show_page(practice, game, 0);
    practice->on_record = true;
    return problem;
}

void practice_turn_to(Practice *practice, int page)
{
    if (page < 0 || page >= practice->page_count)
        return;
    if (practice->page_count == 1)
        practice_rewind(practice);
    else if (!practice->link.pages && practice->on_record && page == practice->page + 1)
        place_recorded(practice);
    else
        show_page(practice, practice->now.play.game, page);
    practice->page = page;
    practice->on_record = true;
}

int practice_page_count(const Practice *practice)
{
    return practice->page_count;
}

int practice_page(const Practice *practice)
{
    return practice->page;
}

Comment practice_comment(const Practice *practice)
{
    return practice->link.pages ? link_comment(&practice->link, practice->page) : (Comment){""};
}
