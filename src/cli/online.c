#include "online.h"

const ReasonWords reason_words[REASON_COUNT] = {
    [REASON_OTHER_VERSION] = {"other-version", "the room runs another version"},
    [REASON_WRONG_CODE] = {"wrong-code", "there is no room with that code"},
    [REASON_ROOM_FULL] = {"room-full", "the room is full; --watch may still find a place"},
    [REASON_SERVER_FULL] = {"server-full", "the server is full; try again later"},
    [REASON_TOO_MANY_TRIES] = {"too-many-tries", "too many tries from this address; wait a minute"},
    [REASON_REMOVED] = {"removed", "the host has removed this address from the room"},
    [REASON_SEAT_LOST] = {"seat-lost", "the line came back, but the seat or the room was gone"},
    [REASON_CLOSED] = {"closed", "the room was closed"},
    [REASON_IDLE] = {"idle", "the room was closed after an idle hour"},
    [REASON_LEFT] = {"left", "interrupted"},
    [REASON_SILENT] = {"silent", "dropped: the room had no answer for 30 seconds"},
    [REASON_STALLED] = {"stalled", "dropped: the game here fell 30 seconds behind"},
    [REASON_NOT_READING] = {"not-reading", "dropped: too much was waiting to be read"},
    [REASON_FLOOD] = {"flood", "dropped: too much was sent"},
    [REASON_NONSENSE] = {"nonsense", "a message broke the protocol"},
    [REASON_IMPOSSIBLE_TIME] = {"impossible-time", "dropped: the clock here is not the room's"},
    [REASON_GARBAGE_NOT_TAKEN] = {"garbage-not-taken", "dropped: garbage was not taken in time"},
    [REASON_OUT_OF_STEP] = {"out-of-step", "the game here and the room's came to differ"},
    [REASON_ANOTHERS_SEAT] = {"anothers-seat", "dropped: it acted for another member"},
    [REASON_CALLED_OFF] = {"called-off", "the match was called off"},
    [REASON_TOO_LONG] = {"too-long", "the match grew too long to record"},
    [REASON_NO_MEMORY] = {"no-memory", "out of memory, here or in the server"},
    [REASON_NO_NETWORK] = {NULL, "no network leads to that address"},
    [REASON_NOT_LOOPBACK] = {NULL, "not a loopback address"},
    [REASON_NAME_NOT_FOUND] = {NULL, "the name was not found; check its spelling"},
    [REASON_REFUSED] = {NULL, "the connection was refused; check the port, and that it is serving"},
    [REASON_NO_ANSWER] = {NULL, "no answer; check the address, and any firewall or router"},
    [REASON_NOT_A_ROOM] = {NULL, "what answered is not an Otoshimono room; check the port"},
    [REASON_LINE_LOST] = {NULL, "the line was lost, and did not come back"},
    [REASON_HOST_GONE] = {NULL, "the server has stopped"},
};

Endpoint endpoint_argument(const char *what, const char *text)
{
    Endpoint endpoint;
    const InvitationStatus status = endpoint_read(text_of(text), &endpoint);
    if (status == INVITATION_BAD_PORT)
        fail_usage("%s: the port of \"%s\" is not a number up to 65535", what, text);
    if (status != INVITATION_OK)
        fail_usage("%s: \"%s\" is not HOST:PORT, such as 127.0.0.1:41224 or [::1]:41224", what,
                   text);
    return endpoint;
}
