/* The top tens on disk. */
#pragma once

#include "otoshimono/records.h"
#include "win32/system/files.h"

/* Empty when there is none. One that cannot be used is set aside. */
RecordTable records_load(const Setup *setup);

/* The same for the window's thread: `table`, a part of `asker`, is filled when the store answers.
 * If it is about these rules already it stays until then, so that a best in view does not blink. */
void records_ask_for(void *asker, RecordTable *table, const Setup *setup);

/* Every table. The caller frees `tables`. */
typedef struct {
    RecordTable *tables;
    int count;
    bool complete; /* false when the folder holds anything that could not be read */
} AllRecords;

AllRecords records_load_all(void);

/* Whether a top ten has a game of Until Dawn that reached the sunrise. */
bool records_have_a_sunrise(void);

/* Call these on the store's thread, with its lock held. False when the table could not be updated.
 * A table goes with its last record. */
bool records_enter(const Setup *setup, const Record *record);
void records_delete(const Record *record);

/* Changes a record's name, as a job of its own. One that was deleted meanwhile stays deleted. */
void records_rename_later(const Setup *setup, const Record *record);
