/* The ways into online play, for the rest of the window. */
#pragma once

#include "win32/app.h"

typedef enum { ONLINE_HOST, ONLINE_LOOK, ONLINE_PASTE, ONLINE_WAYS } OnlineWay;

/* Each opens the Online screen. The first sends nothing. */
void online_screen_open(App *app);
void online_open_by(App *app, OnlineWay way);

/* Shows where the invitation in this text leads, and asks before it connects. */
void online_offer(App *app, Text text);

/* Asks first, if others would be left behind in a room. */
bool online_may_leave(App *app);

/* For when Windows ends: tells any guests, and gives the router its port back. */
void online_stop_hosting(App *app);
