#include "e2e/sight.h"

#include "support/check.h"
#include "win32/paint/chain_painter.h"
#include "win32/paint/match_painter.h"

#include <stdlib.h>

enum { LARGEST_CELL = 160, RGB_BITS = 0xFFFFFF };

static bool is_lines(GameId game)
{
    return games[game].family == FAMILY_LINES;
}

static Surface photograph(HWND window, RECT box)
{
    const Surface photo = surface_new(rect_width(box), rect_height(box));
    POINT corner = {box.left, box.top};
    ClientToScreen(window, &corner);
    HDC screen = GetDC(NULL);
    BitBlt(photo.dc, 0, 0, rect_width(box), rect_height(box), screen, corner.x, corner.y, SRCCOPY);
    ReleaseDC(NULL, screen);
    GdiFlush();
    return photo;
}

/* Most of its solid pixels, since a glow or a mark may lie over some. */
static bool shows_sprite(Image photo, int left, int top, Image sprite)
{
    int solid = 0, same = 0;
    for (int y = 0; y < sprite.height; y++) {
        for (int x = 0; x < sprite.width; x++) {
            const uint32_t wanted = sprite.pixels[y * sprite.width + x];
            const uint32_t seen = photo.pixels[(top + y) * photo.width + left + x];
            solid += wanted >> 24 == OPAQUE_ALPHA;
            same += wanted == (seen | (uint32_t)OPAQUE_ALPHA << 24);
        }
    }
    return 2 * same > solid;
}

static Drawing blank(const Painter *painter)
{
    Drawing drawing = {0};
    for (int i = 0; i < painter->rows * (painter->columns + 1); i++)
        drawing.text[i] = (i + 1) % (painter->columns + 1) ? '.' : '\n';
    return drawing;
}

static void put(Drawing *drawing, const Painter *painter, int x, int y, int cell)
{
    if (y < painter->rows)
        drawing->text[(painter->rows - 1 - y) * (painter->columns + 1) + x] =
            painter->format->letters[cell];
}

/* An ornament that is joined to another is drawn smaller, so each is looked for at two sizes. */
static Drawing read_cells(Image photo, const Painter *painter, int size)
{
    static uint32_t pixels[LARGEST_CELL * LARGEST_CELL];
    Drawing drawing = blank(painter);
    for (int i = 2; painter->format->letters[i / 2]; i++) {
        const int cell = i / 2, drawn = i % 2 ? size * JOINED_SIZE_PERCENT / 100 : size;
        const int inset = (size - drawn) / 2;
        const Image sprite = {pixels, drawn, drawn};
        art_draw_sprite(sprite, painter->sprite_of(cell), LOOK_NIGHT);
        for (int y = 0; y < painter->rows; y++)
            for (int x = 0; x < painter->columns; x++)
                if (shows_sprite(photo, x * size + inset, (painter->rows - 1 - y) * size + inset,
                                 sprite))
                    put(&drawing, painter, x, y, cell);
    }
    return drawing;
}

Sight sight_of(HWND window, GameId game, bool in_viewer)
{
    static Canvas layout;
    RECT client;
    CHECK(GetClientRect(window, &client));
    layout.back.image = (Image){NULL, client.right, client.bottom};
    const Well well = solo_well(&layout, game, in_viewer);
    CHECK(well.cell > 0 && well.cell <= LARGEST_CELL);

    Surface photo = photograph(window, well.box);
    Sight sight = {.well = read_cells(photo.image, painter_of(game), well.cell)};
    const Rgb gold = ink_colour(&layout, INK_GOLD);
    int golden = 0;
    for (int i = 0, run = 0; i < photo.image.width * photo.image.height; i++) {
        run = (photo.image.pixels[i] & RGB_BITS) == gold ? run + 1 : 0;
        golden += run > 0;
        sight.paused = sight.paused || run > photo.image.width / 2;
    }
    sight.waiting = golden > well.cell * well.cell / 16;
    surface_free(&photo);
    return sight;
}

Drawing drawing_of(const Play *play)
{
    const Painter *const painter = painter_of(play->game);
    Engine engine = play->engine;
    if (play_has_piece(play) && is_lines(play->game))
        piece_lock(&engine.lines.piece, &engine.lines.board);
    else if (play_has_piece(play))
        pair_lock(&engine.chains.pair, &engine.chains.field);
    Drawing drawing = blank(painter);
    for (int y = 0; y < painter->rows; y++)
        for (int x = 0; x < painter->columns; x++)
            put(&drawing, painter, x, y,
                is_lines(play->game) ? (int)engine.lines.board.tiles[y][x]
                                     : (int)engine.chains.field.cells[y][x]);
    return drawing;
}

static bool lower_piece(Play *play)
{
    Engine *const engine = &play->engine;
    if (!play_has_piece(play))
        return false;
    return is_lines(play->game) ? piece_move(&engine->lines.piece, &engine->lines.board, 0, -1)
                                : pair_move(&engine->chains.pair, &engine->chains.field, 0, -1);
}

/* A placard covers the middle of the well after a loss. */
static bool ends_agree(const char *seen, const char *wanted)
{
    const size_t length = strlen(wanted), quarter = length / 4;
    return strncmp(seen, wanted, quarter) == 0 &&
           strcmp(seen + length - quarter, wanted + length - quarter) == 0;
}

bool sight_agrees(const Sight *sight, const Play *play)
{
    if (ending_is_loss(play->engine.common.ending))
        return ends_agree(sight->well.text, drawing_of(play).text);
    Play lower = *play;
    while (strcmp(sight->well.text, drawing_of(&lower).text) != 0)
        if (!lower_piece(&lower))
            return false;
    return !sight->waiting;
}
