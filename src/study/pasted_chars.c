/* Turns pasted text into PastedChars, and undoes the line wrapping and quoting of mail and chat. */
#include "pasted_chars.h"

#include <stdlib.h>

static Text without_quote_marks(Text line)
{
    line = text_trimmed(line);
    while (text_skip(&line, ">") || text_skip(&line, "＞") || text_skip(&line, "&gt;"))
        line = text_trimmed(line);
    return line;
}

/* With BREAKS_REMOVED, lines are joined to undo wrapping. A blank line is a real break, so it
 * becomes a space. */
static int copy_lines(Text text, LineBreaks breaks, PastedChar *chars)
{
    int count = 0;
    Text line;
    for (Text rest = text; text_take_line(&rest, &line);) {
        line = without_quote_marks(line);
        const int offset = (int)(line.start - text.start), length = (int)line.length;
        for (int i = 0; i < length; i++)
            chars[count++] =
                (PastedChar){line.start[i], .starts_line = i == 0, .offset = offset + i};
        if (rest.length > 0 && (breaks == BREAKS_KEPT || length == 0))
            chars[count++] =
                (PastedChar){breaks == BREAKS_KEPT ? '\n' : ' ', .offset = offset + length};
    }
    return count;
}

PastedChar *pasted_chars_of(Text text, LineBreaks breaks, int *count)
{
    PastedChar *const chars = calloc(text.length + 1, sizeof *chars);
    if (!chars)
        return NULL;
    *count = pasted_chars_unescape(chars, copy_lines(text, breaks, chars));
    chars[*count] = (PastedChar){.offset = (int)(text_end(text_trimmed(text)) - text.start)};
    return chars;
}
