#include "bots/child.h"

#ifdef _WIN32

#include "sockets/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { PIPE_BYTES = 64 * 1024 };

struct Child {
    ChildCommand command;
    _Atomic ChildState state;
    atomic_int owners; /* the caller, and the thread that starts it */
    HANDLE job, to_child, from_child;
};

typedef struct {
    HANDLE input, output, errors;
} ChildHandles;

static void close_handle(HANDLE handle)
{
    if (handle && handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
}

void child_close(Child *child)
{
    if (!child || --child->owners > 0)
        return;
    close_handle(child->job);
    close_handle(child->to_child);
    close_handle(child->from_child);
    free(child);
}

/* Windows ends all that is in the job when its last handle closes, even if this program is killed.
 * A crash in it shows no dialog. */
static bool make_job(Child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job && SetInformationJobObject(child->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits);
}

/* A failure leaves both ends as they were. */
static bool make_pipe(HANDLE *read_end, HANDLE *write_end)
{
    HANDLE reading, writing;
    if (!CreatePipe(&reading, &writing, NULL, PIPE_BYTES))
        return false;
    *read_end = reading;
    *write_end = writing;
    return true;
}

static bool make_inheritable(HANDLE handle)
{
    return SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

static bool make_pipes(Child *child, ChildHandles *its)
{
    its->errors = CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    return its->errors != INVALID_HANDLE_VALUE && make_pipe(&its->input, &child->to_child) &&
           make_pipe(&child->from_child, &its->output) && make_inheritable(its->input) &&
           make_inheritable(its->output) && make_inheritable(its->errors) &&
           SetNamedPipeHandleState(child->to_child, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
}

/* It runs below the usual priority, so that a bot with a thread on every core leaves the game its
 * time. */
static bool create_process(const ChildCommand *command, STARTUPINFOEXW *startup)
{
    wchar_t line[sizeof command->line], file[sizeof command->file], folder[sizeof command->file];
    MultiByteToWideChar(CP_UTF8, 0, command->line, -1, line, COUNT_OF(line));
    MultiByteToWideChar(CP_UTF8, 0, command->file, -1, file, COUNT_OF(file));
    wchar_t *const last_backslash = wcsrchr(wmemcpy(folder, file, COUNT_OF(file)), L'\\');
    if (last_backslash)
        last_backslash[1] = L'\0';
    PROCESS_INFORMATION process;
    if (!CreateProcessW(file[0] ? file : NULL, line, NULL, NULL, TRUE,
                        EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW |
                            CREATE_UNICODE_ENVIRONMENT | BELOW_NORMAL_PRIORITY_CLASS,
                        NULL, last_backslash ? folder : NULL, &startup->StartupInfo, &process))
        return false;
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return true;
}

/* The child starts inside the job, and inherits nothing but its three handles. */
static ChildState start_in_job(Child *child, ChildHandles *its)
{
    enum { ATTRIBUTES = 2 };
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, ATTRIBUTES, 0, &size);
    const LPPROC_THREAD_ATTRIBUTE_LIST list = malloc(size);
    if (!list || !InitializeProcThreadAttributeList(list, ATTRIBUTES, 0, &size)) {
        free(list);
        return CHILD_NOT_STARTED;
    }
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                               .hStdInput = its->input,
                               .hStdOutput = its->output,
                               .hStdError = its->errors},
                              list};
    const bool has_started =
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, its, sizeof *its,
                                  NULL, NULL) &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &child->job,
                                  sizeof child->job, NULL, NULL) &&
        create_process(&child->command, &startup);
    const DWORD error = GetLastError();
    DeleteProcThreadAttributeList(list);
    free(list);
    if (has_started)
        return CHILD_RUNNING;
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ||
                   error == ERROR_DIRECTORY
               ? CHILD_NOT_FOUND
               : CHILD_NOT_STARTED;
}

/* On a thread of its own, since a virus scanner or a network drive can make it take seconds. */
static void start(void *context)
{
    Child *const child = context;
    ChildHandles its = {0};
    /* No dialog about a file that is no program, or a missing DLL. The child inherits the mode of
     * the process, not that of this thread. */
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    const ChildState state =
        make_job(child) && make_pipes(child, &its) ? start_in_job(child, &its) : CHILD_NOT_STARTED;
    close_handle(its.input);
    close_handle(its.output);
    close_handle(its.errors);
    child->state = state;
    child_close(child);
}

Child *child_start(const ChildCommand *command)
{
    Child *const child = calloc(1, sizeof *child);
    if (!child)
        return NULL;
    child->command = *command;
    child->owners = 2;
    if (thread_start(start, child))
        return child;
    free(child);
    return NULL;
}

ChildState child_state(const Child *child)
{
    return child->state;
}

int child_read(Child *child, char *bytes, uint16_t capacity)
{
    DWORD count;
    if (!PeekNamedPipe(child->from_child, NULL, 0, NULL, &count, NULL) ||
        (count > 0 &&
         !ReadFile(child->from_child, bytes, count < capacity ? count : capacity, &count, NULL)))
        return -1;
    return (int)count;
}

size_t child_write(Child *child, Text bytes)
{
    DWORD count;
    return WriteFile(child->to_child, bytes.start, (DWORD)bytes.length, &count, NULL) ? count : 0;
}

#endif
