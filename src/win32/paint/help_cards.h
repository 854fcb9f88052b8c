/* The four pictures of How to Play, and their words, under the rules that are in force. */
#pragma once

#include "otoshimono/setup.h"
#include "win32/system/wide.h"

enum { HELP_CARDS = 4 };

typedef struct {
    Wide title, caption;
    char picture[64]; /* as paint_picture reads it */
} HelpCard;

HelpCard help_card(const Setup *setup, int side, int index);

/* Every rule of the side that has an effect, on two lines. */
Wide help_rules(const Setup *setup, int side);
