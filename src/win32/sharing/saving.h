/* Saving a file where the player chooses, outside the player's folder. */
#pragma once

#include "win32/system/files.h"

/* Shows Windows' Save As dialog. `kind` is the IDS_ number that names such files, and `extension`
 * has no dot. `path` brings in the name to offer, and takes out the choice. */
bool saving_ask_path(HWND owner, int kind, const wchar_t *extension, Wide *path);

typedef void SavedFunction(void *asker, const wchar_t *path, bool is_saved);

/* Writes on the store's thread, and frees the bytes. A failure leaves any old file whole, and the
 * player is told why. `saved` may be NULL. It is called on the window's thread, unless the asker's
 * questions have been withdrawn; the file is written either way. */
void saving_begin(Wide path, Bytes bytes, SavedFunction *saved, void *asker);

/* Opens the file's folder with the file selected, or tells the player why it cannot. */
void saving_show_in_folder(const wchar_t *path);
