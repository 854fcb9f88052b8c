/* The feeder against a made-up device and clock, with no thread. As in Windows, the device takes a
 * period from its queue, plays it from that moment on, and wakes the feeder. What it plays goes on
 * a tape, where a sample's place is the time at which it was heard. */
#include "support/check.h"
#include "support/listen.h"
#include "win32/system/audio_feeder.h"

#include <string.h>

enum { TAPE_MS = 20000, USUAL_PERIOD_SAMPLES = 10 * SAMPLES_PER_MS };

typedef enum { CALL_OPEN, CALL_COUNT, CALL_WRITE, CALL_START, CALL_STOP, CALL_KINDS } Call;

static struct {
    /* A test sets these. */
    AudioSizes sizes; /* These are for the next stream that is opened. */
    bool fails[CALL_KINDS];
    bool stalled, default_changed;
    bool lost; /* The open stream fails every call and sends no event. */
    Millis open_takes_ms, start_takes_ms, wakes_late_ms;
    AudioRequests requests;

    /* Times are counted in samples, since a period need not be whole milliseconds. */
    int now_samples, next_period_samples, wake_samples;
    StreamState state;
    AudioSizes open_sizes;
    int16_t queue[SAMPLES_PER_SECOND];
    int queued_samples, most_queued_samples;
    int calls[CALL_KINDS], steps, gaps;
    int16_t tape[TAPE_MS * SAMPLES_PER_MS];
} fake;

static AudioFeeder feeder;

static bool succeeds(Call call)
{
    CHECK((fake.state == STREAM_CLOSED) == (call == CALL_OPEN));
    fake.calls[call]++;
    return !fake.fails[call] && !fake.lost;
}

static WallMillis fake_now(void)
{
    return fake.now_samples / SAMPLES_PER_MS;
}

static bool fake_default_changed(void)
{
    return fake.default_changed;
}

static bool fake_open(AudioSizes *sizes)
{
    fake.default_changed = false;
    fake.now_samples += fake.open_takes_ms * SAMPLES_PER_MS;
    if (!succeeds(CALL_OPEN))
        return false;
    fake.state = STREAM_STOPPED;
    *sizes = fake.open_sizes = fake.sizes;
    return true;
}

static void fake_close(void)
{
    CHECK(fake.state != STREAM_CLOSED);
    fake.state = STREAM_CLOSED;
    fake.lost = false;
    fake.queued_samples = 0;
}

static bool fake_count_queued(int *samples)
{
    *samples = fake.queued_samples;
    return succeeds(CALL_COUNT);
}

static bool fake_write(const int16_t *samples, int count)
{
    CHECK(count > 0 && fake.queued_samples + count <= fake.open_sizes.capacity_samples);
    if (!succeeds(CALL_WRITE))
        return false;
    memcpy(fake.queue + fake.queued_samples, samples, (size_t)count * sizeof *samples);
    fake.queued_samples += count;
    fake.most_queued_samples = max_int(fake.most_queued_samples, fake.queued_samples);
    return true;
}

/* The first period is taken as late as it can be. */
static bool fake_start(void)
{
    CHECK(fake.state == STREAM_STOPPED && fake.queued_samples > 0);
    if (!succeeds(CALL_START))
        return false;
    fake.state = STREAM_RUNNING;
    fake.now_samples += fake.start_takes_ms * SAMPLES_PER_MS;
    fake.next_period_samples = fake.now_samples + fake.open_sizes.period_samples;
    return true;
}

static bool fake_stop(void)
{
    CHECK(fake.state == STREAM_RUNNING);
    fake.state = STREAM_STOPPED;
    fake.queued_samples = 0;
    return succeeds(CALL_STOP);
}

static const AudioDevice fake_device = {.now = fake_now,
                                        .default_changed = fake_default_changed,
                                        .open = fake_open,
                                        .close = fake_close,
                                        .count_queued = fake_count_queued,
                                        .write = fake_write,
                                        .start = fake_start,
                                        .stop = fake_stop};

/* Windows gives a queue of a little over two periods. */
static AudioSizes sizes_for(int period_samples)
{
    return (AudioSizes){period_samples, period_samples * 22 / 10};
}

static void set_up(Tune tune)
{
    memset(&fake, 0, sizeof fake);
    fake.sizes = sizes_for(USUAL_PERIOD_SAMPLES);
    fake.requests = (AudioRequests){.tune = tune, .volumes = {100, 100}};
    audio_feeder_init(&feeder, &fake_device);
}

static void step(void)
{
    const Millis limit_ms = audio_feeder_step(&feeder, &fake.requests);
    fake.requests.new_effects.count = 0;
    fake.requests.devices_changed = false;
    fake.wake_samples = limit_ms == NEVER ? NEVER : fake.now_samples + limit_ms * SAMPLES_PER_MS;
    fake.steps++;
}

static void play_period(void)
{
    const int period_samples = fake.open_sizes.period_samples;
    fake.next_period_samples += period_samples;
    if (fake.stalled || fake.lost)
        return;
    const int count = min_int(period_samples, fake.queued_samples);
    CHECK(fake.now_samples + count <= COUNT_OF(fake.tape));
    memcpy(fake.tape + fake.now_samples, fake.queue, (size_t)count * sizeof(int16_t));
    fake.queued_samples -= count;
    memmove(fake.queue, fake.queue + count, (size_t)fake.queued_samples * sizeof(int16_t));
    fake.gaps += count < period_samples;
    fake.wake_samples =
        min_int(fake.wake_samples, fake.now_samples + fake.wakes_late_ms * SAMPLES_PER_MS);
}

static void pass(Millis time_ms)
{
    const int end_samples = fake.now_samples + time_ms * SAMPLES_PER_MS;
    while (fake.now_samples < end_samples) {
        fake.now_samples++;
        if (fake.state == STREAM_RUNNING && fake.now_samples >= fake.next_period_samples)
            play_period();
        if (fake.now_samples >= fake.wake_samples)
            step();
    }
}

static void ask_for(Sound sound)
{
    effect_list_add(&fake.requests.new_effects, (EffectRequest){sound, 1, fake_now()});
    step();
}

static Clip heard_since(WallMillis from_ms)
{
    return listen_part((Clip){fake.tape, fake.now_samples}, (Millis)from_ms, TAPE_MS);
}

/* In samples. It is all the time since then, if nothing has been heard. */
static int delay_since(WallMillis from_ms)
{
    return heard_since(from_ms).count - listen_skip_silence(heard_since(from_ms)).count;
}

/* Whether the tape holds just what this mixer gives, with nothing lost, added or repeated. */
static bool sounds_like(Mixer *mixer, WallMillis from_ms)
{
    static int16_t samples[COUNT_OF(fake.tape)];
    mixer_set_volumes(mixer, fake.requests.volumes);
    mixer_render(mixer, samples, COUNT_OF(samples) / 4);
    const Clip expected = listen_skip_silence((Clip){samples, COUNT_OF(samples) / 4});
    const Clip heard = listen_skip_silence(heard_since(from_ms));
    return heard.count > 0 && heard.count <= expected.count &&
           memcmp(heard.samples, expected.samples, (size_t)heard.count * sizeof *samples) == 0;
}

static bool heard_only_the_tune(void)
{
    Mixer mixer = {0};
    mixer_set_tune(&mixer, fake.requests.tune);
    return sounds_like(&mixer, 0);
}

static bool heard_only(Sound sound, WallMillis from_ms)
{
    Mixer mixer = {.volumes = fake.requests.volumes};
    mixer_play(&mixer, sound, 1);
    return sounds_like(&mixer, from_ms);
}

static bool fades_in_since(WallMillis from_ms)
{
    const Clip heard = heard_since(from_ms);
    return listen_peak(heard) > 0.02 && listen_sharpest_click(heard) < LISTEN_CLICK_LIMIT;
}

static void check_it_sleeps(void)
{
    const int steps = fake.steps;
    const WallMillis from_ms = fake_now();
    CHECK(fake.state != STREAM_RUNNING);
    pass(5000);
    CHECK_EQUAL(fake.steps, steps);
    CHECK(listen_peak(heard_since(from_ms)) == 0);
}

/* Latency and gaps */

TEST(audio_effect_is_heard_within_30_ms_whenever_it_is_asked_for)
{
    /* The second is the 448 frames that many devices take at 44.1 kHz. */
    static const int periods_samples[] = {USUAL_PERIOD_SAMPLES, 488, 3 * SAMPLES_PER_MS};
    for (int i = 0; i < COUNT_OF(periods_samples); i++) {
        set_up(TUNE_NONE);
        fake.sizes = sizes_for(periods_samples[i]);
        step();
        /* The first starts the stream. The rest fall at every millisecond of a period. */
        for (int asked = 0; asked < 40; asked++) {
            const WallMillis asked_ms = fake_now();
            ask_for(SOUND_MOVE);
            pass(301);
            CHECK(delay_since(asked_ms) <= 30 * SAMPLES_PER_MS);
            CHECK(heard_only(SOUND_MOVE, asked_ms));
        }
        CHECK_EQUAL(fake.calls[CALL_START], 1);
    }
}

TEST(audio_has_no_gap_at_any_period_though_the_thread_is_nearly_a_period_late)
{
    static const int periods_samples[] = {144, USUAL_PERIOD_SAMPLES, 488, 1024, 4800, 9600};
    for (int i = 0; i < COUNT_OF(periods_samples); i++) {
        set_up(TUNE_DECK_THE_HALLS);
        fake.sizes = sizes_for(periods_samples[i]);
        for (int second = 0; second < 4; second++) {
            fake.wakes_late_ms = second % 2 ? periods_samples[i] / SAMPLES_PER_MS - 1 : 0;
            pass(1000);
        }
        CHECK_EQUAL(fake.gaps, 0);
        CHECK(heard_only_the_tune());
    }
}

TEST(audio_queue_stays_short_after_rare_gaps_and_grows_to_two_periods_after_frequent_ones)
{
    set_up(TUNE_DECK_THE_HALLS);
    fake.sizes.capacity_samples = SAMPLES_PER_SECOND;
    for (int gaps = 1; gaps <= 3; gaps++) {
        pass(2000);
        fake.wakes_late_ms = 15;
        pass(10);
        fake.wakes_late_ms = 0;
        pass(50);
    }
    CHECK_EQUAL(fake.gaps, 3);
    CHECK(fake.most_queued_samples < 2 * USUAL_PERIOD_SAMPLES);

    fake.wakes_late_ms = 15;
    pass(100);
    fake.gaps = 0;
    pass(3000);
    CHECK_EQUAL(fake.gaps, 0);
    CHECK_EQUAL(fake.most_queued_samples, 2 * USUAL_PERIOD_SAMPLES);
}

/* Falling silent */

TEST(audio_opens_ahead_of_need_and_plays_an_effect_to_its_end_before_it_sleeps)
{
    set_up(TUNE_NONE);
    step();
    CHECK_EQUAL(fake.state, STREAM_STOPPED);
    check_it_sleeps();
    for (int i = 0; i < 2; i++) {
        const WallMillis asked_ms = fake_now();
        ask_for(SOUND_HARD_DROP);
        pass(2500);
        CHECK(heard_only(SOUND_HARD_DROP, asked_ms));
        CHECK(delay_since(asked_ms) <= 30 * SAMPLES_PER_MS);
        CHECK_EQUAL(fake.state, STREAM_STOPPED);
    }
    check_it_sleeps();
    CHECK_EQUAL(fake.calls[CALL_OPEN], 1);
}

TEST(audio_pauses_and_resumes_without_a_click_and_sleeps_in_between)
{
    set_up(TUNE_SILENT_NIGHT);
    pass(500);
    fake.requests.paused = true;
    step();
    pass(2500);
    CHECK(listen_peak(heard_since(500)) > 0.02 && listen_peak(heard_since(560)) == 0);
    ask_for(SOUND_WIN);
    check_it_sleeps();
    fake.requests.paused = false;
    step();
    pass(500);
    CHECK(fades_in_since(3000) && fades_in_since(0));
}

TEST(audio_quits_within_250_ms_and_only_after_the_fade_has_been_heard)
{
    static const int periods_samples[] = {USUAL_PERIOD_SAMPLES, 40 * SAMPLES_PER_MS};
    for (int i = 0; i < COUNT_OF(periods_samples); i++) {
        set_up(TUNE_SILENT_NIGHT);
        fake.sizes = sizes_for(periods_samples[i]);
        pass(500);
        fake.requests.quitting = true;
        step();
        while (!audio_feeder_has_quit(&feeder) && fake_now() < 750)
            pass(1);
        CHECK(audio_feeder_has_quit(&feeder) && fake.state == STREAM_CLOSED);
        CHECK(listen_peak(heard_since(fake_now() - 10)) == 0 && fades_in_since(0));
    }
}

/* A change of device */

TEST(audio_moves_at_once_to_a_new_default_device_with_another_period)
{
    set_up(TUNE_SILENT_NIGHT);
    pass(500);
    fake.sizes = sizes_for(30 * SAMPLES_PER_MS);
    fake.default_changed = true;
    step();
    CHECK(fake.calls[CALL_OPEN] == 2 && fake.state == STREAM_RUNNING);
    pass(1000);
    CHECK(delay_since(510) <= 30 * SAMPLES_PER_MS && fades_in_since(510));
    CHECK_EQUAL(fake.gaps, 0);
}

TEST(audio_follows_the_default_device_while_idle_and_ignores_other_devices)
{
    set_up(TUNE_NONE);
    pass(100);
    fake.requests.devices_changed = true;
    step();
    CHECK_EQUAL(fake.calls[CALL_OPEN], 1);
    fake.default_changed = true;
    step();
    CHECK(fake.calls[CALL_OPEN] == 2 && fake.state == STREAM_STOPPED);
    check_it_sleeps();
}

TEST(audio_notices_a_lost_device_that_sends_no_event_and_opens_the_next)
{
    set_up(TUNE_DECK_THE_HALLS);
    pass(4000);
    fake.lost = true;
    pass(500);
    CHECK_EQUAL(fake.calls[CALL_OPEN], 2);
    CHECK(delay_since(4010) <= 130 * SAMPLES_PER_MS && fades_in_since(4010));
}

TEST(audio_keeps_the_effect_that_finds_its_device_lost_while_idle)
{
    set_up(TUNE_NONE);
    pass(4000);
    fake.lost = true;
    ask_for(SOUND_MENU);
    pass(500);
    CHECK(heard_only(SOUND_MENU, 0) && delay_since(4000) <= 30 * SAMPLES_PER_MS);
}

/* Failures */

TEST(audio_with_no_device_neither_spins_nor_saves_up_effects)
{
    set_up(TUNE_NONE);
    fake.fails[CALL_OPEN] = true;
    for (int i = 0; i < 1000; i++) {
        ask_for(SOUND_WIN);
        pass(5);
    }
    CHECK_EQUAL(fake.calls[CALL_OPEN], 2);
    CHECK_EQUAL(fake.steps, 1000);
    fake.fails[CALL_OPEN] = false;
    fake.requests.devices_changed = true;
    ask_for(SOUND_MOVE);
    pass(500);
    CHECK(heard_only(SOUND_MOVE, 0));
}

TEST(audio_with_no_device_sleeps_unless_there_is_a_tune_to_play)
{
    set_up(TUNE_SILENT_NIGHT);
    fake.fails[CALL_OPEN] = true;
    pass(7000);
    CHECK(fake.calls[CALL_OPEN] == 3 && fake.steps == 3);
    fake.requests.paused = true;
    step();
    check_it_sleeps();
}

TEST(audio_survives_the_failure_of_each_call_and_recovers_unasked)
{
    for (Call call = CALL_OPEN; call <= CALL_START; call++) {
        set_up(TUNE_DECK_THE_HALLS);
        pass(call == CALL_COUNT || call == CALL_WRITE ? 500 : 0);
        fake.fails[call] = true;
        fake.steps = 0;
        pass(7000);
        CHECK(fake.state == STREAM_CLOSED && fake.steps <= 3);
        fake.fails[call] = false;
        pass(3500);
        CHECK(fades_in_since(1000));
    }
}

TEST(audio_replaces_a_stream_that_fails_to_stop)
{
    set_up(TUNE_NONE);
    fake.fails[CALL_STOP] = true;
    ask_for(SOUND_MOVE);
    pass(3000);
    CHECK_EQUAL(fake.state, STREAM_CLOSED);
    check_it_sleeps();
    ask_for(SOUND_MENU);
    pass(500);
    CHECK(heard_only(SOUND_MENU, 3000));
}

TEST(audio_waits_out_a_short_stall_and_plays_none_of_its_effects_late)
{
    set_up(TUNE_NONE);
    ask_for(SOUND_MOVE);
    pass(500);
    fake.stalled = true;
    for (int i = 0; i < 2 * MOST_WAITING_EFFECTS; i++) {
        ask_for(SOUND_WIN);
        pass(10);
    }
    pass(200);
    ask_for(SOUND_MENU);
    fake.stalled = false;
    pass(500);
    CHECK(heard_only(SOUND_MENU, 500));
    CHECK_EQUAL(fake.calls[CALL_OPEN], 1);
}

TEST(audio_gives_up_a_device_that_stays_stalled_and_tries_again_later)
{
    set_up(TUNE_DECK_THE_HALLS);
    pass(500);
    fake.stalled = true;
    pass(2000);
    CHECK_EQUAL(fake.state, STREAM_CLOSED);
    fake.stalled = false;
    pass(1500);
    CHECK(fades_in_since(1000));
}

TEST(audio_drops_an_effect_that_a_slow_opening_has_made_stale)
{
    set_up(TUNE_NONE);
    fake.open_takes_ms = 400;
    ask_for(SOUND_WIN);
    CHECK(fake.state == STREAM_STOPPED && fake.calls[CALL_WRITE] == 0);
    check_it_sleeps();
}

TEST(audio_does_not_take_a_slow_start_for_a_stall)
{
    set_up(TUNE_SILENT_NIGHT);
    fake.start_takes_ms = 2000;
    step();
    step();
    pass(1000);
    CHECK(heard_only_the_tune());
}
