/* play: a setup as part of a stored file. docs/formats.md has the fields. */
#pragma once

#include "otoshimono/setup.h"
#include "otoshimono/stored.h"

/* Format 2 adds sides beyond two, teams, names, a side's own difficulty, and online matches.
 * Format 3 adds characters, the story and outside bots. */
typedef enum {
    SETUP_FORMAT_1 = 1,
    SETUP_FORMAT_2,
    SETUP_FORMAT_3,
    NEWEST_SETUP_FORMAT = SETUP_FORMAT_3
} SetupFormat;

/* The oldest format that can store this setup. A file that is written again thus keeps its
 * format. */
SetupFormat setup_format(const Setup *setup);

void write_setup(Writer *writer, const Setup *setup); /* in that format */
Setup read_setup(Reader *reader, SetupFormat format); /* the reader remembers any fault */

/* The part of a list of settings that a file records. */
typedef struct {
    SettingList original; /* all that release 1 had, in its order */
    SettingList added;    /* those added since, where they differ from their defaults, by key */
} StoredSettings;

StoredSettings stored_settings(const SettingList *list, const Side *side);
