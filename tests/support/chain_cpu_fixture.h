/* What the tests of the chain CPU share. */
#pragma once

#include "otoshimono/cpu_players.h"
#include "support/check.h"
#include "support/grids.h"

/* A chain of three, started by a red in column 3. */
static const char stairs[] = "...GB.\n...RGB\n...RGB\n...RGB";

static MoveSearch *search;

static inline void free_search(void)
{
    move_search_free(search);
    search = NULL;
}

static inline Move decide(const Match *match, int level)
{
    if (!search)
        search = move_search_new(FAMILY_CHAINS);
    CHECK(search);
    check_on_end(free_search);
    return move_search_decide(search, match, 0, level);
}

static inline Field field_of(const char *rows)
{
    Field field;
    CHECK_EQUAL(field_read(text_of(rows), &field).fault, GRID_OK);
    return field;
}

static inline ChainGame *game_of(Match *match, int side)
{
    return &match->plays[side].engine.chains;
}
