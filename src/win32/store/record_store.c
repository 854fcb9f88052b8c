#include "win32/store/record_store.h"

#include "win32/store/question.h"
#include "win32/store/stored_file.h"

#include <stdlib.h>

static Wide table_path(const Setup *setup)
{
    return store_path(L"records", wide_printf(L"%hs.ott", records_name(setup).text).text);
}

static StoredStatus decode(Bytes bytes, void *table)
{
    return records_decode(bytes, table ? table : &(RecordTable){0});
}

static bool read_table(Wide path, RecordTable *table)
{
    return store_read_shared(path, RECORDS_MOST_BYTES, decode, table);
}

RecordTable records_load(const Setup *setup)
{
    RecordTable table = {.setup = *setup};
    read_table(table_path(setup), &table);
    return table;
}

typedef struct {
    RecordTable table;
    RecordTable *destination;
} TableRequest;

static void load_table(void *data)
{
    TableRequest *const request = data;
    request->table = records_load(&request->table.setup);
}

static void take_table(void *asker, void *data)
{
    (void)asker;
    const TableRequest *const request = data;
    *request->destination = request->table;
}

void records_ask_for(void *asker, RecordTable *table, const Setup *setup)
{
    static const Question question = {load_table, take_table, NULL};
    const TableRequest request = {{.setup = *setup}, table};
    if (!setup_same_rules(&table->setup, setup))
        *table = request.table;
    question_ask(&question, asker, &request, sizeof request);
}

AllRecords records_load_all(void)
{
    FileList list = file_list(store_path(L"records", NULL).text, L"");
    AllRecords all = {.tables = malloc((size_t)(list.count + 1) * sizeof *all.tables)};
    all.complete = list.complete && all.tables;
    for (int i = list.count - 1; i >= 0 && all.tables; i--) {
        if (name_ends_with(list.names[i], L".ott") &&
            read_table(store_path(L"records", list.names[i]), &all.tables[all.count]))
            all.count++;
        else if (wcsstr(list.names[i], L".ott") && !name_ends_with(list.names[i], L".tmp"))
            all.complete = false;
    }
    file_list_free(&list);
    return all;
}

bool records_have_a_sunrise(void)
{
    FileList list = file_list(store_path(L"records", NULL).text, L".ott");
    const Wide mode = wide_from_utf8(modes[MODE_UNTIL_DAWN].name);
    bool found = false;
    for (int i = 0; i < list.count && !found; i++) {
        RecordTable table = {0};
        found = wcsstr(list.names[i], mode.text) &&
                read_table(store_path(L"records", list.names[i]), &table) && table.count > 0 &&
                table.records[0].result.ending == ENDING_GOAL;
    }
    file_list_free(&list);
    return found;
}

bool records_enter(const Setup *setup, const Record *record)
{
    const Wide path = table_path(setup);
    RecordTable table = {.setup = *setup};
    return store_read_to_rewrite(path.text, RECORDS_MOST_BYTES, decode, &table) &&
           (records_add(&table, record) == UNPLACED ||
            store_rewrite(path.text, records_encode(&table)));
}

/* Every file is searched, since the Top Ten also lists a table that the player has renamed. */
void records_delete(const Record *record)
{
    FileList list = file_list(store_path(L"records", NULL).text, L".ott");
    for (int i = 0; i < list.count; i++) {
        const Wide path = store_path(L"records", list.names[i]);
        RecordTable table = {0};
        if (!read_table(path, &table) || !records_remove(&table, record))
            continue;
        if (table.count > 0)
            store_rewrite(path.text, records_encode(&table));
        else
            store_check_write(file_delete(path.text));
    }
    file_list_free(&list);
}

typedef struct {
    Setup setup;
    Record record;
} Renaming;

static void rename_record(void *data)
{
    const Renaming *const renaming = data;
    const RecordTable table = records_load(&renaming->setup);
    if (records_find(&table, &renaming->record) != UNPLACED)
        records_enter(&renaming->setup, &renaming->record);
}

void records_rename_later(const Setup *setup, const Record *record)
{
    store_later(UNDER_LOCK, rename_record, &(Renaming){*setup, *record}, sizeof(Renaming));
}
