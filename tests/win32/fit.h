/* Measures a dialog as it stands, in its real font. */
#pragma once

#include <windows.h>

/* Prints each visible control whose text is cut off, that sticks out of its parent, or whose
 * mnemonic another has, and returns how many there are. */
int fit_faults(HWND dialog);
