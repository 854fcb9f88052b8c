/* Adding, removing and commenting on a fumen's pages. Each page holds its whole field and knows its
 * own comment, so a change to one leaves the others as they are. */
#include "fumen.h"

#include <stdlib.h>
#include <string.h>

static bool store_comment(Link *link, const char *comment, CommentRef *comment_ref)
{
    const int start = max_int(link->comments_length, 1); /* offset 0 is the empty comment */
    const size_t size = strlen(comment) + 1;
    char *const grown = realloc(link->comments, (size_t)start + size);
    if (!grown)
        return false;
    grown[0] = '\0';
    memcpy(grown + start, comment, size);
    link->comments = grown;
    link->comments_length = start + (int)size;
    *comment_ref = comment_ref_at(grown, start);
    comment_ref->stored = start;
    return true;
}

bool link_set_comment(Link *link, int page, const char *comment)
{
    return store_comment(link, comment, &link->pages[page].comment_ref);
}

bool link_insert_page(Link *link, int at, const FumenPage *page, const char *comment)
{
    FumenPage added = *page;
    if (link->page_count == LINK_MOST_PAGES || !store_comment(link, comment, &added.comment_ref))
        return false;
    FumenPage *const grown = realloc(link->pages, ((size_t)link->page_count + 1) * sizeof *grown);
    if (!grown)
        return false;
    memmove(grown + at + 1, grown + at, (size_t)(link->page_count++ - at) * sizeof *grown);
    grown[at] = added;
    link->pages = grown;
    return true;
}

void link_remove_page(Link *link, int page)
{
    memmove(link->pages + page, link->pages + page + 1,
            (size_t)(--link->page_count - page) * sizeof *link->pages);
}
