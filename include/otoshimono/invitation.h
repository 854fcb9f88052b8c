/* net: where a room is, as text: otoshimono://HOST:PORT/CODE */
#pragma once

#include "otoshimono/text.h"

enum {
    USUAL_PORT = 41224,
    HOST_CAPACITY = 254,
    CODE_CAPACITY = 33,
    CODE_RANDOM_BYTES = 10, /* five bits of each are used */
};

typedef struct {
    char host[HOST_CAPACITY]; /* a name or an address, without brackets */
    int port;
} Endpoint;

typedef struct {
    Endpoint endpoint;
    char code[CODE_CAPACITY]; /* in capitals. Without one, a guest knocks. */
} Invitation;

typedef enum {
    INVITATION_OK,
    INVITATION_NOT_FOUND,
    INVITATION_BAD_HOST,
    INVITATION_BAD_PORT,
    INVITATION_BAD_CODE,
} InvitationStatus;

typedef struct {
    char text[HOST_CAPACITY + CODE_CAPACITY + 32];
} InvitationText;

/* HOST:PORT, with an IPv6 address in brackets. HOST alone has the usual port. */
InvitationStatus endpoint_read(Text text, Endpoint *endpoint);
InvitationText endpoint_spell(const Endpoint *endpoint);

/* Up to 32 letters, digits, hyphens and underscores. Their case does not matter. */
bool code_read(Text text, char code[CODE_CAPACITY]);

/* A code that the game makes has no O, I or L. code_mend turns those into the digits that they
 * look like, for a code that was copied by eye. */
void code_make(const uint8_t random[CODE_RANDOM_BYTES], char code[CODE_CAPACITY]);
void code_mend(char code[CODE_CAPACITY]);

/* Whether it has the scheme, whatever follows. */
bool invitation_is_in(Text text);

/* Finds the first invitation in pasted text, such as a message with words around it. */
InvitationStatus invitation_read(Text text, Invitation *invitation);
InvitationText invitation_spell(const Invitation *invitation);
