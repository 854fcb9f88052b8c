/* The resources of the language in use: strings, menus and dialogs. Any thread may read them. */
#pragma once

#include "otoshimono/settings.h"
#include "win32/system/wide.h"

#include "resource.h"

void language_choose(LanguageChoice choice);
bool language_is_japanese(void);

const void *language_resource(const wchar_t *type, int id);

/* A string from res/strings, with its inserts filled in as by FormatMessage: %1 is wide text,
 * and %1!d! an int. */
Wide say(int id, ...);

/* The same for a pattern that came from the resources some other way. */
Wide say_pattern(const wchar_t *pattern, ...);
