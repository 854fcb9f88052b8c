#include "win32/paint/keys_painter.h"

#include "win32/system/keyboard.h"

#include <wchar.h>

/* Alone, a full stop or a comma looks like a speck, and not like the name of a key. */
static Wide words_key(int key)
{
    const Wide name = key_name(key);
    const bool is_speck = wcslen(name.text) == 1 && wcschr(L".,:;'`", name.text[0]);
    return is_speck ? say(IDS_KEY_OF_A_MARK, name.text) : name;
}

Wide words_bound_keys(const Settings *settings, Seat seat, int binding)
{
    Wide keys = {0};
    for (BindingSlot slot = SLOT_FIRST_KEY; slot <= SLOT_SECOND_KEY; slot++) {
        const int key = settings->values[binding_setting(seat, binding, slot)];
        if (key)
            wide_append(&keys, say(IDS_OR).text, words_key(key).text);
    }
    return keys.text[0] ? keys : say(IDS_PAD_NONE);
}

void paint_keys(Canvas *canvas, RECT box, const Settings *settings, Seat seat, ButtonSet buttons)
{
    const int height =
        min_int(rect_height(box) / __builtin_popcount(buttons), stage_px(canvas, 20));
    const int middle = box.left + rect_width(box) * 2 / 5, gap = rect_width(box) / 40;
    for (int button = 0, y = box.top; button < BUTTON_COUNT; button++) {
        if (!buttons_have(buttons, (Button)button))
            continue;
        paint_text(canvas, (RECT){box.left, y, middle - gap, y + height},
                   words_bound_keys(settings, seat, button), 13, INK_GOLD, ALIGN_RIGHT);
        paint_text(canvas, (RECT){middle + gap, y, box.right, y + height},
                   say(IDS_BUTTON_LEFT + button), 11, INK_PLAIN, ALIGN_LEFT);
        y += height;
    }
}

Wide words_main_keys(const Settings *settings, Seat seat, ButtonSet buttons)
{
    const int drop = buttons_have(buttons, BUTTON_HARD_DROP) ? BUTTON_HARD_DROP : BUTTON_SOFT_DROP;
    return say(IDS_MAIN_KEYS, words_bound_keys(settings, seat, BUTTON_LEFT).text,
               words_bound_keys(settings, seat, BUTTON_RIGHT).text,
               words_bound_keys(settings, seat, BUTTON_TURN_CLOCKWISE).text,
               words_bound_keys(settings, seat, drop).text);
}
