#include "otoshimono/game_history.h"

#include <stdlib.h>
#include <string.h>

/* A row is the size of its envelope, and then the envelope. */
enum { SIZE_BYTES = 2, FORMAT = 1 };

static const char kind[] = "OTGH";

static void write_game(Writer *writer, const PastGame *game)
{
    write_number(writer, game->date);
    write_number(writer, game->utc_offset_minutes + MOST_UTC_OFFSET_MINUTES);
    write_number(writer, game->seed);
    write_text(writer, game->kind.game);
    write_text(writer, game->kind.mode);
    write_text(writer, game->kind.rules);
    write_text(writer, game->name);
    write_text(writer, past_outcome_names[game->outcome]);
    write_number(writer, game->time);
    write_score(writer, &game->score);
    write_number(writer, game->opponent_count);
    for (int i = 0; i < game->opponent_count; i++) {
        write_text(writer, game->opponents[i].name);
        write_number(writer, game->opponents[i].cpu_level);
        write_text(writer, game->opponents[i].game);
        write_number(writer, game->opponents[i].has_won);
    }
    for (FigureId figure = FIRST_STORED_FIGURE; figure < FIGURE_COUNT; figure++) {
        if (figures_have(game->stored, figure)) {
            write_text(writer, figure_names[figure]);
            write_number(writer, game->figures[figure]);
        }
    }
}

Bytes game_history_encode(const PastGame *game)
{
    Writer writer = writer_open(kind, FORMAT);
    write_game(&writer, game);
    const Bytes envelope = writer_close(&writer);
    const Bytes row = {envelope.data ? malloc(SIZE_BYTES + envelope.size) : NULL,
                       SIZE_BYTES + envelope.size};
    if (row.data) {
        row.data[0] = (uint8_t)envelope.size;
        row.data[1] = (uint8_t)(envelope.size >> 8);
        memcpy(row.data + SIZE_BYTES, envelope.data, envelope.size);
    }
    free(envelope.data);
    return row;
}

/* The index of the text in `names`, searching from `from`. It is `end` if the text is not there. */
static int find_name(Text text, const char *const names[], int from, int end)
{
    while (from < end && (strlen(names[from]) != text.length ||
                          memcmp(names[from], text.start, text.length) != 0))
        from++;
    return from;
}

/* The figures usually come in our own order, so each is first looked for after the one before. One
 * that a later version added is passed over. */
static void read_figures(Reader *reader, PastGame *game)
{
    for (int next = FIRST_STORED_FIGURE; reader->status == STORED_OK && reader->at < reader->end;) {
        const Text name = read_text(reader);
        const int64_t value = read_number(reader, 0, INT64_MAX);
        int figure = find_name(name, figure_names, next, FIGURE_COUNT);
        if (figure == FIGURE_COUNT)
            figure = find_name(name, figure_names, FIRST_STORED_FIGURE, FIGURE_COUNT);
        if (figure < FIGURE_COUNT) {
            game->stored |= (FigureSet)1 << figure;
            game->figures[figure] = value;
            next = figure + 1;
        }
    }
}

static StoredStatus read_game(Bytes envelope, PastGame *game)
{
    Reader reader = reader_open(envelope, kind, FORMAT);
    *game = (PastGame){.date = read_number(&reader, 0, LATEST_DATE)};
    game->utc_offset_minutes =
        read_int(&reader, 0, 2 * MOST_UTC_OFFSET_MINUTES) - MOST_UTC_OFFSET_MINUTES;
    game->seed = (uint32_t)read_number(&reader, 0, UINT32_MAX);
    read_string(&reader, game->kind.game, sizeof game->kind.game);
    read_string(&reader, game->kind.mode, sizeof game->kind.mode);
    read_string(&reader, game->kind.rules, sizeof game->kind.rules);
    read_string(&reader, game->name, sizeof game->name);
    game->outcome =
        (PastOutcome)find_name(read_text(&reader), past_outcome_names, 0, PAST_OUTCOMES);
    if (game->outcome == PAST_OUTCOMES)
        reader_fail(&reader, STORED_LATER_VERSION);
    game->time = read_int(&reader, 0, INT32_MAX);
    game->score = read_score(&reader);
    game->opponent_count = read_int(&reader, 0, COUNT_OF(game->opponents));
    for (int i = 0; i < game->opponent_count; i++) {
        PastOpponent *const opponent = &game->opponents[i];
        read_string(&reader, opponent->name, sizeof opponent->name);
        opponent->cpu_level = read_int(&reader, 0, UINT8_MAX);
        read_string(&reader, opponent->game, sizeof opponent->game);
        opponent->has_won = read_int(&reader, false, true);
    }
    read_figures(&reader, game);
    return reader_close(&reader);
}

/* The size of the whole row that begins here, or 0 if none does. */
static size_t take_row(GameHistoryReader *reader, uint8_t *at, size_t left)
{
    if (left < SIZE_BYTES + STORED_KIND_BYTES ||
        memcmp(at + SIZE_BYTES, kind, STORED_KIND_BYTES) != 0)
        return 0;
    const size_t size = SIZE_BYTES + (size_t)(at[0] | at[1] << 8);
    if (size > left || size > GAME_ROW_MOST_BYTES)
        return 0;
    PastGame game;
    const StoredStatus status = read_game((Bytes){at + SIZE_BYTES, size - SIZE_BYTES}, &game);
    if (status == STORED_OK)
        reader->visit(reader->context, &game);
    reader->later_rows += status == STORED_LATER_VERSION;
    return status == STORED_OK || status == STORED_LATER_VERSION ? size : 0;
}

/* After damage, each byte is tried as the start of a row until a checksum fits. */
size_t game_history_read(GameHistoryReader *reader, Bytes piece, bool is_last)
{
    size_t used = 0;
    while (piece.size - used >= (is_last ? 1 : GAME_ROW_MOST_BYTES)) {
        const size_t size = take_row(reader, piece.data + used, piece.size - used);
        reader->damaged_places += size == 0 && !reader->is_in_damage;
        reader->is_in_damage = size == 0;
        used += size ? size : 1;
    }
    return used;
}
