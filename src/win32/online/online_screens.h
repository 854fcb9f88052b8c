/* The screens of online play. From the bottom of the stack: the Online screen, the room, and over
 * that a match, its results or the phrases. */
#pragma once

#include "win32/online/online.h"
#include "win32/online/stay.h"

/* online_screen.c. It comes to the top, and says why. */
void online_screen_tell(App *app, Wide failure);

/* room_screen.c */

typedef struct {
    Screen screen;
    Stay stay;
    int match_number; /* the last whose screen was opened */
    int members_seen;
    WallMillis remark_heard_at, copied_until, next_paint_at;
} RoomScreen;

extern const ScreenType room_screen_type;

void room_screen_host(App *app);
void room_screen_join(App *app, const Invitation *invitation, Wish wish, bool makes_room,
                      Transport transport);

/* Every value with arrows has this action, so Enter says "ready" from any of them. */
ScreenAction toggle_ready;
enum { READY_BUTTON = -1, ROUNDS_BUTTON = -2, LEAGUE_BUTTON = -3 }; /* its arguments */

static inline Client *client_of(Screen *screen)
{
    return &((RoomScreen *)screen)->stay.client;
}

/* Of a row of the lower panel: the column of buttons at its left, or the rest. */
RECT lower_part(const Canvas *canvas, bool is_rest, int y, int height);

/* room_rules.c: the rounds and the rules, which only the host may change. */
void room_rules_list(const RoomScreen *room, Menu *menu);
void room_rules_paint(const RoomScreen *room, Canvas *canvas);
ScreenAction edit_room_rules;

/* room_cards.c: a card for each seat. */
void room_cards_list(const RoomScreen *room, Menu *menu);
void room_cards_paint(const RoomScreen *room, Canvas *canvas);
ScreenAction remove_member; /* by id */
ScreenAction rename_self;

/* room_invitation.c: the strip at the top. */
void room_invitation_list(const RoomScreen *room, Menu *menu);
void room_invitation_paint(const RoomScreen *room, Canvas *canvas);
ScreenAction copy_invitation;

/* phrases.c */
void phrase_screen_open(Stay *stay);
bool phrase_press(Stay *stay, const Press *press);        /* the row of number keys */
void paint_remarks(Canvas *canvas, const Client *client); /* at the top left */

extern const ScreenType match_screen_type;
void match_screen_open(RoomScreen *room);
void match_results_open(RoomScreen *room);

/* online_words.c */
Wide words_member(const Roster *roster, const Member *member);
Wide words_remarks(const Client *client, const wchar_t *separator); /* those just made */
Wide words_failure(const Stay *stay);
Wide words_forfeit(Reason reason);
Wide words_last_match(const OnlineMatch *match); /* empty unless something went amiss */
