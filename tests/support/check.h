/* The test runner. TEST(name) { ... } registers itself, and a failed check ends that test.
 * A program's arguments choose the tests whose names contain one of them. */
#pragma once

#include "otoshimono/common.h"

#define TEST(name)                                                 \
    static void name(void);                                        \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        check_register(#name, name);                               \
    }                                                              \
    static void name(void)

#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_EQUAL(actual, expected) \
    check_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))
#define CHECK_TEXT(actual, expected) check_text(__FILE__, __LINE__, #actual, actual, expected)

void check_register(const char *name, void (*test)(void));
_Noreturn void check_fail(const char *file, int line, const char *format, ...);
void check_equal(const char *file, int line, const char *what, long long actual,
                 long long expected);
void check_text(const char *file, int line, const char *what, const char *actual,
                const char *expected);

/* Runs once when the current test ends, whether it passed or not. */
void check_on_end(void (*clean_up)(void));
