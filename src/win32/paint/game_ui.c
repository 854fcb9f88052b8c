#include "win32/paint/game_ui.h"

#include "resource.h"

/* clang-format off */
const GameUi game_ui[GAME_COUNT] = {
    [GAME_HOLY_NIGHT] = {
        .command = IDM_HOLY_NIGHT,
        .emblem = "R",
        .about = IDS_ABOUT_ENDLESS,
        .first_help = IDS_HELP_HOLY_NIGHT,
        .help_pictures = {".....\n.....\n.r...\n.R.B.\nYRRBG",
                          ".....\n.G...\nrR...\nYRG..\nYRGGB",
                          ".....\n.....\n.....\n.b#..\nBBBH.",
                          "..X..\n..G..\n..R..\n.BPC.\nYCRBG"},
        .rules_page = IDD_HOLY_NIGHT_PAGE,
        .rules_rows = SETTING_LIST(SETTING_COLOURS, SETTING_MINIMUM_CHAIN, SETTING_DISTURB_MODE,
                                   SETTING_DISTURB_MAXIMUM, SETTING_DISTURB_FREQUENCY,
                                   SETTING_FALL_WAIT, SETTING_ANIMATION_PACE),
        .presets = {{PRESET_ORIGINAL, IDS_PRESET_ORIGINAL},
                    {PRESET_GENTLE, IDS_PRESET_GENTLE},
                    {PRESET_BLIZZARD, IDS_PRESET_BLIZZARD}},
        .preset_count = 3,
        .vast_scores = true,
    },
    [GAME_TSU] = {
        .command = IDM_TSU,
        .emblem = "G",
        .about = IDS_ABOUT_TSU,
        .first_help = IDS_HELP_TSU,
        .help_pictures = {".....\n.....\n.r...\n.R.B.\nYRRBG",
                          ".....\n.GB..\n.RGB.\n.RGB.\nrRGB.",
                          ".....\n.....\n##...\n#b##.\nBBB#G",
                          "..X..\n..G..\n..R..\n.BYG.\nYGRBG"},
        .rules_page = IDD_TSU_PAGE,
        .rules_rows = SETTING_LIST(SETTING_TSU_COLOURS, SETTING_TSU_HARD_DROP),
        .presets = {{PRESET_TSU_CASUAL, IDS_PRESET_TSU_CASUAL},
                    {PRESET_TSU_TOURNAMENT, IDS_PRESET_TSU_TOURNAMENT}},
        .preset_count = 2,
    },
    [GAME_LINES] = {
        .command = IDM_LINES,
        .emblem = ".T.\nTTT",
        .about = IDS_ABOUT_MARATHON,
        .first_help = IDS_HELP_LINES,
        .help_pictures = {".......\n.......\n.......\n.......\n.......\nJJJ.Loo\nIIIILoo",
                          ".......\n.......\n.......\nOOJJJLi\nOOSSJLi\nZSSTLLi\nZZTTTOi",
                          ".......\n.......\n.......\n.......\nJJL....\nJJtttSS\nOOOtSSZ",
                          ".......\n..T....\n.TTT...\n.......\n...SS..\n..SS...\n......."},
        .rules_page = IDD_LINES_PAGE,
        .rules_rows = SETTING_LIST(SETTING_PREVIEWS, SETTING_HALF_TURNS, SETTING_CLEAR_DELAY,
                                   SETTING_MARATHON_GOAL, SETTING_STARTING_LEVEL,
                                   SETTING_DIG_LINES, SETTING_GHOST, SETTING_ROWS_ABOVE),
    },
};
/* clang-format on */
