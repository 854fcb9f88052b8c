#include "cli.h"

#include "otoshimono/presets.h"
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"

#include <stdlib.h>

enum { USUAL_PIECES = 500, MOST_PIECES = 100000 };

/* False when the game has no preset of that name. */
static bool apply_preset(const char *name, GameId game, Settings *settings)
{
    Preset preset;
    if (!preset_named(text_of(name), game, &preset))
        return false;
    preset_apply(preset, settings->values);
    return true;
}

static Setup setup_asked_for(const Arguments *arguments)
{
    const GameId game = option_game(arguments, "game");
    const char *const mode_name = option_text(arguments, "mode");
    const bool has_opponent = option_text(arguments, "against");
    ModeId mode = has_opponent ? MODE_VERSUS : default_mode(game);
    if (mode_name && !(mode_named(text_of(mode_name), &mode) && mode_suits(mode, game)))
        fail_usage("%s has no mode \"%s\"", game_names[game], mode_name);
    if (has_opponent && mode != MODE_VERSUS)
        fail_usage("--against goes only with the versus mode");
    option_required(arguments, "seed");
    const uint32_t seed = (uint32_t)option_number(arguments, "seed", 0, UINT32_MAX, 0);

    const GameId opponent = has_opponent ? option_game(arguments, "against") : game;
    Settings settings = settings_default();
    const char *const preset = option_text(arguments, "preset");
    const bool suits_opponent = preset && apply_preset(preset, opponent, &settings);
    if (preset && !apply_preset(preset, game, &settings) && !suits_opponent)
        fail_usage("%s has no preset \"%s\"", game_names[game], preset);
    settings.values[side_setting(0, SIDE_GAME)] = (int)game;
    settings.values[side_setting(1, SIDE_GAME)] = (int)opponent;
    Setup setup = mode == MODE_VERSUS ? setup_versus(&settings, seed)
                                      : setup_solo(&settings, game, mode, seed);
    for (int side = 0; side < setup.side_count; side++)
        setup.sides[side].cpu_level = option_level(arguments);
    return setup;
}

static void run(const Arguments *arguments)
{
    Replay replay = {.setup = setup_asked_for(arguments), .unranked = true};
    const int pieces = (int)option_number(arguments, "pieces", 1, MOST_PIECES, USUAL_PIECES);
    OutFile out = out_file_prepare(option_required(arguments, "out"));

    Match match;
    const Bytes bytes = selfplay(&replay, pieces, &match) ? replay_encode(&replay) : (Bytes){0};
    replay_free(&replay);
    if (!bytes.data)
        fail_input("out of memory");
    out_file_finish(&out, bytes);
    free(bytes.data);
    print_result(&match);
}

const Command selfplay_command = {
    .name = "selfplay",
    .usage = "--game G [--mode M] [--against G] [--preset NAME] [--level 1-5] --seed N [--pieces "
             "N] --out REPLAY",
    .summary = "Records the CPU at play: at level 3 and for 500 pieces at most, unless told.",
    .options = {"game", "mode", "against", "preset", "level", "seed", "pieces", "out"},
    .run = run,
};
