/* Progress that opens is the same when it has been stored and opened again. */
#include "fuzz.h"

#include "otoshimono/course.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = resealed_copy(data, size);
    CourseProgress progress, again;
    if (progress_decode(bytes, &progress) == STORED_OK) {
        const Bytes stored = progress_encode(&progress);
        const StoredStatus status = progress_decode(stored, &again);
        assert(status == STORED_OK && memcmp(&again, &progress, sizeof again) == 0);
        free(stored.data);
    }
    free(bytes.data);
    return 0;
}
