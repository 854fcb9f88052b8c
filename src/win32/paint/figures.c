#include "win32/paint/figures.h"

#include "win32/paint/words.h"

Fact fact_of(int name, Wide value)
{
    Fact fact = {.name = name};
    lstrcpynW(fact.value, value.text, COUNT_OF(fact.value));
    return fact;
}

Wide words_hundredths(int64_t hundredths)
{
    return words_number(hundredths / 100 < INT_MAX ? (int)((hundredths + 50) / 100) : INT_MAX);
}

static double ratio(double amount, double per)
{
    return per > 0 ? amount / per : 0;
}

/* To the last whole second, so that it stands still long enough to be read. */
static double seconds_played(const Match *match, int side)
{
    const Millis played = match_time_played(match, side);
    return (match->ending == ENDING_NONE ? played - played % 1000 : played) / 1000.0;
}

Fact pieces_a_second(const Match *match, int side)
{
    return fact_of(IDS_PIECES_A_SECOND, wide_printf(L"%.2f", ratio(match->plays[side].stats.pieces,
                                                                   seconds_played(match, side))));
}

Fact keys_a_piece(const Play *play)
{
    return fact_of(IDS_KEYS_A_PIECE,
                   wide_printf(L"%.2f", ratio(play->stats.keys, play->stats.pieces)));
}

Fact attack_a_minute(const Match *match, int side)
{
    const double attack = (double)match->plays[side].stats.attack_hundredths / 100;
    const double rate = ratio(attack, seconds_played(match, side) / 60);
    return fact_of(IDS_ATTACK_A_MINUTE, words_number(rate < INT_MAX ? (int)(rate + 0.5) : INT_MAX));
}

static int list_chains_panel(const Play *play, Fact facts[MOST_PANEL_FACTS])
{
    facts[0] = fact_of(IDS_PAIRS, words_number(play->engine.common.pieces));
    facts[1] = fact_of(IDS_LONGEST_CHAIN, words_number(play->stats.longest_chain));
    return 2;
}

static int list_chains_results(const Match *match, int side, Fact facts[MOST_RESULT_FACTS])
{
    const Play *const play = &match->plays[side];
    facts[0] = fact_of(IDS_LONGEST_CHAIN, words_number(play->stats.longest_chain));
    facts[1] = fact_of(IDS_BLOCKS_POPPED, words_number(play->stats.blocks_popped));
    facts[2] = fact_of(IDS_WAVES, words_number(play->stats.waves));
    return 3;
}

int longest_chain_of(const SideResult *result)
{
    return result->longest_chain;
}

const Figures chain_figures = {
    .pieces_name = IDS_PAIRS,
    .shows_sums = true,
    .list_panel = list_chains_panel,
    .list_results = list_chains_results,
    .highlight_name = IDS_LONGEST_CHAIN,
    .highlight_of = longest_chain_of,
};

static int list_lines_panel(const Play *play, Fact facts[MOST_PANEL_FACTS])
{
    const LinesGame *const game = &play->engine.lines;
    const LinesRules *const rules = &game->rules;
    const int goal = rules->dig_lines ? rules->dig_lines : rules->goal_lines;
    const int done = games[play->game].progress(&play->engine);
    facts[0] = fact_of(IDS_LINES, goal ? wide_printf(L"%d / %d", done, goal) : words_number(done));
    facts[1] = fact_of(IDS_PIECES, words_number(game->common.pieces));
    facts[2] = fact_of(IDS_LEVEL, words_number(game->level));
    return rules->levelling == LEVELS_FIXED ? 2 : 3;
}

static bool anyone_made(const Match *match, int clear_kind)
{
    for (int side = 0; side < match->setup.side_count; side++)
        if (match->plays[side].stats.clears[clear_kind] > 0)
            return true;
    return false;
}

/* Every side has the same rows, so that they can be read across. */
static int list_lines_results(const Match *match, int side, Fact facts[MOST_RESULT_FACTS])
{
    const Play *const play = &match->plays[side];
    const Stats *const stats = &play->stats;
    int count = 0;
    facts[count++] = fact_of(IDS_FINESSE_FAULTS, words_number(stats->finesse_faults));
    facts[count++] = fact_of(IDS_LINES, words_number(stats->lines));
    if (modes[match->setup.mode].ranking == RANK_BY_TIME)
        facts[count++] = fact_of(IDS_SCORE, words_score(&play->engine.common.score));
    facts[count++] = fact_of(IDS_LONGEST_COMBO, words_number(stats->longest_combo));
    if (play->engine.lines.rules.attacks == ATTACKS_LEAGUE) {
        facts[count++] =
            fact_of(IDS_LONGEST_BACK_TO_BACK, words_number(stats->longest_back_to_back));
        facts[count++] = fact_of(IDS_LARGEST_SURGE, words_number(stats->largest_surge));
    }
    for (int kind = 0; kind < CLEAR_KINDS; kind++)
        if (kind <= CLEAR_QUAD || anyone_made(match, kind))
            facts[count++] = fact_of(IDS_CLEAR_SINGLE + kind, words_number(stats->clears[kind]));
    return count;
}

static Wide words_lines_streak(const Play *play)
{
    const Streak streak = play->engine.lines.streak;
    Wide text = streak.difficult ? words_back_to_back(streak) : wide_of(L"");
    if (streak.clears > 1)
        wide_append(&text, L"  ", say(IDS_COMBO_OF, streak.clears - 1).text);
    return text;
}

static int lines_of(const SideResult *result)
{
    return result->lines;
}

const Figures lines_figures = {
    .pieces_name = IDS_PIECES,
    .list_panel = list_lines_panel,
    .list_results = list_lines_results,
    .words_streak = words_lines_streak,
    .highlight_name = IDS_LINES,
    .highlight_of = lines_of,
};
