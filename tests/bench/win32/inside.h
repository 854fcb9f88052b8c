/* The figures that are timed inside the process, with the game's own window. */
#pragma once

#include "bench/figure.h"
#include "win32/app.h"

double now_ms(void);

/* Dispatches messages for so long, and returns how many were WM_TIMER or WM_PAINT. */
int pump(int ms);

void resize_client(const App *app, int width, int height);
void bench_painting(App *app);
void bench_full_folder(App *app);
void bench_game_history(App *app);
