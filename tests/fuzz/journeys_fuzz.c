/* Journeys that open give the same file when they have been stored and opened again. */
#include "fuzz.h"

#include "otoshimono/journey.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = resealed_copy(data, size);
    Journeys journeys, again;
    if (journeys_decode(bytes, &journeys) == STORED_OK) {
        const Bytes first = journeys_encode(&journeys);
        const StoredStatus status = journeys_decode(first, &again);
        assert(status == STORED_OK);
        const Bytes second = journeys_encode(&again);
        assert(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
        free(first.data);
        free(second.data);
    }
    free(bytes.data);
    return 0;
}
