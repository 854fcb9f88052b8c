/* Reading and rewriting one of the store's files, and what becomes of one that cannot be used. */
#pragma once

#include "win32/store/store.h"

/* Why a file cannot be used: Windows's error, or else what its reader said. */
typedef struct {
    DWORD error;
    StoredStatus status;
} FileError;

/* For store_read_shared it must accept a NULL `into`, and then only check the bytes. */
typedef StoredStatus Decoder(Bytes bytes, void *into);

FileError store_read(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into);
bool file_error_is_none(FileError failure);

/* True if the file's contents or size are at fault, so that reading it again cannot help. */
bool file_error_is_bad_contents(FileError failure);
Wide file_error_text(FileError failure);

/* Renames a file that cannot be used, and tells the player. False when it stays where it was. */
bool store_set_aside(const wchar_t *path, Wide cause);

/* For a file that two copies share, without the lock. An unusable one is set aside later. */
bool store_read_shared(Wide path, size_t most_bytes, Decoder *decode, void *into);

/* Under the lock. A missing file leaves `into` as it is, and so does one that is set aside. False
 * when a file is there that could neither be read nor moved, and so must not be written over. */
bool store_read_to_rewrite(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into);

/* Frees the bytes. */
bool store_rewrite(const wchar_t *path, Bytes bytes);
