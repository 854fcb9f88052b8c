/* Ends the program with one line on standard error. */
#include "cli.h"

#include <stdarg.h>
#include <stdlib.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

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

void fail_no_memory(void)
{
    fail_input("out of memory");
}
