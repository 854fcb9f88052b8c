#include "support/data_file.h"

#include "support/check.h"

#include <stdio.h>

Bytes data_file(const char *name)
{
    static uint8_t data[1024 * 1024];
    char path[128];
    snprintf(path, sizeof path, "tests/data/%s", name);
    FILE *const file = fopen(path, "rb");
    if (!file)
        FAIL("cannot open %s; run the tests from the top of the repository", path);
    const size_t size = fread(data, 1, sizeof data, file);
    fclose(file);
    CHECK(size < sizeof data);
    data[size] = 0;
    return (Bytes){data, size};
}

Text data_text(const char *name)
{
    const Bytes bytes = data_file(name);
    return (Text){(const char *)bytes.data, bytes.size};
}
