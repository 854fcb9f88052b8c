#include "sockets/system.h"

#include "cli.h"

#include "bots/bot_seat.h"
#include "otoshimono/presets.h"
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"

#include <stdlib.h>

enum { USUAL_PIECES = 500, MOST_PIECES = 100000, USUAL_BOT_MS = 20, MOST_BOT_MS = 10000 };

static const char *const fault_texts[BOT_FAULTS] = {
    [BOT_NOT_FOUND] = "its program was not found",
    [BOT_NOT_STARTED] = "its program could not be started",
    [BOT_ENDED] = "its program ended",
    [BOT_HUNG] = "it did not answer in time",
    [BOT_FLOODED] = "it flooded the game with output",
    [BOT_GARBLED] = "it wrote a line that is not a TBP message",
    [BOT_REFUSED] = "it answered with an error",
    [BOT_GAVE_UP] = "it suggested no move",
    [BOT_MOVED_IMPOSSIBLY] = "it suggested only impossible moves",
};

/* False when the game has no preset of that name. */
static bool apply_preset(const char *name, GameId game, Settings *settings)
{
    Preset preset;
    if (!preset_named(text_of(name), game, &preset))
        return false;
    preset_apply(preset, settings->values);
    return true;
}

static GameId opponent_asked_for(const Arguments *arguments, GameId game)
{
    const bool has_bot = option_text(arguments, "against-bot");
    if (!has_bot && (option_text(arguments, "bot-pace") || option_text(arguments, "bot-ms")))
        fail_usage("--bot-pace and --bot-ms go only with --against-bot");
    if (!option_text(arguments, "against"))
        return has_bot ? GAME_LINES : game;
    const GameId opponent = option_game(arguments, "against");
    if (has_bot && opponent != GAME_LINES)
        fail_usage("an outside bot plays only lines");
    return opponent;
}

static int opponent_level(const Arguments *arguments)
{
    return (int)option_number(arguments, "against-level", 1, CPU_LEVELS, option_level(arguments));
}

static void seat_bot(const Arguments *arguments, GameId game, Settings *settings)
{
    const SettingId id = side_setting(1, SIDE_BOT_PACE);
    const SettingInfo *const info = setting_info(id);
    int pace = (int)option_number(arguments, "bot-pace", info->low, info->high, info->initial);
    if (option_text(arguments, "against-level")) {
        if (option_text(arguments, "bot-pace"))
            fail_usage("give a bot either --against-level or --bot-pace");
        pace = bot_pace_of_level(opponent_level(arguments), games[game].family);
    }
    settings->values[side_setting(1, SIDE_PLAYER)] = PLAYED_BY_BOT;
    settings->values[id] = setting_clamped(id, pace);
}

static Setup setup_asked_for(const Arguments *arguments)
{
    const GameId game = option_game(arguments, "game");
    const char *const mode_name = option_text(arguments, "mode");
    const bool has_bot = option_text(arguments, "against-bot");
    const bool has_opponent =
        has_bot || option_text(arguments, "against") || option_text(arguments, "against-level");
    ModeId mode = has_opponent ? MODE_VERSUS : default_mode(game);
    if (mode_name && !(mode_named(text_of(mode_name), &mode) && mode_suits(mode, game)))
        fail_usage("%s has no mode \"%s\"", game_names[game], mode_name);
    if (has_opponent && mode != MODE_VERSUS)
        fail_usage("--against%s goes only with the versus mode", has_bot ? "-bot"
                                                                 : option_text(arguments, "against")
                                                                     ? ""
                                                                     : "-level");
    option_required(arguments, "seed");
    const uint32_t seed = (uint32_t)option_number(arguments, "seed", 0, UINT32_MAX, 0);

    const GameId opponent = opponent_asked_for(arguments, game);
    Settings settings = settings_default();
    const char *const preset = option_text(arguments, "preset");
    const bool suits_opponent = preset && apply_preset(preset, opponent, &settings);
    if (preset && !apply_preset(preset, game, &settings) && !suits_opponent)
        fail_usage("%s has no preset \"%s\"", game_names[game], preset);
    settings.values[side_setting(0, SIDE_GAME)] = (int)game;
    settings.values[side_setting(1, SIDE_GAME)] = (int)opponent;
    if (has_bot)
        seat_bot(arguments, game, &settings);
    Setup setup = mode == MODE_VERSUS ? setup_versus(&settings, seed)
                                      : setup_solo(&settings, game, mode, seed);
    for (int side = 0; side < setup.side_count; side++)
        if (!side_is_bot(&setup.sides[side]))
            setup.sides[side].cpu_level =
                side == 0 ? option_level(arguments) : opponent_level(arguments);
    return setup;
}

/* A program that cannot be started is a mistake in the command, and no match is played. */
static MoveSource open_bot(const Arguments *arguments, BotSeat *seat)
{
    const char *const line = option_text(arguments, "against-bot");
    const Millis think_ms =
        (Millis)option_number(arguments, "bot-ms", 1, MOST_BOT_MS, USUAL_BOT_MS);
    ChildCommand command = {0};
    if (!line[0] || !text_copy(text_of(line), command.line, sizeof command.line))
        fail_usage("--against-bot takes a command on one line, of 1 to %d bytes",
                   (int)sizeof command.line - 1);
    const MoveSource source = bot_seat_open(seat, &command, 1, think_ms);
    if (!seat->bot.child)
        fail_no_memory();
    while (child_state(seat->bot.child) == CHILD_STARTING)
        sleep_ms(1);
    const ChildState state = child_state(seat->bot.child);
    if (state != CHILD_RUNNING)
        fail_input("the bot \"%s\" cannot play: %s", line,
                   fault_texts[state == CHILD_NOT_FOUND ? BOT_NOT_FOUND : BOT_NOT_STARTED]);
    return source;
}

static void report_faults(const Replay *replay)
{
    for (int i = 0; i < replay->input_count; i++)
        if (replay->inputs[i].kind == INPUT_FAULT)
            fprintf(stderr, "otoshimono-cli: the bot lost a round, because %s\n",
                    fault_texts[replay->inputs[i].count]);
}

static void run(const Arguments *arguments)
{
    Replay replay = {.setup = setup_asked_for(arguments), .unranked = true};
    const int pieces = (int)option_number(arguments, "pieces", 1, MOST_PIECES, USUAL_PIECES);
    OutFile out = out_file_prepare(option_required(arguments, "out"));

    BotSeat seat = {0};
    const MoveSource bot =
        side_is_bot(&replay.setup.sides[1]) ? open_bot(arguments, &seat) : (MoveSource){0};
    Match match;
    const Bytes bytes =
        selfplay_against(&replay, pieces, bot, &match) ? replay_encode(&replay) : (Bytes){0};
    bot_seat_close(&seat);
    report_faults(&replay);
    replay_free(&replay);
    if (!bytes.data)
        fail_no_memory();
    out_file_finish(&out, bytes);
    free(bytes.data);
    print_result(&match);
}

const Command selfplay_command = {
    .name = "selfplay",
    .usage =
        "--game G [--mode M] [--against G] [--preset NAME] [--level 1-5] [--pieces N]\n"
        "           [--against-level 1-5] [--against-bot COMMAND [--bot-pace N] [--bot-ms N]]\n"
        "           --seed N --out REPLAY",
    .summary = "Records the CPU at play: at level 3 and for 500 pieces at most, unless told.",
    .options = {"game", "mode", "against", "preset", "level", "seed", "pieces", "out",
                "against-level", "against-bot", "bot-pace", "bot-ms"},
    .run = run,
};
