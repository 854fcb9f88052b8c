#include "win32/online/stay.h"

#include "win32/system/audio.h"
#include "win32/system/notice.h"

/* With nobody at the keys, a hostile room could otherwise send match after match, until the
 * player's own replays had been pruned. */
enum { MOST_REPLAYS_UNATTENDED = 20 };

static Profile own_profile(const Stay *stay)
{
    const Settings *const settings = &stay->app->settings;
    return profile_of(settings, settings->name,
                      (GameId)settings->values[side_setting(0, SIDE_GAME)], stay->face);
}

static void jumped(void *context)
{
    Stay *const stay = context;
    const OnlineMatch *const match = &stay->client.match;
    match_view_jump(&stay->view, &match->shown);
    stay->view.elsewhere = ~match->own;
    stay->view.silent = !stay->shows_match;
}

void stay_show_match(Stay *stay, bool shows)
{
    stay->shows_match = shows;
    jumped(stay);
}

static void count_down(void *unused, int beat)
{
    (void)unused;
    audio_play(SOUND_COUNTDOWN, beat);
}

static void ended(void *context, Replay *whole)
{
    Stay *const stay = context;
    App *const app = stay->app;
    whole->date = clock_date();
    if (app->input.presses != stay->presses_seen)
        stay->replays_since_key = 0;
    stay->presses_seen = app->input.presses;
    if (!replay_is_worth_keeping(whole) || stay->replays_since_key == MOST_REPLAYS_UNATTENDED)
        return;
    stay->replays_since_key++;
    stay->replay_kept_at = stay->client.now;
    const OnlineMatch *const match = &stay->client.match;
    Claim claim = saved_game_claim_online(&whole->setup, online_match_own_side(match),
                                          stay->client.reason == REASON_LEFT);
    saved_game_archive(&claim, whole, app->settings.name);
}

static void choose_invitation(Stay *stay)
{
    Endpoint *const endpoint = &stay->invitation.endpoint;
    *endpoint = stay->endpoint;
    if (stay->hosting)
        text_copy(text_of(stay->addresses[stay->chosen_address].host), endpoint->host,
                  sizeof endpoint->host);
    stay->port_state = router_port_state(stay->router_port, endpoint);
    stay->reach = network_reach(endpoint);
}

bool stay_begin(Stay *stay, const Invitation *invitation, Wish wish, bool makes_room,
                Transport transport)
{
    App *const app = stay->app;
    if (!transport.dial) {
        stay->dialler = dialler_new(&invitation->endpoint, !app->network.reaches_other_pcs);
        if (!stay->dialler) {
            notice_out_of_memory();
            return false;
        }
        transport = dialler_transport(stay->dialler);
    }
    stay->endpoint = invitation->endpoint;
    stay->face = (CastId)app->settings.values[side_setting(0, SIDE_FACE)];
    if (stay->hosting)
        stay->address_count = network_own_addresses(&app->network, stay->addresses);
    choose_invitation(stay);

    Hello hello = {.wish = wish, own_profile(stay), makes_room, room_rules_of(&app->settings)};
    memcpy(hello.code, invitation->code, sizeof hello.code);
    OnlineHost host = {match_view_start(&stay->view), .jumped = jumped, count_down, ended, stay};
    for (int side = 0; side < MOST_SIDES; side++)
        host.sources[side] = search_job_source(&stay->searches[side]);
    client_start(&stay->client, &hello, transport, &host, clock_now());
    return true;
}

void stay_update(Stay *stay)
{
    client_update(&stay->client, stay->app->now);
    memcpy(stay->invitation.code, stay->client.hello.code, sizeof stay->invitation.code);
    if (router_port_state(stay->router_port, &(Endpoint){0}) != stay->port_state)
        choose_invitation(stay);
}

void stay_close(Stay *stay)
{
    if (stay->client.transport.dial)
        client_leave(&stay->client);
    client_free(&stay->client);
    dialler_free(stay->dialler, false);
    stay->dialler = NULL;
    stay_stop_hosting(stay);
    for (int side = 0; side < MOST_SIDES; side++)
        search_job_close(&stay->searches[side]);
}

void stay_send_profile(Stay *stay, bool is_watching)
{
    const Profile profile = own_profile(stay);
    client_set_profile(&stay->client, &profile, is_watching);
}

void stay_avoid_twin(Stay *stay)
{
    const Roster *const roster = &stay->client.roster;
    const CastId usual = (CastId)settings_default().values[side_setting(0, SIDE_FACE)];
    if (stay->face != usual || stay_is_watching(stay) || roster_count_face(roster, usual) < 2)
        return;
    for (CastId face = CAST_NOBODY + 1; face < CAST_COUNT; face++) {
        if (cast[face].style == cast[usual].style && roster_count_face(roster, face) == 0) {
            stay->face = face;
            stay_send_profile(stay, false);
            return;
        }
    }
}

bool stay_is_watching(const Stay *stay)
{
    const Member *const self = client_self(&stay->client);
    return self && self->role == ROLE_WATCHER;
}

bool stay_is_playing(const Stay *stay)
{
    const OnlineMatch *const match = &stay->client.match;
    const int side = online_match_own_side(match);
    return side >= 0 && !match->has_ended && !match->forfeits[side];
}

void stay_stop_hosting(Stay *stay)
{
    hosting_close(stay->hosting);
    router_port_give_back(stay->router_port);
    stay->hosting = NULL;
    stay->router_port = NULL;
}

void stay_step_address(Stay *stay, int direction)
{
    stay->chosen_address =
        (stay->chosen_address + direction + stay->address_count) % stay->address_count;
    choose_invitation(stay);
}

bool stay_uses_router(const Stay *stay)
{
    return stay->port_state == PORT_ASKING || stay->port_state == PORT_OPEN;
}

void stay_toggle_router(Stay *stay)
{
    const bool was_used = stay_uses_router(stay);
    router_port_give_back(stay->router_port);
    stay->router_port = NULL;
    choose_invitation(stay);
    if (!was_used)
        stay->router_port = router_port_ask(stay->app->network.mapper, &stay->invitation.endpoint);
    choose_invitation(stay);
}
