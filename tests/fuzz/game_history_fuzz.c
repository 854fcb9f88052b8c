/* Any bytes are read to their end. A row that opens can be summed up, exported, and stored
 * again. */
#include "fuzz.h"

#include "otoshimono/game_history.h"
#include "otoshimono/trend.h"

static void expect_line(void *line, const PastGame *game)
{
    assert(strcmp(((CsvLine *)line)->text, game_history_csv_line(game).text) == 0);
    ((CsvLine *)line)->length = 0;
}

static void use(void *trend, const PastGame *game)
{
    CsvLine line = game_history_csv_line(game);
    assert(line.length < sizeof line.text - 1 &&
           strchr(line.text, '\n') == line.text + line.length - 1);
    const Bytes row = game_history_encode(game);
    game_history_read(&(GameHistoryReader){expect_line, .context = &line}, row, true);
    assert(line.length == 0);
    free(row.data);
    if (((Trend *)trend)->game_count == 0)
        ((Trend *)trend)->query = (TrendQuery){game->kind, 2974, .weeks = 12};
    trend_add(trend, game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = {malloc(size + 1), size};
    Trend *const trend = calloc(1, sizeof *trend);
    assert(bytes.data && trend);
    memcpy(bytes.data, data, size);
    for (size_t at = 0, envelope; at + 2 <= size; at += 2 + envelope) {
        envelope = (size_t)(data[at] | data[at + 1] << 8);
        if (at + 2 + envelope <= size)
            reseal((Bytes){bytes.data + at + 2, envelope});
    }
    const size_t used = game_history_read(&(GameHistoryReader){use, .context = trend}, bytes, true);
    assert(used == size);
    trend_finish(trend);
    free(trend);
    free(bytes.data);
    return 0;
}
