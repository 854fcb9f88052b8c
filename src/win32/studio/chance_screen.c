/* How many of a pattern's queues make a perfect clear, and which do not. It stands over the
 * practice screen, whose field it asks about. */
#include "win32/studio/practice_screen.h"

#include "win32/dialogs/studio_dialogs.h"
#include "win32/paint/words.h"
#include "win32/system/clipboard.h"
#include "win32/system/notice.h"

#include <stdio.h>
#include <stdlib.h>

enum { NODES = 2000, MOST_LISTED = 600, LIST_TOP = 42, LIST_HEIGHT = 256, LIST_STEP = 26 };

typedef struct {
    Screen screen;
    PracticeScreen *practice_screen;
    PcQuestion question;
    PcFinder *rate;
    bool has_rate;
    PcFinder *solutions; /* while they are sought */
    Wide status;
} ChanceScreen;

static RECT left_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 40, 76, 200, 310);
}

static RECT right_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 250, 76, 350, 310);
}

/* Returns how many letters it has written. */
static int spell(const PcFinder *finder, int failure, char *letters)
{
    const PcQueue queue = pc_failure(finder, failure);
    for (int i = 0; i < queue.length; i++)
        letters[i] = board_format.letters[queue.pieces[i]];
    letters[queue.length] = '\0';
    return queue.length;
}

static void try_failure(Screen *screen, int failure)
{
    ChanceScreen *const self = (ChanceScreen *)screen;
    const PcQueue queue = pc_failure(self->rate, failure);
    practice_set_pieces(self->practice_screen->practice, queue.pieces, queue.length);
    note_edited(self->practice_screen);
    screen_pop(screen);
}

static void copy_failures(Screen *screen, int count)
{
    ChanceScreen *const self = (ChanceScreen *)screen;
    char *const text = malloc((size_t)count * (PC_LONGEST_QUEUE + 2) + 1), *end = text;
    for (int i = 0; text && i < count; i++) {
        end += spell(self->rate, i, end);
        memcpy(end, "\r\n", sizeof "\r\n");
        end += 2;
    }
    self->status = text && clipboard_write(screen->app->window, text)
                       ? say(IDS_COPIED_FAILURES, words_number(count).text)
                       : say(IDS_COPY_FAILED);
    free(text);
}

static void stop_seeking(ChanceScreen *self)
{
    pc_close(self->solutions);
    self->solutions = NULL;
}

static void toggle_seeking(Screen *screen, int unused)
{
    ChanceScreen *const self = (ChanceScreen *)screen;
    (void)unused;
    self->status.text[0] = L'\0';
    self->question.aim = PC_ALL_SOLUTIONS;
    if (self->solutions)
        stop_seeking(self);
    else if (pc_open(&self->solutions, &self->question) != PC_READY)
        notice_out_of_memory();
}

static void list_failures(const ChanceScreen *self, const Canvas *canvas, Menu *menu, int count)
{
    menu->list_box = panel_row(canvas, right_panel(canvas), LIST_TOP, LIST_HEIGHT);
    menu->list_box.right -= stage_px(canvas, 10);
    for (int i = 0; i < min_int(count, MOST_LISTED); i++) {
        char letters[PC_LONGEST_QUEUE + 1];
        const int columns = spell(self->rate, i, letters) > PIECE_KINDS ? 3 : 4;
        RECT row = panel_row(canvas, right_panel(canvas), LIST_TOP + i / columns * LIST_STEP, 23);
        row.right = menu->list_box.right;
        MenuItem *const item =
            menu_add(menu, rect_column(row, i % columns, columns, stage_px(canvas, 4)),
                     wide_from_utf8(letters), try_failure, i);
        item->scrolls = true;
    }
}

static void list_items(const Screen *screen, Menu *menu)
{
    const ChanceScreen *const self = (const ChanceScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const PcAnswer answer = pc_answer(self->rate);
    const RECT row = stage_spread(canvas, 40, 396, 560, 28);
    const int gap = stage_px(canvas, 8);
    menu_add(menu, rect_column(row, 2, 3, gap), say(self->has_rate ? IDS_BACK : IDS_STOP_SOLVING),
             go_back, 0);
    if (!self->has_rate)
        return;
    if (answer.solved > 0)
        menu_add(menu, rect_column(row, 0, 3, gap),
                 say(self->solutions ? IDS_STOP_SOLVING : IDS_OPEN_SOLUTIONS), toggle_seeking, 0);
    if (answer.failure_count > 0)
        menu_add(menu, rect_column(row, 1, 3, gap), say(IDS_COPY_FAILURES), copy_failures,
                 answer.failure_count);
    list_failures(self, canvas, menu, answer.failure_count);
}

static void paint_board(Canvas *canvas, RECT box, const Board *board)
{
    const Well well = well_in(box, BOARD_WIDTH, PC_MOST_LINES);
    canvas_fill(canvas, well.box, ink_colour(canvas, INK_GRID), OPAQUE_ALPHA);
    for (int y = 0; y < PC_MOST_LINES; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (board->tiles[y][x] != TILE_NONE)
                canvas_sprite(canvas, well_cell(well, (float)x, (float)y),
                              lines_painter.sprite_of(board->tiles[y][x]), OPAQUE_ALPHA);
}

/* A rate that is neither all nor none is never rounded to look so. */
static Wide words_rate(PcAnswer answer)
{
    const int hundredths = MulDiv(answer.solved, 10000, answer.total);
    const int shown =
        clamp_int(hundredths, answer.solved > 0, 10000 - (answer.solved < answer.total));
    return wide_printf(L"%d.%02d%%", shown / 100, shown % 100);
}

static Wide words_failures(const ChanceScreen *self)
{
    const PcAnswer answer = pc_answer(self->rate);
    if (!self->has_rate || self->solutions)
        return say(IDS_SOLVING, pc_percent(self->solutions ? self->solutions : self->rate));
    if (self->status.text[0])
        return self->status;
    return say(answer.failure_count == 0            ? IDS_CHANCE_ALL_CLEAR
               : answer.failure_count > MOST_LISTED ? IDS_CHANCE_FIRST_FAILURES
                                                    : IDS_CHANCE_FAILURES,
               words_number(MOST_LISTED).text);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ChanceScreen *const self = (const ChanceScreen *)screen;
    const RECT left = left_panel(canvas);
    const PcAnswer answer = pc_answer(self->rate);
    paint_banner(canvas, stage_rect(canvas, 120, 16, 400, 44), say(IDS_CHANCE_TITLE), 28,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, left);
    paint_snowy_panel(canvas, right_panel(canvas));
    paint_board(canvas, panel_row(canvas, left, 22, 140), &self->question.board);
    paint_text(canvas, panel_row(canvas, left, 174, 22),
               wide_shortened(wide_from_utf8(self->practice_screen->work->last_chance.text), 40),
               14, INK_PLAIN, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, right_panel(canvas), 15, 22), words_failures(self), 12,
               INK_PLAIN, ALIGN_LEFT);
    if (!self->has_rate)
        return;
    paint_text(canvas, panel_row(canvas, left, 206, 48), words_rate(answer), 36, INK_GOLD,
               ALIGN_CENTRE);
    paint_text(
        canvas, panel_row(canvas, left, 258, 22),
        say(IDS_CHANCE_QUEUES, words_number(answer.solved).text, words_number(answer.total).text),
        13, INK_STRONG, ALIGN_CENTRE);
}

static bool think(void *finder)
{
    return pc_think(finder, NODES);
}

static void tick(Screen *screen, Millis passed)
{
    ChanceScreen *const self = (ChanceScreen *)screen;
    (void)passed;
    self->has_rate = self->has_rate || think_for_a_slice(think, self->rate);
    if (!self->solutions || !think_for_a_slice(think, self->solutions))
        return;
    const bool has_more = pc_answer(self->solutions).more;
    const WrittenLink written = pc_copy_solutions(self->solutions, &self->question.board);
    App *const app = screen->app;
    stop_seeking(self);
    if (written.text)
        studio_open_text(app, written.text);
    if (has_more && app->screen->type == &practice_screen_type)
        ((PracticeScreen *)app->screen)->status =
            say(IDS_MANY_SOLUTIONS, words_number(PC_MOST_SOLUTIONS).text);
    free(written.text);
}

static ScreenNeeds needs(const Screen *screen)
{
    const ChanceScreen *const self = (const ChanceScreen *)screen;
    ScreenNeeds needs = MENU_NEEDS;
    needs.activity = self->has_rate && !self->solutions ? ACTIVITY_AMBIENT : ACTIVITY_LIVE;
    return needs;
}

static void close_screen(Screen *screen)
{
    ChanceScreen *const self = (ChanceScreen *)screen;
    pc_close(self->rate);
    pc_close(self->solutions);
}

static const ScreenType chance_screen_type = {sizeof(ChanceScreen),     .paint = paint,
                                              .list_items = list_items, .needs = needs,
                                              .close = close_screen,    .tick = tick};

/* The usual question: four lines or the least that holds the field, from a fresh bag, and one piece
 * more than it takes. */
static void suggest(const Practice *practice, PcQuestion *question, PatternText *text)
{
    enum { USUAL_LINES = 4 };
    const LinesGame *const game = &practice_play(practice)->engine.lines;
    int blocks = 0, lines = USUAL_LINES;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < BOARD_WIDTH; x++) {
            if (game->board.tiles[y][x] == TILE_NONE)
                continue;
            blocks++;
            lines = max_int(lines, y + 1);
        }
    }
    lines += (lines * BOARD_WIDTH - blocks) % PIECE_CELLS != 0;
    question->lines = min_int(lines, PC_MOST_LINES);
    question->half_turns = false;
    if (text->text[0])
        return;
    int pieces = (question->lines * BOARD_WIDTH - blocks) / PIECE_CELLS + (game->held == TILE_NONE);
    char *at = text->text;
    if (game->held != TILE_NONE)
        at += snprintf(at, sizeof "I,", "%c,", board_format.letters[game->held]);
    for (; pieces > 0; pieces -= PIECE_KINDS)
        at += snprintf(at, sizeof "*p7,", "*p%d%s", min_int(pieces, PIECE_KINDS),
                       pieces > PIECE_KINDS ? "," : "");
}

void ask_for_chance(Screen *screen, int unused)
{
    PracticeScreen *const below = (PracticeScreen *)screen;
    (void)unused;
    if (practice_has_chains(below->practice)) {
        below->status = say(IDS_ONLY_IN_LINES);
        return;
    }
    PcQuestion question = {.aim = PC_SUCCESS_RATE};
    PatternText text = below->work->last_chance;
    practice_pc_question(below->practice, &question);
    suggest(below->practice, &question, &text);
    ChanceScreen *const self = chance_dialog(screen->app, &text, &question)
                                   ? screen_new(screen->app, &chance_screen_type)
                                   : NULL;
    if (!self)
        return;
    below->work->last_chance = text;
    self->practice_screen = below;
    self->question = question;
    if (pc_open(&self->rate, &question) == PC_READY) {
        screen_push(&self->screen);
    } else {
        notice_out_of_memory();
        screen_discard(&self->screen);
    }
}
