/* A replay as an animated GIF. The game's own painters draw it, so only the Windows tool can. */
#include "cli.h"

#ifdef _WIN32

#include "win32/sharing/replay_film.h"

#include <stdlib.h>

static Stretch stretch_within(Stretch asked, const Replay *replay, const char *name)
{
    const Stretch stretch = {asked.from, min_int(asked.until, replay_film_end(replay))};
    if (stretch.from >= stretch.until || stretch.from > replay->result.time)
        fail_input("%s: nothing is left from %d ms, since it lasts %d ms", name, stretch.from,
                   replay->result.time);
    if (stretch.until - stretch.from > LONGEST_FILM_MS)
        fail_input("%s: a GIF lasts at most %d ms, and this would last %d; choose less with --from "
                   "and --to",
                   name, LONGEST_FILM_MS, stretch.until - stretch.from);
    return stretch;
}

/* In the usual look, whatever the player's settings are. */
static Bytes film(ReplayFilm *source, int *frames)
{
    static Camera camera;
    static Settings settings;
    settings = settings_default();
    language_choose(LANGUAGE_OF_WINDOWS);
    source->options.settings = &settings;
    camera.film = replay_film(source);
    camera.background = (Background){LOOK_NIGHT, .settings = &settings};
    while (camera_shoot(&camera)) {
    }
    *frames = camera.frames_done;
    return camera_finish(&camera);
}

static void run(const Arguments *arguments)
{
    static ReplayFilm source;
    const char *const path = option_required(arguments, "gif");
    const Stretch asked = {(Millis)option_number(arguments, "from", 0, NEVER - 1, 0),
                           (Millis)option_number(arguments, "to", 1, NEVER, NEVER)};
    if (asked.until <= asked.from)
        fail_usage("--to must be later than --from");
    Replay replay = input_read_replay(arguments->operand);
    source.stretch = stretch_within(asked, &replay, input_name(arguments->operand));
    OutFile file = out_file_prepare(path);
    if (!playback_open(&source.playback, &replay))
        fail_no_memory();
    int frames;
    const Bytes gif = film(&source, &frames);
    if (!gif.data)
        fail_no_memory();
    out_file_finish(&file, gif);
    free(gif.data);
    playback_close(&source.playback);
    printf("{\"frames\":%d}\n", frames);
}

#else

static void run(const Arguments *arguments)
{
    (void)arguments;
    fail_usage("only the Windows tool, otoshimono-cli.exe, has export, since it paints with GDI");
}

#endif

const Command export_command = {
    .name = "export",
    .usage = "--gif FILE [--from MS] [--to MS] REPLAY",
    .summary = "Saves a replay, or a stretch of it, as an animated GIF. Only on Windows.",
    .options = {"gif", "from", "to"},
    .operand = "a REPLAY",
    .run = run,
};
