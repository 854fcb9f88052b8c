/* Linked with the console tool, this takes the place of the system's random numbers. Every room
 * then chooses the seed in FIXED_SEED, so that recorded play fits it. */
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

int getentropy(void *buffer, size_t length) /* NOLINT: the C library names the parameters */
{
    static unsigned given;
    const char *const text = getenv("FIXED_SEED");
    const unsigned long seed = text ? strtoul(text, NULL, 10) : 0;
    for (size_t i = 0; i < length; i++)
        ((uint8_t *)buffer)[i] = (uint8_t)(seed >> 8 * (given++ % 4));
    return 0;
}
