#include "win32/paint/fever_painter.h"

#include "win32/paint/incoming.h"
#include "win32/paint/words.h"

static int list_panel(const Play *play, Fact facts[MOST_PANEL_FACTS])
{
    facts[0] = fact_of(IDS_SEEDS_WHOLE, words_number(play->stats.seeds_whole));
    facts[1] = fact_of(IDS_LONGEST_CHAIN, words_number(play->stats.longest_chain));
    return 2;
}

static int list_results(const Match *match, int side, Fact facts[MOST_RESULT_FACTS])
{
    const Stats *const stats = &match->plays[side].stats;
    facts[0] = fact_of(IDS_LONGEST_CHAIN, words_number(stats->longest_chain));
    facts[1] =
        fact_of(IDS_SEEDS_WHOLE, wide_printf(L"%d / %d", stats->seeds_whole, stats->seeds_fired));
    if (!modes[match->setup.mode].has_opponents) {
        facts[2] = fact_of(IDS_BLOCKS_POPPED, words_number(stats->blocks_popped));
        return 3;
    }
    facts[2] = fact_of(IDS_FEVERS, words_number(stats->fevers));
    facts[3] = fact_of(IDS_BEST_FEVER, words_hundredths(stats->best_fever_hundredths));
    return 4;
}

static const Figures fever_figures = {
    .pieces_name = IDS_PIECES,
    .shows_sums = true,
    .list_panel = list_panel,
    .list_results = list_results,
    .highlight_name = IDS_LONGEST_CHAIN,
    .highlight_of = longest_chain_of,
};

const Painter fever_painter = {
    .columns = FIELD_WIDTH,
    .rows = FIELD_VISIBLE_HEIGHT,
    .wing_percent = 175,
    .tune = TUNE_DECK_THE_HALLS,
    .figures = &fever_figures,
    .paint_field = paint_fever_field,
    .paint_next = paint_chain_next,
    .paint_hold = paint_fever_gauge,
    .paint_rules = paint_chain_rules,
    .incoming_at = tray_middle,
    .paint_incoming = paint_tray,
    .paint_move = paint_chain_move,
    .sprite_of = chain_sprite,
    .format = &field_format,
};
