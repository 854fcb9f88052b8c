/* The program's PNG resources, decoded by Windows. For the window's thread. */
#pragma once

#include "otoshimono/art.h"

#include <wchar.h>

/* The caller frees the pixels. They are NULL when it cannot be read. */
Image png_from_resource(const wchar_t *name);
