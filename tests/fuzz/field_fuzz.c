/* Text that reads as a field or a board can be played on. */
#include "fuzz.h"

#include "otoshimono/chain_rules.h"
#include "otoshimono/lines_reach.h"
#include "support/grids.h"

static void run_chain(Field field, PopRules rules)
{
    Chain chain;
    Pop pop;
    field_run_chain(&field, &rules, &chain);
    assert(!field_has_floating(&field) && !field_find_pop(&field, &rules, &pop));
    assert(strlen(score_short(&chain.total).text) > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Text text = {(const char *)data, size};
    Field field;
    if (field_read(text, &field).fault == GRID_OK) {
        run_chain(field, holy_night_pop_rules(2));
        run_chain(field, tsu_pop_rules());
    }
    Board board;
    if (board_read(text, &board).fault == GRID_OK) {
        Placements found;
        placements_find(&found, &board, (Tile)(TILE_I + size % PIECE_KINDS));
        for (int i = 0; i < found.count; i++)
            assert(piece_fits(&found.pieces[i], &board));
    }
    return 0;
}
