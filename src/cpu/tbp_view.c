#include "tbp_view.h"

#include "lines_route.h"
#include "otoshimono/lines_reach.h"

#include <string.h>

/* The engine has drawn pieces that are not shown yet, so those go back into the bag. */
static KindSet bag_after_previews(const LinesGame *game)
{
    KindSet bag = bag_kinds(&game->bag);
    for (int i = MOST_PREVIEWS - 1; i >= game->rules.previews; i--)
        bag = bag_before_draw(bag, game->next[i]);
    return bag ? bag : EVERY_KIND;
}

BotView view_of(const LinesGame *game)
{
    BotView view = {game->board,
                    game->held,
                    {game->piece.kind},
                    .queued = 1,
                    .bag = game->rules.hand_fed ? 0 : bag_after_previews(game),
                    .streak = game->streak};
    for (int i = 0; i < game->rules.previews && game->next[i] != TILE_NONE; i++)
        view.queue[view.queued++] = game->next[i];
    return view;
}

void view_play(BotView *view, PieceSpot spot)
{
    const bool holds = spot.kind != view->queue[0];
    const int used = holds && view->held == TILE_NONE ? 2 : 1;
    if (holds)
        view->held = view->queue[0];
    view->queued -= used;
    memmove(view->queue, view->queue + used, (size_t)view->queued * sizeof *view->queue);
    const Piece piece = spot_piece(spot);
    piece_lock(&piece, &view->board);
    board_remove_rows(&view->board, board_full_rows(&view->board));
}

bool view_leads_to(const BotView *view, const BotView *later)
{
    return view->held == later->held && view->queued <= later->queued &&
           memcmp(view->queue, later->queue, (size_t)view->queued * sizeof *view->queue) == 0 &&
           memcmp(&view->board, &later->board, sizeof view->board) == 0;
}

/* The piece that holding would bring, as far as the bot can know it. */
static Tile other_kind(const LinesGame *game)
{
    return game->held != TILE_NONE    ? game->held
           : game->rules.previews > 0 ? game->next[0]
                                      : TILE_NONE;
}

/* Rules differ on what is a spin, so a place is taken with another spin if need be. */
static bool find_route(const Routes *routes, Landing suggestion, Move *move)
{
    const Piece wanted = spot_piece(suggestion.spot);
    bool is_found = false;
    for (const Route *route = routes->items; route < routes->items + routes->count; route++) {
        const Landing landing = route->first_move.landing;
        const Piece piece = spot_piece(landing.spot);
        const bool has_suggested_spin =
            (landing.spin == SPIN_NONE) == (suggestion.spin == SPIN_NONE);
        if (piece.kind != wanted.kind || !piece_same_cells(&piece, &wanted) ||
            (is_found && !(has_suggested_spin && landing.spin >= suggestion.spin)))
            continue;
        move->lines.piece = piece;
        move->lines.spin = (Spin)landing.spin;
        is_found = true;
    }
    return is_found;
}

static bool has_place(const Placements *placements, const Piece *piece)
{
    for (int i = 0; i < placements->count; i++)
        if (piece_same_cells(&placements->pieces[i], piece))
            return true;
    return false;
}

/* Whether the piece could get there if it did not fall. The protocol has no word for other kicks,
 * so the standard ones count too. */
static bool is_possible(const LinesGame *game, const Piece *piece)
{
    const LinesRules *const rules = &game->rules;
    Piece entering;
    if ((piece->kind != game->piece.kind && piece->kind != other_kind(game)) ||
        !lines_game_entry(game, piece->kind, &entering))
        return false;
    Placements own, spun, standard;
    placements_find_from(&own, &spun, &game->board, entering,
                         (TurnRules){rules->kicks, rules->spins, rules->half_turns});
    placements_find(&standard, &game->board, piece->kind);
    return has_place(&own, piece) || has_place(&standard, piece);
}

int view_choose(const Play *play, const Landing *suggestions, int count, Millis key, Move *move)
{
    const LinesGame *const game = &play->engine.lines;
    Routes in_hand, from_hold = {.count = 0};
    MovingPiece moving = moving_piece_in_hand(game, play->now, key);
    routes_find(&in_hand, &moving);
    const Tile other = other_kind(game);
    if (other != TILE_NONE && other != game->piece.kind &&
        moving_piece_from_hold(&moving, game, other, key)) {
        moving_piece_wait(&moving, key);
        routes_find(&from_hold, &moving);
    }
    move->lines.key = key;
    for (int i = 0; i < count; i++)
        if (find_route(&in_hand, suggestions[i], move) ||
            find_route(&from_hold, suggestions[i], move))
            return i;
    for (int i = 0; i < count; i++) {
        move->lines.piece = spot_piece(suggestions[i].spot);
        move->lines.spin = (Spin)suggestions[i].spin;
        if (is_possible(game, &move->lines.piece))
            return i;
    }
    return -1;
}
