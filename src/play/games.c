#include "otoshimono/finesse.h"
#include "otoshimono/setup.h"

#include <stdio.h>

enum { EVERY_BUTTON = (1 << BUTTON_COUNT) - 1 };
enum { PAIR_BUTTONS = EVERY_BUTTON & ~(1 << BUTTON_TURN_HALF | 1 << BUTTON_HOLD) };

enum {
    CHAIN_MODES = 1 << MODE_ENDLESS | 1 << MODE_SCORE_ATTACK | 1 << MODE_VERSUS,
    LINES_MODES =
        1 << MODE_MARATHON | 1 << MODE_SPRINT | 1 << MODE_ULTRA | 1 << MODE_DIG | 1 << MODE_VERSUS,
};

static Millis chains_deadline(const Engine *engine)
{
    return chain_game_deadline(&engine->chains);
}

static void chains_expire(Engine *engine, Millis now, Events *events)
{
    chain_game_expire(&engine->chains, now, events);
}

static bool chains_act(Engine *engine, Millis now, Action action, Events *events)
{
    return chain_game_act(&engine->chains, now, action, events);
}

static bool chains_has_piece(const Engine *engine)
{
    return chain_game_has_piece(&engine->chains);
}

static Handling holy_night_handling(const Side *side)
{
    return (Handling){.das = side->values[SETTING_HOLY_NIGHT_DAS],
                      .arr = side->values[SETTING_HOLY_NIGHT_ARR]};
}

static ButtonSet holy_night_buttons(const Side *side)
{
    (void)side;
    return PAIR_BUTTONS;
}

static void holy_night_start(Engine *engine, const Side *side, const ModeRules *mode, uint32_t seed,
                             Events *events)
{
    const int *const values = side->values;
    const Disturbance disturbance = {(DisturbMode)values[SETTING_DISTURB_MODE],
                                     values[SETTING_DISTURB_MAXIMUM],
                                     mode->versus ? 0 : values[SETTING_DISTURB_FREQUENCY]};
    ChainRules rules =
        holy_night_rules(values[SETTING_COLOURS], values[SETTING_MINIMUM_CHAIN], disturbance,
                         values[SETTING_FALL_WAIT], values[SETTING_ANIMATION_PACE]);
    rules.until_dawn = mode->until_dawn;
    chain_rules_set_speed(&rules, side->speed_percent);
    chain_game_start_task(&engine->chains, &rules, &mode->task, seed, events);
}

static Handling tsu_handling(const Side *side)
{
    return (Handling){.das = side->values[SETTING_TSU_DAS], .arr = side->values[SETTING_TSU_ARR]};
}

static ButtonSet tsu_buttons(const Side *side)
{
    return buttons_with(PAIR_BUTTONS, BUTTON_HARD_DROP, side->values[SETTING_TSU_HARD_DROP]);
}

static void tsu_start(Engine *engine, const Side *side, const ModeRules *mode, uint32_t seed,
                      Events *events)
{
    (void)mode;
    ChainRules rules =
        tsu_rules(side->values[SETTING_TSU_COLOURS], side->values[SETTING_TSU_HARD_DROP]);
    chain_rules_set_speed(&rules, side->speed_percent);
    chain_game_start(&engine->chains, &rules, seed, events);
}

static ButtonSet fever_buttons(const Side *side)
{
    return buttons_with(PAIR_BUTTONS, BUTTON_HARD_DROP, side->values[SETTING_FEVER_HARD_DROP]);
}

static void fever_start(Engine *engine, const Side *side, const ModeRules *mode, uint32_t seed,
                        Events *events)
{
    ChainRules rules =
        fever_rules(side->values[SETTING_FEVER_COLOURS], side->values[SETTING_FEVER_HARD_DROP],
                    mode->versus ? FEVER_BY_GAUGE : FEVER_ENDLESS, side_fever_style(side));
    if (mode->first_seed_steps > 0)
        rules.fever.first_seed_steps = mode->first_seed_steps;
    chain_rules_set_speed(&rules, side->speed_percent * side->values[SETTING_FEVER_SPEED] / 100);
    chain_game_start(&engine->chains, &rules, seed, events);
}

static void fever_hear_attack(Engine *engine, Millis now, const Event *attack, Events *events)
{
    chain_game_hear_attack(&engine->chains, now, attack, events);
}

static Handling lines_handling(const Side *side)
{
    return (Handling){
        .das = side->values[SETTING_DAS],
        .arr = side->values[SETTING_ARR],
        .das_cut = side->values[SETTING_DAS_CUT],
        .drop_guard = side->values[SETTING_DROP_GUARD],
        .reset_das_on_reversal = side->values[SETTING_RESET_DAS],
        .initial_actions = side->values[SETTING_INITIAL_ACTIONS],
    };
}

static ButtonSet lines_buttons(const Side *side)
{
    return buttons_with(EVERY_BUTTON, BUTTON_TURN_HALF, side->values[SETTING_HALF_TURNS]);
}

static void lines_start(Engine *engine, const Side *side, const ModeRules *mode, uint32_t seed,
                        Events *events)
{
    const LinesRules rules = {
        .kicks = (KickSet)side->values[SETTING_KICKS],
        .spins = (SpinRule)side->values[SETTING_SPINS],
        .attacks = (AttackTable)side->values[SETTING_ATTACK_TABLE],
        .entry = (EntryRule)side->values[SETTING_ENTRY],
        /* A mode that is about climbing levels keeps them. */
        .fall = mode->levelling == LEVELS_BY_LINES ? FALL_BY_LEVEL
                                                   : (FallRule)side->values[SETTING_GRAVITY],
        .messiness_percent = side->values[SETTING_MESSINESS],
        .margin_seconds = side->values[SETTING_MARGIN_TIME],
        .previews = side->values[SETTING_PREVIEWS],
        .half_turns = side->values[SETTING_HALF_TURNS],
        .clear_delay = max_int(side->values[SETTING_CLEAR_DELAY], mode->least_clear_delay),
        .soft_drop_factor = side->values[SETTING_SOFT_DROP_FACTOR],
        .speed_percent = side->speed_percent,
        .first_level = max_int(mode->first_level, 1),
        .levelling = mode->levelling,
        .goal_lines = mode->lines,
        .dig_lines = mode->dig_lines,
    };
    lines_game_start(&engine->lines, &rules, seed, events);
}

static Millis lines_deadline(const Engine *engine)
{
    return lines_game_deadline(&engine->lines);
}

static void lines_expire(Engine *engine, Millis now, Events *events)
{
    lines_game_expire(&engine->lines, now, events);
}

static bool lines_act(Engine *engine, Millis now, Action action, Events *events)
{
    return lines_game_act(&engine->lines, now, action, events);
}

static bool lines_has_piece(const Engine *engine)
{
    return lines_game_has_piece(&engine->lines);
}

static int lines_fewest_keys(const Engine *engine)
{
    return piece_shortest_keys(&engine->lines.last_locked).count;
}

static int lines_progress(const Engine *engine)
{
    return engine->lines.rules.dig_lines ? engine->lines.dig_lines_cleared : engine->lines.lines;
}

#define CHAIN_ENGINE                                                             \
    .family = FAMILY_CHAINS, .garbage = GARBAGE_IN_BLOCKS, .has_overtime = true, \
    .deadline = chains_deadline, .expire = chains_expire, .act = chains_act,     \
    .has_piece = chains_has_piece

const char *const game_names[GAME_COUNT] = {[GAME_HOLY_NIGHT] = "holy-night",
                                            [GAME_TSU] = "tsu",
                                            [GAME_LINES] = "lines",
                                            [GAME_FEVER] = "fever"};

const Game games[GAME_COUNT] = {
    [GAME_HOLY_NIGHT] = {.modes = CHAIN_MODES | 1 << MODE_UNTIL_DAWN | 1 << MODE_STAGE,
                         .all_clear_adds_garbage = true,
                         .rules = SETTING_LIST(SETTING_COLOURS, SETTING_MINIMUM_CHAIN,
                                               SETTING_DISTURB_MODE, SETTING_DISTURB_MAXIMUM,
                                               SETTING_DISTURB_FREQUENCY, SETTING_FALL_WAIT,
                                               SETTING_ANIMATION_PACE),
                         .handling = SETTING_LIST(SETTING_HOLY_NIGHT_DAS, SETTING_HOLY_NIGHT_ARR),
                         .colours = SETTING_COLOURS,
                         .handling_of = holy_night_handling,
                         .buttons_of = holy_night_buttons,
                         .start = holy_night_start,
                         CHAIN_ENGINE},
    [GAME_TSU] = {.modes = CHAIN_MODES,
                  .all_clear_adds_garbage = true,
                  .rules = SETTING_LIST(SETTING_TSU_COLOURS, SETTING_TSU_HARD_DROP),
                  .handling = SETTING_LIST(SETTING_TSU_DAS, SETTING_TSU_ARR),
                  .colours = SETTING_TSU_COLOURS,
                  .handling_of = tsu_handling,
                  .buttons_of = tsu_buttons,
                  .start = tsu_start,
                  CHAIN_ENGINE},
    [GAME_LINES] = {.family = FAMILY_LINES,
                    .modes = LINES_MODES,
                    .garbage = GARBAGE_IN_LINES,
                    .rules = SETTING_LIST(SETTING_PREVIEWS, SETTING_HALF_TURNS, SETTING_CLEAR_DELAY,
                                          SETTING_KICKS, SETTING_SPINS, SETTING_ATTACK_TABLE,
                                          SETTING_ENTRY, SETTING_GRAVITY, SETTING_MESSINESS,
                                          SETTING_MARGIN_TIME),
                    .handling = SETTING_LIST(SETTING_DAS, SETTING_ARR, SETTING_SOFT_DROP_FACTOR,
                                             SETTING_DAS_CUT, SETTING_RESET_DAS,
                                             SETTING_INITIAL_ACTIONS, SETTING_DROP_GUARD),
                    .colours = NO_SETTING,
                    .handling_of = lines_handling,
                    .buttons_of = lines_buttons,
                    .start = lines_start,
                    .deadline = lines_deadline,
                    .expire = lines_expire,
                    .act = lines_act,
                    .has_piece = lines_has_piece,
                    .fewest_keys = lines_fewest_keys,
                    .progress = lines_progress},
    [GAME_FEVER] = {.modes = 1 << MODE_ENDLESS_FEVER | 1 << MODE_VERSUS,
                    .prices = PRICES_FEVER,
                    .has_two_trays = true,
                    .rules = SETTING_LIST(SETTING_FEVER_COLOURS, SETTING_FEVER_HARD_DROP,
                                          SETTING_FEVER_SPEED, SETTING_FEVER_STYLE),
                    .handling = SETTING_LIST(SETTING_TSU_DAS, SETTING_TSU_ARR),
                    .colours = SETTING_FEVER_COLOURS,
                    .handling_of = tsu_handling,
                    .buttons_of = fever_buttons,
                    .start = fever_start,
                    .hear_attack = fever_hear_attack,
                    CHAIN_ENGINE},
};

GameList game_list(void)
{
    GameList list;
    size_t length = 0;
    for (GameId id = 0; id < GAME_COUNT; id++)
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   id ? ", " : "", game_names[id]);
    return list;
}

bool game_named(Text name, GameId *game)
{
    for (GameId id = 0; id < GAME_COUNT; id++) {
        if (text_is(name, game_names[id])) {
            *game = id;
            return true;
        }
    }
    return false;
}
