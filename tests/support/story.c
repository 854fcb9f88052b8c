#include "story.h"

#include <string.h>

Story chain_story(const char *columns, const char *pair)
{
    Story story = {.trial = trial_solo(GAME_TSU, DEFAULTS)};
    own_chains(&story.trial)->rules.hard_drop = true;
    arrange_chains(&story.trial, columns, pair);
    return story;
}

Story lines_story(const char *rows, char kind)
{
    Story story = {.trial = trial_solo(GAME_LINES, DEFAULTS)};
    arrange_lines(&story.trial, rows, kind);
    return story;
}

void story_move(Story *story, const char *keys)
{
    Trial *const trial = &story->trial;
    Deed *const deed = &story->deeds[story->count++];
    *deed = (Deed){.before = *own_play(trial)};
    memset(trial->heard, 0, sizeof trial->heard);
    tap(trial, keys);
    if (deed->before.game == GAME_TSU) {
        deed->pair = pair_dropped(own_chains(trial)->pair, &own_chains(trial)->field);
        deed->move = (Move){.pair = {deed->pair.x, deed->pair.side}};
    }
    drop_and_wait(trial);
    if (deed->before.game == GAME_LINES)
        deed->move = (Move){
            .lines = {own_lines(trial)->last_locked, heard(trial, EVENT_CLEARED)->last.spin, 0}};
    deed->steps = heard(trial, EVENT_MARKED)->last.step;
    deed->garbage = heard(trial, EVENT_GARBAGE)->last.count;
    deed->lost = play_is_over(own_play(trial));
}

void story_piece(Story *story, char kind, const char *keys)
{
    arrange_lines(&story->trial, board_picture(&own_lines(&story->trial)->board).text, kind);
    story_move(story, keys);
}

Sequel story_sequel(Story *story)
{
    const Move out_of_sight = {.lines.piece = {TILE_O, .y = BOARD_HEIGHT - 4}};
    for (int i = story->count; i < HINDSIGHT; i++)
        story->deeds[i] = (Deed){.before = *own_play(&story->trial), .move = out_of_sight};
    return (Sequel){story->deeds, HINDSIGHT};
}

Finding judged(Sequel sequel)
{
    return review_family(&sequel.deeds[0].before)->judge(sequel, 0);
}
