/* Turns pasted text into letters, and undoes the wrapping and quoting of mail and chat. */
#include "formats.h"

#include <stdlib.h>

static Text without_quote_marks(Text line)
{
    line = text_trimmed(line);
    while (text_skip(&line, ">") || text_skip(&line, "＞") || text_skip(&line, "&gt;"))
        line = text_trimmed(line);
    return line;
}

/* When lines are joined, a blank line is no mere wrap, and becomes a space. */
static int copy_lines(Text text, LineBreaks breaks, Letter *letters)
{
    int count = 0;
    Text line;
    for (Text rest = text; text_take_line(&rest, &line);) {
        line = without_quote_marks(line);
        const int offset = (int)(line.start - text.start), length = (int)line.length;
        for (int i = 0; i < length; i++)
            letters[count++] = (Letter){line.start[i], .starts_line = i == 0, .offset = offset + i};
        if (rest.length > 0 && (breaks == BREAKS_KEPT || length == 0))
            letters[count++] =
                (Letter){breaks == BREAKS_KEPT ? '\n' : ' ', .offset = offset + length};
    }
    return count;
}

Letter *letters_of(Text text, LineBreaks breaks, int *count)
{
    Letter *const letters = calloc(text.length + 1, sizeof *letters);
    if (!letters)
        return NULL;
    *count = letters_unescape(letters, copy_lines(text, breaks, letters));
    letters[*count] = (Letter){.offset = (int)(text_end(text_trimmed(text)) - text.start)};
    return letters;
}
