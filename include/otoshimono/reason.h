/* net: why a connection, a seat or a match came to an end. */
#pragma once

typedef enum {
    REASON_NONE,
    REASON_OTHER_VERSION, /* its number never changes, so that any version can read it */

    /* A room turns someone away, or ends. */
    REASON_WRONG_CODE,
    REASON_ROOM_FULL,
    REASON_SERVER_FULL,
    REASON_TOO_MANY_TRIES,
    REASON_REMOVED,
    REASON_SEAT_LOST,
    REASON_CLOSED,
    REASON_IDLE,

    /* A member goes, or is dropped. */
    REASON_LEFT,
    REASON_SILENT,
    REASON_STALLED,
    REASON_NOT_READING,
    REASON_FLOOD,
    REASON_NONSENSE,
    REASON_IMPOSSIBLE_TIME,
    REASON_GARBAGE_NOT_TAKEN,
    REASON_OUT_OF_STEP,
    REASON_ANOTHERS_SEAT,

    /* A match is stopped. */
    REASON_CALLED_OFF,
    REASON_TOO_LONG,
    REASON_NO_MEMORY,

    /* A client finds these out for itself. */
    FIRST_CLIENT_REASON,
    REASON_NO_NETWORK = FIRST_CLIENT_REASON,
    REASON_NOT_LOOPBACK,
    REASON_NAME_NOT_FOUND,
    REASON_REFUSED,
    REASON_NO_ANSWER,
    REASON_NOT_A_ROOM,
    REASON_LINE_LOST,
    REASON_HOST_GONE,
    REASON_COUNT
} Reason;
