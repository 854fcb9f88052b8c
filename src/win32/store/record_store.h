/* The top tens on disk. */
#pragma once

#include "otoshimono/records.h"
#include "win32/system/files.h"

/* Empty when there is none. One that cannot be used is set aside. */
RecordTable records_load(const Setup *setup);

/* For a Question whose data is a RecordTable that has only its setup. */
void records_read_table(void *data);

/* Every table. The caller frees `tables`. */
typedef struct {
    RecordTable *tables;
    int count;
    bool complete; /* false when the folder holds anything that could not be read */
} AllRecords;

AllRecords records_load_all(void);

/* For the writing thread, under the store's lock. False when the table could not be updated. */
bool records_enter(const Setup *setup, const Record *record);

/* The same as a job of its own, which is how a record's name is changed. */
void records_enter_later(const Setup *setup, const Record *record);
