#include "win32/dialogs/colour_button.h"

#include <commdlg.h>

enum { CUSTOM_COLOURS = 16 }; /* as ChooseColor requires */

static HBITMAP make_swatch(HWND button, COLORREF colour)
{
    RECT room;
    GetClientRect(button, &room);
    const RECT box = {0, 0, room.bottom, room.bottom / 2};
    HDC screen = GetDC(button);
    HDC dc = CreateCompatibleDC(screen);
    HBITMAP swatch = CreateCompatibleBitmap(screen, box.right, box.bottom);
    SelectObject(dc, swatch);
    SetDCBrushColor(dc, colour);
    FillRect(dc, &box, GetStockObject(DC_BRUSH));
    FrameRect(dc, &box, GetSysColorBrush(COLOR_BTNTEXT));
    DeleteDC(dc);
    ReleaseDC(button, screen);
    return swatch;
}

void colour_button_set(ColourButton *button, COLORREF colour)
{
    HBITMAP swatch = make_swatch(button->window, colour);
    SendMessageW(button->window, BM_SETIMAGE, IMAGE_BITMAP, (LPARAM)swatch);
    colour_button_release(button);
    button->swatch = swatch;
    button->colour = colour;
}

void colour_button_choose(ColourButton *button, const COLORREF *suggested, int count)
{
    COLORREF custom[CUSTOM_COLOURS];
    for (int i = 0; i < CUSTOM_COLOURS; i++)
        custom[i] = i < count ? suggested[i] : RGB(255, 255, 255);
    CHOOSECOLORW choice = {.lStructSize = sizeof choice,
                           .hwndOwner = GetParent(button->window),
                           .rgbResult = button->colour,
                           .lpCustColors = custom,
                           .Flags = CC_RGBINIT | CC_FULLOPEN};
    if (ChooseColorW(&choice))
        colour_button_set(button, choice.rgbResult);
}

void colour_button_release(ColourButton *button)
{
    if (button->swatch)
        DeleteObject(button->swatch);
    button->swatch = NULL;
}
