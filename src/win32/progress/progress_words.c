#include "win32/progress/progress_words.h"

#include "otoshimono/calendar.h"
#include "win32/paint/story_words.h"
#include "win32/paint/words.h"

#include <math.h>

Wide words_kind(const GameKind *kind)
{
    const KindSetup read = game_kind_setup(kind);
    if (setup_is_story(&read.setup))
        return words_mode(MODE_STAGE);
    const Wide game =
        read.knows_game ? words_game(read.setup.sides[0].game) : wide_from_utf8(kind->game);
    const Wide mode = read.knows_mode ? words_mode(read.setup.mode) : wide_from_utf8(kind->mode);
    return say(IDS_GAME_AND_MODE, game.text, mode.text);
}

static void add_phrase(Wide *phrases, Wide phrase)
{
    wide_append(phrases, say(IDS_BETWEEN_RULES).text, phrase.text);
}

Wide words_kind_rules(const GameKind *kind)
{
    const KindSetup read = game_kind_setup(kind);
    const Side *const side = &read.setup.sides[0];
    const StoryTicket ticket = read.setup.ticket;
    if (!read.knows_rules)
        return kind->rules[0] ? wide_from_utf8(kind->rules) : say(IDS_USUAL_RULES);
    Wide phrases = ticket.journey ? words_stage(ticket.stage) : words_rule_set(&read.setup);
    if (ticket.journey)
        add_phrase(&phrases, say(IDS_DIFFICULTY_GENTLE + (int)ticket.difficulty));
    if (ticket.is_helped)
        add_phrase(&phrases, say(IDS_WITH_HELP));
    if (side->speed_percent != 100)
        add_phrase(&phrases, words_side_option(side, SIDE_SPEED));
    if (side->garbage_percent != 100)
        add_phrase(&phrases, words_side_option(side, SIDE_GARBAGE));
    if (read.is_unranked)
        add_phrase(&phrases, say(IDS_SAME_PIECES));
    return phrases;
}

Wide words_opponent(const OpponentTally *opponent)
{
    const Wide name = wide_from_utf8(opponent->name);
    CastId who;
    if (opponent->cpu_level == 0)
        return name.text[0] ? name : say(IDS_NAMELESS_OPPONENT);
    if (!cast_named(text_of(opponent->name), &who))
        return say(IDS_CHARACTER_LEVEL, name.text, opponent->cpu_level);
    return who == CAST_NOBODY ? say(IDS_CPU_LEVEL, opponent->cpu_level)
                              : say(IDS_CHARACTER_LEVEL, words_character(who, SAYING_NAME).text,
                                    opponent->cpu_level);
}

Wide words_figure(const Graph *graph, FigureId figure)
{
    static const uint16_t names[GRAPHED_FIGURES] = {
        [FIGURE_WIN_SHARE] = IDS_WIN_SHARE,
        [FIGURE_SCORE] = IDS_SCORE,
        [FIGURE_SECONDS] = IDS_TIME,
        [FIGURE_COMPLETED_SHARE] = IDS_COMPLETED_SHARE,
        [FIGURE_PIECES_A_SECOND] = IDS_PIECES_A_SECOND,
        [FIGURE_ATTACK_A_MINUTE] = IDS_ATTACK_A_MINUTE,
        [FIGURE_KEYS_A_PIECE] = IDS_KEYS_A_PIECE,
        [FIGURE_FAULTS] = IDS_FINESSE_FAULTS,
        [FIGURE_LONGEST_CHAIN] = IDS_LONGEST_CHAIN,
        [FIGURE_LONGEST_COMBO] = IDS_LONGEST_COMBO,
        [FIGURE_ATTACK] = IDS_ATTACK_MADE,
        [FIGURE_SENT] = IDS_GARBAGE_SENT,
        [FIGURE_PIECES] = IDS_PIECES,
        [FIGURE_LINES] = IDS_LINES,
        [FIGURE_SINGLES] = IDS_CLEAR_SINGLE,
        [FIGURE_DOUBLES] = IDS_CLEAR_DOUBLE,
        [FIGURE_TRIPLES] = IDS_CLEAR_TRIPLE,
        [FIGURE_FOURS] = IDS_CLEAR_QUAD,
        [FIGURE_T_SPINS] = IDS_T_SPINS,
        [FIGURE_POPPED] = IDS_BLOCKS_POPPED,
        [FIGURE_WAVES] = IDS_WAVES,
        [FIGURE_ALL_CLEARS] = IDS_ALL_CLEARS,
        [FIGURE_ALL_SPINS] = IDS_CLEAR_ALL_SPIN,
        [FIGURE_LONGEST_BACK_TO_BACK] = IDS_LONGEST_BACK_TO_BACK,
        [FIGURE_LARGEST_SURGE] = IDS_LARGEST_SURGE,
        [FIGURE_FEVERS] = IDS_FEVERS,
        [FIGURE_WHOLE_SEEDS] = IDS_SEEDS_WHOLE,
    };
    const bool has_pairs = graph->trend->ever.figures[FIGURE_POPPED].count > 0;
    return say(figure == FIGURE_PIECES && has_pairs ? IDS_PAIRS : names[figure]);
}

Wide words_average_name(const Graph *graph)
{
    return say(graph->scale == SCALE_LOGARITHMIC ? IDS_TYPICAL : IDS_AVERAGE);
}

static int64_t nearest(double value)
{
    return (int64_t)floor(value + 0.5);
}

/* As scores are written everywhere: 64,000,000, and past twelve digits 1.23e45, never rounded
 * up. */
static Wide words_large(double value)
{
    const double rounding_error = 1 + 1e-13;
    if (value >= 1e12) {
        const int exponent = (int)log10(value * rounding_error);
        const int digits = (int)(value * rounding_error / pow(10, exponent - 2));
        return wide_printf(L"%d.%02de%d", digits / 100, digits % 100, exponent);
    }
    const int64_t whole = nearest(value);
    return whole < 1000 ? words_number((int)whole)
                        : wide_printf(L"%ls,%03d", words_number((int)(whole / 1000)).text,
                                      (int)(whole % 1000));
}

Wide words_percent(double percent)
{
    /* 100% and 0% are kept for all and none. */
    const int rounded = (int)nearest(percent);
    return wide_printf(L"%d%%", percent > 0 && percent < 100 ? clamp_int(rounded, 1, 99) : rounded);
}

static Wide words_value(const Graph *graph, double value, bool is_exact)
{
    if (graph->scale == SCALE_SHARE)
        return words_percent(value);
    if (graph->figure == FIGURE_SECONDS) {
        const Millis time = value < INT32_MAX / 1000 ? (Millis)nearest(1000 * value) : INT32_MAX;
        return is_exact ? words_exact_time(time) : words_time(time);
    }
    if (graph->figure == FIGURE_PIECES_A_SECOND || graph->figure == FIGURE_KEYS_A_PIECE)
        return wide_printf(L"%.2f", value);
    const bool has_tenths = graph->figure != FIGURE_SCORE && value < 1000 && value != floor(value);
    return has_tenths ? wide_printf(L"%.1f", value) : words_large(value);
}

Wide words_figure_value(const Graph *graph, double value)
{
    return words_value(graph, value, graph->trend->is_race);
}

Wide words_axis_step(const Graph *graph, int steps)
{
    const double value = graph->low + steps * graph->step;
    if (graph->scale != SCALE_LOGARITHMIC)
        return words_value(graph, value, false);
    if (value < 1)
        return words_number(0);
    return graph->low + graph->step_count * graph->step <= 9 ? words_large(pow(10, value))
                                                             : wide_printf(L"1e%d", (int)value);
}

static Wide words_day(const Graph *graph, int64_t date, bool may_have_year)
{
    const CalendarDay day = calendar_day_of(date);
    const Wide months = say(IDS_MONTHS);
    const Wide text = say(IDS_DAY_OF_MONTH, day.day, wide_part(&months, day.month - 1).text);
    const int64_t this_week = calendar_week_start(graph->trend->query.this_week);
    return may_have_year && day.year != calendar_day_of(this_week).year
               ? say(IDS_DAY_OF_YEAR, text.text, day.year)
               : text;
}

Wide words_column_start(const Graph *graph, int column)
{
    return words_day(graph, graph_column_start(graph, column), true);
}

Wide words_column(const Graph *graph, int column)
{
    return say(IDS_FROM_TO, words_column_start(graph, column).text,
               words_day(graph, graph_column_start(graph, column - 1) - 1, false).text);
}
