#include "sockets/socket.h"

#include "sockets/system.h"

#ifdef _WIN32

#define ERROR_CODE(name) WSA##name
#define MSG_NOSIGNAL 0

static int last_error(void)
{
    return WSAGetLastError();
}

bool sockets_start(void)
{
    WSADATA data;
    const bool has_started = WSAStartup(MAKEWORD(2, 2), &data) == 0;
    /* A function's first call loads it, which must not come between a failure and its code. */
    last_error();
    return has_started;
}

static void prepare(Socket socket)
{
    ioctlsocket(socket, (long)FIONBIO, &(u_long){true});
    /* Otherwise a browser that the game opens would keep the port. */
    SetHandleInformation((HANDLE)socket, HANDLE_FLAG_INHERIT, 0);
}

void socket_close(Socket socket)
{
    if (socket != NO_SOCKET)
        closesocket(socket);
}

void socket_claim_port(Socket socket)
{
    socket_set_option(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, true);
}

void sockets_poll(struct pollfd *sockets, int count, int timeout_ms)
{
    if (WSAPoll(sockets, (ULONG)count, timeout_ms) == SOCKET_ERROR)
        sleep_ms(timeout_ms);
}

#else

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/select.h>
#include <unistd.h>

#define ERROR_CODE(name) name

static int last_error(void)
{
    return errno;
}

bool sockets_start(void)
{
    return true;
}

static void prepare(Socket socket)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
}

void socket_close(Socket socket)
{
    if (socket != NO_SOCKET)
        close(socket);
}

void socket_claim_port(Socket socket)
{
    socket_set_option(socket, SOL_SOCKET, SO_REUSEADDR, true);
}

void sockets_poll(struct pollfd *sockets, int count, int timeout_ms)
{
    poll(sockets, (nfds_t)count, timeout_ms);
}

#endif

static SocketFailure failure_of(int error)
{
    switch (error) {
    case ERROR_CODE(EWOULDBLOCK):
    case ERROR_CODE(EINPROGRESS):
    case ERROR_CODE(EINTR):
        return SOCKET_WOULD_WAIT;
    case ERROR_CODE(ECONNREFUSED):
        return SOCKET_REFUSED;
    case ERROR_CODE(ENETUNREACH):
    case ERROR_CODE(ENETDOWN):
        return SOCKET_NO_ROUTE;
    case ERROR_CODE(EADDRINUSE):
        return SOCKET_PORT_TAKEN;
    case ERROR_CODE(EACCES):
        return SOCKET_NOT_ALLOWED;
    case ERROR_CODE(EADDRNOTAVAIL):
        return SOCKET_NOT_OWN_ADDRESS;
    default:
        return SOCKET_FAILED;
    }
}

SocketFailure socket_last_failure(void)
{
    return failure_of(last_error());
}

void socket_set_option(Socket socket, int level, int option, int value)
{
    setsockopt(socket, level, option, (const char *)&value, sizeof value);
}

Socket socket_open(int family, int type)
{
    const Socket made = socket(family, type, 0);
    if (made == NO_SOCKET)
        return NO_SOCKET;
    prepare(made);
    /* Windows may accept an option that does not fit the socket, and then refuse to bind it. */
    if (type == SOCK_STREAM)
        socket_set_option(made, IPPROTO_TCP, TCP_NODELAY, true);
    if (family == AF_INET6)
        socket_set_option(made, IPPROTO_IPV6, IPV6_V6ONLY, false);
    return made;
}

Socket socket_accept(Socket listening, struct sockaddr_storage *from)
{
    const Socket made = accept(listening, (struct sockaddr *)from, &(socklen_t){sizeof *from});
    if (made == NO_SOCKET)
        return NO_SOCKET;
    prepare(made);
    socket_set_option(made, IPPROTO_TCP, TCP_NODELAY, true);
    return made;
}

/* It uses select, since WSAPoll does not report a failed connection before Windows 10 2004. */
bool socket_connect(Socket socket, const struct addrinfo *to, int timeout_ms,
                    SocketFailure *failure)
{
    if (connect(socket, to->ai_addr, (socklen_t)to->ai_addrlen) == 0)
        return true;
    *failure = socket_last_failure();
    fd_set connected;
    FD_ZERO(&connected);
    FD_SET(socket, &connected);
    fd_set failed = connected;
    struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000L};
    if (*failure != SOCKET_WOULD_WAIT ||
        select((int)socket + 1, NULL, &connected, &failed, &timeout) <= 0)
        return false;
    int error = 0;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, (char *)&error, &(socklen_t){sizeof error});
    *failure = failure_of(error);
    /* Windows may set the error late. A connection that was reset at once was still made. */
    return error == 0 ? FD_ISSET(socket, &connected) : error == ERROR_CODE(ECONNRESET);
}

bool socket_send(Socket socket, Fifo *unsent)
{
    while (fifo_size(unsent) > 0) {
        const uint16_t size =
            fifo_size(unsent) < UINT16_MAX ? (uint16_t)fifo_size(unsent) : UINT16_MAX;
        const int sent = (int)send(socket, fifo_at(unsent, 0), size, MSG_NOSIGNAL);
        if (sent < 0)
            return socket_last_failure() == SOCKET_WOULD_WAIT;
        fifo_drop(unsent, (size_t)sent);
    }
    return true;
}

bool socket_receive(Socket socket, uint8_t *bytes, uint16_t capacity, int *size)
{
    const int received = (int)recv(socket, (char *)bytes, capacity, 0);
    *size = max_int(received, 0);
    return received > 0 || (received < 0 && socket_last_failure() == SOCKET_WOULD_WAIT);
}
