/* The console tool's entry point and its standard streams, on each system. */
#include "cli.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { LONGEST_COMMAND_LINE = 32768 };

/* A console takes UTF-16 whatever its code page is. Setting the code page instead would change it
 * for every program that shares the console, and leave it changed if this one were killed. */
void cli_write(FILE *stream, const char *utf8)
{
    const HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode, written;
    const int count =
        GetConsoleMode(handle, &mode) ? MultiByteToWideChar(CP_UTF8, 0, utf8, -1, NULL, 0) : 0;
    wchar_t *const wide = count > 1 ? calloc((size_t)count, sizeof *wide) : NULL;
    if (wide) {
        MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, count);
        fflush(stream);
    }
    if (!wide || !WriteConsoleW(handle, wide, (DWORD)count - 1, &written, NULL))
        fputs(utf8, stream);
    free(wide);
}

bool cli_input_is_ready(void)
{
    DWORD bytes;
    return !PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &bytes, NULL) || bytes > 0;
}

int wmain(int argc, wchar_t **wide_argv);

int wmain(int argc, wchar_t **wide_argv)
{
    static char text[3 * LONGEST_COMMAND_LINE], *argv[LONGEST_COMMAND_LINE / 2 + 1];
    /* The tool may be run from a download folder, where no DLL should be looked for. */
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32);
    int used = 0;
    for (int i = 0; i < argc; i++) {
        argv[i] = text + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide_argv[i], -1, argv[i], COUNT_OF(text) - used,
                                    NULL, NULL);
    }
    _setmode(_fileno(stdin), _O_BINARY);
    return cli_run(argc, argv);
}

#else

#include <poll.h>
#include <unistd.h>

void cli_write(FILE *stream, const char *utf8)
{
    fputs(utf8, stream);
}

bool cli_input_is_ready(void)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) != 0;
}

int main(int argc, char **argv)
{
    return cli_run(argc, argv);
}

#endif
