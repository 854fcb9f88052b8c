#include "win32/studio/shelf.h"

#include <stdlib.h>
#include <string.h>

static Work *works;
static int count;

int shelf_count(void)
{
    return count;
}

Work *shelf_at(int index)
{
    return &works[index];
}

int shelf_find(WorkKind kind, int number)
{
    for (int i = 0; i < count; i++)
        if (works[i].kind == kind && works[i].number == number)
            return i;
    return -1;
}

static void shelf_remove(int index)
{
    practice_free(works[index].practice);
    memmove(works + index, works + index + 1, (size_t)(--count - index) * sizeof *works);
}

void shelf_empty(void)
{
    while (count > 0)
        shelf_remove(count - 1);
}

void shelf_bring_forward(int index)
{
    const Work work = works[index];
    memmove(works + 1, works, (size_t)index * sizeof *works);
    works[0] = work;
    for (int i = count - 1; i > 0; i--)
        if (!practice_has_work(works[i].practice))
            shelf_remove(i);
}

bool shelf_add(Work work)
{
    Work *const grown = realloc(works, (size_t)(count + 1) * sizeof *works);
    if (!grown) {
        practice_free(work.practice);
        return false;
    }
    works = grown;
    works[count++] = work;
    shelf_bring_forward(count - 1);
    return true;
}
