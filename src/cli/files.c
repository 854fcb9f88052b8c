#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32

#include <io.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

typedef struct {
    wchar_t text[LONGEST_PATH];
} WidePath;

static const wchar_t *widened(const char *path, WidePath *wide)
{
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, LONGEST_PATH))
        wide->text[0] = L'\0';
    return wide->text;
}

static char *narrowed(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *const path = size > 0 ? malloc((size_t)size) : NULL;
    if (path)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, size, NULL, NULL);
    return path;
}

FILE *file_open_stream(const char *path, const char *mode)
{
    WidePath wide, wide_mode;
    return _wfopen(widened(path, &wide), widened(mode, &wide_mode));
}

/* Whether the path names a device or a pipe. Names such as NUL and CON expand to \\.\NUL and
 * \\.\CON. The name is tested because opening a pipe to find out would use up its connection. */
static bool is_device_name(const wchar_t *path)
{
    WidePath full = {L""};
    GetFullPathNameW(path, LONGEST_PATH, full.text, NULL);
    return wcsncmp(full.text, L"\\\\.\\", 4) == 0;
}

char *file_replaceable_path(const char *path)
{
    WidePath wide;
    if (is_device_name(widened(path, &wide)))
        return NULL;
    const HANDLE file =
        CreateFileW(wide.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? _strdup(path) : NULL;
    const bool is_ordinary = GetFileType(file) == FILE_TYPE_DISK;
    const DWORD length = GetFinalPathNameByHandleW(file, wide.text, LONGEST_PATH, 0);
    CloseHandle(file);
    if (!is_ordinary)
        return NULL;
    return length > 0 && length < LONGEST_PATH ? narrowed(wide.text) : _strdup(path);
}

bool file_is_there(const char *path)
{
    WidePath wide;
    return GetFileAttributesW(widened(path, &wide)) != INVALID_FILE_ATTRIBUTES;
}

FILE *file_create_new(const char *path)
{
    WidePath wide;
    const int file = _wopen(widened(path, &wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                            _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

bool file_flush_to_disk(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool file_substitute(const char *path, const char *replacement)
{
    WidePath from, to;
    if (MoveFileExW(widened(replacement, &from), widened(path, &to),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    errno = EACCES;
    return false;
}

void file_remove(const char *path)
{
    WidePath wide;
    DeleteFileW(widened(path, &wide));
}

#else

#include <unistd.h>

enum { READ_AND_WRITE = 0666, PERMISSIONS = 0777 };

FILE *file_open_stream(const char *path, const char *mode)
{
    return fopen(path, mode);
}

/* /dev/stdout leads to an ordinary file when the output is redirected to one. */
static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat stream;
    return fstat(descriptor, &stream) == 0 && stream.st_dev == file->st_dev &&
           stream.st_ino == file->st_ino;
}

char *file_replaceable_path(const char *path)
{
    struct stat file;
    if (lstat(path, &file) != 0)
        return errno == ENOENT ? strdup(path) : NULL;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || is_open_as(&file, STDOUT_FILENO) ||
        is_open_as(&file, STDERR_FILENO))
        return NULL;
    return realpath(path, NULL);
}

bool file_is_there(const char *path)
{
    return access(path, F_OK) == 0;
}

FILE *file_create_new(const char *path)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, READ_AND_WRITE);
    return file < 0 ? NULL : fdopen(file, "wb");
}

bool file_flush_to_disk(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool file_substitute(const char *path, const char *replacement)
{
    struct stat old;
    if (stat(path, &old) == 0)
        chmod(replacement, old.st_mode & PERMISSIONS);
    return rename(replacement, path) == 0;
}

void file_remove(const char *path)
{
    unlink(path);
}

#endif
