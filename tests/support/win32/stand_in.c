#include "support/win32/stand_in.h"

#include <stdio.h>
#include <stdlib.h>

static HANDLE process;

Wide stand_in_copy(const wchar_t *habit)
{
    const Wide path = folder_path(wide_printf(L"ボット that %ls.exe", habit).text);
    CHECK(CopyFileW(file_beside_program(L"stand-in-bot.exe").text, path.text, FALSE));
    return path;
}

/* 0 until the whole number is there. */
static DWORD written_number(void)
{
    char line[16] = "", *end;
    FILE *const file = _wfopen(folder_path(L"bot.pid").text, L"r");
    if (file) {
        fgets(line, sizeof line, file);
        fclose(file);
    }
    const DWORD number = strtoul(line, &end, 10);
    return *end == '\n' ? number : 0;
}

void stand_in_await_start(void)
{
    if (process)
        CloseHandle(process);
    process = NULL;
    AWAIT(written_number() != 0);
    process = OpenProcess(SYNCHRONIZE, FALSE, written_number());
    CHECK(process);
    AWAIT(DeleteFileW(folder_path(L"bot.pid").text));
}

void stand_in_await_end(void)
{
    AWAIT(WaitForSingleObject(process, 0) == WAIT_OBJECT_0);
}
