/* Times the game and the bare window from outside, by the pixels of the X display.
 *
 *     onlooker GAME.exe BARE.exe DATA-FOLDER INVITATION
 *
 * It watches one strip of the screen. With both windows at the top left corner, the strip holds
 * the bare window's square, and the column in which a pair of Holy Night enters. The invitation
 * leads to a room in which one player waits, and there the strip moves to the second well. */

#include "bench/clocks.h"
#include "bench/figure.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SOLO_STRIP_X = 612,
    SECOND_WELL_STRIP_X = 940,
    STRIP_Y = 130,
    STRIP_WIDTH = 8,
    STRIP_HEIGHT = 400
};
enum { STARTS = 15, ROUNDS = 3, PRESSES = 20, STILL_MS = 40, GIVE_UP_MS = 250 };
enum { PATIENCE_MS = 30000, POLL_US = 100 };

static Display *display;
static pid_t child;
static int strip_x = SOLO_STRIP_X;

typedef struct {
    uint64_t hash;
    bool plain; /* all of one colour, as the desktop and an unpainted window are */
} Sight;

static _Noreturn void give_up(const char *cause)
{
    fprintf(stderr, "onlooker: %s\n", cause);
    if (child > 0)
        kill(child, SIGKILL);
    exit(EXIT_FAILURE);
}

static Sight look(void)
{
    XImage *const image = XGetImage(display, DefaultRootWindow(display), strip_x, STRIP_Y,
                                    STRIP_WIDTH, STRIP_HEIGHT, AllPlanes, ZPixmap);
    const uint32_t *const pixels = (const uint32_t *)image->data;
    Sight sight = {.plain = true};
    for (int i = 0; i < STRIP_WIDTH * STRIP_HEIGHT; i++) {
        sight.hash = sight.hash * 1099511628211U + pixels[i];
        sight.plain = sight.plain && pixels[i] == pixels[0];
    }
    XDestroyImage(image);
    return sight;
}

static void wait_until_plain(bool plain)
{
    for (const double began = wall_ms(); look().plain != plain; usleep(10 * POLL_US))
        if (wall_ms() - began > PATIENCE_MS)
            give_up(plain ? "a window stayed" : "no window was painted");
}

/* Returns the time to the first frame. */
static double start(char *const command[])
{
    const double began = wall_ms();
    child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stderr))
            execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    if (child < 0)
        give_up("cannot start a process");
    wait_until_plain(false);
    return wall_ms() - began;
}

static void stop(void)
{
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    child = 0;
    wait_until_plain(true);
    usleep(200000); /* for Wine's server to clear up */
}

/* The press does not count if the strip was changing by itself, or never changed. */
static void time_press(KeySym key, Times *times)
{
    const uint64_t before = look().hash;
    usleep(STILL_MS * 1000 + (unsigned)times->count * 7919 % 17000); /* off the timer's phase */
    const bool still = look().hash == before;
    const KeyCode code = XKeysymToKeycode(display, key);
    const double began = wall_ms();
    XTestFakeKeyEvent(display, code, True, 0);
    while (look().hash == before && wall_ms() - began < GIVE_UP_MS)
        usleep(POLL_US);
    const double lag = wall_ms() - began;
    if (still && lag < GIVE_UP_MS)
        times_add(times, lag);
    XTestFakeKeyEvent(display, code, False, 0);
    XFlush(display);
    usleep(60000);
}

static void time_presses(char *const command[], Times *times)
{
    start(command);
    usleep(500000);
    for (int i = 0; i < PRESSES; i++)
        time_press(i % 2 ? XK_Right : XK_Left, times);
    stop();
}

static void tap(KeySym key)
{
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, key), True, 0);
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, key), False, 0);
    XFlush(display);
}

static void time_presses_online(char *const command[], Times *times)
{
    strip_x = SECOND_WELL_STRIP_X;
    start(command);
    for (int i = 0; i < 2; i++) { /* Join, and then I'm Ready */
        sleep(2);
        tap(XK_Return);
    }
    sleep(4);
    for (int i = 0; i < ROUNDS * PRESSES; i++)
        time_press(i % 2 ? XK_Right : XK_Left, times);
    stop();
    strip_x = SOLO_STRIP_X;
    if (times->count < ROUNDS * PRESSES / 2)
        give_up("too few presses were seen online");
}

typedef struct {
    double resident_mb, anonymous_mb;
} Memory;

static Memory measure_memory(char *const command[])
{
    start(command);
    sleep(3);
    char line[128];
    snprintf(line, sizeof line, "/proc/%d/smaps_rollup", child);
    FILE *const file = fopen(line, "r");
    if (!file)
        give_up("cannot read the process's memory");
    Memory memory = {0};
    while (fgets(line, sizeof line, file)) {
        const double mb = strtod(line + strcspn(line, " "), NULL) / 1024;
        if (strncmp(line, "Rss:", strlen("Rss:")) == 0)
            memory.resident_mb = mb;
        else if (strncmp(line, "Anonymous:", strlen("Anonymous:")) == 0)
            memory.anonymous_mb = mb;
    }
    fclose(file);
    stop();
    return memory;
}

static void compare_memory(char *const game[], char *const bare[])
{
    const Memory ours = measure_memory(game), least = measure_memory(bare);
    print_figure("memory, private (anonymous)", ours.anonymous_mb, 40, " MB");
    print_figure("  the bare window's", least.anonymous_mb, NO_GOAL, " MB");
    print_figure("memory, resident, with Wine's code", ours.resident_mb, NO_GOAL, " MB");
    print_figure("  the bare window's", least.resident_mb, NO_GOAL, " MB");
}

int main(int argc, char **argv)
{
    display = XOpenDisplay(NULL);
    if (!display || argc != 5)
        give_up("usage: onlooker GAME.exe BARE.exe DATA-FOLDER INVITATION, with DISPLAY set");
    char *const bare[] = {"wine", argv[2], NULL};
    char *const menu[] = {"wine", argv[1], "--data-dir", argv[3], NULL};
    char *const game[] = {"wine", argv[1], "--data-dir", argv[3], "--game=holy-night", NULL};
    char *const calm[] = {
        "wine", argv[1], "--data-dir", argv[3], "--game=holy-night", "--reduced-motion", NULL};
    puts("From outside, at 1280x720: the game / the bare window");

    /* They take turns, so that a change in the machine's load falls on both. */
    static Times starts[2], lags[2];
    for (int i = 0; i < 2 * STARTS; i++) {
        times_add(&starts[i % 2], start(i % 2 ? bare : menu));
        stop();
    }
    print_ratio("start to first frame, median", times_percentile(&starts[0], 50),
                times_percentile(&starts[1], 50), 2);
    for (int i = 0; i < 2 * ROUNDS; i++)
        time_presses(i % 2 ? bare : calm, &lags[i % 2]);
    if (min_int(lags[0].count, lags[1].count) < ROUNDS * PRESSES / 2)
        give_up("too few presses were seen");
    print_ratio("key to pixel, Reduced Motion, median", times_percentile(&lags[0], 50),
                times_percentile(&lags[1], 50), 1);
    static Times online;
    time_presses_online((char *const[]){"wine", argv[1], "--data-dir", argv[3], "--loopback",
                                        "--reduced-motion", argv[4], NULL},
                        &online);
    print_ratio("  online at 300 ms, against alone", times_percentile(&online, 50),
                times_percentile(&lags[0], 50), 1);
    compare_memory(game, bare);
    return 0;
}
