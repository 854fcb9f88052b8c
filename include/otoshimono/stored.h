/* base: the envelope and the fields of every binary file that the game keeps: four letters that
 * name its kind, a format version, the fields, and a CRC-32 of all that. The envelope never
 * changes, so any version can tell a damaged file from a later one. docs/formats.md has the
 * bytes. */
#pragma once

#include "otoshimono/score.h"
#include "otoshimono/text.h"

enum { STORED_KIND_BYTES = 4 };

/* A block of bytes on the heap. Its last owner frees `data`. */
typedef struct {
    uint8_t *data;
    size_t size;
} Bytes;

typedef enum {
    STORED_OK,
    STORED_OTHER_KIND,
    STORED_DAMAGED,
    STORED_LATER_VERSION,
    STORED_NO_MEMORY,
} StoredStatus;

/* A Writer and a Reader both remember a failure, so the caller checks only once, at the end. */
typedef struct {
    Bytes bytes;
    size_t capacity;
    bool failed;
} Writer;

typedef struct {
    const uint8_t *at, *end;
    StoredStatus status; /* the first failure */
    int version;         /* of the file's format */
} Reader;

Writer writer_open(const char kind[STORED_KIND_BYTES], int version);
void write_number(Writer *writer, int64_t number); /* not negative */
void write_text(Writer *writer, const char *text);
void write_score(Writer *writer, const Score *score);
Bytes writer_close(Writer *writer); /* `data` is NULL if memory ran out */

/* Checks the kind, the version and the CRC. The bytes must outlive the reader, and any Text that it
 * returns. */
Reader reader_open(Bytes bytes, const char kind[STORED_KIND_BYTES], int newest_version);
void reader_fail(Reader *reader, StoredStatus status);

/* After a failure these return `low`, empty text and zero, so results stay safe to index with. */
int64_t read_number(Reader *reader, int64_t low, int64_t high);
int read_int(Reader *reader, int low, int high);
Text read_text(Reader *reader);
void read_string(Reader *reader, char *string, size_t capacity);
Score read_score(Reader *reader);

/* The first failure, if any. Bytes that were left unread count as damage. */
StoredStatus reader_close(Reader *reader);
