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
        .first_preset = PRESET_ORIGINAL,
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
        .first_preset = PRESET_TSU_CASUAL,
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
        .more_rules = {{SETTING_MARATHON_GOAL, 3}, {SETTING_GHOST, 2}},
    },
};
/* clang-format on */
