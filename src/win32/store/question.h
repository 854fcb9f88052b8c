/* Reading the player's folder without waiting for it. The store's thread reads, after every write
 * that was asked for before, and the answer comes back to the window as WM_STORE_ANSWERED. Call
 * these from the window's thread. */
#pragma once

#include "win32/store/store.h"

/* All three are given one copy of the asker's data, which holds the question and its answer. */
typedef struct {
    void (*read)(void *data);                /* on the store's thread */
    void (*answer)(void *asker, void *data); /* on the window's thread, unless it was withdrawn */
    void (*release)(void *data);             /* last of all, whatever happened. May be NULL. */
} Question;

void questions_set_window(HWND window);

/* When the same asker asks a question again, the earlier asking is withdrawn. */
void question_ask(const Question *question, void *asker, const void *data, size_t size);
/* Before the asker goes away. */
void questions_withdraw(const void *asker);
/* Also true of a withdrawn one, until what it has read is released. */
bool question_is_open(const Question *question);

/* For WM_STORE_ANSWERED: hands over the answers that are ready, in the order of asking. False when
 * there were none. */
bool questions_deliver(void);
