#include "win32/studio/shelf.h"

#include <stdlib.h>
#include <string.h>

int shelf_find(const Shelf *shelf, WorkKind kind, int number)
{
    for (int i = 0; i < shelf->count; i++)
        if (shelf->works[i].kind == kind && shelf->works[i].number == number)
            return i;
    return -1;
}

static void shelf_remove(Shelf *shelf, int index)
{
    practice_free(shelf->works[index].practice);
    memmove(shelf->works + index, shelf->works + index + 1,
            (size_t)(--shelf->count - index) * sizeof *shelf->works);
}

void shelf_empty(Shelf *shelf)
{
    while (shelf->count > 0)
        shelf_remove(shelf, shelf->count - 1);
    free(shelf->works);
    *shelf = (Shelf){0};
}

void shelf_bring_forward(Shelf *shelf, int index)
{
    const Work work = shelf->works[index];
    memmove(shelf->works + 1, shelf->works, (size_t)index * sizeof *shelf->works);
    shelf->works[0] = work;
    for (int i = shelf->count - 1; i > 0; i--)
        if (!practice_has_work(shelf->works[i].practice) && !shelf->works[i].last_chance.text[0])
            shelf_remove(shelf, i);
}

bool shelf_add(Shelf *shelf, Work work)
{
    Work *const grown = realloc(shelf->works, (size_t)(shelf->count + 1) * sizeof *shelf->works);
    if (!grown) {
        practice_free(work.practice);
        return false;
    }
    shelf->works = grown;
    shelf->works[shelf->count++] = work;
    shelf_bring_forward(shelf, shelf->count - 1);
    return true;
}
