/* The game's values as the player reads them, in the language in use. */
#pragma once

#include "otoshimono/match.h"
#include "win32/system/language.h"
#include "win32/system/pads.h"

Wide words_game(GameId game);
Wide words_game_of(const Side *side); /* the same, but Lines under League is "League" */
Wide words_mode(ModeId mode);

/* "Holy Night · Endless", "Tsu against Lines", or "Tsu · 2 v 2". */
Wide words_setup(const Setup *setup);
Wide words_player(const Setup *setup, int side);
Wide words_bot_fault(BotFault fault, const wchar_t *between_halves);
Wide words_players(const Setup *setup); /* "Ann and Ben against CPU level 2" */
Wide words_side_option(const Side *side, SideOption option);

/* rule_words.c, as far as the scores. One setting as a phrase, such as "6 colours". It is empty for
 * a setting that has no phrase. */
Wide words_setting(SettingId id, int value);
Wide words_rules(const Setup *setup, int side, const wchar_t *separator);

/* Whether a list of the side's rules has this one. */
bool rule_is_told(const Side *side, SettingId id);

/* The value to tell: the side's own style, where the rule is "each character's style". */
int rule_in_force(const Side *side, SettingId id);

/* The name of the preset, such as "Gentle", and what differs from that or from the defaults. */
Wide words_rule_set(const Setup *setup);
Wide words_lines_preset(const int values[RULE_COUNT]); /* "Lines: League" */

/* The same three in the terms of the rules dialog, and in Japanese for adults. */
Wide words_setting_in_dialog(SettingId id, int value);
Wide words_rules_in_dialog(const Setup *setup);
Wide words_rule_set_in_dialog(const Setup *setup);

/* Both give 64,000,000. Past twelve digits the first gives 1.23e45, to fit in a panel. */
Wide words_score(const Score *score);
Wide words_full_score(const Score *score);
Wide words_time(Millis time);       /* 1:05 */
Wide words_exact_time(Millis time); /* 1:05.250 */
Wide words_number(int number);      /* 1,250 */

/* The rounds won if there are several sides, the time in a race, or else the score. */
Wide words_result(const Setup *setup, const Result *result);
Wide words_ending(const Setup *setup, const Result *result);
Wide words_back_to_back(Streak streak); /* "B2B ×3", or "B2B" before the count has begun */
Wide words_name(const char *name);
Wide words_puzzle(int number);

/* A button by its mark, if the pad's marks are known, or else by its number. */
Wide words_pad_input(PadMarks marks, int input);
Wide words_pad(const Pad *pad);
