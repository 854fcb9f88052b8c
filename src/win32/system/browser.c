#include "win32/system/browser.h"

#include <objbase.h>
#include <shellapi.h>
#include <shlobj.h>
#include <stdbool.h>

DWORD browser_show(HWND owner, const wchar_t *path)
{
    /* A browser that started in the game's folder would keep the uninstaller from removing it. */
    wchar_t system_folder[MAX_PATH] = {0};
    GetSystemDirectoryW(system_folder, MAX_PATH);
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_FLAG_NO_UI | SEE_MASK_NOASYNC,
                                 .hwnd = owner,
                                 .lpFile = path,
                                 .lpDirectory = system_folder,
                                 .nShow = SW_SHOWNORMAL};
    /* The shell may hand the file to an extension, which needs COM. */
    const HRESULT com = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const DWORD error = ShellExecuteExW(&request) ? ERROR_SUCCESS : GetLastError();
    if (SUCCEEDED(com))
        CoUninitialize();
    return error;
}

static bool select_in_explorer(const wchar_t *path)
{
    const HRESULT com = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    ITEMIDLIST *const item = ILCreateFromPathW(path);
    const bool is_shown = item && SUCCEEDED(SHOpenFolderAndSelectItems(item, 0, NULL, 0));
    ILFree(item);
    if (SUCCEEDED(com))
        CoUninitialize();
    return is_shown;
}

/* Where no file can be selected, as under Wine 8, the folder is still opened. */
DWORD browser_show_in_folder(const wchar_t *path)
{
    wchar_t full[MAX_PATH] = {0}, *name = NULL;
    if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
        return GetLastError();
    if (GetFullPathNameW(path, MAX_PATH, full, &name) >= MAX_PATH || !name)
        return ERROR_FILENAME_EXCED_RANGE;
    if (select_in_explorer(full))
        return ERROR_SUCCESS;
    *name = L'\0';
    return browser_show(NULL, full);
}
