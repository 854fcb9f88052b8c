/* A scene: a few lines, spoken in turn. */
#include "win32/story/story_screens.h"

#include "win32/app_settings.h"
#include "win32/paint/character.h"
#include "win32/paint/motion.h"
#include "win32/paint/story_words.h"
#include "win32/system/audio.h"

enum { GROUND_Y = 446, FIGURE_SIZE = 232, APART = 204, HOP_MS = 260 };

typedef struct {
    Screen screen;
    SceneKind kind;
    StoryTicket ticket;
    bool is_newly_lit;
    int line;
    Millis since_line;
} SceneScreen;

static const Dialogue *dialogue_of(const SceneScreen *self)
{
    const Stage *const stage = &stages[self->ticket.stage];
    const Dialogue *const dialogues[] = {[SCENE_PROLOGUE] = &story_prologue,
                                         [SCENE_BEFORE] = &stage->before,
                                         [SCENE_AFTER] = &stage->after,
                                         [SCENE_ENDING] = &story_ending};
    return dialogues[self->kind];
}

static Wide words_line(const SceneScreen *self)
{
    const Wide lines =
        self->kind == SCENE_PROLOGUE ? say(IDS_PROLOGUE)
        : self->kind == SCENE_ENDING
            ? say(IDS_ENDING_SCENE)
            : words_stage_text(self->ticket.stage,
                               self->kind == SCENE_BEFORE ? TEXT_BEFORE : TEXT_AFTER);
    return wide_part(&lines, self->line);
}

static void speak(SceneScreen *self)
{
    self->since_line = 0;
    audio_play(SOUND_SPEAK, (int)dialogue_of(self)->lines[self->line].speaker - CAST_AKARI);
}

static void skip(Screen *screen, int unused)
{
    (void)unused;
    const SceneScreen *const self = (SceneScreen *)screen;
    const StoryTicket ticket = self->ticket;
    if (self->kind == SCENE_BEFORE)
        story_play(screen->app, ticket);
    else if (self->kind == SCENE_ENDING)
        finale_screen_open(screen->app, ticket.journey);
    else if (self->kind == SCENE_AFTER && ticket.stage == STORY_STAGES - 1)
        scene_screen_open(screen->app, SCENE_ENDING, ticket, false);
    else
        map_screen_open(screen->app, ticket.journey, ticket.stage, self->is_newly_lit);
}

static void go_on(Screen *screen, int unused)
{
    SceneScreen *const self = (SceneScreen *)screen;
    if (self->line + 1 == dialogue_length(dialogue_of(self))) {
        skip(screen, unused);
        return;
    }
    self->line++;
    speak(self);
}

static RECT skip_button(const Canvas *canvas)
{
    return stage_rect(canvas, 324, 450, 110, 25);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    menu_add(menu, stage_rect(canvas, 206, 450, 110, 25), say(IDS_NEXT_LINE), go_on, 0)->is_large =
        true;
    menu_add(menu, skip_button(canvas), say(IDS_SKIP_SCENE), skip, 0);
}

/* Whoever is neither the hero nor the host, once they have spoken. */
static CastId guest_of(const SceneScreen *self)
{
    const Dialogue *const dialogue = dialogue_of(self);
    const int known = self->kind == SCENE_ENDING ? dialogue_length(dialogue) : self->line + 1;
    for (int line = 0; line < known; line++) {
        const CastId speaker = dialogue->lines[line].speaker;
        if (speaker != CAST_AKARI && speaker != stages[self->ticket.stage].host)
            return speaker;
    }
    return CAST_NOBODY;
}

static RECT place_of(const Canvas *canvas, const SceneScreen *self, CastId who)
{
    const int x = who == CAST_AKARI ? -APART : who == guest_of(self) ? 0 : APART;
    return stage_rect(canvas, STAGE_WIDTH / 2 + x - FIGURE_SIZE / 2, GROUND_Y - FIGURE_SIZE,
                      FIGURE_SIZE, FIGURE_SIZE);
}

/* A listener keeps the face of their last line, but stops hopping or shaking. */
static Mood mood_of(const SceneScreen *self, CastId who)
{
    const Dialogue *const dialogue = dialogue_of(self);
    for (int line = self->line; line >= 0; line--) {
        const Mood mood = dialogue->lines[line].mood;
        if (dialogue->lines[line].speaker != who)
            continue;
        if (line == self->line)
            return mood;
        return mood == MOOD_WINNING ? MOOD_PLEASED : mood == MOOD_HIT ? MOOD_WORRIED : mood;
    }
    return MOOD_CALM;
}

static void paint_figure(Canvas *canvas, const SceneScreen *self, CastId who)
{
    const App *const app = self->screen.app;
    RECT box = place_of(canvas, self, who);
    if (who == dialogue_of(self)->lines[self->line].speaker && !app_reduces_motion(app))
        box = rect_moved(
            box, 0, -(int)((float)stage_px(canvas, 9) * arched((float)self->since_line / HOP_MS)));
    const bool has_scarf = who == CAST_WIND && self->kind == SCENE_ENDING;
    paint_character(canvas, box,
                    (Picture){who, mood_of(self, who), has_scarf ? PROP_SCARF : PROP_NONE,
                              who == stages[self->ticket.stage].host},
                    app_character_time(app));
}

static void paint_line(Canvas *canvas, const SceneScreen *self)
{
    enum { WIDTH = 500 };
    const CastId speaker = dialogue_of(self)->lines[self->line].speaker;
    const int third = speaker == CAST_AKARI ? 0 : speaker == guest_of(self) ? 1 : 2;
    const int left = 30 + 40 * third;
    const RECT bubble = stage_rect(canvas, left, 84, WIDTH, 84);
    const RECT label = stage_rect(canvas, left + 22 + 163 * third, 70, 130, 24);
    paint_speech(canvas, bubble, rect_middle(place_of(canvas, self, speaker)), words_line(self),
                 19);
    paint_rounded(canvas, label, rect_height(label) / 2,
                  canvas_is_high_contrast(canvas) ? 0 : LABEL_RED);
    paint_text(canvas, label, words_character(speaker, SAYING_NAME), 14, INK_STRONG, ALIGN_CENTRE);
}

static void paint_heading(Canvas *canvas, int stage)
{
    const RECT sign = stage_rect(canvas, 130, 14, 380, 38);
    paint_snowy_panel(canvas, sign);
    paint_text(canvas, panel_row(canvas, sign, 10, 24),
               say(IDS_STAGE_HEADING, words_stage_hour(stage).text, words_stage(stage).text), 18,
               INK_GOLD, ALIGN_CENTRE);
}

/* After the lesson, Santa finds the present only with his last line. */
static bool shows_present(const SceneScreen *self)
{
    return self->kind == SCENE_AFTER && (stages[self->ticket.stage].kind != STAGE_LESSON ||
                                         self->line + 1 == dialogue_length(dialogue_of(self)));
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const SceneScreen *const self = (const SceneScreen *)screen;
    const int stage = self->ticket.stage;
    if (self->kind == SCENE_BEFORE || self->kind == SCENE_AFTER)
        paint_heading(canvas, stage);
    if (guest_of(self) != CAST_NOBODY)
        paint_figure(canvas, self, guest_of(self));
    else if (shows_present(self))
        canvas_picture(canvas, stage_rect(canvas, 212, GROUND_Y - 62, 60, 60),
                       (Picture){.prop = PROP_PRESENT}, OPAQUE_ALPHA);
    paint_figure(canvas, self, CAST_AKARI);
    paint_figure(canvas, self, stages[stage].host);
    paint_line(canvas, self);
}

static void tick(Screen *screen, Millis passed)
{
    SceneScreen *const self = (SceneScreen *)screen;
    self->since_line = min_int(self->since_line + passed, HOP_MS);
}

static bool press(Screen *screen, const Press *press)
{
    if (press->navigation == NAV_BACK && press->down && !press->repeat)
        skip(screen, 0);
    return press->navigation == NAV_BACK;
}

static bool point(Screen *screen, Pointer pointer)
{
    const RECT button = skip_button(&screen->app->canvas);
    const bool goes_on = pointer.action == POINTER_PRESSED && !PtInRect(&button, pointer.at);
    if (goes_on)
        go_on(screen, 0);
    return goes_on;
}

static ScreenNeeds needs(const Screen *screen)
{
    const SceneScreen *const self = (const SceneScreen *)screen;
    const int stage = self->ticket.stage;
    const bool is_ending = self->kind == SCENE_ENDING;
    Sky sky = is_ending ? story_sky(STORY_STAGES) : stage_sky(stage);
    sky.view = self->kind == SCENE_PROLOGUE ? VIEW_STREET : VIEW_PLACE;
    return story_needs(sky, is_ending ? TUNE_SUNRISE : cast[stages[stage].host].tune);
}

const ScreenType scene_screen_type = {
    .size = sizeof(SceneScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .tick = tick,
    .press = press,
    .point = point,
};

void scene_screen_open(App *app, SceneKind kind, StoryTicket ticket, bool is_newly_lit)
{
    SceneScreen *const self = screen_new(app, &scene_screen_type);
    if (!self)
        return;
    self->kind = kind;
    self->ticket = ticket;
    self->is_newly_lit = is_newly_lit;
    story_push(&self->screen);
    speak(self);
}
