/* Many matches on one `serve`, which has one core, while this program plays them from another. One
 * match of two CPUs is recorded first, and every room plays that. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for choosing a core */

#include "bench/clocks.h"
#include "bench/figure.h"
#include "support/party.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEASURED_MS = 60000, STARTS_WITHIN_MS = 5000, WARM_UP_MS = STARTS_WITHIN_MS + 3000 };
enum { MOST_PARTS = 4096, MOST_MATCHES = 1000, BUCKETS_A_MS = 100, SLOWEST_MS = 1000 };

typedef struct {
    StreamPart part;
    int others_heard; /* so that no parcel is taken before it was sent */
} Recorded;

static struct {
    Party *party;
    uint32_t seed;
    Recorded parts[2][MOST_PARTS];
    int counts[2];
} recording;

typedef struct {
    int socket, sent, heard;
    Fifo received;
    double starts_at_ms; /* 0 until the round is announced */
    double sent_at_ms[MOST_PARTS];
} Player;

typedef struct {
    Player *players; /* in pairs */
    int count, epoll, port;
    bool is_measuring;
    int64_t delays[SLOWEST_MS * BUCKETS_A_MS], relayed, bytes_sent[2];
} Load;

static pid_t server;

static _Noreturn void give_up(const char *cause)
{
    fprintf(stderr, "serve_bench: %s\n", cause);
    if (server > 0)
        kill(server, SIGKILL);
    exit(EXIT_FAILURE);
}

static Hello hello_of(int side)
{
    Hello hello = party_hello(side ? GAME_LINES : GAME_TSU, WISH_TO_PLAY);
    hello.profile.cpu_level = CPU_LEVELS;
    return hello;
}

static bool record_part(Message *message)
{
    const int side = message->part.side;
    if (message->kind == SAY_PART && recording.counts[side] < MOST_PARTS)
        recording.parts[side][recording.counts[side]++] = (Recorded){
            message->part, recording.party->pcs[side].client.match.referee.sides[!side].part_count};
    return true;
}

/* The first match whose first round is long enough. */
static void record_match(void)
{
    for (uint32_t seed = 0, is_long = false; !is_long; seed++) {
        Party *const party = recording.party = party_new(seed, false);
        recording.counts[0] = recording.counts[1] = 0;
        for (int side = 0; side < 2; side++) {
            const Hello hello = hello_of(side);
            party_join(party, &hello, 20)->tamper = record_part;
            party_run(party, 200);
        }
        party_start_match(party);
        const OnlineMatch *const match = &party->pcs[0].client.match;
        is_long = !PARTY_UNTIL(party, match->has_ended, WARM_UP_MS + MEASURED_MS);
        recording.seed = match->shown.setup.seed;
        party_free(party);
    }
}

static void keep_to_core(int core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET((size_t)core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

/* Its log goes to a file, as it would in use. Returns its port. */
static int start_server(void)
{
    char line[64];
    FILE *const log = tmpfile();
    snprintf(line, sizeof line, "%u", (unsigned)recording.seed);
    if (!log || (server = fork()) < 0)
        give_up("cannot start the server");
    if (server == 0) {
        keep_to_core(0);
        setenv("FIXED_SEED", line, true);
        dup2(fileno(log), STDOUT_FILENO);
        execl("build/host/bench/fixed_seed", "serve", "serve", "--listen", "127.0.0.1:0", NULL);
        _exit(EXIT_FAILURE);
    }
    memset(line, 0, sizeof line);
    for (int tries = 0; pread(fileno(log), line, sizeof line - 1, 0) <= 0; usleep(10000))
        if (++tries > 1000)
            give_up("the server did not start");
    fclose(log);
    return (int)strtol(strrchr(line, ':') + 1, NULL, 10);
}

static void say(Load *load, int index, const Message *message)
{
    Fifo bytes = {0};
    message_write(&bytes, message);
    if (write(load->players[index].socket, fifo_at(&bytes, 0), fifo_size(&bytes)) < 0)
        give_up("a connection was lost");
    load->bytes_sent[index % 2] += load->is_measuring ? (int64_t)fifo_size(&bytes) : 0;
    fifo_free(&bytes);
}

/* Each pair has a loopback address of its own, since one address may have only so many rooms. */
static void connect_player(Load *load, int index)
{
    const struct sockaddr_in from = {AF_INET,
                                     .sin_addr = {htonl(0x7F010001U + (unsigned)index / 2)}};
    const struct sockaddr_in to = {AF_INET, htons((uint16_t)load->port),
                                   .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int made = load->players[index].socket = socket(AF_INET, SOCK_STREAM, 0);
    if (made < 0 || bind(made, (const struct sockaddr *)&from, sizeof from) != 0 ||
        connect(made, (const struct sockaddr *)&to, sizeof to) != 0)
        give_up("cannot connect");
    setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &(int){true}, sizeof(int));
    epoll_ctl(load->epoll, EPOLL_CTL_ADD, made, &(struct epoll_event){EPOLLIN, {.fd = index}});
    Message message = {SAY_HELLO, .hello = hello_of(index % 2)};
    snprintf(message.hello.code, CODE_CAPACITY, "ROOM%d", index / 2);
    say(load, index, &message);
    say(load, index, &(Message){SAY_READY, .ready.is_ready = true});
}

static void hear(Load *load, int index, const Message *message, double now_ms)
{
    Player *const player = &load->players[index];
    if (message->kind == SAY_WELCOME && index % 2 == 0) {
        connect_player(load, index + 1); /* only now, so that it gets the second side */
    } else if (message->kind == SAY_PING) {
        say(load, index, &(Message){SAY_PONG, .ping.room_time = message->ping.room_time});
    } else if (message->kind == SAY_ROUND) {
        /* Rooms start on the server's ticks, but real players' parts come at any moment. */
        player->starts_at_ms = (double)message->round.starts_at + index * 37 % 100;
    } else if (message->kind == SAY_PART && message->part.side != index % 2) {
        const double ms = now_ms - load->players[index ^ 1].sent_at_ms[player->heard++];
        load->delays[min_int((int)(ms * BUCKETS_A_MS), COUNT_OF(load->delays) - 1)] +=
            load->is_measuring;
        load->relayed += load->is_measuring;
    } else if (message->kind == SAY_GOODBYE || message->kind == SAY_STOP ||
               message->kind == SAY_FORFEIT) {
        give_up("a match was cut short");
    }
}

static void receive(Load *load, int index)
{
    Player *const player = &load->players[index];
    uint8_t bytes[16384];
    const ssize_t count = read(player->socket, bytes, sizeof bytes);
    if (count <= 0)
        give_up("a connection was lost");
    const double now_ms = wall_ms();
    fifo_add(&player->received, bytes, (size_t)count);
    Message message;
    for (size_t size; message_read(&player->received, &message, &size) == READ_WHOLE;
         fifo_drop(&player->received, size))
        hear(load, index, &message, now_ms);
}

static void send_due_parts(Load *load, int index, double now_ms)
{
    Player *const player = &load->players[index];
    for (; player->starts_at_ms > 0 && player->sent < recording.counts[index % 2]; player->sent++) {
        const Recorded *const next = &recording.parts[index % 2][player->sent];
        if (now_ms < player->starts_at_ms + next->part.clock || player->heard < next->others_heard)
            return;
        player->sent_at_ms[player->sent] = wall_ms();
        say(load, index, &(Message){SAY_PART, .part = next->part});
    }
}

static void run_for(Load *load, int length_ms, bool connects)
{
    const double began = wall_ms();
    int connected = connects ? 0 : load->count;
    while (wall_ms() < began + length_ms) {
        const double now = wall_ms();
        for (;
             connected < load->count && connected < (now - began) * load->count / STARTS_WITHIN_MS;
             connected += 2)
            connect_player(load, connected);
        for (int i = 0; i < connected; i++)
            send_due_parts(load, i, now);
        struct epoll_event events[256];
        const int ready = epoll_wait(load->epoll, events, COUNT_OF(events), 1);
        for (int i = 0; i < ready; i++)
            receive(load, events[i].data.fd);
    }
}

static double delay_ms(const Load *load, double share)
{
    int bucket = 0;
    for (int64_t seen = load->delays[0]; (double)seen < share * (double)load->relayed;)
        seen += load->delays[++bucket];
    return (bucket + 1.0) / BUCKETS_A_MS;
}

static void measure(int matches)
{
    static Load load;
    load = (Load){calloc(2 * (size_t)matches, sizeof(Player)), 2 * matches, epoll_create1(0),
                  .port = start_server()};
    clockid_t server_clock;
    if (!load.players || clock_getcpuclockid(server, &server_clock) != 0)
        give_up("cannot measure the server");
    run_for(&load, WARM_UP_MS, true);
    load.is_measuring = true;
    const double busy_before_ms = clock_ms(server_clock);
    run_for(&load, MEASURED_MS, false);
    const double busy_ms = clock_ms(server_clock) - busy_before_ms;
    struct rusage usage;
    kill(server, SIGTERM);
    for (int i = 0; i < load.count; i++) {
        close(load.players[i].socket);
        fifo_free(&load.players[i].received);
    }
    wait4(server, NULL, 0, &usage);
    close(load.epoll);
    free(load.players);

    const double seconds = MEASURED_MS / 1000.0;
    const bool has_goals = matches == MOST_MATCHES;
    printf("%d matches on one server, for %.0f s\n", matches, seconds);
    print_figure("messages relayed a second", (double)load.relayed / seconds, NO_GOAL, "");
    print_figure("relayed within, median", delay_ms(&load, 0.5), NO_GOAL, " ms");
    print_figure("relayed within, 99 in 100", delay_ms(&load, 0.99), has_goals ? 20 : NO_GOAL,
                 " ms");
    print_figure("of its core", 100 * busy_ms / MEASURED_MS, NO_GOAL, "%");
    print_figure("peak memory", (double)usage.ru_maxrss / 1024, has_goals ? 256 : NO_GOAL, " MB");
    for (int side = 0; side < 2 && has_goals; side++)
        print_figure(side ? "a Lines player sends, a second" : "a Tsu player sends, a second",
                     (double)load.bytes_sent[side] / matches / seconds / 1024, 2, " KB");
}

int main(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    record_match();
    keep_to_core(1);
    measure(100);
    measure(MOST_MATCHES);
    return 0;
}
