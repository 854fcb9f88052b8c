/* Reading, replacing and listing files. A DWORD result is a Windows error code. */
#pragma once

#include "otoshimono/stored.h"
#include "win32/system/wide.h"

/* CreateFileW, tried again for a moment while another program holds the file. */
HANDLE file_open(const wchar_t *path, DWORD access, DWORD sharing, DWORD disposition);

/* ERROR_FILE_TOO_LARGE past `most_bytes`, before anything is read. */
DWORD file_read(const wchar_t *path, size_t most_bytes, Bytes *bytes);

/* Whatever happens, the path holds either the old file or the whole new one. It goes through
 * PATH.tmp, so two writers must not share a path at once. */
DWORD file_replace(const wchar_t *path, Bytes bytes);

/* The same in steps, for a file that is too large to hold in memory. After an error nothing more is
 * written, and closing leaves the path as it was. The path must last until then. */
typedef struct {
    const wchar_t *path;
    HANDLE handle;
    DWORD error;
} NewFile;

NewFile new_file_open(const wchar_t *path);
void new_file_write(NewFile *file, Bytes bytes);
DWORD new_file_close(NewFile *file);

/* To a file that exists. A kill or an error may leave only some of the bytes there. */
DWORD file_append(const wchar_t *path, Bytes bytes);

/* These wait as file_open does. A move replaces whatever is at `to`. */
DWORD file_move(const wchar_t *from, const wchar_t *to);
DWORD file_delete(const wchar_t *path);

/* The full path of a name in the folder that holds this program. */
Wide file_beside_program(const wchar_t *name);

bool file_exists(const wchar_t *path);
bool error_is_absence(DWORD error);

/* Windows's own sentence for it. */
Wide error_text(DWORD error);

typedef struct {
    wchar_t (*names)[MAX_PATH]; /* in descending order, which for dated names is newest first */
    int count;
    bool complete; /* false when the folder could not be read to its end */
} FileList;

/* The files whose names end with `extension`, which may be empty. */
FileList file_list(const wchar_t *folder, const wchar_t *extension);
void file_list_free(FileList *list);
bool name_ends_with(const wchar_t *name, const wchar_t *extension);

/* For tests: what is called between two tries at a file that is busy. */
typedef void WINAPI SleepFunction(DWORD milliseconds);
void files_use_sleep(SleepFunction *sleep);
