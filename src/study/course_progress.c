#include "otoshimono/course.h"

enum { FORMAT_VERSION = 1 };

static const char kind[4] = {'O', 'T', 'C', 'P'};

Bytes progress_encode(const CourseProgress *progress)
{
    Writer writer = writer_open(kind, FORMAT_VERSION);
    int count = 0;
    for (int number = 0; number < PROGRESS_MOST_PUZZLES; number++)
        count += progress->solved[number];
    write_number(&writer, count);
    for (int number = 0; number < PROGRESS_MOST_PUZZLES; number++)
        if (progress->solved[number])
            write_number(&writer, number);
    return writer_close(&writer);
}

StoredStatus progress_decode(Bytes bytes, CourseProgress *progress)
{
    Reader reader = reader_open(bytes, kind, FORMAT_VERSION);
    CourseProgress read = {0};
    for (int left = read_int(&reader, 0, PROGRESS_MOST_PUZZLES); left > 0; left--)
        read.solved[read_int(&reader, 0, PROGRESS_MOST_PUZZLES - 1)] = true;
    if (reader_close(&reader) == STORED_OK)
        *progress = read;
    return reader.status;
}
