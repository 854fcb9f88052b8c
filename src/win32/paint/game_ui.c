#include "win32/paint/game_ui.h"

#include "resource.h"

/* clang-format off */
const GameUi game_ui[GAME_COUNT] = {
    [GAME_HOLY_NIGHT] = {
        .command = IDM_HOLY_NIGHT,
        .emblem = "YP\nRG",
        .globe_sky = 0x3E6CE8,
        .about = IDS_ABOUT_ENDLESS,
        .help = {[3] = {IDS_HELP_MARK, "..X..\n..G..\n..R..\n.RGR.\nRGRGR"}},
        .rules_page = IDD_HOLY_NIGHT_PAGE,
        .rules_rows = SETTING_LIST(SETTING_COLOURS, SETTING_MINIMUM_CHAIN, SETTING_DISTURB_MODE,
                                   SETTING_DISTURB_MAXIMUM, SETTING_DISTURB_FREQUENCY,
                                   SETTING_FALL_WAIT, SETTING_ANIMATION_PACE),
        .presets = {{PRESET_GENTLE, IDS_PRESET_GENTLE},
                    {PRESET_ORIGINAL, IDS_PRESET_ORIGINAL},
                    {PRESET_BLIZZARD, IDS_PRESET_BLIZZARD}},
        .preset_count = 3,
        .vast_scores = true,
    },
    [GAME_TSU] = {
        .command = IDM_TSU,
        .emblem = "..Y\n.GY\nRGY",
        .globe_sky = 0xB8487E,
        .about = IDS_ABOUT_TSU,
        .help = {{IDS_HELP_JOIN, ".....\n.....\n.r...\n.R.B.\nGRRBG"},
                 {IDS_HELP_STAIRS, ".....\n.GB..\n.RGB.\n.RGB.\nrRGB."},
                 {IDS_HELP_ATTACK, ".....\n.....\n##...\n#b##.\nBBB#G"},
                 {IDS_HELP_TSU_MARK, "..X..\n..G..\n..R..\n.BRG.\nRGBBG"}},
        .rules_page = IDD_TSU_PAGE,
        .rules_rows = SETTING_LIST(SETTING_TSU_COLOURS, SETTING_TSU_HARD_DROP),
        .presets = {{PRESET_TSU_CASUAL, IDS_PRESET_TSU_CASUAL},
                    {PRESET_TSU_TOURNAMENT, IDS_PRESET_TSU_TOURNAMENT}},
        .preset_count = 2,
    },
    [GAME_LINES] = {
        .command = IDM_LINES,
        .emblem = ".TTT\nL.T.\nL.OO\nLLOO",
        .globe_sky = 0x22A0C8,
        .about = IDS_ABOUT_MARATHON,
        .help = {{IDS_HELP_ROW, ".......\n.......\n.......\n.......\n.......\nJJJ.Loo\nIIIILoo"},
                 {IDS_HELP_FOUR, ".......\n.......\n.......\nOOJJJLi\nOOSSJLi\nZSSTLLi\nZZTTTOi"},
                 {IDS_HELP_SPIN, ".......\n.......\n.......\n.......\nJJL....\nJJtttSS\nOOOtSSZ"},
                 {IDS_HELP_HOLD, ".......\n..T....\n.TTT...\n.......\n...SS..\n..SS...\n......."}},
        .rules_page = IDD_LINES_PAGE,
        .rules_rows = SETTING_LIST(SETTING_PREVIEWS, SETTING_HALF_TURNS, SETTING_CLEAR_DELAY,
                                   SETTING_MARATHON_GOAL, SETTING_STARTING_LEVEL,
                                   SETTING_DIG_LINES, SETTING_GHOST, SETTING_ROWS_ABOVE),
    },
};
/* clang-format on */
