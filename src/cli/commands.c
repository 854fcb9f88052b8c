/* The table of commands, and choosing one from the command line. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>

static const Command *const commands[] = {
    &chain_command,   &perft_command, &verify_command, &selfplay_command,
    &suggest_command, &tbp_command,   &decode_command, &solve_command,
    &pc_command,      &serve_command, &join_command,   &export_command,
};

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
        const Arguments arguments = arguments_parse(command, argc - 1, argv + 1);
        command->run(&arguments);
    }
    if (fflush(stdout) != 0)
        fail_input("standard output could not be written");
    return EXIT_SUCCESS;
}
