/* Whatever a bot answers, the host takes only a move that fits the board. */
#include "fuzz.h"

#include "otoshimono/tbp_host.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Settings settings = settings_default();
    const Setup setup = setup_solo(&settings, GAME_LINES, MODE_DIG, 1);
    static Match match;
    match_start(&match, &setup, NO_OBSERVER);
    const Play *const play = &match.plays[0];
    TbpHost *const host = tbp_host_new();
    tbp_host_hear(host, text_of("{\"type\":\"info\"}\n{\"type\":\"ready\"}\n"));
    Text rest = {(const char *)data, size};
    for (Text line; text_take_line(&rest, &line);) {
        tbp_host_ask(host, &play->engine.lines, 0);
        tbp_host_step(host, 0);
        tbp_host_note_sent(host, tbp_host_unsent(host).length);
        tbp_host_hear(host, line);
        tbp_host_hear(host, text_of("\n"));
        Move move;
        assert(!tbp_host_take(host, play, 50, &move) ||
               piece_fits(&move.lines.piece, &play->engine.lines.board));
    }
    tbp_host_free(host);
    return 0;
}
