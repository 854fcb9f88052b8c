/* Random positions, pasted in random ways, open as themselves or not at all. */
#include "support/check.h"
#include "support/pasting.h"
#include "support/positions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 4000, PASTE_CAPACITY = 4096 };

typedef struct {
    char text[PASTE_CAPACITY];
} Paste;

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static const char *const prose[] = {
    "ok",
    "thanks",
    "I think so",
    "2. other",
    "3連鎖です",
    "どう？",
    "wow",
    "GTR",
    "Q2",
    "2nd try",
    "09:15 bob: hi",
    "-- ",
    "user_name: hi",
    "_nice_",
    "ｗｗｗ",
    "e.g. this",
    "hmm...",
    "a",
    "100%",
    "ok\nthanks\nbye",
    "https://www.puyop.com/s/9",
    "example.org/a1b2",
    "v115@vhAAgH",
};

static void add_text(Paste *paste, const char *text, int length)
{
    const size_t used = strlen(paste->text);
    CHECK(used + (size_t)length < PASTE_CAPACITY);
    snprintf(paste->text + used, PASTE_CAPACITY - used, "%.*s", length, text);
}

static void add(Paste *paste, const char *text)
{
    add_text(paste, text, (int)strlen(text));
}

static void make_lines_position(Position *position, Random *random)
{
    *position = (Position){FAMILY_LINES, .step_count = random_below(random, 5)};
    for (int y = random_below(random, 4); y >= 0; y--)
        for (int x = 0; x < BOARD_WIDTH; x++)
            position->board.tiles[y][x] = (Tile)random_below(random, TILE_GARBAGE + 1);
    for (int i = 0; i < position->step_count; i++)
        position->steps[i] =
            (Step){STEP_PIECE, .piece = (Tile)(TILE_I + random_below(random, PIECE_KINDS))};
}

/* Each format is brought about by something that the simpler ones cannot hold. */
static Paste random_link(Random *random, LinkFormat format)
{
    Position position;
    const Cell garbage =
        format != FORMAT_PUYOP && random_below(random, 3) == 0 ? CELL_KATA : CELL_JAMA;
    const int height = 1 + random_below(random, 8), pairs = 2 * random_below(random, 4);
    random_chain_position(&position, random, height, 5, garbage, pairs);
    position.field.cells[0][0] = format == FORMAT_ROWS ? CELL_WHITE : CELL_RED;
    if (format != FORMAT_PUYOP && random_below(random, 2))
        position.goal = random_chain_goal(random, (GoalKind)(GOAL_CLEAR + random_below(random, 9)));
    if (format == FORMAT_IPS || format == FORMAT_PON2)
        position.steps[position.step_count++] =
            (Step){STEP_GARBAGE, .garbage = {format == FORMAT_PON2 ? 3 : 1, 1}};
    if (format == FORMAT_FUMEN)
        make_lines_position(&position, random);
    const WrittenLink written = link_write(&position);
    Paste paste = {""};
    add(&paste, written.text);
    free(written.text);
    CHECK_EQUAL(written.format, format);
    return paste;
}

/* Spells some characters in another way, or hides something invisible before them. */
static Paste escaped(const Paste *plain, Random *random)
{
    static const char *const invisible[] = {"\u200B", "\u00AD", "\u2060", "&shy;", "<wbr>"};
    Paste paste = {""};
    for (const char *at = plain->text; *at; at++) {
        char spelling[16] = {*at};
        const int way = random_below(random, strchr("_&=@", *at) ? 8 : 200);
        if (way == 0)
            snprintf(spelling, sizeof spelling, "%%%02X", (unsigned)*at);
        else if (way == 1)
            snprintf(spelling, sizeof spelling, "&#%d;", *at);
        else if (way == 2)
            add(&paste, PICK(random, invisible));
        else if (way == 3 && *at == '_')
            add(&paste, "\\");
        add(&paste, way == 4 && *at == '_' ? "＿" : spelling);
    }
    return paste;
}

static Paste wrapped(const Paste *plain, Random *random)
{
    static const char *const breaks[] = {"\n", "\r\n", "\n> ", " \n    "};
    const char *const line_break = PICK(random, breaks);
    const int width = 20 + random_below(random, 60), length = (int)strlen(plain->text);
    Paste paste = {""};
    for (int i = 0; i < length; i += width) {
        add(&paste, i > 0 ? line_break : "");
        add_text(&paste, plain->text + i, min_int(width, length - i));
    }
    return paste;
}

static Paste in_message(const Paste *link, Random *random)
{
    static const char *const marks[][2] = {
        {"", ""},      {"", ""},   {"", ""},   {"", "."},    {"", "、"},   {"<", "|this>"},
        {"[a](", ")"}, {"*", "*"}, {"_", "_"}, {"\"", "\""}, {"「", "」"}, {"[url]", "[/url]"},
    };
    static const char *const gaps[] = {"\n", "\n", "\r\n> ", "\n\n", " ", ","};
    const char *const *const mark = PICK(random, marks);
    Paste paste = {""};
    add(&paste, random_below(random, 2) ? "見て:\n" : "");
    add(&paste, mark[0]);
    add(&paste, link->text);
    add(&paste, mark[1]);
    if (random_below(random, 4)) {
        add(&paste, PICK(random, gaps));
        add(&paste, PICK(random, prose));
    }
    return paste;
}

static bool is_read(const Paste *paste, const Paste *clean)
{
    const PasteOutcome outcome = paste_outcome(paste->text, clean->text);
    if (outcome == PASTE_MISREAD)
        FAIL("%s\nwas misread from\n%s", clean->text, paste->text);
    return outcome == PASTE_SAME;
}

TEST(paste_of_a_decorated_link_is_the_same_position_or_a_refusal)
{
    Random random = random_start(1, STREAM_DECORATION);
    int read = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const Paste clean = random_link(&random, (LinkFormat)(round % FORMAT_ROWS));
        Paste paste = clean;
        if (random_below(&random, 2))
            paste = wrapped(&paste, &random);
        else if (random_below(&random, 2))
            paste = escaped(&paste, &random);
        paste = in_message(&paste, &random);
        read += is_read(&paste, &clean);
    }
    CHECK(read > ROUNDS * 9 / 10); /* or else refusing everything would pass */
}

TEST(paste_of_a_link_cut_anywhere_is_refused)
{
    static const char *const marks[] = {"…", "...", "[...]", "&hellip;"};
    Random random = random_start(2, STREAM_DECORATION);
    for (int round = 0; round < ROUNDS; round++) {
        const Paste clean = random_link(&random, (LinkFormat)(round % FORMAT_ROWS));
        Paste paste = clean;
        paste.text[random_below(&random, (int)strlen(clean.text))] = '\0';
        const Paste lines = wrapped(&paste, &random);
        /* A line of nothing but dots is prose, so it cannot show a cut. */
        if (random_below(&random, 2) && !strstr(lines.text, "\n.") && !strstr(lines.text, " ."))
            paste = lines;
        add(&paste, PICK(&random, marks));
        if (paste_outcome(paste.text, clean.text) != PASTE_REFUSED)
            FAIL("opened %s", paste.text);
    }
}

/* Drops, doubles or replaces one cell. */
static Paste with_damaged_row(const Paste *rows, Random *random)
{
    static const char *const strays[] = {"", "..", "?", "x", " ", "7", "…", "あ"};
    const char *const last_key = strrchr(rows->text, ':');
    const char *const field = last_key ? strchr(last_key, '\n') : rows->text;
    const char *at;
    do
        at = field + random_below(random, (int)strlen(field));
    while (*at == '\r' || *at == '\n');
    Paste paste = {""};
    add_text(&paste, rows->text, (int)(at - rows->text));
    add(&paste, PICK(random, strays));
    add(&paste, at + 1);
    return paste;
}

TEST(paste_of_rows_in_a_message_is_the_same_position_or_a_refusal)
{
    static const char *const lines[] = {"",      "Try this:\n", "ok\n",     "thanks\n",
                                        "```\n", "どう？\n\n",  "Look...\n"};
    Random random = random_start(3, STREAM_DECORATION);
    for (int round = 0; round < ROUNDS; round++) {
        const Paste clean = random_link(&random, FORMAT_ROWS);
        const bool is_damaged = round % 2;
        const Paste rows = is_damaged ? with_damaged_row(&clean, &random) : clean;
        Paste paste = {""};
        add(&paste, PICK(&random, lines));
        add(&paste, rows.text);
        add(&paste, PICK(&random, lines));
        if (is_read(&paste, &clean) == is_damaged)
            FAIL("%s %s", is_damaged ? "opened" : "refused", paste.text);
    }
}
