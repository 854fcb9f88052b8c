/* Reads a command's options and operand. */
#include "cli.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

const char *option_text(const Arguments *arguments, const char *name)
{
    for (int i = 0; i < MOST_OPTIONS && arguments->names[i]; i++)
        if (strcmp(arguments->names[i], name) == 0)
            return arguments->values[i];
    return NULL;
}

const char *option_required(const Arguments *arguments, const char *name)
{
    const char *const text = option_text(arguments, name);
    if (!text)
        fail_usage("--%s is required", name);
    return text;
}

int64_t option_number(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                      int64_t otherwise)
{
    const char *const text = option_text(arguments, name);
    int64_t number = otherwise;
    if (text && !text_to_number(text_of(text), low, high, &number))
        fail_usage("--%s takes a number from %" PRId64 " to %" PRId64 ", not \"%s\"", name, low,
                   high, text);
    return number;
}

GameId option_game(const Arguments *arguments, const char *name)
{
    const char *const text = option_required(arguments, name);
    GameId game;
    if (!game_named(text_of(text), &game))
        fail_usage("--%s: \"%s\" is not one of %s", name, text, game_list().text);
    return game;
}

int option_level(const Arguments *arguments)
{
    enum { USUAL_LEVEL = 3 };
    return (int)option_number(arguments, "level", 1, CPU_LEVELS, USUAL_LEVEL);
}

static bool is_flag(const Command *command, const char *name)
{
    for (int i = 0; i < MOST_FLAGS && command->flags[i]; i++)
        if (strcmp(command->flags[i], name) == 0)
            return true;
    return false;
}

Arguments arguments_parse(const Command *command, int argc, char **argv)
{
    Arguments arguments = {0};
    struct option options[MOST_OPTIONS + 1] = {0};
    for (int i = 0; i < MOST_OPTIONS; i++) {
        arguments.names[i] = command->options[i];
        const char *const name = command->options[i];
        const int takes = name && is_flag(command, name) ? no_argument : required_argument;
        options[i] = (struct option){name, takes, NULL, i};
    }
    opterr = 0;
    for (int found; (found = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (found == ':')
            fail_usage("%s needs a value", argv[optind - 1]);
        if (found == '?' && optopt >= MOST_OPTIONS)
            fail_usage("%s has no option -%c", command->name, optopt);
        if (found == '?')
            fail_usage("%s has no option %s", command->name, argv[optind - 1]);
        arguments.values[found] = optarg ? optarg : "";
    }
    if (command->operand && optind == argc)
        fail_usage("%s needs %s", command->name, command->operand);
    if (command->operand)
        arguments.operand = argv[optind++];
    if (optind < argc)
        fail_usage("\"%s\" is one argument too many", argv[optind]);
    return arguments;
}
