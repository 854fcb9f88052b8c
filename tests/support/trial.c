#include "support/trial.h"
#include "otoshimono/presets.h"
#include "otoshimono/versus.h"

#include "support/grids.h"

#include <stdlib.h>
#include <string.h>

static void hear(void *context, const Match *match, int side, const Event *event)
{
    Heard *const entry = &((Trial *)context)->heard[side][event->kind];
    *entry = (Heard){entry->times + 1, match->now, *event};
}

Settings settings_with(const Change *changes, int count)
{
    Settings settings = settings_default();
    for (int i = 0; i < count; i++)
        settings.values[changes[i].id] = changes[i].value;
    return settings;
}

Trial trial_of(Setup setup)
{
    Trial trial = {0};
    match_start(&trial.match, &setup, (Observer){hear, .context = &trial});
    return trial;
}

Trial trial_mode(GameId game, ModeId mode, Settings settings)
{
    return trial_of(setup_solo(&settings, game, mode, 1));
}

Trial trial_solo(GameId game, Settings settings)
{
    return trial_mode(game, default_mode(game), settings);
}

Trial trial_versus(GameId left, GameId right, Settings settings)
{
    settings.values[side_setting(0, SIDE_GAME)] = (int)left;
    settings.values[side_setting(1, SIDE_GAME)] = (int)right;
    settings.values[side_setting(1, SIDE_PLAYER)] = 0;
    return trial_of(setup_versus(&settings, 1));
}

static void send(Trial *trial, Button button, bool down)
{
    const Input input = {trial->match.now, (uint8_t)trial->side, button, .down = down};
    match_input(&trial->match, input, (Observer){hear, .context = trial});
}

void press(Trial *trial, Button button)
{
    send(trial, button, true);
}

void release(Trial *trial, Button button)
{
    send(trial, button, false);
}

void tap(Trial *trial, const char *keys)
{
    static const char by_button[] = "<>v!xzac";
    for (; *keys; keys++) {
        const Button button = (Button)strcspn(by_button, (char[]){*keys, '\0'});
        CHECK(button < BUTTON_COUNT);
        press(trial, button);
        release(trial, button);
    }
}

void wait_ms(Trial *trial, Millis time)
{
    match_advance(&trial->match, trial->match.now + time, (Observer){hear, .context = trial});
}

Millis wait_for(Trial *trial, EventKind kind)
{
    const Millis began = trial->match.now;
    for (const int before = heard(trial, kind)->times; heard(trial, kind)->times == before;) {
        if (match_deadline(&trial->match) == NEVER)
            FAIL("the game ended before event %d", (int)kind);
        wait_ms(trial, match_deadline(&trial->match) - trial->match.now);
    }
    return trial->match.now - began;
}

static void wait_for_piece(Trial *trial)
{
    while (trial->match.ending == ENDING_NONE && !play_has_piece(own_play(trial)))
        wait_ms(trial, match_deadline(&trial->match) - trial->match.now);
}

void drop_and_wait(Trial *trial)
{
    tap(trial, "!");
    wait_for_piece(trial);
}

const Heard *heard(const Trial *trial, EventKind kind)
{
    return &trial->heard[trial->side][kind];
}

Play *own_play(Trial *trial)
{
    return &trial->match.plays[trial->side];
}

ChainGame *own_chains(Trial *trial)
{
    return &own_play(trial)->engine.chains;
}

LinesGame *own_lines(Trial *trial)
{
    return &own_play(trial)->engine.lines;
}

GarbageQueue *own_incoming(Trial *trial)
{
    return &own_play(trial)->engine.common.incoming;
}

int own_queued(Trial *trial)
{
    return garbage_total(own_incoming(trial), NEVER);
}

const GarbageQueue *queue_of(const Trial *trial, int side)
{
    return &trial->match.plays[side].engine.common.incoming;
}

int queued_for(const Trial *trial, int side)
{
    return garbage_total(queue_of(trial, side), NEVER);
}

Trial league_match(void)
{
    Settings settings = DEFAULTS;
    preset_apply(PRESET_LEAGUE, settings.values);
    return trial_versus(GAME_LINES, GAME_LINES, settings);
}

long long own_score(Trial *trial)
{
    return strtoll(score_digits(&own_play(trial)->engine.common.score).text, NULL, 10);
}

static uint8_t cell_named(const GridFormat *format, char letter)
{
    const char *const found = strchr(format->letters, letter);
    CHECK(found);
    return (uint8_t)(found - format->letters);
}

Field field_of(const char *columns)
{
    Field field = {0};
    for (int x = 0, y = 0; *columns; columns++) {
        if (*columns == '/') {
            x++;
            y = 0;
        } else {
            CHECK(x < FIELD_WIDTH && y < FIELD_HEIGHT);
            field.cells[y++][x] = (Cell)cell_named(&field_format, *columns);
        }
    }
    return field;
}

static int trimmed_length(const char *text, int length, char unwanted)
{
    while (length > 0 && text[length - 1] == unwanted)
        length--;
    return length;
}

TextPicture field_picture(const Field *field)
{
    TextPicture picture;
    int length = 0;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < FIELD_HEIGHT; y++)
            picture.text[length++] = field_format.letters[field->cells[y][x]];
        length = trimmed_length(picture.text, length, '.');
        picture.text[length++] = '/';
    }
    picture.text[trimmed_length(picture.text, length, '/')] = '\0';
    return picture;
}

int field_count(const Field *field, Cell cell)
{
    int count = 0;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            count += field->cells[y][x] == cell;
    return count;
}

void arrange_chains(Trial *trial, const char *columns, const char *pair)
{
    own_chains(trial)->field = field_of(columns);
    own_chains(trial)->pair.colours =
        (PairColours){(Cell)cell_named(&field_format, pair[0]),
                      (Cell)cell_named(&field_format, pair[1]), SHAPE_TWO};
}

Board board_of(const char *rows)
{
    TextPicture lines = {0};
    for (int i = 0; rows[i]; i++)
        lines.text[i] = (char)(rows[i] == '/' ? '\n' : rows[i]);
    Board board;
    CHECK_EQUAL(board_read(text_of(lines.text), &board).fault, GRID_OK);
    return board;
}

TextPicture board_picture(const Board *board)
{
    static const Tile empty_row[BOARD_WIDTH];
    TextPicture picture = {0};
    int length = 0;
    for (int y = BOARD_HEIGHT - 1; y >= 0; y--) {
        if (length == 0 && memcmp(board->tiles[y], empty_row, sizeof empty_row) == 0)
            continue;
        for (int x = 0; x < BOARD_WIDTH; x++)
            picture.text[length++] = board_format.letters[board->tiles[y][x]];
        picture.text[length++] = y ? '/' : '\0';
    }
    return picture;
}

/* By way of hold, so that it is the engine that makes the piece enter. */
void arrange_lines(Trial *trial, const char *rows, char kind)
{
    LinesGame *const game = own_lines(trial);
    game->board = board_of(rows);
    game->held = piece_kind_named(kind);
    game->hold_used = false;
    CHECK(lines_game_act(game, own_play(trial)->now, ACTION_HOLD, &(Events){0}));
    game->held = TILE_NONE;
    game->hold_used = false;
}

void clear_lines(Trial *trial, int count)
{
    arrange_lines(trial, "", 'I');
    Board *const board = &own_lines(trial)->board;
    for (int y = 0; y < count; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            board->tiles[y][x] = x == 5 ? TILE_NONE : TILE_J;
    board->tiles[count][0] = TILE_J; /* or four lines would be a perfect clear */
    tap(trial, "x!");
}

void lose(Trial *trial, int side)
{
    trial->side = side;
    for (int i = 0; i < 40 && !play_is_over(own_play(trial)); i++) {
        if (own_play(trial)->game == GAME_HOLY_NIGHT)
            arrange_chains(trial, "//HHHHHHHHHH", "RG");
        tap(trial, "!");
    }
    CHECK(play_is_over(own_play(trial)));
}
