#include "win32/system/browser.h"

#include <objbase.h>
#include <shellapi.h>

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
