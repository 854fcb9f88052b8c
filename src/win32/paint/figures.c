#include "win32/paint/figures.h"

#include "win32/paint/words.h"

Fact fact_of(int name, Wide value)
{
    Fact fact = {.name = name};
    lstrcpynW(fact.value, value.text, COUNT_OF(fact.value));
    return fact;
}

static int list_chains_live(const Play *play, Fact facts[MOST_LIVE_FACTS])
{
    facts[0] = fact_of(IDS_PAIRS, words_number(play->engine.common.pieces));
    facts[1] = fact_of(IDS_LONGEST_CHAIN, words_number(play->stats.longest_chain));
    return 2;
}

static int list_chains_results(const Play *play, ModeId mode, Fact facts[MOST_RESULT_FACTS])
{
    (void)mode;
    facts[0] = fact_of(IDS_LONGEST_CHAIN, words_number(play->stats.longest_chain));
    facts[1] = fact_of(IDS_BLOCKS_POPPED, words_number(play->stats.blocks_popped));
    facts[2] = fact_of(IDS_WAVES, words_number(play->stats.waves));
    return 3;
}

static int longest_chain_of(const SideResult *result)
{
    return result->longest_chain;
}

const Figures chain_figures = {
    .pieces_name = IDS_PAIRS,
    .shows_sums = true,
    .list_live = list_chains_live,
    .list_results = list_chains_results,
    .feat_name = IDS_LONGEST_CHAIN,
    .feat_of = longest_chain_of,
};

static int list_lines_live(const Play *play, Fact facts[MOST_LIVE_FACTS])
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

static int list_lines_results(const Play *play, ModeId mode, Fact facts[MOST_RESULT_FACTS])
{
    const Stats *const stats = &play->stats;
    int count = 0;
    facts[count++] = fact_of(IDS_FINESSE_FAULTS, words_number(stats->finesse_faults));
    facts[count++] = fact_of(IDS_LINES, words_number(stats->lines));
    if (modes[mode].ranking == RANK_BY_TIME)
        facts[count++] = fact_of(IDS_SCORE, words_score(&play->engine.common.score));
    facts[count++] = fact_of(IDS_LONGEST_COMBO, words_number(stats->longest_combo));
    for (int kind = 0; kind < CLEAR_KINDS; kind++)
        if (stats->clears[kind] > 0 || kind <= CLEAR_QUAD)
            facts[count++] = fact_of(IDS_CLEAR_SINGLE + kind, words_number(stats->clears[kind]));
    return count;
}

static int lines_of(const SideResult *result)
{
    return result->lines;
}

const Figures lines_figures = {
    .pieces_name = IDS_PIECES,
    .list_live = list_lines_live,
    .list_results = list_lines_results,
    .feat_name = IDS_LINES,
    .feat_of = lines_of,
};
