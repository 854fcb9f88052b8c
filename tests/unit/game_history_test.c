/* The game history: what a row holds, what damage to the file costs, and the CSV. */
#include "otoshimono/calendar.h"
#include "support/check.h"
#include "support/data_file.h"
#include "support/made_up_history.h"
#include "support/reseal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 40, CHRISTMAS_2026 = 1798200000 };

static uint8_t file[16 * 1024];
static size_t file_size, row_starts[ROWS + 1];
static PastGame written[ROWS], found[2 * ROWS];
static int found_count;

static void append(const PastGame *game)
{
    const Bytes row = game_history_encode(game);
    memcpy(file + file_size, row.data, row.size);
    file_size += row.size;
    free(row.data);
}

static void write_rows(int count)
{
    MadeUpHistory history = made_up_history(count, 8, CHRISTMAS_2026);
    file_size = 0;
    for (int i = 0; made_up_game(&history, &written[i]); i++) {
        append(&written[i]);
        row_starts[i + 1] = file_size;
    }
}

static void collect(void *unused, const PastGame *game)
{
    (void)unused;
    found[found_count++] = *game;
}

static GameHistoryReader read_whole(Bytes bytes)
{
    GameHistoryReader reader = {.visit = collect};
    found_count = 0;
    CHECK_EQUAL(game_history_read(&reader, bytes, true), bytes.size);
    return reader;
}

static GameHistoryReader read_file(void)
{
    return read_whole((Bytes){file, file_size});
}

static void check_same(const PastGame *a, const PastGame *b)
{
    CHECK_TEXT(game_history_csv_line(a).text, game_history_csv_line(b).text);
}

TEST(game_history_rows_come_back_in_pieces_of_any_size)
{
    write_rows(ROWS);
    for (size_t piece = GAME_ROW_MOST_BYTES; piece < 2 * (size_t)GAME_ROW_MOST_BYTES; piece += 97) {
        GameHistoryReader reader = {.visit = collect};
        size_t at = 0;
        found_count = 0;
        while (file_size - at > piece)
            at += game_history_read(&reader, (Bytes){file + at, piece}, false);
        game_history_read(&reader, (Bytes){file + at, file_size - at}, true);
        CHECK(found_count == ROWS && reader.damaged_places == 0);
        for (int i = 0; i < ROWS; i++)
            check_same(&found[i], &written[i]);
    }
}

TEST(game_history_loses_only_the_row_in_which_a_byte_is_wrong)
{
    write_rows(3);
    for (size_t at = row_starts[1]; at < row_starts[2]; at++) {
        for (int bit = 0; bit < 8; bit++) {
            file[at] ^= (uint8_t)(1 << bit);
            const GameHistoryReader reader = read_file();
            file[at] ^= (uint8_t)(1 << bit);
            CHECK(found_count == 2 && reader.damaged_places == 1 && reader.later_rows == 0);
            CHECK(found[0].seed == written[0].seed && found[1].seed == written[2].seed);
        }
    }
}

TEST(game_history_goes_on_after_a_row_that_is_torn_anywhere)
{
    write_rows(3);
    for (size_t end = row_starts[1] + 1; end < row_starts[2]; end++) {
        write_rows(3);
        file_size = end;
        CHECK(read_file().damaged_places == 1 && found_count == 1);
        append(&written[1]);
        append(&written[2]);
        CHECK(read_file().damaged_places == 1 && found_count == 3);
        check_same(&found[1], &written[1]);
    }
}

/* In the second row, which is then given its checksum again. */
static void replace_in_row(const char *old, const char *new)
{
    uint8_t *at = file + row_starts[1];
    while (memcmp(at, old, strlen(old)) != 0)
        CHECK(++at < file + row_starts[2]);
    memcpy(at, new, strlen(old));
    reseal((Bytes){file + row_starts[1] + 2, row_starts[2] - row_starts[1] - 2});
}

TEST(game_history_passes_over_what_a_later_version_added)
{
    write_rows(3);
    replace_in_row("OTGH\1", "OTGH\2");
    const GameHistoryReader reader = read_file();
    CHECK(found_count == 2 && reader.later_rows == 1 && reader.damaged_places == 0);

    write_rows(3);
    replace_in_row("\4keys", "\4luck");
    read_file();
    CHECK(found_count == 3 && figures_have(written[1].stored, FIGURE_KEYS));
    CHECK_EQUAL(found[1].stored, written[1].stored & ~((FigureSet)1 << FIGURE_KEYS));

    const KindSetup later = game_kind_setup(&(GameKind){"marbles", "versus", "gauge=5"});
    CHECK(!later.knows_game && later.knows_mode && !later.knows_rules);
    CHECK(!game_kind_setup(&(GameKind){"lines", "sprint", "previews=1 new_rule=2"}).knows_rules);
}

static Replay replay;

static void free_replay(void)
{
    replay_free(&replay);
}

static PastGame row_of(const char *name, int side)
{
    check_on_end(free_replay);
    replay_free(&replay);
    CHECK_EQUAL(replay_decode(data_file(name), &replay), STORED_OK);
    PastGame game;
    CHECK(past_game_of(&game, &replay, side, "Noel"));
    return game;
}

TEST(game_history_a_row_has_the_figures_and_rules_of_its_game)
{
    const PastGame game = row_of("stored/holy-night.otr", 0);
    CHECK_TEXT(game.kind.mode, "until-dawn");
    CHECK(game.outcome == PAST_LOST && game.time == 61494 && game.seed == 28133);
    CHECK_TEXT(score_digits(&game.score).text, "10265664323700");
    CHECK(game.figures[FIGURE_PIECES] == 38 && game.figures[FIGURE_LONGEST_CHAIN] == 5);
    CHECK(!figures_have(game.stored, FIGURE_FAULTS));
    const KindSetup read = game_kind_setup(&game.kind);
    CHECK(read.knows_rules && setup_same_rules(&read.setup, &replay.setup));

    PastGame other;
    replay.setup.sides[0].values[SETTING_DAS]++; /* handling is no rule */
    CHECK(past_game_of(&other, &replay, 0, "") && game_kinds_equal(&other.kind, &game.kind));
    replay.unranked = true;
    CHECK(past_game_of(&other, &replay, 0, "") && game_kind_setup(&other.kind).is_unranked);
    replay.result.sides[0].pieces++;
    CHECK(!past_game_of(&other, &replay, 0, ""));

    CHECK_EQUAL(row_of("stored/tsu.otr", 0).outcome, PAST_COMPLETED);
    const PastGame stage = row_of("stored/stage-duel.otr", 0);
    const StoryTicket ticket = game_kind_setup(&stage.kind).setup.ticket;
    CHECK_TEXT(stage.kind.mode, "story");
    CHECK(ticket.stage == replay.setup.ticket.stage &&
          ticket.difficulty == replay.setup.ticket.difficulty);
}

TEST(game_history_has_the_figures_of_league_and_fever_only_for_those)
{
    const PastGame league = row_of("stored/match-league-league.otr", 0);
    CHECK(league.figures[FIGURE_ALL_SPINS] > 0 &&
          league.figures[FIGURE_LARGEST_SURGE] >= LEAST_SURGE);
    CHECK(game_kind_setup(&league.kind).knows_rules);
    const PastGame fever = row_of("stored/match-fever-fever.otr", 0);
    CHECK(fever.figures[FIGURE_FEVERS] > 0 && fever.figures[FIGURE_WHOLE_SEEDS] > 0);
    CHECK(!figures_have(row_of("stored/lines.otr", 0).stored, FIGURE_LARGEST_SURGE));
    CHECK(!figures_have(row_of("stored/tsu.otr", 0).stored, FIGURE_FEVERS));
}

TEST(game_history_a_match_is_told_from_each_side)
{
    const PastGame loser = row_of("stored/match-holy-night-lines.otr", 0);
    const PastGame winner = row_of("stored/match-holy-night-lines.otr", 1);
    CHECK(loser.outcome == PAST_LOST && loser.opponent_count == 1 && loser.opponents[0].has_won);
    CHECK(winner.outcome == PAST_WON && !winner.opponents[0].has_won);
    CHECK_TEXT(loser.opponents[0].game, "lines");
    CHECK(loser.figures[FIGURE_ROUNDS_LOST] == 2 && winner.figures[FIGURE_ROUNDS_WON] == 2);

    const PastGame team = row_of("stored/teams.otr", 0);
    CHECK_EQUAL(team.opponent_count,
                replay.setup.side_count -
                    setup_team_size(&replay.setup, replay.setup.sides[0].team));
}

TEST(game_history_knows_the_players_own_side)
{
    Setup setup = {.side_count = 3, .sides = {{.cpu_level = 1}, {.name = "Ben"}, {.name = "Hana"}}};
    CHECK_EQUAL(past_game_own_side(&setup, "Hana"), 2);
    CHECK_EQUAL(past_game_own_side(&setup, ""), 1);
    setup.is_online = true;
    CHECK_EQUAL(past_game_own_side(&setup, "Hana"), 2);
    CHECK_EQUAL(past_game_own_side(&setup, "Noel"), NO_OWN_SIDE);
    setup = (Setup){.side_count = 2, .sides = {{.cpu_level = 1}, {.cpu_level = 2}}};
    CHECK_EQUAL(past_game_own_side(&setup, ""), NO_OWN_SIDE);
}

TEST(a_stored_game_history_opens)
{
    const GameHistoryReader reader = read_whole(data_file("stored/history.oth"));
    CHECK(found_count == 6 && reader.damaged_places == 0 && reader.later_rows == 0);
    const PastGame *const sprint = &found[1], *const teams = &found[4];
    CHECK(game_kinds_equal(&sprint->kind, &(GameKind){"lines", "sprint", "unranked=1"}));
    CHECK_TEXT(sprint->name, "はな");
    CHECK(sprint->date == CHRISTMAS_2026 && sprint->utc_offset_minutes == 9 * 60);
    CHECK(sprint->outcome == PAST_COMPLETED && sprint->time == 103890 && sprint->seed == 124);
    CHECK(sprint->figures[FIGURE_FAULTS] == 121 && sprint->figures[FIGURE_KEYS] == 450);
    CHECK_TEXT(score_digits(&found[2].score).text, "4184410872027300");
    CHECK(teams->outcome == PAST_LOST && teams->opponent_count == 2);
    CHECK(teams->opponents[0].cpu_level == 4 && teams->opponents[1].has_won);
    CHECK_TEXT(found[5].kind.rules, "stage=2 difficulty=normal");
    CHECK_TEXT(found[5].opponents[0].name, "mouse");

    /* A row that is made today is of the same kind as the one that was stored. */
    const GameKind stored = found[0].kind;
    const PastGame today = row_of("stored/holy-night.otr", 0);
    CHECK(game_kinds_equal(&today.kind, &stored));
}

static int count_cells(const char *line)
{
    int count = 1;
    for (bool is_quoted = false; *line; line++) {
        is_quoted ^= *line == '"';
        count += *line == ',' && !is_quoted;
    }
    return count;
}

TEST(game_history_csv_has_a_cell_under_every_heading)
{
    const CsvLine heading = game_history_csv_heading();
    CHECK(strncmp(heading.text, "\uFEFFdate,name,", 13) == 0);
    read_whole(data_file("stored/history.oth"));
    for (int i = 0; i < found_count; i++)
        CHECK_EQUAL(count_cells(game_history_csv_line(&found[i]).text), count_cells(heading.text));
    CHECK(strstr(game_history_csv_line(&found[1]).text,
                 "2026-12-25 21:00:00,\"はな\",\"lines\",\"sprint\",\"unranked=1\","
                 "\"completed\",8933,,103.890,1.040,4.620,4.167,121,"));
}

static void check_cell(const PastGame *game, const char *cell)
{
    const CsvLine line = game_history_csv_line(game);
    if (!strstr(line.text, cell))
        FAIL("%s is not in %s", cell, line.text);
}

TEST(game_history_csv_keeps_a_name_as_text)
{
    static const char *const marked[] = {"=1+1",   "+81",  "-x",    "@a",    "007",    "1/2",
                                         "1e5",    "TRUE", "false", "May 5", "＝1＋1", "００７",
                                         "5月5日", " =A1", "#N/A",  "'tis",  "(3)",    "＠ａ"};
    static const char *const plain[] = {"Noel", "はな", "Zoë", "a=b", "Ann, Ben", "O'Neil"};
    PastGame game = {.opponent_count = 1};
    char cell[80];
    for (int i = 0; i < COUNT_OF(marked) + COUNT_OF(plain); i++) {
        const bool is_marked = i < COUNT_OF(marked);
        const char *const name = is_marked ? marked[i] : plain[i - COUNT_OF(marked)];
        snprintf(cell, sizeof cell, ",\"%s%s\",", is_marked ? "'" : "", name);
        text_copy(text_of(name), game.name, NAME_CAPACITY);
        check_cell(&game, cell);
        game.name[0] = '\0';
        text_copy(text_of(name), game.opponents[0].name, NAME_CAPACITY);
        check_cell(&game, cell);
    }
    strcpy(game.name, "say \"hi\",=1");
    check_cell(&game, ",\"say \"\"hi\"\",=1\",");
}

TEST(game_history_csv_never_lets_a_spreadsheet_round_a_score_unseen)
{
    PastGame game = {.score = score_power(10, 14)};
    score_add(&game.score, score_of(1));
    check_cell(&game, ",100000000000001,,");
    game.score = score_power(10, 15);
    score_add(&game.score, score_of(19));
    check_cell(&game, ",1.00000000000001E+15,\"'1000000000000019\",");
}

TEST(the_calendar_knows_leap_years_and_mondays)
{
    static const struct {
        int64_t date;
        CalendarDay day;
    } days[] = {{-1, {1969, 12, 31}},
                {951782400, {2000, 2, 29}},
                {4107542400, {2100, 3, 1}},
                {4107542399, {2100, 2, 28}},
                {CHRISTMAS_2026, {2026, 12, 25}},
                {LATEST_DATE, {9999, 12, 31}}};
    for (int i = 0; i < COUNT_OF(days); i++) {
        const CalendarDay day = calendar_day_of(days[i].date);
        CHECK(memcmp(&day, &days[i].day, sizeof day) == 0);
    }
    const int week = calendar_week_of(CHRISTMAS_2026); /* a Friday */
    CHECK_EQUAL(calendar_day_of(calendar_week_start(week)).day, 21);
    CHECK_EQUAL(calendar_week_of(calendar_week_start(week) - 1), week - 1);
}
