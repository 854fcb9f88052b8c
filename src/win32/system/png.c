#define COBJMACROS
#include "win32/system/png.h"

#include <initguid.h>
#include <stdlib.h>
#include <wincodec.h>

/* It is made when the first picture is needed, and lasts as long as the program. */
static IWICImagingFactory *imaging(void)
{
    static IWICImagingFactory *factory;
    if (!factory && SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED)))
        CoCreateInstance(&CLSID_WICImagingFactory, NULL, CLSCTX_INPROC_SERVER,
                         &IID_IWICImagingFactory, (void **)&factory);
    return factory;
}

static Image copy_pixels(IWICFormatConverter *source)
{
    UINT width = 0, height = 0;
    if (FAILED(IWICFormatConverter_GetSize(source, &width, &height)))
        return (Image){0};
    const UINT stride = width * (UINT)sizeof(uint32_t);
    uint32_t *const pixels = calloc(height, stride);
    if (pixels && SUCCEEDED(IWICFormatConverter_CopyPixels(source, NULL, stride, stride * height,
                                                           (BYTE *)pixels)))
        return (Image){pixels, (int)width, (int)height};
    free(pixels);
    return (Image){0};
}

static void release(void *object)
{
    if (object)
        IUnknown_Release((IUnknown *)object);
}

Image png_from_resource(const wchar_t *name)
{
    IWICImagingFactory *const factory = imaging();
    HRSRC found = FindResourceW(NULL, name, RT_RCDATA);
    IWICStream *stream = NULL;
    IWICBitmapDecoder *decoder = NULL;
    IWICBitmapFrameDecode *frame = NULL;
    IWICFormatConverter *converter = NULL;
    const bool is_ready =
        factory && found && SUCCEEDED(IWICImagingFactory_CreateStream(factory, &stream)) &&
        SUCCEEDED(IWICStream_InitializeFromMemory(stream, LockResource(LoadResource(NULL, found)),
                                                  SizeofResource(NULL, found))) &&
        SUCCEEDED(IWICImagingFactory_CreateDecoderFromStream(
            factory, (IStream *)stream, NULL, WICDecodeMetadataCacheOnDemand, &decoder)) &&
        SUCCEEDED(IWICBitmapDecoder_GetFrame(decoder, 0, &frame)) &&
        SUCCEEDED(IWICImagingFactory_CreateFormatConverter(factory, &converter)) &&
        SUCCEEDED(IWICFormatConverter_Initialize(
            converter, (IWICBitmapSource *)frame, &GUID_WICPixelFormat32bppPBGRA,
            WICBitmapDitherTypeNone, NULL, 0, WICBitmapPaletteTypeCustom));
    const Image image = is_ready ? copy_pixels(converter) : (Image){0};
    release(converter);
    release(frame);
    release(decoder);
    release(stream);
    return image;
}
