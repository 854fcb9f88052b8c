/* Says what one line of a message is. */
#include "rows.h"

#include <ctype.h>

/* Chat puts these around text for quotes, emphasis and fixed width. */
#define MARKS " `*\"'~"

bool family_of_width(size_t width, Family *family)
{
    for (*family = 0; *family < FAMILY_COUNT; ++*family)
        if (position_format(*family) && (size_t)position_format(*family)->width == width)
            return true;
    return false;
}

static Text without_marks(Text text)
{
    while (text.length > 0 && is_one_of(MARKS ">", text.start[0]))
        text = text_between(text.start + 1, text_end(text));
    while (text.length > 0 && is_one_of(MARKS, text_end(text)[-1]))
        text.length--;
    return text;
}

static bool has_only_cells(Text text, const GridFormat *format)
{
    for (size_t x = 0; x < text.length; x++)
        if (!is_one_of(format->letters, (char)toupper((unsigned char)text.start[x])))
            return false;
    return true;
}

static bool is_row(Text text, Family *family)
{
    return family_of_width(text.length, family) && has_only_cells(text, position_format(*family));
}

static Text last_word_of(Text text)
{
    text = without_marks(text);
    const char *start = text_end(text);
    while (start > text.start && isalpha((unsigned char)start[-1]))
        start--;
    return text_between(start, text_end(text));
}

/* The key may follow other words, as when a message runs straight into "queue: RG". */
static bool find_part(Text text, MessageLine *line)
{
    static const char *const keys[PART_COUNT] = {"goal", "hold", "queue"};
    for (Text before; (before = text_before(text, ":")).length < text.length;) {
        text = text_between(text_end(before) + 1, text_end(text));
        for (line->part = 0; line->part < PART_COUNT; line->part++) {
            if (text_is(last_word_of(before), keys[line->part])) {
                line->text = without_marks(text);
                return true;
            }
        }
    }
    return false;
}

MessageLine classify_line(Text text)
{
    text = text_trimmed(text);
    MessageLine line = {LINE_OTHER, .text = without_marks(text)};
    line.opens_with_fence = text_skip(&text, "```") || text_skip(&text, "~~~");
    if (is_row(line.text, &line.family))
        line.kind = LINE_ROW;
    else if (find_part(line.text, &line))
        line.kind = LINE_PART;
    else if (line.text.length == 0)
        line.kind = line.opens_with_fence ? LINE_FENCE : LINE_BLANK;
    return line;
}

/* Other programs write an empty cell as an underscore or a wide dot, and garbage as X. An editor
 * may turn three dots into an ellipsis. */
static int cells_in(Text text, const GridFormat *format, bool has_small_letters)
{
    int cells = 0;
    for (const char *at = text.start; at < text_end(text); at++) {
        const char letter = (char)(has_small_letters ? toupper((unsigned char)*at) : *at);
        if (letter == CHAR_ELLIPSIS)
            cells += 3;
        else if (is_one_of(format->letters, letter) || is_one_of("_X", letter) ||
                 letter == CHAR_WIDE_DOT)
            cells++;
    }
    return cells;
}

/* The dots of "Look..." are not cells. */
static bool is_word_and_dots(Text text)
{
    size_t letters = 0;
    while (letters < text.length &&
           (letters ? islower : isalpha)((unsigned char)text.start[letters]))
        letters++;
    for (size_t i = letters; i < text.length; i++)
        if (text.start[i] != '.' && text.start[i] != CHAR_ELLIPSIS)
            return false;
    return letters >= 2;
}

/* An ellipsis, or the mark of a heading. */
static bool is_sentence_mark(Text word)
{
    static const char *const marks[] = {"...", "###"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (text_is(word, marks[i]))
            return true;
    return word.length == 1 && word.start[0] == CHAR_ELLIPSIS;
}

/* A line resembles a row when it is all cells, or when one of its words is mostly cells and has at
 * least half a row of them. */
bool line_resembles_row(Text line, const GridFormat *format, bool has_small_letters)
{
    bool is_all_cells = true;
    for (Text rest = line; rest.length > 0;) {
        const Text word = text_before(rest, " ");
        rest = text_trimmed(text_between(text_end(word), text_end(rest)));
        const int length = (int)word.length, cells = cells_in(word, format, has_small_letters);
        const bool is_prose =
            (is_word_and_dots(word) && !has_small_letters && length != format->width) ||
            is_sentence_mark(word);
        if (!is_prose && 2 * cells >= format->width &&
            (2 * cells >= length || cells >= format->width))
            return true;
        is_all_cells &= cells >= length;
    }
    return is_all_cells || ((int)line.length >= format->width - 1 && has_only_cells(line, format));
}
