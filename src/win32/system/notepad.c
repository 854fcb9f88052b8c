#include "win32/system/notepad.h"

#include "win32/system/wide.h"

DWORD notepad_show(const wchar_t *path)
{
    /* Notepad would offer to make the file. */
    if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
        return GetLastError();
    /* Named in full, so that none is looked for in the game's folder. */
    Wide system = {0};
    GetSystemDirectoryW(system.text, WIDE_CAPACITY);
    Wide line = wide_printf(L"\"%ls\\notepad.exe\" \"%ls\"", system.text, path);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION started;
    /* In the game's folder, it would keep the uninstaller from removing that. */
    if (!CreateProcessW(NULL, line.text, NULL, NULL, FALSE, 0, NULL, system.text, &start, &started))
        return GetLastError();
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
    return ERROR_SUCCESS;
}
