#include "win32/paint/help_cards.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/words.h"

#include <string.h>

enum { CARD_JOIN, CARD_CHAIN, CARD_DISTURB };
enum { COLUMNS = 5 };

/* Holy Night's pictures are built, since a group has from 2 to 10 blocks. */
typedef struct {
    char *text;
    int rows;
} Sketch;

static void put(Sketch sketch, int x, int y, char letter)
{
    sketch.text[(sketch.rows - 1 - y) * (COLUMNS + 1) + x] = letter;
}

/* A red group in the second and third columns, whose last block is about to be placed. */
static Sketch sketch_group(char *text, int blocks)
{
    const Sketch sketch = {text, max_int((blocks + 1) / 2 + 1, 4)};
    for (int y = 0; y < sketch.rows; y++)
        memcpy(text + y * (COLUMNS + 1), y + 1 < sketch.rows ? ".....\n" : ".....", COLUMNS + 1);
    for (int i = 0; i < blocks; i++)
        put(sketch, 2 - i % 2, i / 2, 'R');
    put(sketch, 1, blocks / 2 - 1, 'r');
    return sketch;
}

/* One green block lies on the red ones, and will fall beside the rest. */
static void sketch_chain(Sketch sketch, int blocks)
{
    put(sketch, 2, (blocks + 1) / 2, 'G');
    for (int i = 0; i < blocks - 1; i++)
        put(sketch, 3 + i % 2, i / 2, 'G');
}

static void explain_disturbance(HelpCard *card, Sketch sketch, const Setup *setup, const Side *side)
{
    const bool is_match = modes[setup->mode].has_opponents;
    DisturbMode mode = (DisturbMode)side->values[SETTING_DISTURB_MODE];
    if (is_match && mode == DISTURB_OFF)
        mode = DISTURB_JAMA;
    if (!is_match && side->values[SETTING_DISTURB_FREQUENCY] == 0 && setup->mode != MODE_UNTIL_DAWN)
        mode = DISTURB_OFF;
    card->title = say(IDS_HELP_DISTURB_OFF + 2 * (int)mode);
    card->caption = say(IDS_HELP_DISTURB_OFF + 2 * (int)mode + 1,
                        say(is_match ? IDS_HELP_FROM_RIVAL : IDS_HELP_FROM_SKY).text);
    if (mode != DISTURB_OFF) {
        put(sketch, 0, 0, mode == DISTURB_KATA ? 'H' : '#');
        put(sketch, 3, 0, mode == DISTURB_JAMA ? '#' : 'H');
    }
}

static void explain_holy_night(HelpCard *card, int index, const Setup *setup, const Side *side)
{
    const int blocks = side->values[SETTING_MINIMUM_CHAIN];
    const Sketch sketch = sketch_group(card->picture, blocks);
    if (index == CARD_JOIN) {
        card->title = say(IDS_HELP_JOIN, blocks);
        card->caption = say(IDS_HELP_JOIN_HOW, blocks);
    } else if (index == CARD_CHAIN) {
        sketch_chain(sketch, blocks);
        card->title = say(IDS_HELP_CHAIN);
        card->caption = say(IDS_HELP_CHAIN_HOW, words_number(100 * blocks).text);
    } else {
        explain_disturbance(card, sketch, setup, side);
    }
}

/* League's rules take the places of the cards that a player of League needs least. */
static const HelpPage *page_for(const Side *side, int index)
{
    enum { CARD_OF_SPINS = 2 };
    static const HelpPage all_spins = {
        IDS_HELP_ALL_SPINS, ".......\n.......\n.......\n.......\nJ....LL\nJJJssLO\nIIssZLO"};
    static const HelpPage league[HELP_CARDS] = {
        [2] = {IDS_HELP_BACK_TO_BACK,
               "JJ.....\nJtttSSL\nJZtSSLL\nZZOOJJi\nZTOOJSi\nTTTLJSi\nOOLLLSi"},
        [3] = {IDS_HELP_SURGE, ".....*.\n...*...\n.*.....\n.......\n.......\nJ..oo.S\nJJJooSS"}};
    const HelpPage *const usual = game_ui[side->game].help;
    const int spins_at = side_plays_league(side) ? 1 : CARD_OF_SPINS;
    if (side->game == GAME_LINES && index == spins_at)
        return side->values[SETTING_SPINS] == SPINS_OF_ALL ? &all_spins : &usual[CARD_OF_SPINS];
    return side_plays_league(side) && league[index].picture ? &league[index] : &usual[index];
}

HelpCard help_card(const Setup *setup, int side, int index)
{
    const Side *const own = &setup->sides[side];
    const HelpPage *const page = page_for(own, index);
    HelpCard card = {0};
    if (!page->picture) {
        explain_holy_night(&card, index, setup, own);
        return card;
    }
    /* The insert is the one number that any of the game's fixed captions needs. */
    const bool is_lines = games[own->game].family == FAMILY_LINES;
    const int number = is_lines ? own->values[SETTING_PREVIEWS] : tsu_pop_rules().minimum_chain;
    const bool lacks_next = page->title == IDS_HELP_HOLD && number == 0;
    card.title = say(page->title, number);
    card.caption = say(lacks_next ? IDS_HELP_NO_NEXT : page->title + 1, number);
    lstrcpynA(card.picture, page->picture, sizeof card.picture);
    return card;
}

static bool has_effect(const Setup *setup, const Side *side, SettingId id)
{
    const bool is_about_waves = id == SETTING_DISTURB_MAXIMUM || id == SETTING_DISTURB_FREQUENCY;
    if (modes[setup->mode].has_opponents && (is_about_waves || id == SETTING_DISTURB_MODE))
        return false; /* its card tells of that */
    if (!modes[setup->mode].has_opponents && (id == SETTING_MESSINESS || id == SETTING_MARGIN_TIME))
        return false;
    return rule_is_told(side, id);
}

Wide help_rules(const Setup *setup, int side)
{
    enum { FEWEST_ON_FIRST_LINE = 3 };
    const Side *const own = &setup->sides[side];
    const SettingList all = setup_rule_settings(setup, side);
    SettingList list = {0};
    for (int i = 0; i < all.count; i++)
        if (has_effect(setup, own, all.ids[i]))
            list.ids[list.count++] = all.ids[i];
    const int on_first_line = max_int((list.count + 1) / 2, FEWEST_ON_FIRST_LINE);
    Wide rules = {0};
    for (int i = 0; i < list.count; i++)
        wide_append(&rules, i == on_first_line ? L"\n" : L"  \u00B7  ",
                    words_setting(list.ids[i], rule_in_force(own, list.ids[i])).text);
    return rules;
}
