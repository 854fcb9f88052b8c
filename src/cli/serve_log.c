#include "sockets/system.h"

#include "online.h"
#include "serve_log.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { QUEUE_LENGTH = 16384, WRITE_EVERY_MS = 20, FINISH_WITHIN_MS = 1000 };

static struct {
    ServerNews news;
    char name[NAME_CAPACITY];
} queue[QUEUE_LENGTH];
static atomic_uint noted, written, lost;

static void print_news(ServerNews news)
{
    static const char *const kinds[] = {
        [NEWS_REFUSED] = "refused",         [NEWS_ROOM_OPENED] = "room-opened",
        [NEWS_JOINED] = "joined",           [NEWS_AWAY] = "away",
        [NEWS_RETURNED] = "returned",       [NEWS_GONE] = "gone",
        [NEWS_MATCH_BEGAN] = "match-began", [NEWS_MATCH_ENDED] = "match-ended",
        [NEWS_ROOM_CLOSED] = "room-closed",
    };
    printf("{\"event\":\"%s\"", kinds[news.kind]);
    if (news.room)
        printf(",\"room\":%d", news.room);
    if (news.name) {
        fputs(",\"name\":", stdout);
        print_string(news.name);
    }
    if (news.reason)
        printf(",\"reason\":\"%s\"", reason_words[news.reason].name);
    puts("}");
}

static void write_lines(void *unused)
{
    (void)unused;
    for (;; sleep_ms(WRITE_EVERY_MS)) {
        const unsigned end = noted;
        if (written == end)
            continue;
        for (unsigned i = written; i != end; i++)
            print_news(queue[i % QUEUE_LENGTH].news);
        if (lost > 0)
            printf("{\"event\":\"lines-lost\",\"count\":%u}\n", atomic_exchange(&lost, 0));
        fflush(stdout);
        written = end;
    }
}

void log_start(void)
{
    if (!thread_start(write_lines, NULL))
        fail_no_memory();
}

void log_note(void *unused, ServerNews news)
{
    (void)unused;
    if (noted - written == QUEUE_LENGTH) {
        lost++;
        return;
    }
    const unsigned place = noted % QUEUE_LENGTH;
    queue[place].news = news;
    if (news.name) {
        text_copy(text_of(news.name), queue[place].name, sizeof queue[place].name);
        queue[place].news.name = queue[place].name;
    }
    noted++;
}

void log_finish(void)
{
    for (const WallMillis until = steady_clock_ms() + FINISH_WITHIN_MS; written != noted;
         sleep_ms(WRITE_EVERY_MS))
        if (steady_clock_ms() > until)
            _Exit(EXIT_SUCCESS);
}
