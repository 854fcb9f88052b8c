/* A player's folder that lasts for one test. Names are relative to it. */
#pragma once

#include "otoshimono/records.h"
#include "support/win32/await.h"
#include "win32/system/files.h"

/* Empty, and called this, inside a temporary folder of the process's own. */
void folder_make(const wchar_t *name);
void folder_remove(void);
Wide folder_path(const wchar_t *name);

void folder_write(const wchar_t *name, const void *data, size_t size);
bool folder_holds(const wchar_t *name, const void *data, size_t size);
int folder_count(const wchar_t *subfolder, const wchar_t *extension);

/* The defaults, but slow to fall and to repeat, so that a busy machine plays the same game. */
Settings steady_settings(void);

void folder_write_settings(const Settings *settings);

/* These fail the test when the file cannot be used. A replay must also give its stated result. */
Settings folder_settings(void);
RecordTable folder_records(const Setup *setup); /* empty when there is no file */
Replay folder_replay(const wchar_t *name);
Replay folder_only_replay(const wchar_t *subfolder);

#define CHECK_MENTIONS(wide, part) check_mentions(__FILE__, __LINE__, (wide).text, part)
void check_mentions(const char *file, int line, const wchar_t *text, const wchar_t *part);
