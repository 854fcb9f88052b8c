/* A record table that opens can take a record, and be stored and opened again. */
#include "fuzz.h"

#include "otoshimono/records.h"

static void use(RecordTable *table)
{
    assert(strlen(records_name(&table->setup).text) < sizeof(TableName) - 1);
    records_add(table, &(Record){.result = {ENDING_GOAL, 1000, {{.score = score_of(1000)}}}});
    const Bytes first = records_encode(table);
    const StoredStatus status = records_decode(first, table);
    const Bytes second = records_encode(table);
    assert(status == STORED_OK && bytes_equal(first, second));
    free(first.data);
    free(second.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = resealed_copy(data, size);
    RecordTable table;
    if (records_decode(bytes, &table) == STORED_OK)
        use(&table);
    free(bytes.data);
    return 0;
}
