/* Screens, and the stack that they stand on. The top one is painted and gets the input. Those below
 * it wait, as a paused game does under How to Play, unless they must keep up.
 *
 * A screen's state is a struct whose first member is a Screen. Its functions are given that Screen,
 * and cast it back. */
#pragma once

#include "otoshimono/setup.h"
#include "otoshimono/sound.h"
#include "win32/menu.h"
#include "win32/paint/scenery.h"
#include "win32/press.h"

typedef struct App App;

/* How often a screen needs WM_TIMER: never, for the snow, or for play. */
typedef enum { ACTIVITY_STILL, ACTIVITY_AMBIENT, ACTIVITY_LIVE } Activity;

/* What the player is doing. Watching and playing keep the display on. Practising and playing keep
 * Alt from the menu bar, and a bound Shift from raising prompts. */
typedef enum {
    ENGAGED_IN_NOTHING,
    ENGAGED_WATCHING,
    ENGAGED_PRACTISING,
    ENGAGED_PLAYING
} Engagement;

/* What the top screen needs of the timer, the sound, the backdrop and Windows. */
typedef struct {
    Activity activity;
    Tune tune;
    bool silent;
    Sky sky;
    Engagement engagement;
    int people;       /* at the keys. With two or more, the bindings of their seats count. */
    bool tells_story; /* so it has the village and the characters, even in the Plain look */
} ScreenNeeds;

#define MENU_NEEDS ((ScreenNeeds){ACTIVITY_AMBIENT, TUNE_SILENT_NIGHT, .sky = USUAL_SKY})

/* An item of the menu bar, or an accelerator. A list of them ends with a zeroed one. */
typedef struct {
    int id;
    ScreenAction *action;
    int argument;
} MenuBarCommand;

/* Every function but `paint` may be NULL. `press` and `point` return whether they used it. */
typedef struct ScreenType {
    size_t size; /* of its state */
    const MenuBarCommand *commands;

    void (*paint)(const Screen *screen, Canvas *canvas);
    void (*list_items)(const Screen *screen, Menu *menu);
    ScreenNeeds (*needs)(const Screen *screen);
    Setup (*setup_in_force)(const Screen *screen); /* for How to Play to explain */

    void (*enter)(Screen *screen); /* it has come to the top, for the first time or again */
    /* Its selection, the settings or the saved games have changed. */
    void (*note_change)(Screen *screen);
    void (*interrupt)(Screen *screen); /* keys may be lost, so it must pause */
    void (*covered)(Screen *screen);   /* another has been pushed over it */
    void (*close)(Screen *screen);

    /* For work that cannot wait, such as a line to a room. It is called often, even under other
     * screens and dialogs, and may close screens. It returns whether to paint. */
    bool (*keep_up)(Screen *screen);
    void (*tick)(Screen *screen, Millis passed);
    bool (*press)(Screen *screen, const Press *press);
    bool (*point)(Screen *screen, Pointer pointer);
    /* A shortcut is about to run. The screen may undo what a bound Ctrl or Shift just did. */
    void (*before_shortcut)(Screen *screen);

    /* The first goes to the top screen, before it is interrupted. The second goes to them all. */
    void (*before_dialog)(Screen *screen);
    void (*after_dialog)(Screen *screen, const Settings *before);
} ScreenType;

struct Screen {
    const ScreenType *type;
    App *app;
    Screen *below;
    Menu menu;
};

/* The zeroed state of a new screen, to be filled in and then pushed or discarded. NULL when memory
 * runs out, which the player is told. */
void *screen_new(App *app, const ScreenType *type);

/* It takes the place of any screen of its own type, and of those above that. */
void screen_push(Screen *screen);

/* It closes nothing. This is for a screen that uses what the top one holds. */
void screen_push_over(Screen *screen);

/* Closes a screen that is not on the stack, such as one whose game could not be started. */
void screen_discard(Screen *screen);

/* Closes it and those above it, and enters the one below. The bottom screen stays. */
void screen_pop(Screen *screen);

/* Closes those above it, and enters it. */
void screen_return_to(Screen *screen);

/* These only close. The caller then pushes another screen, or ends. */
void screens_close_type(App *app, const ScreenType *type);
void screens_close_to_bottom(App *app);
void screens_close_all(App *app);

/* A screen is often closed from inside its own functions, so its memory lasts until this is called
 * from the message loop. */
void screens_free_closed(App *app);

/* The topmost of that type, or NULL. */
Screen *screen_find(const App *app, const ScreenType *type);
bool screen_is_top(const Screen *screen);

/* The topmost that must keep up, or NULL. */
Screen *screen_to_keep_up(const App *app);

void screen_list_items(Screen *screen);
void screen_note_change(Screen *screen);

/* For a Back button. */
ScreenAction go_back;
