#include "cli.h"

#include "otoshimono/tbp.h"

#include <unistd.h>

enum { NODES_BETWEEN_LOOKS = 500 };

/* Standard input without stdio, whose buffer would hide a waiting message. */
typedef struct {
    char bytes[4096];
    int next, count;
} LineBuffer;

static void say(const char *line)
{
    if (line && (puts(line) == EOF || fflush(stdout) != 0))
        fail_input("standard output could not be written");
}

/* Returns the next byte of input, or EOF. The bot searches while it waits. */
static int next_byte(LineBuffer *buffer, TbpBot *bot)
{
    if (buffer->next >= buffer->count) {
        while (!cli_input_is_ready() && !tbp_bot_think(bot, NODES_BETWEEN_LOOKS)) {
        }
        buffer->next = 0;
        buffer->count = (int)read(STDIN_FILENO, buffer->bytes, sizeof buffer->bytes);
    }
    return buffer->count > 0 ? (unsigned char)buffer->bytes[buffer->next++] : EOF;
}

/* False at the end of input. A line that is too long is refused before its end, which may never
 * come. */
static bool answer_line(LineBuffer *buffer, TbpBot *bot)
{
    char line[TBP_LONGEST_MESSAGE + 2]; /* room for a CR, and one byte too many */
    size_t length = 0;
    int byte = 0;
    while (length < sizeof line && (byte = next_byte(buffer, bot)) != EOF && byte != '\n')
        line[length++] = (char)byte;
    say(tbp_bot_hear(bot, (Text){line, length}));
    while (byte != EOF && byte != '\n')
        byte = next_byte(buffer, bot);
    return byte != EOF;
}

static void run(const Arguments *arguments)
{
    (void)arguments;
    TbpBot *const bot = tbp_bot_new();
    if (!bot)
        fail_no_memory();
    say(bot_greeting);
    LineBuffer buffer = {0};
    while (!tbp_bot_has_quit(bot) && answer_line(&buffer, bot)) {
    }
    tbp_bot_free(bot);
}

const Command tbp_command = {
    .name = "tbp",
    .usage = "",
    .summary = "Runs the Lines CPU as a bot that speaks TBP on standard input and output.",
    .run = run,
};
