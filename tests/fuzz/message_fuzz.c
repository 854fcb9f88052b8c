/* Whatever is read as a message can be written and read again, and then stays the same. Any text
 * that is read as an invitation does likewise. */
#include "fuzz.h"

#include "otoshimono/message.h"

static void check_message(const uint8_t *data, size_t size)
{
    Fifo in = {0}, first = {0}, second = {0};
    Message message;
    size_t length;
    fifo_add(&in, (uint8_t[]){(uint8_t)size, (uint8_t)(size >> 8)}, 2);
    fifo_add(&in, data, size);
    /* Of another version's hello only the start is read, and the rest could not be written. */
    if (message_read(&in, &message, &length) == READ_WHOLE &&
        (message.kind != SAY_HELLO ||
         message.hello.version.fingerprint == version_here().fingerprint)) {
        message_write(&first, &message);
        const ReadStatus again = message_read(&first, &message, &length);
        assert(again == READ_WHOLE);
        message_write(&second, &message);
        assert(bytes_equal((Bytes){first.bytes, first.end}, (Bytes){second.bytes, second.end}));
    }
    fifo_free(&in);
    fifo_free(&first);
    fifo_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_message(data, size);
    Invitation first, second;
    if (invitation_read((Text){(const char *)data, size}, &first) == INVITATION_OK) {
        const InvitationStatus again =
            invitation_read(text_of(invitation_spell(&first).text), &second);
        assert(again == INVITATION_OK && strcmp(first.code, second.code) == 0);
    }
    return 0;
}
