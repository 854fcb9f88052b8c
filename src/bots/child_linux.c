#define _GNU_SOURCE /* NOLINT: the name is the C library's */

#include "bots/child.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum { READ_END, WRITE_END };

struct Child {
    ChildState state;
    pid_t keeper, process;
    int lifeline, to_child, from_child;
};

/* The keeper leads the child's process group. It waits for this program's end of a pipe to close,
 * which happens even if this program is killed, and then ends the whole group. */
static bool start_keeper(Child *child)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    child->lifeline = ends[WRITE_END];
    child->keeper = fork();
    if (child->keeper == 0) {
        setpgid(0, 0);
        dup2(ends[READ_END], STDIN_FILENO);
        closefrom(STDOUT_FILENO);
        while (read(STDIN_FILENO, &(char){0}, 1) > 0) {
        }
        kill(-getpid(), SIGKILL);
        _exit(EXIT_FAILURE);
    }
    close(ends[READ_END]);
    return child->keeper > 0 && setpgid(child->keeper, child->keeper) == 0;
}

/* Returns 0 or an errno. */
static int spawn(Child *child, char *const *words, int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, child->keeper);
    posix_spawnattr_setsigdefault(&attributes, &broken_pipe);
    const int error = posix_spawnp(&child->process, words[0], &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static ChildState start(Child *child, char *const *words)
{
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    const bool is_ready =
        start_keeper(child) && pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0;
    const int error = is_ready ? spawn(child, words, input[READ_END], output[WRITE_END]) : EAGAIN;
    close(input[READ_END]);
    close(output[WRITE_END]);
    child->to_child = input[WRITE_END];
    child->from_child = output[READ_END];
    fcntl(child->to_child, F_SETFL, O_NONBLOCK);
    fcntl(child->from_child, F_SETFL, O_NONBLOCK);
    return error == 0 ? CHILD_RUNNING : error == ENOENT ? CHILD_NOT_FOUND : CHILD_NOT_STARTED;
}

Child *child_start(const ChildCommand *command)
{
    Child *const child = malloc(sizeof *child);
    if (!child)
        return NULL;
    *child = (Child){CHILD_NOT_STARTED, .lifeline = -1, .to_child = -1, .from_child = -1};
    signal(SIGPIPE, SIG_IGN); /* writing to a child that has ended must not end this program */
    ChildCommand copy = *command;
    wordexp_t words;
    /* As on Windows, a program's path needs no quotes if it stands alone. */
    if (access(copy.line, F_OK) == 0) {
        child->state = start(child, (char *[]){copy.line, NULL});
    } else if (wordexp(copy.line, &words, WRDE_NOCMD) == 0) {
        child->state = words.we_wordc > 0 ? start(child, words.we_wordv) : CHILD_NOT_FOUND;
        wordfree(&words);
    }
    return child;
}

void child_close(Child *child)
{
    if (!child)
        return;
    if (child->state == CHILD_RUNNING) { /* by itself too, in case it has left the group */
        kill(child->process, SIGKILL);
        waitpid(child->process, NULL, 0);
    }
    close(child->lifeline);
    if (child->keeper > 0)
        waitpid(child->keeper, NULL, 0);
    close(child->to_child);
    close(child->from_child);
    free(child);
}

ChildState child_state(const Child *child)
{
    return child->state;
}

int child_read(Child *child, char *bytes, uint16_t capacity)
{
    const ssize_t count = read(child->from_child, bytes, capacity);
    return count > 0 ? (int)count : count < 0 && errno == EAGAIN ? 0 : -1;
}

size_t child_write(Child *child, Text bytes)
{
    const ssize_t count = write(child->to_child, bytes.start, bytes.length);
    return count > 0 ? (size_t)count : 0;
}

#endif
