#include "win32/system/system_library.h"

AnyFunction *system_function(const wchar_t *library, const char *name)
{
    HMODULE module = LoadLibraryExW(library, NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    return module ? (AnyFunction *)GetProcAddress(module, name) : NULL;
}
