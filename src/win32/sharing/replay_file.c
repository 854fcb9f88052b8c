#include "win32/sharing/replay_file.h"

#include "win32/store/question.h"
#include "win32/store/replay_store.h"
#include "win32/system/language.h"

#include <stdlib.h>
#include <time.h>

Wide replay_file_name(const Replay *replay)
{
    const Setup *const setup = &replay->setup;
    const time_t date = replay->date;
    const struct tm *const local = localtime(&date); /* NULL after the year 3000 */
    char when[32] = "";
    if (local)
        strftime(when, sizeof when, "-%Y-%m-%d-%H%M", local);
    return wide_printf(
        L"otoshimono-%hs%hs",
        setup->side_count > 1 ? modes[setup->mode].name : game_names[setup->sides[0].game], when);
}

void replay_file_save(HWND owner, const Replay *replay, SavedFunction *saved, void *asker)
{
    Replay copy = *replay;
    copy.kept = true; /* in case it is saved among the player's replays, which are pruned */
    const Bytes bytes = replay_encode(&copy);
    Wide path = replay_file_name(replay);
    if (saving_ask_path(owner, IDS_REPLAY_FILES, L"otr", &path))
        saving_begin(path, bytes, saved, asker);
    else
        free(bytes.data);
}

typedef struct {
    Wide path;
    uint32_t seed;
    int input_count;
    Result result;
    FoundFunction *found;
} ReplaySearch;

static bool holds_game(const wchar_t *path, const ReplaySearch *search)
{
    Replay replay;
    if (!file_error_is_none(replay_read(path, &replay)))
        return false;
    const bool is_same = replay.setup.seed == search->seed &&
                         replay.input_count == search->input_count &&
                         result_equal(&replay.result, &search->result);
    replay_free(&replay);
    return is_same;
}

static void look_for_file(void *data)
{
    ReplaySearch *const search = data;
    if (holds_game(search->path.text, search))
        return;
    search->path.text[0] = L'\0';
    FileList files = file_list(store_path(L"replays", NULL).text, L".otr");
    for (int i = 0; i < files.count && !search->path.text[0]; i++) {
        const Wide path = store_path(L"replays", files.names[i]);
        if (holds_game(path.text, search))
            search->path = path;
    }
    file_list_free(&files);
}

static void give_path(void *asker, void *data)
{
    const ReplaySearch *const search = data;
    search->found(asker, search->path.text);
}

void replay_file_find(const Replay *replay, Wide path, FoundFunction *found, void *asker)
{
    static const Question question = {look_for_file, give_path, NULL};
    const ReplaySearch search = {path, replay->setup.seed, replay->input_count, replay->result,
                                 found};
    question_ask(&question, asker, &search, sizeof search);
}
