#include "cli.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

static const Command *const commands[] = {
    &chain_command,   &perft_command, &verify_command, &selfplay_command,
    &suggest_command, &tbp_command,   &decode_command, &solve_command,
    &pc_command,      &serve_command, &join_command,   &export_command,
};

static void print_failure(const char *format, va_list values, const char *ending)
{
    va_list copy;
    va_copy(copy, values);
    const size_t size = (size_t)max_int(vsnprintf(NULL, 0, format, copy), 0) + 1;
    va_end(copy);
    char *const message = malloc(size);
    if (message)
        vsnprintf(message, size, format, values);
    fputs("otoshimono-cli: ", stderr);
    cli_write(stderr, message ? message : "out of memory");
    fputs(ending, stderr);
    free(message);
}

void fail_input(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_failure(format, values, "\n");
    va_end(values);
    exit(EXIT_BAD_INPUT);
}

void fail_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_failure(format, values, " (see --help)\n");
    va_end(values);
    exit(EXIT_BAD_USAGE);
}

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

static Arguments parse(const Command *command, int argc, char **argv)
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

static void print_help(void)
{
    puts("Usage: otoshimono-cli COMMAND ...\n");
    for (int i = 0; i < COUNT_OF(commands); i++)
        printf("  %s %s\n      %s\n", commands[i]->name, commands[i]->usage, commands[i]->summary);
    puts("  --help, --version\n\n"
         "A field is rows of text from the top, and a FILE of - is standard input.\n"
         "The result is one line of JSON. Bad input exits with 1, and bad usage with 2.");
}

static bool is_given(const char *flag, int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], flag) == 0)
            return true;
    return false;
}

static const Command *command_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    fail_usage("there is no command \"%s\"", name);
}

int cli_run(int argc, char **argv)
{
    if (is_given("--help", argc, argv)) {
        print_help();
    } else if (is_given("--version", argc, argv)) {
        puts("otoshimono-cli " VERSION);
    } else if (argc < 2) {
        fail_usage("a command is required");
    } else {
        const Command *const command = command_named(argv[1]);
        const Arguments arguments = parse(command, argc - 1, argv + 1);
        command->run(&arguments);
    }
    if (fflush(stdout) != 0)
        fail_input("standard output could not be written");
    return EXIT_SUCCESS;
}
