/* Writes a file through a temporary one beside it, so that an interrupted run leaves it as it
 * was. */
#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_TRIED = 1000, LONGEST_TEMPORARY_NAME = 32 };

typedef struct {
    char *path;
    FILE *stream; /* NULL if it could not be made */
} TemporaryFile;

static _Noreturn void fail_file(const OutFile *file, int error)
{
    fail_input("%s: %s", file->path, strerror(error));
}

static size_t folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !strchr(PATH_SEPARATORS, path[length - 1]))
        length--;
    return length;
}

/* A name may be taken by another run in the same folder. The caller frees the path. */
static TemporaryFile temporary_beside(const char *target)
{
    const size_t folder = folder_length(target), size = folder + LONGEST_TEMPORARY_NAME;
    TemporaryFile temporary = {malloc(size), NULL};
    if (!temporary.path)
        fail_no_memory();
    for (int n = 0; n < MOST_NAMES_TRIED; n++) {
        snprintf(temporary.path, size, "%.*sotoshimono-%d.tmp", (int)folder, target, n);
        temporary.stream = file_create_new(temporary.path);
        if (temporary.stream || errno != EEXIST)
            break;
    }
    return temporary;
}

/* Opening to append changes nothing in a file that exists. */
static void check_existing(const OutFile *file)
{
    FILE *const stream = file_open_stream(file->target, "ab");
    if (!stream)
        fail_file(file, errno);
    fclose(stream);
}

static void check_folder(const OutFile *file)
{
    const TemporaryFile temporary = temporary_beside(file->target);
    if (!temporary.stream)
        fail_file(file, errno);
    fclose(temporary.stream);
    file_remove(temporary.path);
    free(temporary.path);
}

OutFile out_file_prepare(const char *path)
{
    const bool has_name = path[folder_length(path)] != '\0';
    OutFile file = {path, .target = has_name ? file_replaceable_path(path) : NULL};
    if (!file.target) {
        file.stream = file_open_stream(path, "wb");
        if (!file.stream)
            fail_file(&file, errno);
    } else if (file_is_there(file.target)) {
        check_existing(&file);
    } else {
        check_folder(&file);
    }
    return file;
}

/* False when the system lets no new file take the target's place, as in a read-only folder. A full
 * disk is a failure instead, since writing in place would then destroy the old contents. */
static bool replace_with(const OutFile *file, Bytes bytes)
{
    const TemporaryFile temporary = temporary_beside(file->target);
    if (!temporary.stream) {
        if (errno != EACCES && errno != EPERM && errno != EROFS)
            fail_file(file, errno);
        free(temporary.path);
        return false;
    }
    const bool is_whole = fwrite(bytes.data, 1, bytes.size, temporary.stream) == bytes.size &&
                          file_flush_to_disk(temporary.stream);
    const int error = errno;
    fclose(temporary.stream);
    const bool is_replaced = is_whole && file_substitute(file->target, temporary.path);
    if (!is_replaced)
        file_remove(temporary.path);
    free(temporary.path);
    if (!is_whole)
        fail_file(file, error);
    return is_replaced;
}

void out_file_finish(OutFile *file, Bytes bytes)
{
    if (!file->target || !replace_with(file, bytes)) {
        FILE *const stream = file->target ? file_open_stream(file->target, "wb") : file->stream;
        if (!stream || fwrite(bytes.data, 1, bytes.size, stream) != bytes.size ||
            fclose(stream) != 0)
            fail_file(file, errno);
    }
    free(file->target);
    *file = (OutFile){0};
}
