#include "family.h"

#include <stdlib.h>

struct MoveSearch {
    const CpuFamily *family;
    void *memory;
};

const CpuFamily *cpu_family(Family family)
{
    static const CpuFamily *const families[FAMILY_COUNT] = {&chain_cpu, &lines_cpu};
    return families[family];
}

MoveSearch *move_search_new(Family family)
{
    MoveSearch *const search = malloc(sizeof *search);
    void *const memory = calloc(1, cpu_family(family)->search_bytes);
    if (!search || !memory) {
        free(search);
        free(memory);
        return NULL;
    }
    *search = (MoveSearch){cpu_family(family), memory};
    return search;
}

void move_search_free(MoveSearch *search)
{
    if (search)
        free(search->memory);
    free(search);
}

void move_search_begin(MoveSearch *search, const Match *match, int side, int level)
{
    search->family->begin(search->memory, match, side, cpu_style(&match->setup, side, level));
}

bool move_search_think(MoveSearch *search, int nodes)
{
    return search->family->think(search->memory, nodes);
}

Move move_search_best(const MoveSearch *search)
{
    return search->family->move(search->memory);
}

Move move_search_decide(MoveSearch *search, const Match *match, int side, int level)
{
    move_search_begin(search, match, side, level);
    while (!move_search_think(search, 100000)) {
    }
    return move_search_best(search);
}
