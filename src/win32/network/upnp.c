/* MinGW has no natupnp.h, so the few methods that are used are declared here, in their places. */
#include "win32/network/network.h"

#include "win32/system/system_library.h"
#include "win32/system/wide.h"

#include <oleauto.h>

typedef struct {
    IDispatchVtbl dispatch;
    HRESULT(WINAPI *get_static_mappings)(IUnknown *nat, IUnknown **mappings);
} NatMethods;

typedef struct {
    IDispatchVtbl dispatch;
    void *get_enumerator, *get_item, *get_count;
    HRESULT(WINAPI *remove)(IUnknown *mappings, long outside_port, BSTR protocol);
    HRESULT(WINAPI *add)
    (IUnknown *mappings, long outside_port, BSTR protocol, long inside_port, BSTR inside_host,
     VARIANT_BOOL is_enabled, BSTR description, IUnknown **mapping);
} MappingsMethods;

typedef struct {
    IDispatchVtbl dispatch;
    HRESULT(WINAPI *get_outside_host)(IUnknown *mapping, BSTR *host);
} MappingMethods;

static const CLSID nat_class = {
    0xAE1E00AA, 0x3FD5, 0x403C, {0x8A, 0x27, 0x2B, 0xBD, 0xC3, 0x0C, 0xD0, 0xE1}};
static const IID nat_interface = {
    0xB171C812, 0xCC76, 0x485A, {0x94, 0xD8, 0xB6, 0xB3, 0xA2, 0x79, 0x4E, 0x99}};

#define METHODS(type, object) ((const type *)(object)->lpVtbl)

static BSTR new_string(const wchar_t *text)
{
    __typeof__(SysAllocString) *const make = SYSTEM_FUNCTION(L"oleaut32.dll", SysAllocString);
    return make ? make(text) : NULL;
}

static void free_string(BSTR text)
{
    if (text)
        SYSTEM_FUNCTION(L"oleaut32.dll", SysFreeString)(text);
}

static void release(IUnknown *object)
{
    if (object)
        object->lpVtbl->Release(object);
}

/* NULL if no router answers. The caller has initialised COM. */
static IUnknown *find_mappings(void)
{
    IUnknown *nat = NULL, *mappings = NULL;
    if (SUCCEEDED(CoCreateInstance(&nat_class, NULL, CLSCTX_INPROC_SERVER, &nat_interface,
                                   (void **)&nat)))
        METHODS(NatMethods, nat)->get_static_mappings(nat, &mappings);
    release(nat);
    return mappings;
}

static bool open_port(const Endpoint *inside, Endpoint *outside)
{
    if (FAILED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED)))
        return false;
    IUnknown *const mappings = find_mappings(), *mapping = NULL;
    BSTR protocol = new_string(L"TCP"), description = new_string(L"Otoshimono");
    BSTR inside_host = new_string(wide_from_utf8(inside->host).text), outside_host = NULL;
    if (mappings)
        METHODS(MappingsMethods, mappings)
            ->add(mappings, inside->port, protocol, inside->port, inside_host, VARIANT_TRUE,
                  description, &mapping);
    if (mapping)
        METHODS(MappingMethods, mapping)->get_outside_host(mapping, &outside_host);
    *outside = (Endpoint){.port = inside->port};
    if (outside_host)
        wide_to_utf8(outside_host, outside->host, sizeof outside->host);
    free_string(outside_host);
    free_string(inside_host);
    free_string(description);
    free_string(protocol);
    release(mapping);
    release(mappings);
    CoUninitialize();
    return mapping != NULL;
}

static void close_port(int port)
{
    if (FAILED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED)))
        return;
    IUnknown *const mappings = find_mappings();
    BSTR protocol = new_string(L"TCP");
    if (mappings)
        METHODS(MappingsMethods, mappings)->remove(mappings, port, protocol);
    free_string(protocol);
    release(mappings);
    CoUninitialize();
}

const PortMapper windows_port_mapper = {open_port, close_port};
