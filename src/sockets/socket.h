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

/* Makes it never wait, and send small messages at once. */
void socket_prepare(Socket socket);
void socket_close(Socket socket); /* it may be NO_SOCKET */
void socket_set_option(Socket socket, int level, int option, int value);

/* Lets a server start again at once on its old port, but never share it. */
void socket_claim_port(Socket socket);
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

/* For a socket that is prepared. */
bool socket_connect(Socket socket, const struct addrinfo *to, int timeout_ms,
                    SocketFailure *failure);
