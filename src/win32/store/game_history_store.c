#include "win32/store/game_history_store.h"

#include "win32/store/replay_store.h"
#include "win32/system/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { PIECE_BYTES = 64 * 1024, LAST_ROWS_BYTES = 4 * GAME_ROW_MOST_BYTES };

static const char watched_mark[] = "-watched", side_mark[] = "-side-", walked_out_mark[] = "-left";

Wide game_history_path(void)
{
    return store_path(NULL, L"history.oth");
}

void stem_mark_online(FileStem *stem, int own_side, bool has_walked_out)
{
    const size_t length = strlen(stem->text), room = sizeof stem->text - length;
    if (own_side == NO_OWN_SIDE)
        snprintf(stem->text + length, room, "%s", watched_mark);
    else
        snprintf(stem->text + length, room, "%s%d%s", side_mark, own_side + 1,
                 has_walked_out ? walked_out_mark : "");
}

/* Online matches from before there was a history have no mark, and go by the player's name. */
static int own_side(FileStem stem, const Setup *setup, const char *name)
{
    const char *const mark = strstr(stem.text, side_mark);
    if (mark)
        return mark[strlen(side_mark)] - '1';
    return strstr(stem.text, watched_mark) ? NO_OWN_SIDE : past_game_own_side(setup, name);
}

bool game_history_row_of(PastGame *game, FileStem stem, const Replay *replay, const char *name)
{
    const int side = own_side(stem, &replay->setup, name);
    if (side < 0 || side >= replay->setup.side_count || !past_game_of(game, replay, side, name))
        return false;
    game->utc_offset_minutes = clock_utc_offset_minutes(game->date);
    if (strstr(stem.text, walked_out_mark))
        past_game_forfeit(game);
    return true;
}

static DWORD read_pieces(HANDLE file, GameHistoryReader *reader)
{
    uint8_t buffer[PIECE_BYTES];
    DWORD held = 0, count;
    do {
        if (!ReadFile(file, buffer + held, sizeof buffer - held, &count, NULL))
            return GetLastError();
        held += count;
        const DWORD used = (DWORD)game_history_read(reader, (Bytes){buffer, held}, count == 0);
        held -= used;
        memmove(buffer, buffer + used, held);
    } while (count > 0);
    return ERROR_SUCCESS;
}

static DWORD visit(GameHistoryReader *reader, bool is_only_the_last)
{
    HANDLE file = file_open(game_history_path().text, GENERIC_READ,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return error_is_absence(GetLastError()) ? ERROR_SUCCESS : GetLastError();
    if (is_only_the_last) /* in a shorter file this fails, and it is read from its start */
        SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = -LAST_ROWS_BYTES}, NULL, FILE_END);
    const DWORD error = read_pieces(file, reader);
    CloseHandle(file);
    return error;
}

DWORD game_history_visit_all(GameHistoryReader *reader)
{
    return visit(reader, false);
}

DWORD game_history_visit_last(GameHistoryReader *reader)
{
    return visit(reader, true);
}

/* A file that was renamed or copied may be someone else's game, and gets no row. */
static bool row_of_file(PastGame *game, const wchar_t *file_name, const char *name)
{
    FileStem stem;
    Replay replay = {0};
    const bool has_row = replay_is_named_by_game(file_name) && replay_stem(file_name, &stem) &&
                         stem_is_plain(&stem) &&
                         file_error_is_none(replay_read(replay_path(stem).text, &replay)) &&
                         game_history_row_of(game, stem, &replay, name);
    replay_free(&replay);
    return has_row;
}

static void write_rows_of_replays(NewFile *history, const FileList *replays, const char *name)
{
    PastGame game, before = {0};
    for (int i = replays->count - 1; i >= 0; i--) {
        if (!row_of_file(&game, replays->names[i], name) || past_games_are_one(&game, &before))
            continue;
        const Bytes row = game_history_encode(&game);
        new_file_write(history, row);
        free(row.data);
        before = game;
    }
}

/* The file appears only when it is whole, so after a kill the next run simply begins again. */
bool game_history_begin(const char *name)
{
    const Wide path = game_history_path();
    if (file_exists(path.text))
        return true;
    if (!error_is_absence(GetLastError()))
        return store_check_write(GetLastError());
    FileList replays = file_list(store_path(L"replays", NULL).text, L".otr");
    NewFile history = new_file_open(path.text);
    if (replays.complete)
        write_rows_of_replays(&history, &replays, name);
    else
        history.error = ERROR_READ_FAULT;
    file_list_free(&replays);
    return store_check_write(new_file_close(&history));
}

static void begin(void *name)
{
    game_history_begin(name);
}

void game_history_begin_later(const char name[NAME_CAPACITY])
{
    store_later(UNDER_LOCK, begin, name, NAME_CAPACITY);
}

typedef struct {
    const PastGame *game;
    bool is_found;
} RowSearch;

static void compare(void *context, const PastGame *game)
{
    RowSearch *const search = context;
    search->is_found |= past_games_are_one(search->game, game);
}

bool game_history_add(const PastGame *game, bool may_be_there)
{
    RowSearch search = {game, false};
    DWORD error = ERROR_SUCCESS;
    if (may_be_there)
        error = game_history_visit_all(&(GameHistoryReader){compare, .context = &search});
    if (error == ERROR_SUCCESS && !search.is_found) {
        const Bytes row = game_history_encode(game);
        error = file_append(game_history_path().text, row);
        free(row.data);
    }
    return store_check_write(error);
}

static void write_line(NewFile *file, CsvLine line)
{
    new_file_write(file, (Bytes){(uint8_t *)line.text, line.length});
}

static void export_game(void *file, const PastGame *game)
{
    write_line(file, game_history_csv_line(game));
}

DWORD game_history_export(const wchar_t *path)
{
    if (lstrcmpiW(path, game_history_path().text) == 0)
        return ERROR_ACCESS_DENIED;
    NewFile file = new_file_open(path);
    write_line(&file, game_history_csv_heading());
    const DWORD error = game_history_visit_all(&(GameHistoryReader){export_game, .context = &file});
    if (error != ERROR_SUCCESS)
        file.error = error;
    return new_file_close(&file);
}
