#include "support/audit.h"

#define SAME(member) (a->member == b->member)

void audit_require(Audit *audit, bool holds, const char *fault)
{
    if (!holds && !audit->fault)
        audit->fault = fault;
}

static int count_colours(const Field *field)
{
    int count = 0;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            count += cell_is_colour(field->cells[y][x]);
    return count;
}

static int count_disturb(const Field *field)
{
    int count = 0;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            count += field->cells[y][x] >= CELL_JAMA;
    return count;
}

static void count_field(Audit *audit, Ledger *ledger, const Field *field)
{
    const int disturb = count_disturb(field);
    int in_top_row = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        in_top_row += field->cells[FIELD_TOP_Y][x] != CELL_EMPTY;
    const int arrived = disturb - ledger->disturb;
    audit_require(audit, count_colours(field) == ledger->blocks,
                  "a colour block appeared or vanished");
    audit_require(audit, arrived >= 0 && arrived <= ledger->announced,
                  "a disturb block appeared or vanished");
    audit_require(audit, arrived == ledger->announced || in_top_row > 0,
                  "part of a wave was lost though it had room");
    ledger->disturb = disturb;
    ledger->announced = 0;
}

static void hear_fever(Audit *audit, Ledger *ledger, const ChainGame *game, const Event *event)
{
    const Fever *const fever = &game->fever;
    if (event->kind == EVENT_FEVER_BEGAN) {
        ledger->blocks_set_aside = ledger->blocks;
        ledger->disturb_set_aside = ledger->disturb;
    } else if (event->kind == EVENT_SEEDED) {
        ledger->blocks = count_colours(&fever->seed_chain.field);
        ledger->disturb = 0;
    } else if (event->kind == EVENT_FEVER_ENDED) {
        ledger->blocks = ledger->blocks_set_aside;
        ledger->disturb = ledger->disturb_set_aside;
    } else if (event->kind == EVENT_CANCELLED || event->kind == EVENT_LOCKED) {
        ledger->made_offset = event->kind == EVENT_CANCELLED;
    }
    audit_require(audit, event->kind != EVENT_GARBAGE || !ledger->made_offset,
                  "garbage fell after an offset");
    audit_require(audit, fever->lamps <= FEVER_LAMPS, "the gauge overflowed");
    audit_require(audit,
                  event->kind != EVENT_ENTERED || fever->is_on == (fever->lamps == FEVER_LAMPS),
                  "the gauge and fever time disagree");
    audit_require(audit, fever->clock <= fever_most_clock(game->rules.fever.kind),
                  "the clock held too much");
    audit_require(audit, fever->is_on || game->common.incoming.set_aside == 0,
                  "garbage stayed aside after fever time");
}

static void hear_chains(Audit *audit, Ledger *ledger, const ChainGame *game, const Event *event)
{
    if (game->rules.fever.kind != FEVER_NONE)
        hear_fever(audit, ledger, game, event);
    if (event->kind == EVENT_LOCKED) {
        const PairBlocks blocks = pair_blocks(&game->pair);
        for (int i = 0; i < blocks.count; i++)
            ledger->blocks += blocks.at[i].y <= FIELD_TOP_Y;
    } else if (event->kind == EVENT_GARBAGE) {
        ledger->announced += event->count;
    } else if (event->kind == EVENT_POPPED) {
        ledger->blocks -= event->count;
        for (int y = 0; y < FIELD_HEIGHT; y++)
            for (int x = 0; x < FIELD_WIDTH; x++)
                ledger->disturb -= game->pop.fates[y][x] == FATE_VANISHES;
    } else if (event->kind == EVENT_ENTERED) {
        Pop pop;
        count_field(audit, ledger, &game->field);
        audit_require(audit, !field_has_floating(&game->field), "a pair entered as blocks floated");
        audit_require(audit, !field_find_pop(&game->field, &game->rules.pop, &pop),
                      "a group was left unpopped");
    }
}

static void follow_back_to_back(Audit *audit, Ledger *ledger, const LinesGame *game,
                                const Event *cleared)
{
    const int before = ledger->back_to_back, after = cleared->back_to_back;
    const bool is_surge_due =
        game->rules.attacks == ATTACKS_LEAGUE && before >= LEAST_SURGE && after == 0;
    audit_require(audit, after == 0 || after == before + 1, "back-to-back skipped a count");
    audit_require(audit, is_surge_due ? cleared->surge >= before : cleared->surge == 0,
                  "a Surge was lost, or came from nothing");
    audit_require(audit, cleared->surge + cleared->all_clear_attack <= cleared->attack,
                  "the parts of an attack are more than the whole");
    ledger->back_to_back = after;
}

static void hear_lines(Audit *audit, Ledger *ledger, const LinesGame *game, const Event *event)
{
    if (event->kind == EVENT_LOCKED) {
        ledger->blocks += PIECE_CELLS;
    } else if (event->kind == EVENT_GARBAGE) {
        ledger->blocks += (BOARD_WIDTH - 1) * event->count;
    } else if (event->kind == EVENT_CLEARED) {
        ledger->blocks -= BOARD_WIDTH * event->count;
        if (event->count > 0)
            follow_back_to_back(audit, ledger, game, event);
    } else if (event->kind == EVENT_ENTERED) {
        int tiles = 0;
        for (int y = 0; y < BOARD_HEIGHT; y++)
            for (int x = 0; x < BOARD_WIDTH; x++)
                tiles += game->board.tiles[y][x] != TILE_NONE;
        audit_require(audit, tiles == ledger->blocks, "a tile appeared or vanished");
        audit_require(audit, board_full_rows(&game->board) == 0, "a full row was left");
    }
}

/* A stage's task may begin with blocks in the field. */
static Ledger opening_ledger(const Match *match, const Play *play)
{
    Ledger ledger = {.round = match->round, .is_open = true};
    if (match->setup.mode == MODE_STAGE) {
        ledger.blocks = count_colours(&play->engine.chains.field);
        ledger.disturb = count_disturb(&play->engine.chains.field);
    }
    return ledger;
}

static void hear(void *context, const Match *match, int side, const Event *event)
{
    Audit *const audit = context;
    Ledger *const ledger = &audit->ledgers[side];
    const Play *const play = &match->plays[side];
    if (!ledger->is_open || ledger->round != match->round)
        *ledger = opening_ledger(match, play);
    audit_require(audit, score_compare(&play->engine.common.score, &ledger->score) >= 0,
                  "the score fell");
    audit_require(audit, match->round_began + play->now == match->now,
                  "a side's clock left the match's");
    ledger->score = play->engine.common.score;
    if (play_family(play) == FAMILY_LINES)
        hear_lines(audit, ledger, &play->engine.lines, event);
    else
        hear_chains(audit, ledger, &play->engine.chains, event);
}

Observer audit_observer(Audit *audit)
{
    return (Observer){hear, .context = audit};
}

static bool piece_has_room(const Play *play)
{
    if (play_family(play) == FAMILY_LINES)
        return piece_fits(&play->engine.lines.piece, &play->engine.lines.board);
    Pair pair = play->engine.chains.pair;
    return pair_move(&pair, &play->engine.chains.field, 0, 0);
}

void audit_state(Audit *audit, const Match *match)
{
    const Millis due = match_deadline(match);
    audit_require(audit, due > match->now, "something due was left undone");
    audit_require(audit, (due == NEVER) == (match->ending != ENDING_NONE),
                  "a game neither ended nor went on");
    for (int side = 0; side < match->setup.side_count; side++) {
        const Play *const play = &match->plays[side];
        audit_require(audit, !play_has_piece(play) || piece_has_room(play),
                      "the piece overlaps something");
        audit_require(audit, match->wins[side] <= match->setup.rounds_to_win, "too many wins");
    }
}

bool matches_agree(const Match *a, const Match *b)
{
    for (int side = 0; side < a->setup.side_count; side++)
        if (side_hash(&a->plays[side]) != side_hash(&b->plays[side]) || !SAME(wins[side]) ||
            !SAME(router.sent[side]) || !SAME(router.targets[side]))
            return false;
    return SAME(now) && SAME(ending) && SAME(round) && SAME(phase) && SAME(phase_ends);
}
