#include "win32/store/record_store.h"

#include "win32/store/store.h"

#include <stdlib.h>

static Wide table_path(const Setup *setup)
{
    return store_path(L"records", wide_printf(L"%hs.ott", records_stem(setup).text).text);
}

static StoredStatus decode(Bytes bytes, void *table)
{
    return records_decode(bytes, table);
}

/* False when a file is there that could neither be read nor moved away, and so must not be
 * written over. */
static bool read_or_set_aside(const wchar_t *path, RecordTable *table)
{
    const Trouble trouble = store_read(path, RECORDS_MOST_BYTES, decode, table);
    if (trouble_is_in_file(trouble))
        return store_set_aside(path, trouble_text(trouble));
    return trouble_is_none(trouble) || error_is_absence(trouble.error);
}

/* A file is set aside only under the lock, or it might be the good one that another copy has just
 * put there. */
static void set_aside_later(void *path)
{
    HANDLE lock = store_lock();
    RecordTable table;
    read_or_set_aside(((const Wide *)path)->text, &table);
    store_unlock(lock);
}

static bool read_table(Wide path, RecordTable *table)
{
    const Trouble trouble = store_read(path.text, RECORDS_MOST_BYTES, decode, table);
    if (trouble_is_in_file(trouble))
        store_later(set_aside_later, &path, sizeof path);
    return trouble_is_none(trouble);
}

RecordTable records_load(const Setup *setup)
{
    RecordTable table = {.setup = *setup};
    read_table(table_path(setup), &table);
    return table;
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

bool records_enter(const Setup *setup, const Record *record)
{
    const Wide path = table_path(setup);
    RecordTable table = {.setup = *setup};
    if (!read_or_set_aside(path.text, &table))
        return store_check_write(ERROR_SHARING_VIOLATION);
    if (records_add(&table, record) == UNPLACED)
        return true;
    const Bytes bytes = records_encode(&table);
    const bool written = store_check_write(file_replace(path.text, bytes));
    free(bytes.data);
    return written;
}

typedef struct {
    Setup setup;
    Record record;
} Entry;

static void enter(void *data)
{
    const Entry *const entry = data;
    HANDLE lock = store_lock();
    if (lock)
        records_enter(&entry->setup, &entry->record);
    store_unlock(lock);
}

void records_enter_later(const Setup *setup, const Record *record)
{
    store_later(enter, &(Entry){*setup, *record}, sizeof(Entry));
}
