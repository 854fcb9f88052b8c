#include "otoshimono/records.h"

#include "otoshimono/setup_file.h"

#include <stdio.h>
#include <string.h>

static const char kind[] = "OTRT";

TableName records_name(const Setup *setup)
{
    const Side *const side = &setup->sides[0];
    const SettingList rules = setup_rule_settings(setup, 0);
    const StoredSettings stored = stored_settings(&rules, side);
    TableName name;
    snprintf(name.text, sizeof name.text, "%s-%s", game_names[side->game], modes[setup->mode].name);

    const SettingList all = settings_joined(stored.original, &stored.added);
    for (int i = 0; i < all.count; i++) {
        const size_t length = strlen(name.text);
        const bool is_added = i >= stored.original.count;
        snprintf(name.text + length, sizeof name.text - length, "%s%s-%d", is_added ? "-" : "",
                 is_added ? setting_info(all.ids[i])->key : "", side->values[all.ids[i]]);
    }
    return name;
}

bool records_accept(const Replay *replay)
{
    const Ranking ranking = modes[replay->setup.mode].ranking;
    const Result *const result = &replay->result;
    const Side *const side = &replay->setup.sides[0];
    if (replay->unranked || side->cpu_level || side->speed_percent != 100 || ranking == RANK_NONE)
        return false;
    if (ranking == RANK_BY_TIME)
        return result->ending == ENDING_GOAL;
    return result->ending != ENDING_NONE && result->sides[0].pieces > 0 &&
           score_compare(&result->sides[0].score, &(Score){0}) > 0;
}

static bool is_better(Ranking ranking, const Result *a, const Result *b)
{
    if (ranking == RANK_BY_TIME)
        return a->time < b->time;
    if (ranking == RANK_BY_GOAL_THEN_SCORE &&
        (a->ending == ENDING_GOAL) != (b->ending == ENDING_GOAL))
        return a->ending == ENDING_GOAL;
    return score_compare(&a->sides[0].score, &b->sides[0].score) > 0;
}

int records_find(const RecordTable *table, const Record *record)
{
    for (int place = 0; place < table->count; place++)
        if (strcmp(table->records[place].replay.text, record->replay.text) == 0 &&
            result_equal(&table->records[place].result, &record->result))
            return place;
    return UNPLACED;
}

bool records_remove(RecordTable *table, const Record *record)
{
    const int place = records_find(table, record);
    if (place == UNPLACED)
        return false;
    table->count--;
    memmove(table->records + place, table->records + place + 1,
            (size_t)(table->count - place) * sizeof *record);
    return true;
}

int records_add(RecordTable *table, const Record *record)
{
    Record *const records = table->records;
    const int earlier = records_find(table, record);
    if (earlier != UNPLACED) {
        records[earlier] = *record;
        return earlier;
    }
    const Ranking ranking = modes[table->setup.mode].ranking;
    int place = table->count;
    while (place > 0 && is_better(ranking, &record->result, &records[place - 1].result))
        place--;
    if (place == TOP_TEN)
        return UNPLACED;
    table->count = min_int(table->count + 1, TOP_TEN);
    memmove(&records[place + 1], &records[place],
            (size_t)(table->count - 1 - place) * sizeof *records);
    records[place] = *record;
    return place;
}

Bytes records_encode(const RecordTable *table)
{
    Writer writer = writer_open(kind, (int)setup_format(&table->setup));
    write_setup(&writer, &table->setup);
    write_number(&writer, table->count);
    for (const Record *record = table->records; record < table->records + table->count; record++) {
        write_result(&writer, &record->result, 1);
        write_number(&writer, record->date);
        write_text(&writer, record->name);
        write_text(&writer, record->replay.text);
    }
    return writer_close(&writer);
}

bool stem_is_plain(const FileStem *stem)
{
    return stem->text[strspn(stem->text, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0';
}

StoredStatus records_decode(Bytes bytes, RecordTable *table)
{
    Reader reader = reader_open(bytes, kind, SETUP_FORMAT_2);
    RecordTable read = {.setup = read_setup(&reader, (SetupFormat)reader.version)};
    read.count = read_int(&reader, 0, TOP_TEN);
    for (Record *record = read.records; record < read.records + read.count; record++) {
        record->result = read_result(&reader, 1);
        record->date = read_number(&reader, 0, LATEST_DATE);
        read_string(&reader, record->name, sizeof record->name);
        read_string(&reader, record->replay.text, sizeof record->replay.text);
        if (!stem_is_plain(&record->replay))
            reader_fail(&reader, STORED_DAMAGED);
    }
    if (reader_close(&reader) == STORED_OK)
        *table = read;
    return reader.status;
}
