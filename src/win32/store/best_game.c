#include "win32/store/best_game.h"

#include "win32/store/replay_store.h"

BestGame best_game_load(const RecordTable *table, int place)
{
    BestGame best = {.exists = place < table->count};
    if (!best.exists)
        return best;
    best.record = table->records[place];
    Replay replay = {0};
    best.has_curve = file_error_is_none(replay_read(replay_path(best.record.replay).text, &replay));
    if (best.has_curve)
        progress_curve_measure(&best.curve, &replay);
    replay_free(&replay);
    return best;
}
