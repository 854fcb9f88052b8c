/* What `serve` and `join` share. */
#pragma once

#include "cli.h"

#include "otoshimono/invitation.h"
#include "otoshimono/reason.h"

typedef struct {
    const char *name;     /* for a server's log */
    const char *sentence; /* for whoever it happened to */
} ReasonWords;

extern const ReasonWords reason_words[REASON_COUNT];

Endpoint endpoint_argument(const char *what, const char *text);

/* Once this is called, Ctrl+C or a request to end only makes is_asked_to_end true. */
void catch_end_signals(void);
bool is_asked_to_end(void);
