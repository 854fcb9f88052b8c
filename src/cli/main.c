/* The console tool's entry point, and the only part of it that differs between systems. */
#include "cli.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { LONGEST_COMMAND_LINE = 32768 };

FILE *cli_open(const char *path, const char *mode)
{
    static wchar_t wide_path[LONGEST_COMMAND_LINE], wide_mode[8];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide_path, COUNT_OF(wide_path));
    MultiByteToWideChar(CP_UTF8, 0, mode, -1, wide_mode, COUNT_OF(wide_mode));
    return _wfopen(wide_path, wide_mode);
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

FILE *cli_open(const char *path, const char *mode)
{
    return fopen(path, mode);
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
