/* The targets that come with the game. In a shape, a small letter is a piece of the second bag. In
 * a template, each letter stands for any one colour. */
#include "otoshimono/target.h"

#include <ctype.h>
#include <string.h>

/* clang-format off */
static const struct {
    Family family;
    int spin_lines;
    const char *rows;
} drawings[READY_TARGETS] = {
    {FAMILY_CHAINS, 0, /* GTR */
        "RGB...\n"
        "RRGB..\n"
        "GGBB..\n"},
    {FAMILY_CHAINS, 0, /* stairs */
        ".GB...\n"
        ".RGB..\n"
        ".RGB..\n"
        ".RGB..\n"},
    {FAMILY_CHAINS, 0, /* sandwich */
        ".GB...\n"
        ".RGB..\n"
        "RGB#..\n"
        "RGB#..\n"},
    {FAMILY_LINES, 2, /* TKI, as far as its T-spin double */
        "...JJJ....\n"
        "L..ZZJS...\n"
        "LTTTZZSSOO\n"
        "LLTIIIISOO\n"},
    {FAMILY_LINES, 2, /* DT cannon, as far as its T-spin double */
        "..lls..z..\n"
        "...lsszz.i\n"
        "jj.lTszooi\n"
        "j..TTTIooi\n"
        "jtttSSIZZi\n"
        "OOtSSLIJZZ\n"
        "OO.LLLIJJJ\n"},
    {FAMILY_LINES, 0, /* the perfect-clear opener, which leaves the I in hold */
        "LLL.....SS\n"
        "LOO....SST\n"
        "JOO...ZZTT\n"
        "JJJ....ZZT\n"},
};
/* clang-format on */

void ready_target(int number, Target *target, Position *start)
{
    const char *const rows = drawings[number].rows;
    Position drawn = {.family = drawings[number].family};
    const GridFormat *const format = position_format(drawn.family);
    grid_read(text_of(rows), format, drawn.cells);
    target_of_position(&drawn, target, start);
    target->spin_lines = drawings[number].spin_lines;
    const int line = format->width + 1, height = (int)strlen(rows) / line;
    for (int i = 0; rows[i]; i++)
        if (islower(rows[i]))
            target->later[height - 1 - i / line] |= (uint16_t)(1U << i % line);
}
