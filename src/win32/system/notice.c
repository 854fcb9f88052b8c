#include "win32/system/notice.h"

#include "win32/system/files.h"

#include <wchar.h>

static struct {
    SRWLOCK lock;
    HWND window;
    Wide waiting[8];
    int count;
} notices = {.lock = SRWLOCK_INIT};

void notice_set_window(HWND window)
{
    AcquireSRWLockExclusive(&notices.lock);
    notices.window = window;
    PostMessageW(window, WM_NOTICE, 0, 0);
    ReleaseSRWLockExclusive(&notices.lock);
}

void notice_post(Wide text)
{
    AcquireSRWLockExclusive(&notices.lock);
    bool is_new = true;
    for (int i = 0; i < notices.count; i++)
        is_new = is_new && wcscmp(notices.waiting[i].text, text.text) != 0;
    if (is_new && notices.count < COUNT_OF(notices.waiting))
        notices.waiting[notices.count++] = text;
    if (notices.window)
        PostMessageW(notices.window, WM_NOTICE, 0, 0);
    ReleaseSRWLockExclusive(&notices.lock);
}

void notice_out_of_memory(void)
{
    notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
}

bool notice_take(Wide *text)
{
    AcquireSRWLockExclusive(&notices.lock);
    const bool any = notices.count > 0;
    if (any) {
        *text = notices.waiting[0];
        memmove(notices.waiting, notices.waiting + 1, (size_t)--notices.count * sizeof *text);
    }
    ReleaseSRWLockExclusive(&notices.lock);
    return any;
}

int message_box(HWND owner, Wide text, UINT style)
{
    return MessageBoxW(owner, text.text, say(IDS_TITLE).text, style);
}
