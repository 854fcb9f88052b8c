/* The screens of online play. From the bottom of the stack: the Online screen, the room, and over
 * that a match, its results or the phrases. */
#pragma once

#include "win32/online/online.h"
#include "win32/online/stay.h"
#include "win32/paint/character.h"

/* online_screen.c */

/* Brings the Online screen to the top, which closes any room, and shows the failure. */
void online_screen_tell(App *app, Wide failure, bool may_try_again);
ScreenAction change_name;

/* A character who stands in that place, except in the Plain look. */
void paint_guide(const App *app, Canvas *canvas, RECT place, Picture picture);

/* room_screen.c */

typedef struct {
    Screen screen;
    Stay stay;
    int match_number;         /* the last whose screen was opened */
    int stopped_match_number; /* the last whose stop was news */
    Roster roster_seen;
    Wide news;
    WallMillis news_until, remark_heard_at, copied_until, next_paint_at;
} RoomScreen;

extern const ScreenType room_screen_type;

void room_screen_host(App *app);
void room_screen_join(App *app, const Invitation *invitation, Wish wish, bool makes_room,
                      Transport transport);

/* Every value with arrows has this action, so Enter says "ready" from any of them. */
ScreenAction toggle_ready;
enum { READY_BUTTON = -1, ROUNDS_BUTTON = -2, LEAGUE_BUTTON = -3 }; /* its arguments */

/* Every player is. So is a host who watches, when only CPUs play. */
bool is_asked_to_be_ready(const Client *client);

static inline Stay *room_stay(Screen *screen)
{
    return &((RoomScreen *)screen)->stay;
}

static inline Client *client_of(Screen *screen)
{
    return &room_stay(screen)->client;
}

/* A row of the panel under the cards has a button at its left, and the rest at its right. */
enum { LOWER_BUTTON_WIDTH = 156, LOWER_GAP = 8 };
RECT lower_left(const Canvas *canvas, int y, int height);
RECT lower_right(const Canvas *canvas, int y, int height);

/* room_changes.c */
void room_notice_changes(RoomScreen *room);
void call_player(const App *app); /* who may be in another window, waiting for friends */

/* room_status.c */
void room_status_paint(const RoomScreen *room, Canvas *canvas);

/* room_watchers.c */
void room_watchers_list(const RoomScreen *room, Menu *menu);
void room_watchers_paint(const RoomScreen *room, Canvas *canvas);
const Member *first_knocker(const Client *client); /* NULL for all but the host */
ScreenAction admit_knocker;                        /* by id */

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
Wide words_stop(Reason reason); /* of a match that ended with no winner */
Wide words_who_is_out(
    const Client *client); /* those of the last match who forfeited, or have left */
