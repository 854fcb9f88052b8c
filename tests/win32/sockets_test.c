/* What Winsock does differently from Linux, on the loopback address. */
#include "sockets/address.h"
#include "sockets/dialler.h"
#include "sockets/system.h"
#include "support/win32/await.h"
#include "win32/network/network.h"

#include <string.h>

static struct {
    Socket listening, room;
    Dialler *dialler;
    Fifo unsent, received;
} line;

static void close_line(void)
{
    socket_close(line.room);
    socket_close(line.listening);
    dialler_free(line.dialler, true);
    fifo_free(&line.unsent);
    fifo_free(&line.received);
}

static Reason exchange(void)
{
    const Transport transport = dialler_transport(line.dialler);
    return transport.exchange(transport.context, &line.unsent, &line.received);
}

static int listen_on_a_free_port(void)
{
    struct sockaddr_in address = {AF_INET, .sin_addr.S_un.S_un_b = {127, 0, 0, 1}};
    int size = sizeof address;
    CHECK(sockets_start());
    line.listening = socket_open(AF_INET, SOCK_STREAM);
    CHECK(bind(line.listening, (struct sockaddr *)&address, size) == 0 &&
          listen(line.listening, 1) == 0 &&
          getsockname(line.listening, (struct sockaddr *)&address, &size) == 0);
    return address_endpoint((struct sockaddr *)&address, size).port;
}

/* Connects a dialler to a bare socket, which stands for the room. */
static void open_line(const char *host)
{
    memset(&line, 0, sizeof line);
    line.listening = line.room = NO_SOCKET;
    check_on_end(close_line);
    Endpoint endpoint = {.port = listen_on_a_free_port()};
    text_copy(text_of(host), endpoint.host, sizeof endpoint.host);
    line.dialler = dialler_new(&endpoint, true);
    dialler_transport(line.dialler).dial(line.dialler);
    fifo_add(&line.unsent, "?", 1);
    AWAIT(exchange() != REASON_NONE || fifo_size(&line.unsent) == 0);
    CHECK_EQUAL(exchange(), REASON_NONE);
    AWAIT((line.room = socket_accept(line.listening, &(struct sockaddr_storage){0})) != NO_SOCKET);
    AWAIT(recv(line.room, &(char){0}, 1, 0) == 1);
}

/* The room would answer with a reset, and on Windows that destroys the unread goodbye. */
TEST(sockets_a_goodbye_is_read_and_nothing_more_is_sent_to_the_closed_room)
{
    open_line("127.0.0.1");
    CHECK_EQUAL(send(line.room, "bye", 3, 0), 3);
    shutdown(line.room, SHUT_WR);
    dialler_wait(line.dialler, PATIENCE_MS);
    fifo_add(&line.unsent, "ping", 4);
    CHECK_EQUAL(exchange(), REASON_LINE_LOST);
    CHECK(fifo_size(&line.received) == 3 && fifo_size(&line.unsent) == 4);
}

TEST(sockets_the_programs_end_waits_for_the_room_to_read_the_last_bytes)
{
    enum { LEAST_LINGER_MS = 500 };
    open_line("127.0.0.1");
    const WallMillis began = steady_clock_ms();
    dialler_free(line.dialler, false);
    line.dialler = NULL;
    network_wait();
    CHECK(steady_clock_ms() - began >= LEAST_LINGER_MS);
}

TEST(sockets_an_ipv4_address_may_be_written_as_ipv6)
{
    CHECK(sockets_start());
    const Socket probe = socket_open(AF_INET6, SOCK_STREAM);
    socket_close(probe);
    /* A machine may have no IPv6 at all. */
    open_line(probe == NO_SOCKET ? "127.0.0.1" : "::ffff:127.0.0.1");
}
