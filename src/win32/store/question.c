#include "win32/store/question.h"

#include "win32/system/notice.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct Asking {
    struct Asking *next;
    const Question *question;
    void *asker;
    HWND window;
    atomic_bool is_withdrawn, is_read;
    max_align_t data[];
} Asking;

static HWND answers_go_to;
static Asking *oldest;

void questions_set_window(HWND window)
{
    answers_go_to = window;
}

static void read_answer(void *data)
{
    Asking *const asking = *(Asking **)data;
    HWND window = asking->window;
    if (!asking->is_withdrawn)
        asking->question->read(asking->data);
    asking->is_read = true; /* the window's thread may free it from here on */
    PostMessageW(window, WM_STORE_ANSWERED, 0, 0);
}

void question_ask(const Question *question, void *asker, const void *data, size_t size)
{
    for (Asking *earlier = oldest; earlier; earlier = earlier->next)
        if (earlier->question == question && earlier->asker == asker)
            earlier->is_withdrawn = true;
    Asking *asking = calloc(1, sizeof *asking + size);
    if (!asking) {
        notice_out_of_memory();
        return;
    }
    asking->question = question;
    asking->asker = asker;
    asking->window = answers_go_to;
    memcpy(asking->data, data, size);
    if (!store_later(WITHOUT_LOCK, read_answer, (const void *)&asking, sizeof(Asking *))) {
        free(asking);
        return;
    }
    Asking **end = &oldest;
    while (*end)
        end = &(*end)->next;
    *end = asking;
}

void questions_withdraw(const void *asker)
{
    for (Asking *asking = oldest; asking; asking = asking->next)
        if (asking->asker == asker)
            asking->is_withdrawn = true;
}

bool question_is_open(const Question *question)
{
    for (const Asking *asking = oldest; asking; asking = asking->next)
        if (asking->question == question)
            return true;
    return false;
}

bool questions_deliver(void)
{
    const bool any = oldest && oldest->is_read;
    while (oldest && oldest->is_read) {
        Asking *const asking = oldest;
        oldest = asking->next;
        if (!asking->is_withdrawn)
            asking->question->answer(asking->asker, asking->data);
        if (asking->question->release)
            asking->question->release(asking->data);
        free(asking);
    }
    return any;
}
