/* Opening and replacing files, on each system. Paths are UTF-8, and a failure sets errno. */
#pragma once

#include "cli.h"

#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

/* The path with its links followed, on the heap, if it names an ordinary file or nothing yet. NULL
 * for anything that a new file must not take the place of, such as a device or a pipe. */
char *file_replaceable_path(const char *path);

FILE *file_open_stream(const char *path, const char *mode); /* as fopen */
bool file_is_there(const char *path);
FILE *file_create_new(const char *path); /* fails if there is one already */
bool file_flush_to_disk(FILE *file);
bool file_substitute(const char *path, const char *replacement);
void file_remove(const char *path);
