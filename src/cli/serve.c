#include "sockets/socket_server.h"

#include "online.h"
#include "serve_log.h"

#ifndef _WIN32
#include <sys/resource.h>
#endif

/* Linux lets a program open 1,024 files and sockets unless it asks for more. */
static void allow_many_sockets(void)
{
#ifndef _WIN32
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
#endif
}

static const char *cause_of(SocketFailure failure)
{
    switch (failure) {
    case SOCKET_PORT_TAKEN:
        return "the port is in use";
    case SOCKET_NOT_ALLOWED:
        return "the system does not allow that port";
    case SOCKET_NOT_OWN_ADDRESS:
        return "that is not an address of this machine";
    case SOCKET_UNKNOWN_NAME:
        return "the name was not found";
    default:
        return "the system could not listen there";
    }
}

static void run(const Arguments *arguments)
{
    const char *const asked = option_required(arguments, "listen");
    const Endpoint endpoint = endpoint_argument("--listen", asked);
    const ServerPlan plan = {.most_bytes = USUAL_SERVER_BYTES, fill_random, log_note};
    allow_many_sockets();
    catch_end_signals();
    SocketFailure failure;
    SocketServer *const server = socket_server_open(&endpoint, &plan, &failure);
    if (!server)
        fail_input("%s: %s", asked, cause_of(failure));
    const Endpoint listening = socket_server_endpoint(server);
    printf("{\"listening\":\"%s\"}\n", endpoint_spell(&listening).text);
    fflush(stdout);
    log_start();
    while (!is_asked_to_end())
        socket_server_turn(server);
    socket_server_close(server);
    log_finish();
}

const Command serve_command = {
    .name = "serve",
    .usage = "--listen HOST:PORT",
    .summary = "Runs rooms for online play, and prints a line for each event, until it is ended.",
    .options = {"listen"},
    .run = run,
};
