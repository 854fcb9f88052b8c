/* After a game: why it ended, its figures, and how it stands against the best. */
#include "win32/screens/screens.h"

#include "win32/dialogs/dialogs.h"
#include "win32/paint/report.h"
#include "win32/paint/show.h"
#include "win32/paint/words.h"
#include "win32/store/question.h"
#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"
#include "win32/studio/studio.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"

#include <stdlib.h>

enum { MOST_FIGURES_IN_TWO_COLUMNS = 10 };

/* How a game stands among the records. The store works it out, since that takes reading. */
typedef struct {
    RecordTable table;
    Record record;
    bool is_ranked;
    int place; /* in the top ten, or UNPLACED */
    bool has_best, has_best_pace;
    Record best; /* of the other games */
    Pace best_pace;
} Comparison;

static struct {
    Match match;
    Replay replay;
    Record record;
    Pace pace;
    Comparison comparison;
} results;

static const Setup *const setup = &results.match.setup;
static const Comparison *const comparison = &results.comparison;

/* The record is added again, in case the folder could not be written. */
static void compare(void *data)
{
    Comparison *const own = data;
    own->table = records_load(&own->table.setup);
    if (own->is_ranked)
        own->place = records_add(&own->table, &own->record);
    const int best_place = own->place == 0 ? 1 : 0;
    own->has_best = best_place < own->table.count;
    own->best = own->table.records[best_place];
    Replay best = {0};
    own->has_best_pace =
        own->has_best && file_error_is_none(replay_read(replay_path(own->best.replay).text, &best));
    if (own->has_best_pace)
        pace_measure(&own->best_pace, &best);
    replay_free(&best);
}

static void take_comparison(void *asker, void *answer)
{
    App *const app = asker;
    Choices before, after;
    choices_list(app, &before);
    results.comparison = *(const Comparison *)answer;
    choices_list(app, &after);
    /* Change Name may have come in before the last button, which must stay selected if it was. */
    if (app->selected == before.count - 1)
        app->selected = after.count - 1;
}

static void again(App *app, int unused)
{
    (void)unused;
    const Setup before = *setup;
    play_again(app, &before);
}

static void same_pieces(App *app, int unused)
{
    (void)unused;
    const Setup same = *setup;
    play_start_game(app, &same, true);
}

/* From memory, so that it works where the folder cannot be written. */
static void watch(App *app, int unused)
{
    (void)unused;
    const Bytes bytes = replay_encode(&results.replay);
    Replay copy;
    if (replay_decode(bytes, &copy) == STORED_OK)
        viewer_open(app, &copy);
    else
        notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
    free(bytes.data);
}

static void review(App *app, int unused)
{
    (void)unused;
    show_review(app, &results.replay);
}

static void change_name(App *app, int unused)
{
    (void)unused;
    if (!name_dialog(app))
        return;
    memcpy(results.record.name, app->settings.name, NAME_CAPACITY);
    records_enter_later(setup, &results.record);
}

static void list_choices(const App *app, Choices *choices)
{
    const bool alone = results.match.side_count == 1;
    const struct {
        bool offered;
        int text;
        Deed *deed;
    } items[] = {
        {true, alone ? IDS_PLAY_AGAIN : IDS_REMATCH, again},
        {alone, IDS_SAME_PIECES, same_pieces},
        {true, IDS_WATCH_REPLAY, watch},
        {study_supports(setup->sides[setup_first_person(setup)].game), IDS_REVIEW, review},
        {comparison->place != UNPLACED, IDS_CHANGE_NAME, change_name},
        {true, IDS_START_SCREEN, go_to_start},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(items); i++)
        count += items[i].offered;
    const RECT row = stage_rect(&app->canvas, 20, 432, 600, 32);
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i].offered)
            choices_add(choices, rect_column(row, choices->count, count, stage_px(&app->canvas, 5)),
                        say(items[i].text), items[i].deed, 0);
}

static Wide standing(void)
{
    const Wide name = words_name(results.record.name);
    const bool has_scored = score_approximate(&results.record.result.sides[0].score) > 0;
    Wide text = {0};
    if (results.replay.unranked)
        text = say(IDS_UNRANKED);
    else if (comparison->place == 0 && has_scored)
        text = say(IDS_NEW_BEST, name.text);
    else if (comparison->place != UNPLACED)
        text = say(IDS_PLACED, comparison->place + 1, name.text);
    if (comparison->has_best)
        wide_append(&text, L"     ",
                    say(comparison->place == 0 ? IDS_BEST_WAS : IDS_BEST_IS,
                        words_result(setup, &comparison->best.result).text)
                        .text);
    return text;
}

static void paint_last_field(const App *app, Canvas *canvas)
{
    static Effects none;
    const Play *const play = &results.match.plays[0];
    const Painter *const painter = painter_of(play->game);
    const RECT panel = stage_rect(canvas, 20, 18, 150, 404);
    effects_reset(&none);
    paint_snowy_panel(canvas, panel);
    painter->paint_field(
        canvas, well_in(panel_row(canvas, panel, 40, 240), painter->columns, painter->rows),
        &(View){play, &none, &app->settings, .calm = true});
    paint_text(canvas, panel_row(canvas, panel, 288, 92), words_rules(setup, 0, L"\n"), 10,
               INK_FAINT, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 380, 18), say(IDS_SEED, setup->seed), 11, INK_PLAIN,
               ALIGN_CENTRE);
}

static void paint_solo_results(const App *app, Canvas *canvas, RECT panel)
{
    const Result *const result = &results.record.result;
    const RECT headline = panel_row(canvas, panel, 60, 58);
    paint_last_field(app, canvas);
    if (modes[setup->mode].ranking == RANK_BY_TIME)
        paint_text(canvas, headline, words_exact_time(result->time), 32,
                   result->ending == ENDING_GOAL ? INK_STRONG : INK_FAINT, ALIGN_CENTRE);
    else
        paint_full_score(canvas, headline, &result->sides[0].score);
    paint_text(canvas, panel_row(canvas, panel, 119, 20), standing(), 13,
               comparison->place == UNPLACED ? INK_PLAIN : INK_GOLD, ALIGN_CENTRE);
    const bool many = count_figures(&results.match, 0) > MOST_FIGURES_IN_TWO_COLUMNS;
    paint_figures_table(canvas, panel_row(canvas, panel, 148, many ? 112 : 88), &results.match, 0,
                        many ? 3 : 2);
    paint_pace(canvas, panel_row(canvas, panel, many ? 266 : 244, many ? 128 : 150), setup,
               &results.pace, comparison->has_best_pace ? &comparison->best_pace : NULL);
}

static void paint_match_results(Canvas *canvas, RECT panel)
{
    paint_text(canvas, panel_row(canvas, panel, 58, 46),
               words_result(setup, &results.record.result), 32, INK_STRONG, ALIGN_CENTRE);
    for (int side = 0; side < MOST_SIDES; side++) {
        const int gap = stage_px(canvas, 40);
        paint_text(canvas, rect_column(panel_row(canvas, panel, 104, 22), side, MOST_SIDES, gap),
                   words_player(setup, side), 14, INK_GOLD, ALIGN_CENTRE);
        paint_figures_table(canvas,
                            rect_column(panel_row(canvas, panel, 128, 250), side, MOST_SIDES, gap),
                            &results.match, side, 1);
    }
    paint_text(canvas, panel_row(canvas, panel, 380, 18), say(IDS_SEED, setup->seed), 11, INK_FAINT,
               ALIGN_CENTRE);
}

static void paint(const App *app, Canvas *canvas)
{
    const bool alone = results.match.side_count == 1;
    const Result *const result = &results.record.result;
    const RECT panel = stage_rect(canvas, alone ? 180 : 100, 18, 440, 404);
    const Wide ending = words_ending(setup, result);
    const bool lost = ending_is_loss(result->ending);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 12, 28),
               lost ? say(IDS_GAME_OVER_BECAUSE, ending.text) : ending, 19,
               lost ? INK_ALERT : INK_GOLD, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 40, 18), words_setup(setup), 12, INK_FAINT,
               ALIGN_CENTRE);
    if (alone)
        paint_solo_results(app, canvas, panel);
    else
        paint_match_results(canvas, panel);
}

static Mood mood(const App *app)
{
    (void)app;
    Mood mood = MENU_MOOD;
    mood.sky = show_sky(&(Show){0}, &results.match, true);
    mood.has_two_people = setup_seat(setup, 0) != SEAT_ALONE;
    return mood;
}

/* The hard drop key may still be going when this screen appears, so here only Enter chooses. */
static bool press(App *app, const Press *press)
{
    for (int side = 0; side < results.match.side_count; side++) {
        const int binding = input_binding(app, setup_seat(setup, side), press);
        if (binding == BINDING_RESTART && press->down && !press->repeat)
            again(app, 0);
        if (binding == BINDING_RESTART ||
            (press->key && binding == BUTTON_HARD_DROP && press->navigation == NAV_ACCEPT &&
             press->key != KEY_ENTER))
            return true;
    }
    return false;
}

static void enter(App *app)
{
    app_attend_to(app, setup);
}

static void leave(App *app)
{
    (void)app;
    replay_free(&results.replay);
}

static const Screen results_screen = {
    .paint = paint,
    .list_choices = list_choices,
    .mood = mood,
    .commands = (const MenuCommand[]){{IDM_RESTART, again, 0}, {0}},
    .enter = enter,
    .leave = leave,
    .press = press,
};

void results_show(App *app, const Match *finished, const Record *record, Replay *replay)
{
    static const Question question = {compare, take_comparison, NULL};
    results.match = *finished;
    results.record = *record;
    results.replay = *replay;
    *replay = (Replay){0};
    results.comparison = (Comparison){.table.setup = *setup,
                                      .record = *record,
                                      .is_ranked = records_accept(&results.replay) &&
                                                   replay_is_worth_keeping(&results.replay),
                                      .place = UNPLACED};
    question_ask(&question, app, comparison, sizeof *comparison);
    pace_measure(&results.pace, &results.replay);
    app_push(app, &results_screen);
}
