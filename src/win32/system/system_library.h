/* Loads functions from System32 at run time, for libraries that are unsafe to import. Windows looks
 * for an imported library in the program's own folder first, before any of our code runs, and that
 * folder may be Downloads. */
#pragma once

#include <windows.h>

typedef void AnyFunction(void);

/* From System32 alone. NULL when it is not there. The library stays loaded. */
AnyFunction *system_function(const wchar_t *library, const char *name);

/* The same for a function that a header declares, with its type. */
#define SYSTEM_FUNCTION(library, name) ((__typeof__(name) *)system_function(library, #name))
