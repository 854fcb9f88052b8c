#include "chain_trigger.h"

#include "otoshimono/chain_search.h"

static bool is_better(const ChainPotential *a, const ChainPotential *b)
{
    if (a->steps != b->steps)
        return a->steps > b->steps;
    return a->blocks != b->blocks ? a->blocks < b->blocks : a->points > b->points;
}

ChainPotential chain_potential(const Field *field, const PopRules *pop_rules)
{
    const PlaneRules rules = planes_rules(pop_rules);
    FieldPlanes board = planes_of(field);
    planes_run_chain(&board, &rules);
    Triggers triggers;
    planes_triggers(&board, &rules, planes_joins(&board, &rules), board.coloured, MOST_COLOURS,
                    &triggers);
    ChainPotential best = {0};
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *const trigger = &triggers.items[i];
        FieldPlanes keyed = board;
        for (int key = 0; key < trigger->key_blocks; key++)
            planes_drop(&keyed, trigger->x, trigger->colour);
        const int points = planes_run_chain(&keyed, &rules).points;
        const ChainPotential found = {trigger->outcome->steps, points, trigger->x, trigger->colour,
                                      trigger->key_blocks};
        if (is_better(&found, &best))
            best = found;
    }
    return best;
}
