#include "soak.h"

#include "otoshimono/text.h"
#include "support/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void check_on_end(void (*clean_up)(void))
{
    atexit(clean_up);
}

void check_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: ", file, line);
    vprintf(format, arguments);
    va_end(arguments);
    puts("\n0 passed, 1 failed");
    exit(1);
}

void check_equal(const char *file, int line, const char *what, long long actual, long long expected)
{
    if (actual != expected)
        check_fail(file, line, "%s is %lld, not %lld", what, actual, expected);
}

int main(int argc, char **argv)
{
    int64_t amount;
    if (argc != 2 || !text_to_number(text_of(argv[1]), 0, INT16_MAX, &amount)) {
        fprintf(stderr, "Usage: %s %s\n", argv[0], soak_unit);
        return 2;
    }
    soak((int)amount);
    puts("1 passed, 0 failed");
    return 0;
}
