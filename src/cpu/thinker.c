#include "family.h"

#include <stdlib.h>

struct Thinker {
    const CpuFamily *family;
    void *search;
};

const CpuFamily *cpu_family(Family family)
{
    static const CpuFamily *const families[FAMILY_COUNT] = {&chain_cpu, &lines_cpu};
    return families[family];
}

Thinker *thinker_new(Family family)
{
    Thinker *const thinker = malloc(sizeof *thinker);
    void *const search = calloc(1, cpu_family(family)->search_bytes);
    if (!thinker || !search) {
        free(thinker);
        free(search);
        return NULL;
    }
    *thinker = (Thinker){cpu_family(family), search};
    return thinker;
}

void thinker_free(Thinker *thinker)
{
    if (thinker)
        free(thinker->search);
    free(thinker);
}

void thinker_begin(Thinker *thinker, const Match *match, int side, int level)
{
    thinker->family->begin(thinker->search, match, side, level);
}

bool thinker_think(Thinker *thinker, int nodes)
{
    return thinker->family->think(thinker->search, nodes);
}

Move thinker_move(const Thinker *thinker)
{
    return thinker->family->move(thinker->search);
}

Move thinker_decide(Thinker *thinker, const Match *match, int side, int level)
{
    thinker_begin(thinker, match, side, level);
    while (!thinker_think(thinker, 100000)) {
    }
    return thinker_move(thinker);
}
