/* Undoes what mail, chat and browsers do to a link: wrapping, quoting and percent escapes. */
#include "formats.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int digit_value(const char *digits, char letter)
{
    const char *const found = letter ? strchr(digits, letter) : NULL;
    return found ? (int)(found - digits) : -1;
}

static int hex_value(char letter)
{
    return digit_value("0123456789abcdef", (char)tolower((unsigned char)letter));
}

/* Removes each line break with the spaces and quoting marks around it. A blank line is no mere
 * wrap, and becomes a space. */
static int unwrap(Text text, Letter *letters)
{
    int count = 0, breaks = 0;
    for (int i = 0; i < (int)text.length; i++) {
        const char value = text.start[i];
        if (value == '\r' || value == '\n') {
            breaks += value == '\r' || i == 0 || text.start[i - 1] != '\r';
            while (count > 0 && isblank((unsigned char)letters[count - 1].value))
                count--;
        } else if (breaks == 0 || digit_value(" \t>", value) < 0) {
            if (breaks > 1)
                letters[count++] = (Letter){' ', false, i};
            letters[count++] = (Letter){value, breaks == 1, i};
            breaks = 0;
        }
    }
    return count;
}

/* Looks back at what it has written, so that an escape escaped again (%2540) is undone too. */
static int unescape(Letter *letters, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        letters[kept++] = letters[i];
        if (kept < 3 || letters[kept - 3].value != '%')
            continue;
        const int high = hex_value(letters[kept - 2].value), low = hex_value(letters[i].value);
        if (high >= 0 && low >= 0) {
            kept -= 2;
            letters[kept - 1].value = (char)(high * 16 + low);
        }
    }
    return kept;
}

Letter *letters_of(Text text, int *count)
{
    Letter *const letters = calloc(text.length + 1, sizeof *letters);
    if (!letters)
        return NULL;
    *count = unescape(letters, unwrap(text, letters));
    letters[*count] = (Letter){.offset = (int)(text_end(text_trimmed(text)) - text.start)};
    return letters;
}
