/* The console tool's GIFs, as Windows' own decoder reads them. */
#define COBJMACROS
#include "support/win32/inside.h"

#include <stdio.h>
#include <stdlib.h>
#include <wincodec.h>

typedef struct {
    int status;
    char output[256]; /* of both streams */
} ToolRun;

static ToolRun run_export(const wchar_t *arguments)
{
    ToolRun run = {0};
    FILE *const tool =
        _wpopen(wide_printf(L"build\\otoshimono-cli.exe export --gif \"%ls\" %ls 2>&1",
                            folder_path(L"動画.gif").text, arguments)
                    .text,
                L"r");
    CHECK(tool);
    fread(run.output, 1, sizeof run.output - 1, tool);
    run.status = _pclose(tool);
    return run;
}

static int decoded_frames(void)
{
    IWICImagingFactory *factory = NULL;
    IWICBitmapDecoder *decoder = NULL;
    UINT frames = 0;
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    CHECK(SUCCEEDED(CoCreateInstance(&CLSID_WICImagingFactory, NULL, CLSCTX_INPROC_SERVER,
                                     &IID_IWICImagingFactory, (void **)&factory)));
    if (SUCCEEDED(IWICImagingFactory_CreateDecoderFromFilename(
            factory, folder_path(L"動画.gif").text, NULL, GENERIC_READ,
            WICDecodeMetadataCacheOnDemand, &decoder))) {
        IWICBitmapDecoder_GetFrameCount(decoder, &frames);
        IWICBitmapDecoder_Release(decoder);
    }
    IWICImagingFactory_Release(factory);
    return (int)frames;
}

TEST(export_saves_a_stretch_and_a_refusal_leaves_that_file_whole)
{
    static const struct {
        const wchar_t *arguments;
        int status;
        const char *says;
    } refusals[] = {
        {L"--from 500 --to 500 tests/data/night.otr", 2, "later than --from"},
        {L"--from 999999 tests/data/night.otr", 1, "nothing is left"},
        {L"tests/data/stored/match-tsu-tsu.otr", 1, "at most 600000 ms"},
        {L"tests/data/rotations.txt", 1, "not an Otoshimono replay"},
    };
    inside_open_store();
    ToolRun run = run_export(L"--from 20000 --to 20810 tests/data/stored/teams.otr");
    CHECK_TEXT(run.output, "{\"frames\":21}\n");
    CHECK_EQUAL(run.status, 0);
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        run = run_export(refusals[i].arguments);
        CHECK_EQUAL(run.status, refusals[i].status);
        CHECK(strstr(run.output, refusals[i].says));
    }
    CHECK_EQUAL(decoded_frames(), 21);
}
