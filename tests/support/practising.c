#include "practising.h"

#include "check.h"

#include <string.h>

static Practice *current;

static void free_current(void)
{
    practice_free(current);
    current = NULL;
}

Practice *practice_for_test(GameId game, Listener listener)
{
    const Settings settings = settings_default();
    free_current();
    check_on_end(free_current);
    current = practice_new(&settings, game, 1, listener);
    return current;
}

Practice *practice_opened(const char *link)
{
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    CHECK_EQUAL(practice_open_text(practice, text_of(link)).fault, LINK_OK);
    return practice;
}

const LinesGame *practised_lines(const Practice *practice)
{
    return &practice_play(practice)->engine.lines;
}

void practice_press(Practice *practice, const char *keys)
{
    static const char by_button[] = "lrvdca2h";
    for (; *keys; keys++) {
        if (*keys == ' ') {
            practice_advance(practice, 60000);
            continue;
        }
        const Button button = (Button)(strchr(by_button, *keys) - by_button);
        practice_button(practice, button, true);
        practice_advance(practice, button == BUTTON_SOFT_DROP ? 2000 : 0);
        practice_button(practice, button, false);
    }
}
