#include "win32/system/pads.h"

#include "win32/system/system_library.h"

#include <mmsystem.h>
#include <stdatomic.h>
#include <wchar.h>
#include <xinput.h>

enum { DRIVER_LAG_MS = 1500 };

/* Documented, but missing from older MinGW-w64 headers. */
WINMMAPI MMRESULT WINAPI joyConfigChanged(DWORD flags); // NOLINT(readability-redundant-declaration)

typedef DWORD WINAPI GetState(DWORD slot, XINPUT_STATE *state);

static struct {
    GetState *_Atomic get_state;
    /* The next three are set before any joystick is found. */
    __typeof__(joyConfigChanged) *config_changed;
    __typeof__(joyGetDevCapsW) *get_caps;
    __typeof__(joyGetPosEx) *get_position;
    atomic_int searches_wanted;
    HWND window;
    UINT message;
} devices;

static PadInputs input_if(bool down, int input)
{
    return (PadInputs)down << input;
}

static bool read_xinput(int slot, PadReading *reading)
{
    /* In the order in which Windows numbers this pad's buttons. */
    static const WORD masks[] = {
        XINPUT_GAMEPAD_DPAD_UP,
        XINPUT_GAMEPAD_DPAD_DOWN,
        XINPUT_GAMEPAD_DPAD_LEFT,
        XINPUT_GAMEPAD_DPAD_RIGHT,
        XINPUT_GAMEPAD_A,
        XINPUT_GAMEPAD_B,
        XINPUT_GAMEPAD_X,
        XINPUT_GAMEPAD_Y,
        XINPUT_GAMEPAD_LEFT_SHOULDER,
        XINPUT_GAMEPAD_RIGHT_SHOULDER,
        XINPUT_GAMEPAD_BACK,
        XINPUT_GAMEPAD_START,
        XINPUT_GAMEPAD_LEFT_THUMB,
        XINPUT_GAMEPAD_RIGHT_THUMB,
    };
    enum { LEFT_TRIGGER = PAD_UP + COUNT_OF(masks), RIGHT_TRIGGER };
    GetState *const get_state = devices.get_state;
    XINPUT_STATE state;
    if (!get_state || get_state((DWORD)slot, &state) != ERROR_SUCCESS)
        return false;
    const XINPUT_GAMEPAD *const pad = &state.Gamepad;
    *reading = (PadReading){
        input_if(pad->bLeftTrigger > XINPUT_GAMEPAD_TRIGGER_THRESHOLD, LEFT_TRIGGER) |
            input_if(pad->bRightTrigger > XINPUT_GAMEPAD_TRIGGER_THRESHOLD, RIGHT_TRIGGER),
        pad->sThumbLX, pad->sThumbLY, 0, 0};
    for (int i = 0; i < COUNT_OF(masks); i++)
        reading->digital |= input_if(pad->wButtons & masks[i], PAD_UP + i);
    return true;
}

/* A hat reports hundredths of a degree clockwise from up, or more than a turn when centred. */
static PadInputs hat_inputs(DWORD angle)
{
    if (angle >= 36000)
        return 0;
    return input_if(angle > JOY_POVLEFT || angle < JOY_POVRIGHT, PAD_UP) |
           input_if(angle > JOY_POVFORWARD && angle < JOY_POVBACKWARD, PAD_RIGHT) |
           input_if(angle > JOY_POVRIGHT && angle < JOY_POVLEFT, PAD_DOWN) |
           input_if(angle > JOY_POVBACKWARD, PAD_LEFT);
}

/* joyConfigChanged rebuilds the list that joyGetPosEx reads, and winmm is not documented as safe
 * for two threads. The lock covers its joystick calls and `joysticks`. */
static SRWLOCK joystick_lock = SRWLOCK_INIT;
static JOYCAPSW joysticks[PAD_SLOTS - XINPUT_SLOTS]; /* zeroed for a number not in use */

static int centred(DWORD position, UINT low, UINT high)
{
    return high > low ? (int)(((int64_t)position - low) * UINT16_MAX / (high - low)) + INT16_MIN
                      : 0;
}

static bool read_joystick(int id, PadReading *reading)
{
    const JOYCAPSW *const caps = &joysticks[id];
    /* Without JOY_RETURNPOVCTS a hat has no diagonals. */
    JOYINFOEX state = {.dwSize = sizeof state, .dwFlags = JOY_RETURNALL | JOY_RETURNPOVCTS};
    if (caps->wNumButtons == 0 || devices.get_position((UINT)id, &state) != JOYERR_NOERROR)
        return false;
    *reading =
        (PadReading){state.dwButtons << PAD_FIRST_BUTTON |
                         (caps->wCaps & JOYCAPS_HASPOV ? hat_inputs(state.dwPOV) : 0),
                     centred(state.dwXpos, caps->wXmin, caps->wXmax),
                     -centred(state.dwYpos, caps->wYmin, caps->wYmax), caps->wMid, caps->wPid};
    return true;
}

/* While the search thread holds the lock, this returns the joystick's last reading, so that no
 * frame has to wait. */
static bool poll_joystick(int id, PadReading *reading)
{
    static PadReading latest[COUNT_OF(joysticks)];
    bool attached = true;
    if (TryAcquireSRWLockExclusive(&joystick_lock)) {
        latest[id] = (PadReading){0};
        attached = read_joystick(id, &latest[id]);
        ReleaseSRWLockExclusive(&joystick_lock);
    }
    *reading = latest[id];
    return attached;
}

bool pad_devices_read(int slot, PadReading *reading)
{
    return slot < XINPUT_SLOTS ? read_xinput(slot, reading)
                               : poll_joystick(slot - XINPUT_SLOTS, reading);
}

/* XInput pads also appear as joysticks, and must not be read twice. Windows marks them with IG_ in
 * their device names. */
static bool belongs_to_xinput(const JOYCAPSW *caps)
{
    RAWINPUTDEVICELIST list[256];
    UINT capacity = COUNT_OF(list);
    const int count = (int)GetRawInputDeviceList(list, &capacity, sizeof *list);
    for (int i = 0; i < count; i++) {
        RID_DEVICE_INFO info = {.cbSize = sizeof info};
        wchar_t name[512];
        UINT info_size = sizeof info, name_length = COUNT_OF(name);
        if (list[i].dwType == RIM_TYPEHID &&
            (int)GetRawInputDeviceInfoW(list[i].hDevice, RIDI_DEVICEINFO, &info, &info_size) > 0 &&
            info.hid.dwVendorId == caps->wMid && info.hid.dwProductId == caps->wPid &&
            (int)GetRawInputDeviceInfoW(list[i].hDevice, RIDI_DEVICENAME, name, &name_length) > 0 &&
            wcsstr(name, L"IG_"))
            return true;
    }
    return false;
}

static PadSlots find_slots(void)
{
    PadSlots slots = 0;
    PadReading reading;
    for (int slot = 0; slot < XINPUT_SLOTS; slot++)
        slots |= (PadSlots)read_xinput(slot, &reading) << slot;
    if (!devices.config_changed || !devices.get_caps || !devices.get_position)
        return slots;
    AcquireSRWLockExclusive(&joystick_lock);
    devices.config_changed(0);
    for (int id = 0; id < COUNT_OF(joysticks); id++) {
        JOYCAPSW *const caps = &joysticks[id];
        /* A joystick number that is being polled may now belong to another device, so each is
         * checked again. */
        if (devices.get_caps((UINT)id, caps, sizeof *caps) != JOYERR_NOERROR ||
            belongs_to_xinput(caps))
            *caps = (JOYCAPSW){0};
        slots |= (PadSlots)read_joystick(id, &reading) << (XINPUT_SLOTS + id);
    }
    ReleaseSRWLockExclusive(&joystick_lock);
    return slots;
}

static void load_libraries(void)
{
    devices.get_state = (GetState *)system_function(L"xinput1_4.dll", "XInputGetState");
    devices.config_changed = SYSTEM_FUNCTION(L"winmm.dll", joyConfigChanged);
    devices.get_caps = SYSTEM_FUNCTION(L"winmm.dll", joyGetDevCapsW);
    devices.get_position = SYSTEM_FUNCTION(L"winmm.dll", joyGetPosEx);
}

static DWORD WINAPI search(void *unused)
{
    (void)unused;
    if (!devices.get_state && !devices.get_position)
        load_libraries();
    /* Plugging in one device causes a burst of requests. One more round serves all that came during
     * this one. */
    int served;
    do {
        served = devices.searches_wanted;
        PostMessageW(devices.window, devices.message, find_slots(), 0);
        Sleep(DRIVER_LAG_MS);
        PostMessageW(devices.window, devices.message, find_slots(), 0);
    } while (atomic_fetch_sub(&devices.searches_wanted, served) != served);
    return 0;
}

void pad_devices_search(HWND window, UINT message)
{
    if (atomic_fetch_add(&devices.searches_wanted, 1) > 0)
        return;
    devices.window = window;
    devices.message = message;
    if (!QueueUserWorkItem(search, NULL, WT_EXECUTELONGFUNCTION))
        devices.searches_wanted = 0;
}
