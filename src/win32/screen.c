#include "win32/screen.h"

#include "win32/app.h"
#include "win32/store/question.h"
#include "win32/system/notice.h"

#include <stdlib.h>

void *screen_new(App *app, const ScreenType *type)
{
    Screen *const screen = calloc(1, type->size);
    if (screen)
        *screen = (Screen){.type = type, .app = app};
    else
        notice_out_of_memory();
    return screen;
}

void screen_discard(Screen *screen)
{
    App *const app = screen->app;
    questions_withdraw(screen);
    if (screen->type->close)
        screen->type->close(screen);
    screen->below = app->closed_screens;
    app->closed_screens = screen;
}

/* Closes all that stand above `kept`, which may be NULL. */
static void close_above(App *app, const Screen *kept)
{
    while (app->screen != kept) {
        Screen *const top = app->screen;
        app->screen = top->below;
        screen_discard(top);
    }
}

static void enter_top(App *app)
{
    input_rest_pointer(app);
    if (app->screen->type->enter)
        app->screen->type->enter(app->screen);
    screen_note_change(app->screen);
    app->now = clock_now();
}

void screen_push(Screen *screen)
{
    screens_close_type(screen->app, screen->type);
    screen_push_over(screen);
}

void screen_push_over(Screen *screen)
{
    App *const app = screen->app;
    if (app->screen && app->screen->type->interrupt)
        app->screen->type->interrupt(app->screen);
    if (app->screen && app->screen->type->covered)
        app->screen->type->covered(app->screen);
    screen->below = app->screen;
    app->screen = screen;
    enter_top(app);
}

void screen_return_to(Screen *screen)
{
    close_above(screen->app, screen);
    enter_top(screen->app);
}

void screen_pop(Screen *screen)
{
    if (screen_find(screen->app, screen->type) == screen && screen->below)
        screen_return_to(screen->below);
}

void go_back(Screen *screen, int unused)
{
    (void)unused;
    screen_pop(screen);
}

void screens_close_type(App *app, const ScreenType *type)
{
    const Screen *const found = screen_find(app, type);
    if (found)
        close_above(app, found->below);
}

void screens_close_to_bottom(App *app)
{
    while (app->screen->below)
        close_above(app, app->screen->below);
}

void screens_close_all(App *app)
{
    close_above(app, NULL);
}

void screens_free_closed(App *app)
{
    while (app->closed_screens) {
        Screen *const screen = app->closed_screens;
        app->closed_screens = screen->below;
        menu_free(&screen->menu);
        free(screen);
    }
}

Screen *screen_find(const App *app, const ScreenType *type)
{
    Screen *screen = app->screen;
    while (screen && screen->type != type)
        screen = screen->below;
    return screen;
}

Screen *screen_to_keep_up(const App *app)
{
    Screen *screen = app->screen;
    while (screen && !screen->type->keep_up)
        screen = screen->below;
    return screen;
}

bool screen_is_top(const Screen *screen)
{
    return screen == screen->app->screen;
}

void screen_list_items(Screen *screen)
{
    menu_begin(&screen->menu);
    if (screen->type->list_items)
        screen->type->list_items(screen, &screen->menu);
    menu_end(&screen->menu);
}

void screen_note_change(Screen *screen)
{
    if (!screen->type->note_change)
        return;
    screen_list_items(screen); /* the selected item may have gone */
    screen->type->note_change(screen);
}
