#include "cli.h"

#include <string.h>

/* Fumen's tools write garbage as X. */
static void print_row(const Tile *row)
{
    putchar('"');
    for (int x = 0; x < BOARD_WIDTH; x++)
        putchar(row[x] == TILE_GARBAGE ? 'X' : board_format.letters[row[x]]);
    putchar('"');
}

static void print_rows(const Tile (*rows)[BOARD_WIDTH], int height)
{
    static const Tile empty[BOARD_WIDTH];
    while (height > 0 && memcmp(rows[height - 1], empty, sizeof empty) == 0)
        height--;
    putchar('[');
    for (int y = height - 1; y >= 0; y--) {
        print_row(rows[y]);
        fputs(y ? "," : "", stdout);
    }
    putchar(']');
}

static void print_piece(const Piece *piece)
{
    if (piece->kind == TILE_NONE) {
        fputs("null", stdout);
        return;
    }
    const PieceCells cells = piece_cells(piece);
    printf("{\"type\":\"%c\",\"rot\":%d,\"cells\":[", board_format.letters[piece->kind],
           piece->state);
    for (int i = 0; i < PIECE_CELLS; i++)
        printf("%s[%d,%d]", i ? "," : "", cells.at[i].x, cells.at[i].y);
    fputs("]}", stdout);
}

static void print_pages(const Link *link)
{
    fputs("\"pages\":[", stdout);
    for (int i = 0; i < link->page_count; i++) {
        const FumenPage *const page = &link->pages[i];
        printf("%s{\"field\":", i ? "," : "");
        print_rows(page->tiles, PAGE_HEIGHT);
        fputs(",\"garbage\":", stdout);
        print_row(page->garbage);
        fputs(",\"piece\":", stdout);
        print_piece(&page->piece);
        fputs(",\"comment\":", stdout);
        print_string(link_comment(link, i).text);
        printf(",\"lock\":%s}", page->locks ? "true" : "false");
    }
    putchar(']');
}

static void print_step(const Step *step)
{
    if (step->kind == STEP_GARBAGE) {
        for (int x = 0; x < FIELD_WIDTH; x++)
            printf("%s%d", x ? "," : "{\"garbage\":[", step->garbage[x]);
        fputs("]}", stdout);
        return;
    }
    printf("{\"pair\":\"%c%c\"", field_format.letters[step->colours.axis],
           field_format.letters[step->colours.child]);
    if (step->colours.shape != SHAPE_TWO)
        printf(",\"shape\":\"%c\"", pair_shape_letters[step->colours.shape]);
    if (step->placed)
        printf(",\"x\":%d,\"dir\":%d", step->x + 1, step->facing);
    putchar('}');
}

static void print_lines_position(const Position *position)
{
    fputs("\"field\":", stdout);
    print_rows(position->board.tiles, BOARD_HEIGHT);
    printf(",\"hold\":\"%.*s\",\"queue\":\"%s\"", position->held != TILE_NONE,
           &board_format.letters[position->held], position_spell_queue(position).text);
}

static void print_chain_position(const Position *position)
{
    fputs("\"field\":", stdout);
    print_field(&position->field);
    fputs(",\"steps\":[", stdout);
    for (int i = 0; i < position->step_count; i++) {
        fputs(i ? "," : "", stdout);
        print_step(&position->steps[i]);
    }
    printf("],\"goal_code\":\"%s\"", goal_code(&position->goal).text);
}

static void run(const Arguments *arguments)
{
    static const char *const names[] = {[FORMAT_FUMEN] = "fumen",
                                        [FORMAT_PUYOP] = "puyop",
                                        [FORMAT_IPS] = "ips",
                                        [FORMAT_PON2] = "pon2",
                                        [FORMAT_ROWS] = "rows"};
    Link link;
    input_read_link(arguments->operand, &link);
    printf("{\"format\":\"%s\",", names[link.format]);
    if (link.format == FORMAT_FUMEN)
        print_pages(&link);
    else if (link.position.family == FAMILY_LINES)
        print_lines_position(&link.position);
    else if (link.position.family == FAMILY_CHAINS)
        print_chain_position(&link.position);
    puts("}");
    link_free(&link);
}

const Command decode_command = {
    .name = "decode",
    .usage = "LINK",
    .summary = "Spells out a fumen, puyop, IPS or pon2 link. A LINK of - is standard input.",
    .operand = "a LINK",
    .run = run,
};
