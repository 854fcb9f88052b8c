/* play: the game history, a file that gains one row for each finished game and is never rewritten.
 * Each row has an envelope of its own, so damage to one, or a row from a later version, costs no
 * other. docs/formats.md has the bytes, and docs/progress.md the columns of the CSV. */
#pragma once

#include "otoshimono/past_game.h"

enum { GAME_ROW_MOST_BYTES = 2048 };

/* A row, ready to be put at the end of the file. */
Bytes game_history_encode(const PastGame *game);

/* Reads a history piece by piece, so that its size never matters. It starts zeroed, but for the
 * first two members. */
typedef struct {
    void (*visit)(void *context, const PastGame *game);
    void *context;
    int damaged_places, later_rows;
    bool is_in_damage;
} GameHistoryReader;

/* Returns how many bytes it has used. Unless this is the last piece, it leaves fewer than
 * GAME_ROW_MOST_BYTES, with which the next piece must begin. */
size_t game_history_read(GameHistoryReader *reader, Bytes piece, bool is_last);

/* A line of CSV in UTF-8, with its line end. */
typedef struct {
    char text[3072];
    size_t length;
} CsvLine;

/* It begins with a byte order mark, without which Excel reads the file in the PC's own code
 * page. */
CsvLine game_history_csv_heading(void);
CsvLine game_history_csv_line(const PastGame *game);
