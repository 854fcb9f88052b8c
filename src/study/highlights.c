#include "otoshimono/highlights.h"

#include <stdlib.h>

enum { LONGEST_LEAD_IN_MS = 2000, MARK_LINGERS_MS = 600 };

static bool add(Highlights *highlights, Highlight highlight)
{
    if (highlights->count == highlights->capacity) {
        const int capacity = 2 * highlights->capacity + 64;
        Highlight *const grown = realloc(highlights->items, (size_t)capacity * sizeof *grown);
        if (!grown)
            return false;
        highlights->items = grown;
        highlights->capacity = capacity;
    }
    highlights->items[highlights->count++] = highlight;
    return true;
}

/* A chain or a combo is one highlight, which grows with each step. */
static void note_feat(Highlights *highlights, HighlightWatch *watch, HighlightKind kind, int count,
                      Millis now)
{
    if (!watch->growing && add(highlights, watch->piece))
        watch->growing = highlights->count;
    if (!watch->growing)
        return;
    Highlight *const feat = &highlights->items[watch->growing - 1];
    feat->kind = kind;
    feat->count = count;
    feat->until = now;
}

static void note_lock(Highlights *highlights, const Match *match, int side, const Event *locked)
{
    HighlightWatch *const watch = &highlights->sides[side];
    const int faults = match->plays[side].stats.finesse_faults;
    watch->piece =
        (Highlight){HIGHLIGHT_FAULT, (uint8_t)side, faults - watch->faults,
                    max_int(watch->entered_at, match->now - LONGEST_LEAD_IN_MS), match->now};
    if (watch->piece.count > 0)
        add(highlights, watch->piece);
    watch->faults = faults;
    watch->has_piece = false;
    if (watch->growing &&
        (locked->count == 0 || highlights->items[watch->growing - 1].kind != HIGHLIGHT_COMBO))
        watch->growing = 0;
}

static void note_clear(Highlights *highlights, HighlightWatch *watch, const Event *cleared,
                       Millis now)
{
    const ClearKind kind = clear_kind(cleared);
    if (cleared->surge > 0) {
        watch->growing = 0;
        note_feat(highlights, watch, HIGHLIGHT_SURGE, cleared->surge, now);
    } else if (kind == CLEAR_QUAD || kind >= CLEAR_SPIN_SINGLE) {
        watch->growing = 0;
        note_feat(highlights, watch, HIGHLIGHT_CLEAR, (int)kind, now);
    } else if (cleared->count > 0 && cleared->step >= SHORTEST_GREAT_COMBO) {
        note_feat(highlights, watch, HIGHLIGHT_COMBO, cleared->step, now);
    }
}

static void hear(void *context, const Match *match, int side, const Event *event)
{
    Highlights *const highlights = context;
    HighlightWatch *const watch = &highlights->sides[side];
    if (event->kind == EVENT_ENTERED && !watch->has_piece) { /* not the piece that hold brings in */
        watch->has_piece = true;
        watch->entered_at = match->now;
    } else if (event->kind == EVENT_LOCKED) {
        note_lock(highlights, match, side, event);
    } else if (event->kind == EVENT_CLEARED) {
        note_clear(highlights, watch, event, match->now);
    } else if (event->kind == EVENT_POPPED && event->step > 1) {
        note_feat(highlights, watch,
                  event->step < SHORTEST_GREAT_CHAIN ? HIGHLIGHT_SHORT_CHAIN : HIGHLIGHT_CHAIN,
                  event->step, match->now);
    } else if (event->kind == EVENT_ALL_CLEAR) {
        note_feat(highlights, watch, HIGHLIGHT_ALL_CLEAR, 0, match->now);
    } else if (event->kind == EVENT_ENDED) {
        watch->has_piece = false;
        watch->growing = 0;
    }
}

Observer highlights_observer(Highlights *highlights)
{
    return (Observer){hear, .context = highlights};
}

void highlights_free(Highlights *highlights)
{
    free(highlights->items);
    *highlights = (Highlights){0};
}

const Highlight *highlights_next_mark(const Highlights *highlights, int side, Millis now,
                                      bool forwards)
{
    const Highlight *earlier = NULL;
    for (int i = 0; i < highlights->count; i++) {
        const Highlight *const mark = &highlights->items[i];
        if (!highlight_is_marked(mark, side))
            continue;
        if (mark->from > now)
            return forwards ? mark : earlier;
        if (mark->from < now)
            earlier = mark;
    }
    return forwards ? NULL : earlier;
}

const Highlight *highlights_mark_at(const Highlights *highlights, int side, Millis now)
{
    const Highlight *const mark = highlights_next_mark(highlights, side, now + 1, false);
    return mark && now <= mark->until + MARK_LINGERS_MS ? mark : NULL;
}

const Highlight *highlights_nearest_feat(const Highlights *highlights, int side, Millis now)
{
    const Highlight *nearest = NULL;
    Millis least = NEVER;
    for (int i = 0; i < highlights->count; i++) {
        const Highlight *const feat = &highlights->items[i];
        const Millis distance = abs(now - clamp_int(now, feat->from, feat->until));
        if (feat->side == side && feat->kind != HIGHLIGHT_FAULT && distance < least) {
            nearest = feat;
            least = distance;
        }
    }
    return nearest;
}
