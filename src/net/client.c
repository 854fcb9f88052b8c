#include "otoshimono/client.h"

#include <string.h>

enum {
    ANSWER_WITHIN_MS = 10000,
    SILENCE_MS = 5000, /* a room pings every second */
    REDIAL_AFTER_MS = 500,
    /* Longer than a short cut in the line, during which something on the way may refuse too. */
    REFUSED_FOR_MS = 12000,
    GIVE_UP_AFTER_MS = FORFEIT_AFTER_MS + 5000,
    MOST_ONE_WAY_MS = 500,
    MOST_LOG_BYTES = MATCH_MOST_BYTES + 1024 * 1024,
    MOST_UNSENT_BYTES = 1024 * 1024,
};

static void end(Client *client, Reason reason)
{
    if (client->state == CLIENT_ENDED)
        return;
    client->state = CLIENT_ENDED;
    client->reason = reason;
    online_match_stop(&client->match, reason);
}

static void leave_for(Client *client, Reason reason)
{
    if (client->state != CLIENT_ENDED && !client->is_line_down) {
        message_write(&client->unsent, &(Message){.kind = SAY_LEAVE});
        client->transport.exchange(client->transport.context, &client->unsent, &client->received);
    }
    end(client, reason);
}

static void dial(Client *client)
{
    fifo_free(&client->unsent);
    fifo_free(&client->received);
    client->is_line_down = false;
    client->dialled_at = client->now;
    client->match.parts_sent = 0;
    client->hello.dial_number++;
    client->hello.match_number = client->match.fixture.number;
    message_write(&client->unsent, &(Message){SAY_HELLO, .hello = client->hello});
    client->transport.dial(client->transport.context);
}

void client_start(Client *client, const Hello *hello, Transport transport, const OnlineHost *host,
                  WallMillis now)
{
    *client = (Client){.match = {*host, .now = now},
                       .hello = *hello,
                       .transport = transport,
                       .now = now,
                       .heard_at = now,
                       .refused_since = -1};
    client->hello.version = version_here();
    dial(client);
}

void client_leave(Client *client)
{
    leave_for(client, REASON_LEFT);
}

void client_free(Client *client)
{
    online_match_free(&client->match);
    fifo_free(&client->unsent);
    fifo_free(&client->received);
}

static void hear_welcome(Client *client, const Message *message)
{
    Hello *const hello = &client->hello;
    client->id = message->id;
    client->state = message->welcome.code[0] ? CLIENT_IN_ROOM : CLIENT_KNOCKING;
    client->refused_since = -1;
    memcpy(hello->code, message->welcome.code, sizeof hello->code);
    hello->secret = message->welcome.secret;
    hello->is_returning = true;
    hello->makes_room = false;
    if (!message->welcome.resumes_log)
        online_match_stop(&client->match, REASON_LINE_LOST);
}

/* The quickest ping gives the best estimate of the room's clock. That estimate is lowered by a
 * millisecond at each later ping, in case this PC's clock runs fast. */
static void hear_ping(Client *client, const Message *ping)
{
    const WallMillis lead = ping->ping.room_time - client->now;
    client->clock_lead =
        client->knows_clock && client->clock_lead > lead ? client->clock_lead - 1 : lead;
    client->knows_clock = true;
    for (int i = 0; i < min_int(ping->ping.count, client->roster.count); i++)
        client->roster.members[i].delay_ms = ping->ping.delays_ms[i];
    const Member *const self = client_self(client);
    if (self && self->delay_ms > 0 &&
        (client->least_delay_ms == 0 || self->delay_ms < client->least_delay_ms))
        client->least_delay_ms = self->delay_ms;
    message_write(&client->unsent, &(Message){SAY_PONG, .ping.room_time = ping->ping.room_time});
}

static void hear_phrase(Client *client, const Message *message)
{
    memmove(client->remarks + 1, client->remarks, sizeof client->remarks - sizeof(Remark));
    client->remarks[0] = (Remark){message->id, message->phrase, client->now};
}

static Reason hear_log(Client *client, const Message *message, size_t size)
{
    int *const log_bytes = &client->hello.log_bytes;
    *log_bytes = (message->kind == SAY_MATCH ? 0 : *log_bytes) + (int)size;
    if (*log_bytes > MOST_LOG_BYTES)
        return REASON_TOO_LONG;
    return online_match_hear(&client->match, message, client->id);
}

/* Returns what is wrong with it. */
static Reason hear(Client *client, const Message *message, size_t size)
{
    const SayKind kind = message->kind;
    if (kind == SAY_GOODBYE) {
        client->room_version = message->end.version;
        end(client, message->end.reason);
        return REASON_NONE;
    }
    if (kind == SAY_WELCOME)
        hear_welcome(client, message);
    else if (kind == SAY_PING && client->state != CLIENT_CONNECTING)
        hear_ping(client, message);
    else if (kind == SAY_ROSTER && client->state == CLIENT_IN_ROOM)
        client->roster = message->roster;
    else if (kind == SAY_PHRASE && client->state == CLIENT_IN_ROOM)
        hear_phrase(client, message);
    else if (kind >= SAY_PART && kind <= SAY_STOP && client->state == CLIENT_IN_ROOM)
        return hear_log(client, message, size);
    else
        return REASON_NONSENSE;
    return REASON_NONE;
}

static void read_messages(Client *client)
{
    while (client->state != CLIENT_ENDED) {
        Message message;
        size_t size;
        const ReadStatus status = message_read(&client->received, &message, &size);
        if (status == READ_NEEDS_MORE)
            return;
        const Reason fault = status == READ_WHOLE ? hear(client, &message, size) : REASON_NONSENSE;
        if (fault) {
            leave_for(client, client->state == CLIENT_CONNECTING ? REASON_NOT_A_ROOM : fault);
            return;
        }
        if (message.kind == SAY_PING || message.kind == SAY_ROUND)
            online_match_set_clock(&client->match,
                                   client->clock_lead +
                                       min_int(client->least_delay_ms / 2, MOST_ONE_WAY_MS));
        fifo_drop(&client->received, size);
        client->heard_at = client->now;
    }
}

static void lose_line(Client *client, Reason why)
{
    if (client->state == CLIENT_CONNECTING) {
        end(client, why == REASON_LINE_LOST ? REASON_NOT_A_ROOM : why);
    } else if (client->state == CLIENT_KNOCKING) {
        end(client, REASON_LINE_LOST);
    } else if (client->state != CLIENT_ENDED) {
        client->state = CLIENT_RETURNING;
        client->is_line_down = true;
        if (why != REASON_REFUSED)
            client->refused_since = -1;
        else if (client->refused_since < 0)
            client->refused_since = client->now;
    }
}

static void send_and_receive(Client *client)
{
    if (client->is_line_down || client->state == CLIENT_ENDED)
        return;
    const Reason failure =
        client->transport.exchange(client->transport.context, &client->unsent, &client->received);
    read_messages(client); /* a goodbye comes just before the end of the line */
    if (client->unsent.failed || client->received.failed)
        end(client, REASON_NO_MEMORY);
    else if (fifo_size(&client->unsent) > MOST_UNSENT_BYTES)
        end(client, REASON_NONSENSE);
    else if (failure)
        lose_line(client, failure);
}

static void check_line(Client *client)
{
    const WallMillis now = client->now, silence = now - client->heard_at;
    if (client->state == CLIENT_CONNECTING) {
        if (silence > ANSWER_WITHIN_MS)
            end(client, REASON_NO_ANSWER);
    } else if (client->refused_since >= 0 && now - client->refused_since > REFUSED_FOR_MS) {
        end(client, REASON_HOST_GONE);
    } else if (silence > GIVE_UP_AFTER_MS) {
        end(client, REASON_LINE_LOST);
    } else if (client->is_line_down) {
        if (now - client->dialled_at >= REDIAL_AFTER_MS)
            dial(client);
    } else if (silence > SILENCE_MS && now - client->dialled_at > SILENCE_MS) {
        lose_line(client, REASON_NO_ANSWER);
    }
}

/* Own sides move before anything is read, so that no garbage lands in their past. */
void client_update(Client *client, WallMillis now)
{
    client->now = now;
    online_match_advance(&client->match, now);
    online_match_send(&client->match, &client->unsent);
    send_and_receive(client);
    if (fifo_size(&client->unsent) > 0)
        send_and_receive(client); /* a pong measures delay, so it must not wait */
    if (client->state != CLIENT_ENDED)
        check_line(client);
}
