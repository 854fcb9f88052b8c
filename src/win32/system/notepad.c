#include "win32/system/notepad.h"

#include "win32/system/wide.h"

DWORD notepad_show(const wchar_t *path)
{
    /* A missing file is reported here, because Notepad would offer to create it. */
    if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
        return GetLastError();
    /* Notepad's full path is given, so that Windows does not look for it in the game's folder. */
    Wide system = {0};
    GetSystemDirectoryW(system.text, WIDE_CAPACITY);
    Wide line = wide_printf(L"\"%ls\\notepad.exe\" \"%ls\"", system.text, path);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION started;
    /* Notepad starts in the system folder. If it started in the game's folder, the uninstaller
     * could not remove that folder while Notepad was open. */
    if (!CreateProcessW(NULL, line.text, NULL, NULL, FALSE, 0, NULL, system.text, &start, &started))
        return GetLastError();
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
    return ERROR_SUCCESS;
}
