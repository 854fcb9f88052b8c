#include "win32/system/search_job.h"

#include "win32/system/files.h"
#include "win32/system/notice.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { NODES_BETWEEN_CHECKS = 2000 };

/* The pool's thread owns a job that is thinking or abandoned, and the window's owns any other. */
typedef enum { JOB_IDLE, JOB_THINKING, JOB_READY, JOB_ABANDONED } JobState;

struct SearchJob {
    _Atomic JobState state;
    MoveSearch *search;
    Family family;
    Match match;
    int side, level;
    Move move;
};

static PTP_CALLBACK_ENVIRON thinking_pool;

void thought_use_pool(PTP_CALLBACK_ENVIRON pool)
{
    thinking_pool = pool;
}

static void free_job(SearchJob *job)
{
    move_search_free(job->search);
    free(job);
}

static SearchJob *new_job(Family family)
{
    SearchJob *const job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->family = family;
    job->search = move_search_new(family);
    if (job->search)
        return job;
    free(job);
    return NULL;
}

static void CALLBACK think(PTP_CALLBACK_INSTANCE instance, void *context)
{
    (void)instance;
    SearchJob *const job = context;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    move_search_begin(job->search, &job->match, job->side, job->level);
    while (job->state == JOB_THINKING && !move_search_think(job->search, NODES_BETWEEN_CHECKS)) {
    }
    job->move = move_search_best(job->search);
    /* Before freeing, so that the heap's lock is never held at a low priority. */
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_NORMAL);
    if (atomic_exchange(&job->state, JOB_READY) == JOB_ABANDONED)
        free_job(job);
}

void thought_close(Thought *thought)
{
    if (thought->job && atomic_exchange(&thought->job->state, JOB_ABANDONED) != JOB_THINKING)
        free_job(thought->job);
    thought->job = NULL;
}

bool thought_begin(Thought *thought, const Match *match, int side, int level)
{
    const Family family = play_family(&match->plays[side]);
    if (thought->job && (thought->job->state == JOB_THINKING || thought->job->family != family))
        thought_close(thought);
    if (!thought->job)
        thought->job = new_job(family);
    SearchJob *const job = thought->job;
    if (job) {
        job->match = *match;
        job->side = side;
        job->level = level;
        job->state = JOB_THINKING;
        if (TrySubmitThreadpoolCallback(think, job, thinking_pool))
            return true;
        job->state = JOB_IDLE;
    }
    notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
    return false;
}

bool thought_take(Thought *thought, Move *move)
{
    if (!thought->job || thought->job->state != JOB_READY)
        return false;
    *move = thought->job->move;
    thought->job->state = JOB_IDLE;
    return true;
}
