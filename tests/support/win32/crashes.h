/* A test program for Windows prints where it crashed, and ends. */
#pragma once

/* It calls this too, before it ends. */
void crashes_end_with(void (*print)(void));
