#include "otoshimono/engine.h"

#include <assert.h>

void events_add(Events *events, Event event)
{
    assert(events->count < COUNT_OF(events->items));
    events->items[events->count++] = event;
}

void engine_end(EngineCommon *common, Ending ending, Events *events)
{
    common->ending = ending;
    events_add(events, (Event){.kind = EVENT_ENDED});
}

bool ending_is_loss(Ending ending)
{
    return ending == ENDING_COLUMN_FULL || ending == ENDING_NO_ROOM ||
           ending == ENDING_LOCKED_ABOVE || ending == ENDING_PUSHED_OUT ||
           ending == ENDING_OUT_OF_PAIRS;
}
