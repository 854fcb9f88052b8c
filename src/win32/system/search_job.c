#include "win32/system/search_job.h"

#include "win32/system/notice.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { NODES_BETWEEN_CHECKS = 2000 };

/* The pool's thread owns a task that is thinking or abandoned, and the window's owns any other. */
typedef enum { TASK_IDLE, TASK_THINKING, TASK_READY, TASK_ABANDONED } TaskState;

struct SearchTask {
    _Atomic TaskState state;
    MoveSearch *search;
    Family family;
    Match match;
    int side, level;
    Move move;
};

static PTP_CALLBACK_ENVIRON thinking_pool;

void search_job_use_pool(PTP_CALLBACK_ENVIRON pool)
{
    thinking_pool = pool;
}

static void free_task(SearchTask *task)
{
    move_search_free(task->search);
    free(task);
}

static SearchTask *new_task(Family family)
{
    SearchTask *const task = calloc(1, sizeof *task);
    if (!task)
        return NULL;
    task->family = family;
    task->search = move_search_new(family);
    if (task->search)
        return task;
    free(task);
    return NULL;
}

static void CALLBACK think(PTP_CALLBACK_INSTANCE instance, void *context)
{
    (void)instance;
    SearchTask *const task = context;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    move_search_begin(task->search, &task->match, task->side, task->level);
    while (task->state == TASK_THINKING && !move_search_think(task->search, NODES_BETWEEN_CHECKS)) {
    }
    task->move = move_search_best(task->search);
    /* Before freeing, so that the heap's lock is never held at a low priority. */
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_NORMAL);
    if (atomic_exchange(&task->state, TASK_READY) == TASK_ABANDONED)
        free_task(task);
}

void search_job_close(SearchJob *job)
{
    if (job->task && atomic_exchange(&job->task->state, TASK_ABANDONED) != TASK_THINKING)
        free_task(job->task);
    job->task = NULL;
}

bool search_job_begin(SearchJob *job, const Match *match, int side, int level)
{
    const Family family = play_family(&match->plays[side]);
    if (job->task && (job->task->state == TASK_THINKING || job->task->family != family))
        search_job_close(job);
    if (!job->task)
        job->task = new_task(family);
    SearchTask *const task = job->task;
    if (task) {
        task->match = *match;
        task->side = side;
        task->level = level;
        task->state = TASK_THINKING;
        if (TrySubmitThreadpoolCallback(think, task, thinking_pool))
            return true;
        task->state = TASK_IDLE;
    }
    notice_out_of_memory();
    return false;
}

bool search_job_take(SearchJob *job, Move *move)
{
    if (!job->task || job->task->state != TASK_READY)
        return false;
    *move = job->task->move;
    job->task->state = TASK_IDLE;
    return true;
}

static void ask(void *job, const Match *match, int side, int level)
{
    search_job_begin(job, match, side, level);
}

static bool take(void *job, Move *move)
{
    return search_job_take(job, move);
}

MoveSource search_job_source(SearchJob *job)
{
    return (MoveSource){ask, take, job, NULL};
}
