#include "bench/win32/bare_window.h"

int main(void)
{
    if (!bare_window_open())
        return 1;
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}
