/* The game history for a spreadsheet. Every cell is followed by a comma, and end_line takes the
 * last one back. */
#include "otoshimono/game_history.h"

#include "otoshimono/calendar.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A spreadsheet keeps so many digits of a number, and turns the rest into zeros. */
enum { SPREADSHEET_DIGITS = 15 };

__attribute__((format(printf, 2, 3))) static void add(CsvLine *line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(line->text + line->length, sizeof line->text - line->length, format, values);
    va_end(values);
    line->length += strlen(line->text + line->length);
}

static void end_line(CsvLine *line)
{
    line->length--;
    add(line, "\r\n");
}

/* Excel reads even a quoted cell as a formula, a number, a date or a truth value if it can: =1+1,
 * 007, May 5, TRUE, and the same in full-width letters, which begin with these two bytes. */
static bool might_not_stay_text(const char *text)
{
    const unsigned char first = (unsigned char)text[0];
    if (strstr(text, "\xEF\xBC") || (first && first < 0x80 && !isalpha(first)))
        return true;
    if (strchr(text, '=')) /* no date has one, so rules such as colours=4 are left alone */
        return false;
    const Text word = text_trimmed(text_of(text));
    return strpbrk(text, "0123456789") || text_is(word, "true") || text_is(word, "false");
}

static void add_text(CsvLine *line, const char *text)
{
    char *end = line->text + line->length;
    *end++ = '"';
    if (might_not_stay_text(text))
        *end++ = '\'';
    for (; *text; text++) {
        if (*text == '"')
            *end++ = '"';
        *end++ = *text;
    }
    line->length = (size_t)(end - line->text);
    add(line, "\",");
}

static void add_date(CsvLine *line, int64_t date)
{
    const CalendarDay day = calendar_day_of(date);
    const int second = (int)((date + SECONDS_A_DAY) % SECONDS_A_DAY);
    add(line, "%04d-%02d-%02d %02d:%02d:%02d,", day.year, day.month, day.day, second / 3600,
        second / 60 % 60, second % 60);
}

/* A score that is too long is plainly cut short, and has its every digit in the next cell. */
static void add_score(CsvLine *line, const Score *score)
{
    const ScoreText digits = score_digits(score);
    const int count = (int)strlen(digits.text);
    if (count <= SPREADSHEET_DIGITS) {
        add(line, "%s,,", digits.text);
        return;
    }
    add(line, "%c.%.*sE+%d,", digits.text[0], SPREADSHEET_DIGITS - 1, digits.text + 1, count - 1);
    add_text(line, digits.text);
}

static void add_figure(CsvLine *line, const PastGame *game, FigureId figure)
{
    double value;
    if (!past_game_figure(game, figure, &value))
        add(line, figure == FIGURE_SCORE ? ",," : ",");
    else if (figure == FIGURE_SCORE)
        add_score(line, &game->score);
    else
        add(line, "%.*f,", figure < FIRST_STORED_FIGURE || figure == FIGURE_ATTACK ? 3 : 0, value);
}

CsvLine game_history_csv_heading(void)
{
    CsvLine line = {0};
    add(&line, "\xEF\xBB\xBF"
               "date,name,game,mode,rules,outcome,");
    for (FigureId figure = 0; figure < FIGURE_COUNT; figure++)
        if (figure_names[figure])
            add(&line, figure == FIGURE_SCORE ? "%s,long_score," : "%s,", figure_names[figure]);
    for (int n = 1; n < MOST_SIDES; n++)
        add(&line, "opponent_%d,opponent_%d_cpu_level,opponent_%d_game,opponent_%d_won,", n, n, n,
            n);
    add(&line, "seed,");
    end_line(&line);
    return line;
}

CsvLine game_history_csv_line(const PastGame *game)
{
    CsvLine line = {0};
    add_date(&line, past_game_local_date(game));
    add_text(&line, game->name);
    add_text(&line, game->kind.game);
    add_text(&line, game->kind.mode);
    add_text(&line, game->kind.rules);
    add_text(&line, past_outcome_names[game->outcome]);
    for (FigureId figure = 0; figure < FIGURE_COUNT; figure++)
        if (figure_names[figure])
            add_figure(&line, game, figure);
    for (int i = 0; i < COUNT_OF(game->opponents); i++) {
        const PastOpponent *const opponent = &game->opponents[i];
        if (i >= game->opponent_count) {
            add(&line, ",,,,");
            continue;
        }
        add_text(&line, opponent->name);
        add(&line, "%d,", opponent->cpu_level);
        add_text(&line, opponent->game);
        add(&line, "%d,", opponent->has_won);
    }
    add(&line, "%u,", (unsigned)game->seed);
    end_line(&line);
    return line;
}
