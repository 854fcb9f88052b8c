#include "effects.h"

#include "synth.h"

typedef struct {
    Sound sound;
    SynthNote note;
} EffectNote;

// clang-format off
static const EffectNote fixed_notes[] = {
    /*                 timbre        pitch  loud delay held */
    {SOUND_MOVE,      {TIMBRE_WOOD,      G4, 16,    0,  30}},
    {SOUND_TURN,      {TIMBRE_WOOD,      C5, 13,    0,  24}},
    {SOUND_TURN,      {TIMBRE_WOOD,      G5, 12,   26,  40}},
    {SOUND_LAND,      {TIMBRE_THUD,      G3, 28,    0,  70}},
    {SOUND_HARD_DROP, {TIMBRE_THUD,      C3, 42,    0, 110}},
    {SOUND_HARD_DROP, {TIMBRE_WOOD,      C4, 16,    0,  40}},
    {SOUND_HOLD,      {TIMBRE_HARP,      A4, 12,    0,  20}},
    {SOUND_HOLD,      {TIMBRE_HARP,      E4, 12,   56,  20}},
    {SOUND_MENU,      {TIMBRE_WOOD,      E5, 18,    0,  60}},

    {SOUND_SPECIAL,   {TIMBRE_MUSIC_BOX, G5, 15,    0,  80}},
    {SOUND_SPECIAL,   {TIMBRE_MUSIC_BOX, D6, 14,   50,  80}},
    {SOUND_SPECIAL,   {TIMBRE_MUSIC_BOX, C6, 14,  100,  80}},
    {SOUND_SPECIAL,   {TIMBRE_MUSIC_BOX, E6, 13,  150, 160}},
    {SOUND_SPECIAL,   {TIMBRE_MUSIC_BOX, G6, 12,  220, 300}},

    {SOUND_LEVEL_UP,  {TIMBRE_BELL,      C5, 30,    0, 900}},
    {SOUND_LEVEL_UP,  {TIMBRE_BELL,      C4, 18,    0, 900}},

    {SOUND_WARNING,   {TIMBRE_FLUTE,     B4, 24,    0, 110}},
    {SOUND_WARNING,   {TIMBRE_FLUTE,     F4, 26,  170, 150}},

    {SOUND_GAME_OVER, {TIMBRE_CELESTA,   E5, 26,    0, 200}},
    {SOUND_GAME_OVER, {TIMBRE_CELESTA,   C5, 25,  240, 200}},
    {SOUND_GAME_OVER, {TIMBRE_CELESTA,   B4, 24,  500, 200}},
    {SOUND_GAME_OVER, {TIMBRE_CELESTA,   A4, 24,  820, 900}},
    {SOUND_GAME_OVER, {TIMBRE_HARP,      C4, 12,  820, 900}},
    {SOUND_GAME_OVER, {TIMBRE_BASS,      A2, 18,  820, 900}},

    {SOUND_WIN,       {TIMBRE_BELL,      G4, 20,    0, 100}},
    {SOUND_WIN,       {TIMBRE_BELL,      C5, 20,  120, 100}},
    {SOUND_WIN,       {TIMBRE_BELL,      E5, 20,  240, 100}},
    {SOUND_WIN,       {TIMBRE_BELL,      G5, 20,  360, 200}},
    {SOUND_WIN,       {TIMBRE_BELL,      E5, 16,  600, 900}},
    {SOUND_WIN,       {TIMBRE_BELL,      C6, 22,  720, 900}},
    {SOUND_WIN,       {TIMBRE_BASS,      C3, 18,  720, 900}},

    {SOUND_THROW,     {TIMBRE_FLUTE,     G5, 14,    0,  30}},
    {SOUND_THROW,     {TIMBRE_FLUTE,     C6, 11,   50,  50}},
    {SOUND_THROW,     {TIMBRE_THUD,      E3, 20,  520,  70}},
    {SOUND_CLASH,     {TIMBRE_FLUTE,     G5, 14,    0,  30}},
    {SOUND_CLASH,     {TIMBRE_THUD,      C4, 26,  260,  60}},
    {SOUND_CLASH,     {TIMBRE_MUSIC_BOX, A6, 13,  260,  60}},
    {SOUND_CLASH,     {TIMBRE_MUSIC_BOX, E6, 13,  290, 120}},

    /* Three blows, each higher, as the three parts leave; and then a chord rings. */
    {SOUND_SURGE,     {TIMBRE_THUD,      C3, 30,    0, 120}},
    {SOUND_SURGE,     {TIMBRE_HORN,      G4, 17,    0, 120}},
    {SOUND_SURGE,     {TIMBRE_THUD,      E3, 30,  170, 120}},
    {SOUND_SURGE,     {TIMBRE_HORN,      C5, 18,  170, 120}},
    {SOUND_SURGE,     {TIMBRE_THUD,      G3, 30,  340, 120}},
    {SOUND_SURGE,     {TIMBRE_HORN,      E5, 18,  340, 120}},
    {SOUND_SURGE,     {TIMBRE_HORN,      G5, 18,  510, 500}},
    {SOUND_SURGE,     {TIMBRE_BELL,      C6, 15,  510, 700}},
    {SOUND_SURGE,     {TIMBRE_BASS,      C3, 16,  510, 600}},

    /* The flute is there for small speakers, which cannot play the thuds. */
    {SOUND_DANGER,    {TIMBRE_THUD,      A2, 36,    0,  90}},
    {SOUND_DANGER,    {TIMBRE_FLUTE,     E4, 11,    0,  50}},
    {SOUND_DANGER,    {TIMBRE_THUD,      F2, 30,  170, 110}},
    {SOUND_DANGER,    {TIMBRE_FLUTE,     F4, 10,  170,  60}},

    {SOUND_FANFARE,   {TIMBRE_FLUTE,     G4, 20,    0,  90}},
    {SOUND_FANFARE,   {TIMBRE_FLUTE,     G4, 20,  140,  90}},
    {SOUND_FANFARE,   {TIMBRE_FLUTE,     C5, 22,  280, 220}},
    {SOUND_FANFARE,   {TIMBRE_BASS,      C3, 16,  280, 400}},
    {SOUND_FANFARE,   {TIMBRE_FLUTE,     D5, 20,  560,  90}},
    {SOUND_FANFARE,   {TIMBRE_FLUTE,     E5, 20,  700,  90}},
    {SOUND_FANFARE,   {TIMBRE_FLUTE,     G5, 22,  840, 700}},
    {SOUND_FANFARE,   {TIMBRE_BELL,      C5, 16,  840, 900}},
    {SOUND_FANFARE,   {TIMBRE_BELL,      E6, 12,  980, 900}},
    {SOUND_FANFARE,   {TIMBRE_BASS,      C3, 16,  840, 900}},

    {SOUND_HOUSE_LIT, {TIMBRE_HARP,      C4, 14,    0, 500}},
    {SOUND_HOUSE_LIT, {TIMBRE_CELESTA,   E5, 15,    0, 200}},
    {SOUND_HOUSE_LIT, {TIMBRE_CELESTA,   G5, 14,  110, 200}},
    {SOUND_HOUSE_LIT, {TIMBRE_CELESTA,   A5, 13,  220, 100}},
    {SOUND_HOUSE_LIT, {TIMBRE_BELL,      C5, 14,  360, 600}},
    {SOUND_HOUSE_LIT, {TIMBRE_CELESTA,   G5, 12,  360, 600}},

    /* One bar at the pace of fever time's tune, which follows it. */
    {SOUND_FEVER_BEGINS, {TIMBRE_THUD,      C3, 36,   0, 120}},
    {SOUND_FEVER_BEGINS, {TIMBRE_TRUMPET,   G4, 20,   0,  60}},
    {SOUND_FEVER_BEGINS, {TIMBRE_TRUMPET,   C5, 20,  92,  60}},
    {SOUND_FEVER_BEGINS, {TIMBRE_TRUMPET,   E5, 20, 184,  60}},
    {SOUND_FEVER_BEGINS, {TIMBRE_TRUMPET,   G5, 20, 276,  60}},
    {SOUND_FEVER_BEGINS, {TIMBRE_TRUMPET,   C6, 22, 368, 300}},
    {SOUND_FEVER_BEGINS, {TIMBRE_TRUMPET,   E5, 12, 368, 300}},
    {SOUND_FEVER_BEGINS, {TIMBRE_BELL,      G5, 14, 368, 500}},
    {SOUND_FEVER_BEGINS, {TIMBRE_THUD,      C3, 34, 368, 140}},
    {SOUND_FEVER_BEGINS, {TIMBRE_JINGLE,    A6,  8, 460,  90}},
    {SOUND_FEVER_BEGINS, {TIMBRE_JINGLE,    G6,  8, 552,  90}},
    {SOUND_FEVER_BEGINS, {TIMBRE_JINGLE,    A6,  8, 644,  90}},

    {SOUND_FEVER_ENDS,   {TIMBRE_TRUMPET,   G5, 18,   0,  60}},
    {SOUND_FEVER_ENDS,   {TIMBRE_TRUMPET,   E5, 18,  92,  60}},
    {SOUND_FEVER_ENDS,   {TIMBRE_TRUMPET,   G5, 18, 184,  60}},
    {SOUND_FEVER_ENDS,   {TIMBRE_TRUMPET,   C5, 20, 368, 240}},
    {SOUND_FEVER_ENDS,   {TIMBRE_BASS,      C3, 18, 368, 300}},

    {SOUND_SEED_DROPS,   {TIMBRE_HARP,      C6, 14,   0,  50}},
    {SOUND_SEED_DROPS,   {TIMBRE_HARP,      G5, 14,  60,  50}},
    {SOUND_SEED_DROPS,   {TIMBRE_HARP,      E5, 14, 120,  50}},
    {SOUND_SEED_DROPS,   {TIMBRE_HARP,      C5, 14, 180,  50}},
    {SOUND_SEED_DROPS,   {TIMBRE_HARP,      G4, 14, 240,  90}},

    {SOUND_SEED_WHOLE,   {TIMBRE_TRUMPET,   G5, 16,   0,  60}},
    {SOUND_SEED_WHOLE,   {TIMBRE_TRUMPET,   C6, 18,  92, 220}},
    {SOUND_SEED_WHOLE,   {TIMBRE_JINGLE,    A6,  6,  92,  90}},

    {SOUND_TIME_WON,     {TIMBRE_WOOD,      C6, 13,   0,  30}},
    {SOUND_TIME_WON,     {TIMBRE_MUSIC_BOX, G6, 12, 600, 100}},
};
// clang-format on

/* Each step of a chain plays the next note of the scale. After two octaves the note is also played
 * an octave lower, and the lower one grows louder as the pitch rises. This is a Shepard scale: it
 * seems to rise for ever, but never becomes shrill. */
static void play_pop(Synth *synth, int step)
{
    static const uint8_t scale[] = {C4, D4, E4, F4, G4, A4, B4};
    enum { LOUDNESS = 36, HELD_MS = 160, TOP_OCTAVE = 2 };
    const int climbed = max_int(step, 1) - 1;
    const int degree = climbed % COUNT_OF(scale),
              octave = min_int(climbed / COUNT_OF(scale), TOP_OCTAVE);
    const int pitch = scale[degree] + octave * OCTAVE;
    const int below = octave == TOP_OCTAVE ? LOUDNESS * degree / COUNT_OF(scale) : 0;
    synth_play(synth, (SynthNote){TIMBRE_BUBBLE, pitch, LOUDNESS - below, 0, HELD_MS});
    if (below > 0)
        synth_play(synth, (SynthNote){TIMBRE_BUBBLE, pitch - OCTAVE, below, 0, HELD_MS});
}

/* An arpeggio that is a note longer for each line. Four lines earn a bell too. */
static void play_clear(Synth *synth, int lines)
{
    static const uint8_t arpeggio[] = {C5, E5, G5, C6, E6};
    enum { GAP_MS = 54, MOST_LINES = COUNT_OF(arpeggio) - 1 };
    for (int i = 0; i <= clamp_int(lines, 1, MOST_LINES); i++)
        synth_play(synth, (SynthNote){TIMBRE_CELESTA, arpeggio[i], 19, i * GAP_MS, GAP_MS});
    if (lines >= MOST_LINES)
        synth_play(synth, (SynthNote){TIMBRE_BELL, C4, 18, 0, 400});
}

/* The greater the feat, the more of these join in: a sparkle, then a run, bells and a drum. */
static void play_cheer(Synth *synth, int feat)
{
    // clang-format off
    static const struct {
        int least_feat;
        SynthNote note;
    } band[] = {
        { 2, {TIMBRE_MUSIC_BOX, G5, 11,   0,  60}},
        { 3, {TIMBRE_MUSIC_BOX, C6, 10,  60,  60}},
        { 4, {TIMBRE_MUSIC_BOX, E6, 10, 120,  80}},
        { 4, {TIMBRE_HARP,      C4, 12,   0, 200}},
        { 5, {TIMBRE_MUSIC_BOX, G6, 10, 180, 160}},
        { 6, {TIMBRE_BELL,      G4, 14,   0, 400}},
        { 7, {TIMBRE_BASS,      C3, 18,   0, 350}},
        { 8, {TIMBRE_THUD,      C3, 36,   0, 140}},
        { 8, {TIMBRE_BELL,      E5, 13, 120, 500}},
        { 9, {TIMBRE_THUD,      G2, 30, 240, 140}},
        {10, {TIMBRE_BELL,      C6, 14, 240, 700}},
    };
    // clang-format on
    for (int i = 0; i < COUNT_OF(band); i++)
        if (max_int(feat, band[0].least_feat) >= band[i].least_feat)
            synth_play(synth, band[i].note);
}

static void play_countdown(Synth *synth, int left)
{
    static const SynthNote tick = {TIMBRE_HARP, G4, 26, 0, 40}, go = {TIMBRE_BELL, G5, 28, 0, 200};
    synth_play(synth, left == 0 ? go : tick);
}

/* A speaker's voice is a few notes of their tune, on their instrument. */
static void play_speech(Synth *synth, int speaker)
{
    enum { MOST_BLIPS = 3 };
    // clang-format off
    static const struct {
        Timbre timbre;
        uint8_t loudness_percent, gap_ms, pitches[MOST_BLIPS];
    } speakers[] = {
        {TIMBRE_FLUTE,   14,  90, {E5, G5,  A5}}, /* Akari */
        {TIMBRE_HORN,    14, 130, {D4, B3,  G3}}, /* Santa */
        {TIMBRE_SQUEAK,   9,  44, {G6, FS6, G6}}, /* The mouse */
        {TIMBRE_REED,    14, 200, {C3, F3}},      /* The bear */
        {TIMBRE_SPINET,   9, 170, {F5, C5}},      /* The owl */
        {TIMBRE_ORGAN,   12, 140, {C4, C4,  C4}}, /* The snowman */
        {TIMBRE_FIDDLE,  11,  64, {D5, G5,  G5}}, /* The penguin */
        {TIMBRE_MARIMBA,  7,  50, {C6, C6,  E6}}, /* The squirrel */
        {TIMBRE_KOTO,     7, 100, {E4, F4,  A4}}, /* The fox */
        {TIMBRE_WHISTLE, 14, 150, {A3, E4}},      /* The wind */
    };
    // clang-format on
    const int row = clamp_int(speaker, 0, COUNT_OF(speakers) - 1);
    const Millis gap_ms = speakers[row].gap_ms;
    for (int i = 0; i < MOST_BLIPS && speakers[row].pitches[i]; i++)
        synth_play(synth, (SynthNote){speakers[row].timbre, speakers[row].pitches[i],
                                      speakers[row].loudness_percent, i * gap_ms, gap_ms / 2});
}

/* A leap to a bell. The three stars' bells make a chord. */
static void play_star(Synth *synth, int star)
{
    static const uint8_t arpeggio[] = {G5, C6, E6, G6};
    const int top = clamp_int(star, 1, COUNT_OF(arpeggio) - 1);
    synth_play(synth, (SynthNote){TIMBRE_MUSIC_BOX, arpeggio[top - 1], 13, 0, 40});
    synth_play(synth, (SynthNote){TIMBRE_BELL, arpeggio[top], 22, 70, top * 160});
}

/* A slide of three notes, over the clear's own. It starts higher as the Surge grows. */
static void play_charge(Synth *synth, int count)
{
    static const uint8_t scale[] = {C5, D5, E5, G5, A5, C6, D6, E6, G6};
    enum { FIRST_COUNT = 4, NOTES = 3, GAP_MS = 90 };
    const int first = min_int(max_int(count, FIRST_COUNT) - FIRST_COUNT, COUNT_OF(scale) - NOTES);
    for (int i = 0; i < NOTES; i++)
        synth_play(synth, (SynthNote){TIMBRE_FLUTE, scale[first + i], 16, i * GAP_MS,
                                      i < NOTES - 1 ? GAP_MS : 3 * GAP_MS});
}

/* The lamps climb the scale. The sixth stops a note short of the octave, and trills there. */
static void play_lamp(Synth *synth, int lamps)
{
    static const uint8_t scale[] = {D5, E5, F5, G5, A5, B5, C6};
    enum { TRILL_NOTES = 5, GAP_MS = 70 };
    const int lamp = clamp_int(lamps, 1, COUNT_OF(scale)) - 1;
    synth_play(synth, (SynthNote){TIMBRE_BELL, scale[lamp], 24, 0, 200});
    for (int i = 0; i < TRILL_NOTES && lamp == COUNT_OF(scale) - 2; i++)
        synth_play(synth, (SynthNote){TIMBRE_MUSIC_BOX, i % 2 ? G6 : B6, 10, (2 + i) * GAP_MS, 20});
}

/* Tick, tock, and at last an alarm bell. */
static void play_last_seconds(Synth *synth, int seconds)
{
    enum { RINGS = 4, GAP_MS = 80 };
    for (int i = 0; i < RINGS && seconds == 0; i++)
        synth_play(synth, (SynthNote){TIMBRE_BELL, E6, 13, (i + 1) * GAP_MS, 30});
    synth_play(synth, (SynthNote){TIMBRE_SQUEAK, seconds % 2 ? C6 : G5, 30, 0, 40});
}

void effect_play(Synth *synth, Sound sound, int level)
{
    if (sound == SOUND_POP)
        play_pop(synth, level);
    else if (sound == SOUND_CLEAR)
        play_clear(synth, level);
    else if (sound == SOUND_CHEER)
        play_cheer(synth, level);
    else if (sound == SOUND_COUNTDOWN)
        play_countdown(synth, level);
    else if (sound == SOUND_SPEAK)
        play_speech(synth, level);
    else if (sound == SOUND_CHARGE)
        play_charge(synth, level);
    else if (sound == SOUND_STAR)
        play_star(synth, level);
    else if (sound == SOUND_LAMP)
        play_lamp(synth, level);
    else if (sound == SOUND_LAST_SECONDS)
        play_last_seconds(synth, level);
    else
        for (int i = 0; i < COUNT_OF(fixed_notes); i++)
            if (fixed_notes[i].sound == sound)
                synth_play(synth, fixed_notes[i].note);
}
