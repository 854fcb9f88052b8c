#include "win32/store/pruning.h"

#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    FileStem stems[NEWEST_REPLAYS_KEPT]; /* the latest last */
    int count;
} Latest;

enum { LATEST_LINE_BYTES = sizeof(FileStem) + 2 };
enum { LATEST_MOST_BYTES = NEWEST_REPLAYS_KEPT * LATEST_LINE_BYTES };

static Wide latest_path(void)
{
    return store_path(NULL, L"latest.txt");
}

static void add_latest(Latest *latest, FileStem stem)
{
    if (latest->count == NEWEST_REPLAYS_KEPT)
        memmove(latest->stems, latest->stems + 1, (size_t)--latest->count * sizeof stem);
    latest->stems[latest->count++] = stem;
}

static StoredStatus decode_latest(Bytes bytes, void *latest)
{
    Text rest = {(const char *)bytes.data, bytes.size};
    FileStem stem;
    for (Text line; text_take_line(&rest, &line);)
        if (text_copy(text_trimmed(line), stem.text, sizeof stem.text) && stem.text[0])
            add_latest(latest, stem);
    return STORED_OK;
}

static bool read_latest(Latest *latest)
{
    latest->count = 0;
    return store_read_to_rewrite(latest_path().text, LATEST_MOST_BYTES, decode_latest, latest);
}

bool pruning_note_latest(FileStem stem)
{
    Latest latest;
    if (!read_latest(&latest))
        return false;
    add_latest(&latest, stem);
    Bytes text = {malloc(LATEST_MOST_BYTES), 0};
    for (int i = 0; i < latest.count && text.data; i++)
        text.size += (size_t)snprintf((char *)text.data + text.size, LATEST_LINE_BYTES, "%s\r\n",
                                      latest.stems[i].text);
    return store_rewrite(latest_path().text, text);
}

/* The replays that stay whatever their date, sorted so that each file is looked up quickly. */
typedef struct {
    FileStem *stems;
    size_t count;
} Spared;

static int compare_stems(const void *a, const void *b)
{
    return _stricmp(((const FileStem *)a)->text, ((const FileStem *)b)->text);
}

/* It has no stems when a file that might name a replay could not be read. */
static Spared find_spared(void)
{
    Latest latest;
    const AllRecords all = records_load_all();
    Spared spared = {0};
    if (all.complete && read_latest(&latest))
        spared.stems = calloc((size_t)all.count * TOP_TEN + NEWEST_REPLAYS_KEPT, sizeof(FileStem));
    if (spared.stems) {
        for (int i = 0; i < latest.count; i++)
            spared.stems[spared.count++] = latest.stems[i];
        for (int table = 0; table < all.count; table++)
            for (int place = 0; place < all.tables[table].count; place++)
                spared.stems[spared.count++] = all.tables[table].records[place].replay;
        qsort(spared.stems, spared.count, sizeof(FileStem), compare_stems);
    }
    free(all.tables);
    return spared;
}

static bool is_spared(const Spared *spared, const wchar_t *name)
{
    FileStem stem;
    return !replay_stem(name, &stem) ||
           bsearch(&stem, spared->stems, spared->count, sizeof stem, compare_stems);
}

typedef struct {
    int64_t date;
    bool kept;
} ReplayAge;

/* One that cannot be read counts as kept. */
static ReplayAge age_of(const wchar_t *name)
{
    Replay replay = {.kept = true};
    replay_read(store_path(L"replays", name).text, &replay);
    const ReplayAge age = {replay.date, replay.kept};
    replay_free(&replay);
    return age;
}

/* Names are in the order in which games began, but one that lay saved may have ended much later. */
void pruning_run(void)
{
    FileList list = file_list(store_path(L"replays", NULL).text, L".otr");
    const Spared spared = list.count > NEWEST_REPLAYS_KEPT ? find_spared() : (Spared){0};
    int64_t cutoff_date = 0;
    for (int i = 0, place = 0; i < list.count && spared.stems; i++) {
        const wchar_t *const name = list.names[i];
        if (!replay_is_named_by_game(name) || ++place < NEWEST_REPLAYS_KEPT)
            continue;
        if (place == NEWEST_REPLAYS_KEPT) {
            cutoff_date = age_of(name).date;
        } else if (!is_spared(&spared, name)) {
            const ReplayAge old = age_of(name);
            if (!old.kept && old.date <= cutoff_date)
                DeleteFileW(store_path(L"replays", name).text);
        }
    }
    free(spared.stems);
    file_list_free(&list);
}
