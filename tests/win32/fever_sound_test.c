/* The sounds and the tune that a game of Fever asks for. */
#include "win32/fever_show.h"
#include "win32/system/audio.h"

#include <stdio.h>

static void fall_silent(void)
{
    audio_set_volumes((Volumes){0, 0});
    audio_take_requests();
}

static Show *listened_to(Show *show)
{
    check_on_end(fall_silent);
    audio_set_paused(false);
    audio_set_volumes((Volumes){100, 100});
    audio_take_requests();
    show->view.silent = false;
    return show;
}

/* Fever's own sounds since the last call, as words. */
static const char *heard_since(void)
{
    static const char *const names[SOUND_COUNT] = {
        [SOUND_LAMP] = "lamp",        [SOUND_FEVER_BEGINS] = "begins", [SOUND_FEVER_ENDS] = "ends",
        [SOUND_SEED_DROPS] = "seed",  [SOUND_SEED_WHOLE] = "whole",    [SOUND_TIME_WON] = "time",
        [SOUND_LAST_SECONDS] = "tick"};
    static char text[10 * MOST_WAITING_EFFECTS];
    const EffectList list = audio_take_requests().new_effects;
    int length = 0;
    text[0] = 0;
    for (const EffectRequest *effect = list.effects; effect < list.effects + list.count; effect++)
        if (names[effect->sound])
            length +=
                snprintf(text + length, sizeof text - (size_t)length,
                         effect->level ? "%s%d " : "%s ", names[effect->sound], effect->level);
    return text;
}

static Tune tune_of(const Show *show)
{
    return match_tune(&show->trial.match, &show->view);
}

TEST(fever_is_heard_from_its_last_lamp_to_its_end)
{
    Show *const show = listened_to(fever_match_show(GAME_FEVER));
    const Tune usual = tune_of(show);
    show_begin_fever(show, 1);
    CHECK_TEXT(heard_since(), "lamp7 begins ");
    CHECK(usual != TUNE_FEVER && tune_of(show) == TUNE_FEVER);
    show_pass_until_piece(show);
    CHECK_TEXT(heard_since(), "seed ");

    show_fire_seed(show);
    show_pass_until_piece(show);
    CHECK_TEXT(heard_since(), "whole time seed ");
    show_set_clock(show, 6500);
    show_pass_time(show, 8000);
    CHECK_TEXT(heard_since(), "tick5 tick4 tick3 tick2 tick1 tick ");
    CHECK_EQUAL(tune_of(show), TUNE_FEVER);

    show_fire_seed(show);
    show_pass_until_piece(show);
    CHECK_TEXT(heard_since(), "whole ends ");
    CHECK_EQUAL(tune_of(show), usual);
}

TEST(fever_of_a_rival_has_its_fanfare_but_leaves_the_tune_unless_nobody_here_plays)
{
    for (int is_remote = 0; is_remote <= 1; is_remote++) {
        Show *const show = listened_to(fever_match_show(GAME_FEVER));
        show->trial.match.setup.sides[0].cpu_level = !is_remote;
        show->view.elsewhere = (SideSet)is_remote;
        show_begin_fever(show, 1);
        show_pass_until_piece(show);
        show_set_clock(show, 2000);
        show_pass_time(show, 3000);
        CHECK_TEXT(heard_since(), "begins ");
        CHECK(tune_of(show) != TUNE_FEVER);
        show->view.elsewhere |= 2;
        CHECK_EQUAL(tune_of(show), TUNE_FEVER);
    }
}

TEST(fever_alone_has_its_tune_from_before_the_first_tick_until_the_end)
{
    Show *const show = endless_fever_show();
    CHECK_EQUAL(tune_of(show), TUNE_FEVER);
    show_set_clock(show, 0);
    show_fire_seed(show);
    SHOW_PASS_UNTIL(show, show->trial.match.ending == ENDING_TIME_UP);
    CHECK_EQUAL(tune_of(show), TUNE_NONE);
}

TEST(fever_that_a_replay_jumps_into_has_its_tune_and_no_stray_tick)
{
    Show *const show = listened_to(endless_fever_show());
    show_pass_time(show, 100);
    show_set_clock(show, 2500);
    match_view_jump(&show->view, &show->trial.match);
    show_pass_time(show, 100);
    CHECK_TEXT(heard_since(), "");
    CHECK_EQUAL(tune_of(show), TUNE_FEVER);
    show_pass_time(show, 500);
    CHECK_TEXT(heard_since(), "tick2 ");
}
