/* Sockets that never wait, alike on Windows and Linux. */
#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

#define SHUT_WR SD_SEND
#else
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#endif

#include "otoshimono/fifo.h"

typedef __typeof__(socket(0, 0, 0)) Socket;
#define NO_SOCKET ((Socket)-1)

/* Before any other use of sockets. It may be called again. */
bool sockets_start(void);

/* NO_SOCKET on failure. A stream sends small messages at once, and IPv6 carries IPv4 too. */
Socket socket_open(int family, int type);
Socket socket_accept(Socket listening, struct sockaddr_storage *from);

void socket_close(Socket socket); /* it may be NO_SOCKET */
void socket_set_option(Socket socket, int level, int option, int value);

/* Before binding, so that no other server can share the port. On Windows the port then stays taken
 * until the last of its connections has ended. */
void socket_claim_port(Socket socket);

/* Ask for POLLRDNORM, not POLLIN. On Windows that includes urgent data, which is never read, and so
 * would end every wait at once. */
void sockets_poll(struct pollfd *sockets, int count, int timeout_ms);

/* Both are false once the connection has ended. */
bool socket_send(Socket socket, Fifo *unsent);
bool socket_receive(Socket socket, uint8_t *bytes, uint16_t capacity, int *size);

typedef enum {
    SOCKET_WOULD_WAIT,
    SOCKET_REFUSED,
    SOCKET_NO_ROUTE,
    SOCKET_PORT_TAKEN,
    SOCKET_NOT_ALLOWED,
    SOCKET_NOT_OWN_ADDRESS,
    SOCKET_UNKNOWN_NAME,
    SOCKET_FAILED,
} SocketFailure;

SocketFailure socket_last_failure(void);

bool socket_connect(Socket socket, const struct addrinfo *to, int timeout_ms,
                    SocketFailure *failure);
