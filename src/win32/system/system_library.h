/* Functions of the Windows libraries that may not be imported. An import is looked for in the
 * program's own folder first, which may be Downloads, and before any of our code can forbid that.
 */
#pragma once

#include <windows.h>

typedef void AnyFunction(void);

/* From System32 alone. NULL when it is not there. The library stays loaded. */
AnyFunction *system_function(const wchar_t *library, const char *name);

/* The same for a function that a header declares, with its type. */
#define SYSTEM_FUNCTION(library, name) ((__typeof__(name) *)system_function(library, #name))
