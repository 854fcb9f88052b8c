#include "support/check.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 1024 };

typedef struct {
    const char *name;
    void (*run)(void);
} Test;

static Test tests[MOST_TESTS];
static int test_count;
static jmp_buf test_failed;
static void (*pending_clean_up)(void);

void check_register(const char *name, void (*test)(void))
{
    if (test_count == MOST_TESTS)
        abort();
    tests[test_count++] = (Test){name, test};
}

void check_on_end(void (*clean_up)(void))
{
    pending_clean_up = clean_up;
}

void check_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: ", file, line);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    longjmp(test_failed, 1);
}

void check_equal(const char *file, int line, const char *what, long long actual, long long expected)
{
    if (actual != expected)
        check_fail(file, line, "%s is %lld, not %lld", what, actual, expected);
}

void check_text(const char *file, int line, const char *what, const char *actual,
                const char *expected)
{
    if (strcmp(actual, expected) != 0)
        check_fail(file, line, "%s is \"%s\", not \"%s\"", what, actual, expected);
}

static bool passes(const Test *test)
{
    if (setjmp(test_failed)) {
        printf("FAILED %s\n", test->name);
        return false;
    }
    test->run();
    return true;
}

static bool is_chosen(const Test *test, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strstr(test->name, argv[i]))
            return true;
    return argc == 1;
}

int main(int argc, char **argv)
{
    int passed = 0, failed = 0;
    for (int i = 0; i < test_count; i++) {
        if (!is_chosen(&tests[i], argc, argv))
            continue;
        if (passes(&tests[i]))
            passed++;
        else
            failed++;
        if (pending_clean_up)
            pending_clean_up();
        pending_clean_up = NULL;
        fflush(stdout);
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed || !passed;
}
