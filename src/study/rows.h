/* Telling the lines of a field from the message around them. */
#pragma once

#include "formats.h"

typedef enum { PART_GOAL, PART_HOLD, PART_QUEUE, PART_COUNT } PositionPart;

typedef enum { LINE_BLANK, LINE_FENCE, LINE_PART, LINE_ROW, LINE_OTHER } MessageLineKind;

typedef struct {
    MessageLineKind kind;
    Text text; /* without the marks around it. Of a part, only its value. */
    PositionPart part;
    Family family; /* of a row */
    bool opens_with_fence;
} MessageLine;

MessageLine classify_line(Text text);

/* The family whose rows are this wide. */
bool family_of_width(size_t width, Family *family);

/* Whether a line beside a field may be a damaged row of it, rather than prose. Small letters count
 * as cells only in a field that has some. */
bool line_resembles_row(Text line, const GridFormat *format, bool has_small_letters);
