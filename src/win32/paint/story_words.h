/* The characters and the story as the player reads them. */
#pragma once

#include "otoshimono/journey.h"
#include "win32/system/language.h"

typedef enum { SAYING_NAME, SAYING_HOW_IT_PLAYS, SAYING_WON, SAYING_LOST, SAYINGS } Saying;
Wide words_character(CastId who, Saying saying);

typedef enum { TEXT_TITLE, TEXT_BEFORE, TEXT_AFTER, TEXT_TIP, STAGE_TEXTS } StageText;
Wide words_stage_text(int stage, StageText text);

Wide words_stage(int stage); /* its title */
Wide words_stage_hour(int stage);
Wide words_stage_aim(int stage);
Wide words_stage_rule(SettingId id, int value, Difficulty difficulty);
Wide words_stage_rules(int stage, Difficulty difficulty, const wchar_t *separator);
Wide words_deed(int stage, int star);
Wide words_task(Aim aim); /* of a puzzle */

Wide words_journey_name(const Journeys *journeys, const Journey *journey);
Wide words_journey_so_far(const Journey *journey);
