#include "support/win32/past_games.h"

#include "support/win32/folder.h"

#include <stdlib.h>

static void note(void *context, const PastGame *game)
{
    PastGames *const found = context;
    found->count++;
    found->last = *game;
}

PastGames past_games(void)
{
    PastGames found = {0};
    GameHistoryReader reader = {note, .context = &found};
    Bytes bytes;
    const DWORD error = file_read(folder_path(L"history.oth").text, SIZE_MAX, &bytes);
    CHECK(error == ERROR_SUCCESS || error_is_absence(error));
    game_history_read(&reader, bytes, true);
    free(bytes.data);
    found.damaged_places = reader.damaged_places;
    found.later_rows = reader.later_rows;
    return found;
}
