/* play: the top ten for one game, mode and set of rules. Each table is a file of its own, so damage
 * to one costs no other. docs/formats.md describes it. */
#pragma once

#include "otoshimono/progress_curve.h"

enum { TOP_TEN = 10, UNPLACED = -1, RECORDS_MOST_BYTES = 64 * 1024 };

/* A file's name without its folder or extension. */
typedef struct {
    char text[80];
} FileStem;

typedef struct {
    Result result;
    int64_t date;
    char name[NAME_CAPACITY];
    FileStem replay; /* also tells one record from another */
} Record;

typedef struct {
    Setup setup; /* only its game, mode and rules matter */
    int count;
    Record records[TOP_TEN]; /* best first */
} RecordTable;

/* Only small letters, digits and hyphens, so that as part of a path it leads nowhere else. */
bool stem_is_plain(const FileStem *stem);

/* The name of a table's file, without its extension. The rules that release 1 had stand in it as
 * they did then: tsu-endless-4-1. A rule that was added since is there by its key, and only when it
 * differs from its default: tsu-endless-4-1-new_rule-2. So adding a rule renames no table. */
typedef struct {
    char text[160];
} TableName;

TableName records_name(const Setup *setup);

/* Whether a finished game may enter its table. A race counts only when it was completed, and
 * any other game only when it scored. */
bool records_accept(const Replay *replay);

/* Returns its place from 0, or UNPLACED. An earlier record wins a tie. A record that is there
 * already is replaced, so adding twice is harmless, and is also how a name is changed. */
int records_add(RecordTable *table, const Record *record);

/* A record is known by its replay and its result, whatever its name. UNPLACED if it is absent. */
int records_find(const RecordTable *table, const Record *record);

/* False if it was not there. */
bool records_remove(RecordTable *table, const Record *record);

Bytes records_encode(const RecordTable *table);

/* Touches `table` only when the whole file is valid. */
StoredStatus records_decode(Bytes bytes, RecordTable *table);

/* A top ten's best game, which a new game is compared with. */
typedef struct {
    bool exists;
    bool has_curve; /* its replay could be read */
    Record record;
    ProgressCurve curve;
} BestGame;
