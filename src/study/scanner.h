/* Reading pasted text one character at a time. */
#pragma once

#include "otoshimono/link.h"
#include "pasted_chars.h"

/* A reader's place in pasted text. It remembers the first fault, so that a reader checks only once,
 * at the end. It is safe to read the character at `end`. */
typedef struct {
    const PastedChar *at, *end;
    LinkFault fault;
    const PastedChar *fault_place;
    bool closed; /* the reader has passed the last thing that its format can hold */
} Scanner;

Scanner scanner_failed(LinkFault fault, const PastedChar *place);
char scan_peek(const Scanner *scanner); /* NUL at the end, and after a fault */
bool scan_skip(Scanner *scanner, const char *word);
bool scan_skip_any_case(Scanner *scanner, const char *lower_case_word);
void scan_fail(Scanner *scanner, LinkFault fault, const PastedChar *place);
/* Fails where a digit was expected: the link was either cut short or has a bad character. */
void scan_fail_for_digit(Scanner *scanner);

/* Returns the letter's index in `digits`, or -1. */
int digit_value(const char *digits, char letter);
bool is_one_of(const char *characters, char letter);
