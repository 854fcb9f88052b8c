#include "win32/paint/fever_painter.h"

#include "win32/paint/incoming.h"

const Painter fever_painter = {
    .columns = FIELD_WIDTH,
    .rows = FIELD_VISIBLE_HEIGHT,
    .wing_percent = 175,
    .tune = TUNE_SILENT_NIGHT,
    .figures = &chain_figures,
    .paint_field = paint_chain_field,
    .paint_next = paint_chain_next,
    .paint_hold = paint_fever_gauge,
    .paint_rules = paint_chain_rules,
    .incoming_at = tray_middle,
    .paint_incoming = paint_tray,
    .paint_move = paint_chain_move,
    .sprite_of = chain_sprite,
    .format = &field_format,
};
