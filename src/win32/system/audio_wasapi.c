/* The real AudioDevice: a shared, event-driven WASAPI stream on the default device. */
#define COBJMACROS
#include "win32/system/audio_device.h"

#include "otoshimono/sound.h"
#include "sockets/system.h"
#include "win32/system/system_library.h"

#include <avrt.h>
#include <stdatomic.h>
#include <string.h>

/* MinGW's libuuid lacks WASAPI's GUIDs, so this makes the next two headers define them. */
#include <initguid.h>

#include <audioclient.h>
#include <mmdeviceapi.h>

enum { REFERENCE_TIMES_PER_SECOND = 10000000 };

static struct {
    HANDLE wake, period_played;
    bool has_com, running;
    HANDLE task;
    __typeof__(AvRevertMmThreadCharacteristics) *leave_task;
    IMMDeviceEnumerator *enumerator;
    IAudioClient *client;
    IAudioRenderClient *renderer;
    atomic_bool default_changed;
} wasapi;

/* Windows calls the listener on threads of its own, where it may neither wait nor use the device.
 * It is static, so it need not count references. */

static HRESULT WINAPI query_interface(IMMNotificationClient *self, REFIID id, void **result)
{
    const bool is_known =
        IsEqualIID(id, &IID_IUnknown) || IsEqualIID(id, &IID_IMMNotificationClient);
    *result = is_known ? self : NULL;
    return is_known ? S_OK : E_NOINTERFACE;
}

static ULONG WINAPI ignore_reference(IMMNotificationClient *self)
{
    (void)self;
    return 1;
}

static HRESULT WINAPI ignore_device(IMMNotificationClient *self, const wchar_t *id)
{
    (void)self, (void)id;
    return S_OK;
}

static HRESULT WINAPI ignore_state(IMMNotificationClient *self, const wchar_t *id, DWORD state)
{
    (void)self, (void)id, (void)state;
    return S_OK;
}

static HRESULT WINAPI ignore_property(IMMNotificationClient *self, const wchar_t *id,
                                      const PROPERTYKEY key)
{
    (void)self, (void)id, (void)key;
    return S_OK;
}

static HRESULT WINAPI note_new_default(IMMNotificationClient *self, EDataFlow flow, ERole role,
                                       const wchar_t *id)
{
    (void)self, (void)id;
    if (flow == eRender && role == eConsole) {
        wasapi.default_changed = true;
        SetEvent(wasapi.wake);
    }
    return S_OK;
}

static IMMNotificationClientVtbl listener_methods = {.QueryInterface = query_interface,
                                                     .AddRef = ignore_reference,
                                                     .Release = ignore_reference,
                                                     .OnDeviceStateChanged = ignore_state,
                                                     .OnDeviceAdded = ignore_device,
                                                     .OnDeviceRemoved = ignore_device,
                                                     .OnDefaultDeviceChanged = note_new_default,
                                                     .OnPropertyValueChanged = ignore_property};
static IMMNotificationClient listener = {&listener_methods};

static void release_enumerator(void)
{
    if (!wasapi.enumerator)
        return;
    IMMDeviceEnumerator_UnregisterEndpointNotificationCallback(wasapi.enumerator, &listener);
    IMMDeviceEnumerator_Release(wasapi.enumerator);
    wasapi.enumerator = NULL;
}

/* Every search takes a new enumerator, in case the audio service has restarted since the last. It
 * is kept even when there is no device, so that the listener hears when one is plugged in. */
static bool renew_enumerator(void)
{
    release_enumerator();
    wasapi.default_changed = false;
    if (FAILED(CoCreateInstance(&CLSID_MMDeviceEnumerator, NULL, CLSCTX_INPROC_SERVER,
                                &IID_IMMDeviceEnumerator, (void **)&wasapi.enumerator)))
        return false;
    IMMDeviceEnumerator_RegisterEndpointNotificationCallback(wasapi.enumerator, &listener);
    return true;
}

/* The stream */

static bool activate_client(void)
{
    IMMDevice *device;
    if (FAILED(IMMDeviceEnumerator_GetDefaultAudioEndpoint(wasapi.enumerator, eRender, eConsole,
                                                           &device)))
        return false;
    const HRESULT result = IMMDevice_Activate(device, &IID_IAudioClient, CLSCTX_INPROC_SERVER, NULL,
                                              (void **)&wasapi.client);
    IMMDevice_Release(device);
    return SUCCEEDED(result);
}

static bool initialize_client(void)
{
    static const WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_PCM,
                                        .nChannels = 1,
                                        .nSamplesPerSec = SAMPLES_PER_SECOND,
                                        .nAvgBytesPerSec = SAMPLES_PER_SECOND * sizeof(int16_t),
                                        .nBlockAlign = sizeof(int16_t),
                                        .wBitsPerSample = 16};
    const DWORD flags = AUDCLNT_STREAMFLAGS_EVENTCALLBACK | AUDCLNT_STREAMFLAGS_AUTOCONVERTPCM |
                        AUDCLNT_STREAMFLAGS_SRC_DEFAULT_QUALITY;
    /* A shared, event-driven stream must pass 0 for both durations, and Windows chooses them. */
    return SUCCEEDED(IAudioClient_Initialize(wasapi.client, AUDCLNT_SHAREMODE_SHARED, flags, 0, 0,
                                             &format, NULL)) &&
           SUCCEEDED(IAudioClient_SetEventHandle(wasapi.client, wasapi.period_played)) &&
           SUCCEEDED(IAudioClient_GetService(wasapi.client, &IID_IAudioRenderClient,
                                             (void **)&wasapi.renderer));
}

static bool read_sizes(AudioSizes *sizes)
{
    REFERENCE_TIME period;
    UINT32 capacity_samples;
    if (FAILED(IAudioClient_GetDevicePeriod(wasapi.client, &period, NULL)) ||
        FAILED(IAudioClient_GetBufferSize(wasapi.client, &capacity_samples)))
        return false;
    sizes->period_samples = MulDiv((int)period, SAMPLES_PER_SECOND, REFERENCE_TIMES_PER_SECOND);
    sizes->capacity_samples = (int)capacity_samples;
    return true;
}

static void close_stream(void)
{
    if (wasapi.running)
        IAudioClient_Stop(wasapi.client);
    if (wasapi.renderer)
        IAudioRenderClient_Release(wasapi.renderer);
    if (wasapi.client)
        IAudioClient_Release(wasapi.client);
    wasapi.running = false;
    wasapi.renderer = NULL;
    wasapi.client = NULL;
}

static bool open_stream(AudioSizes *sizes)
{
    if (renew_enumerator() && activate_client() && initialize_client() && read_sizes(sizes))
        return true;
    close_stream();
    return false;
}

static bool count_queued(int *samples)
{
    UINT32 padding_samples;
    if (FAILED(IAudioClient_GetCurrentPadding(wasapi.client, &padding_samples)))
        return false;
    *samples = (int)padding_samples;
    return true;
}

static bool write_samples(const int16_t *samples, int count)
{
    BYTE *buffer;
    if (FAILED(IAudioRenderClient_GetBuffer(wasapi.renderer, (UINT32)count, &buffer)))
        return false;
    memcpy(buffer, samples, (size_t)count * sizeof *samples);
    return SUCCEEDED(IAudioRenderClient_ReleaseBuffer(wasapi.renderer, (UINT32)count, 0));
}

static bool start_stream(void)
{
    ResetEvent(wasapi.period_played); /* as Start expects; the last run may have left it set */
    wasapi.running = SUCCEEDED(IAudioClient_Start(wasapi.client));
    return wasapi.running;
}

static bool stop_stream(void)
{
    wasapi.running = false;
    return SUCCEEDED(IAudioClient_Stop(wasapi.client)) &&
           SUCCEEDED(IAudioClient_Reset(wasapi.client));
}

static bool default_changed(void)
{
    return wasapi.default_changed;
}

/* The thread */

/* The multimedia scheduler puts an audio task above every ordinary thread, such as those in which
 * the CPU player thinks. */
static void raise_priority(void)
{
    __typeof__(AvSetMmThreadCharacteristicsW) *const join_task =
        SYSTEM_FUNCTION(L"avrt.dll", AvSetMmThreadCharacteristicsW);
    wasapi.leave_task = SYSTEM_FUNCTION(L"avrt.dll", AvRevertMmThreadCharacteristics);
    wasapi.task = join_task && wasapi.leave_task ? join_task(L"Audio", &(DWORD){0}) : NULL;
    if (!wasapi.task)
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
}

/* If COM or the event cannot be had, no stream opens and the game is silent. */
static void begin(HANDLE wake)
{
    wasapi.wake = wake;
    wasapi.period_played = CreateEventW(NULL, FALSE, FALSE, NULL);
    wasapi.has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_MULTITHREADED));
    raise_priority();
}

static void end(void)
{
    release_enumerator();
    if (wasapi.task)
        wasapi.leave_task(wasapi.task);
    if (wasapi.has_com)
        CoUninitialize();
    if (wasapi.period_played)
        CloseHandle(wasapi.period_played);
}

/* Wine goes on setting the event of a stopped stream, so only a running one is waited for. */
static void wait_for_work(Millis limit_ms)
{
    const HANDLE events[] = {wasapi.wake, wasapi.period_played};
    WaitForMultipleObjects(wasapi.running ? 2 : 1, events, FALSE,
                           limit_ms == NEVER ? INFINITE : (DWORD)limit_ms);
}

const AudioDevice wasapi_device = {.begin = begin,
                                   .end = end,
                                   .wait = wait_for_work,
                                   .now = steady_clock_ms,
                                   .default_changed = default_changed,
                                   .open = open_stream,
                                   .close = close_stream,
                                   .count_queued = count_queued,
                                   .write = write_samples,
                                   .start = start_stream,
                                   .stop = stop_stream};
