#include "otoshimono/client.h"

const Member *client_self(const Client *client)
{
    return roster_find(&client->roster, client->id);
}

bool client_is_host(const Client *client)
{
    return client->id != NOBODY && client->roster.host_id == client->id;
}

/* Returns the member that it is about, to be changed ahead of the room's answer. NULL if there is
 * none, or nothing could be sent. */
static Member *ask(Client *client, const Message *message)
{
    if (client->state != CLIENT_IN_ROOM)
        return NULL;
    message_write(&client->unsent, message);
    const Member *const member = roster_find(&client->roster, message->id);
    return member ? &client->roster.members[member - client->roster.members] : NULL;
}

void client_set_profile(Client *client, const Profile *profile, bool is_watching)
{
    Member *const self =
        ask(client, &(Message){SAY_PROFILE, client->id, .choice = {*profile, is_watching}});
    if (self)
        self->profile = *profile;
}

void client_set_ready(Client *client, bool is_ready)
{
    Member *const self = ask(
        client, &(Message){SAY_READY, client->id, .ready = {is_ready, client->roster.revision}});
    if (self)
        self->is_ready = is_ready;
}

void client_give_up(Client *client)
{
    ask(client, &(Message){.kind = SAY_GIVE_UP});
}

void client_say_phrase(Client *client, int phrase)
{
    ask(client, &(Message){SAY_PHRASE, .phrase = phrase});
}

void client_set_rules(Client *client, const RoomRules *rules)
{
    if (ask(client, &(Message){SAY_RULES, client->id, .rules = *rules}))
        client->roster.rules = *rules;
}

void client_set_terms(Client *client, int id, Terms terms)
{
    Member *const member = ask(client, &(Message){SAY_TERMS, id, .terms = terms});
    if (member)
        member->terms = terms;
}

void client_set_cpu(Client *client, int id, const Profile *profile)
{
    Member *const cpu = ask(client, &(Message){SAY_CPU, id, .choice.profile = *profile});
    if (cpu)
        cpu->profile = *profile;
}

void client_admit(Client *client, int id)
{
    ask(client, &(Message){.kind = SAY_ADMIT, .id = id});
}

void client_remove(Client *client, int id)
{
    ask(client, &(Message){.kind = SAY_REMOVE, .id = id});
}
