# make           the game, the console tool and the installer, in build/
# make deps      installs what the other targets need, on Debian or Ubuntu
# make run       builds the game and starts it under Wine
# make manual    the pages of docs/ as HTML, in build/docs
# make host      the console tool for this machine
# make test, lint, format, bench, soak, fuzz, dist, screenshots, icon, clean

VERSION := 2.0.0

# Without its preloader, Wine now and then fails to start a program, because Linux has put the heap
# at an address that Wine needs.
PACKAGES := gcc libc6-dev make gcc-mingw-w64-x86-64-win32 nsis zip cmark-gfm \
            wine wine64 wine64-preloader librsvg2-bin pngquant advancecomp libpng-dev \
            libz-mingw-w64-dev zlib1g-dev libjsmn-dev fonts-liberation fonts-ipafont-gothic \
            xvfb xauth openbox libx11-dev libxtst-dev python3 time iproute2 \
            clang clang-format clang-tidy libclang-rt-dev shellcheck

# Under MSYS2, whose tools have no prefix: make CROSS=
CROSS   ?= x86_64-w64-mingw32-
WIN_CC  := $(CROSS)gcc
WINDRES := $(CROSS)windres
HOST_CC ?= gcc

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMMON   := -std=c11 -D_DEFAULT_SOURCE -Iinclude -Isrc -Itests -DVERSION='"$(VERSION)"' $(WARNINGS)
CHECKED  := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
WIN_DEFS := -Ires -Ibuild/generated -idirafter /usr/include \
            -DUNICODE -D_UNICODE -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN
# <windows.h> brings in the intrinsics of every processor, and reading those takes most of the time
# of compiling and linting a file. These are the guards of gcc's and clang's <x86intrin.h>.
WIN_DEFS += -D_X86INTRIN_H_INCLUDED -D__X86INTRIN_H
HARDENED := -fstack-protector-strong -D_FORTIFY_SOURCE=2
WIN_LINK  = -static -s $(HARDENED) $(LINK_TIME) -Wl,--gc-sections,--no-insert-timestamp
WIN_LIBS := -lz -lcomctl32 -lcomdlg32 -lgdi32 -limm32 -lole32 -lshell32 -luuid

# Small code for Windows, but for what is timed.
OPTIMISE := -Oz -malign-data=abi
FAST     := cpu/chain_beam cpu/chain_eval cpu/chain_goal cpu/chain_layer cpu/chain_odds \
            cpu/chain_planes cpu/chain_race cpu/chain_trigger \
            cpu/lines_count cpu/lines_eval cpu/lines_features cpu/lines_landings cpu/lines_perft \
            cpu/lines_perfect cpu/lines_position cpu/lines_search cpu/lines_stack sound/mixer sound/synth study/solver \
            art/blobs art/digits art/lights art/ornaments art/shading art/shapes art/snow \
            art/sprite art/weather art/gif art/gif_lzw art/gif_palette art/packed_image \
            win32/paint/canvas win32/paint/gdi_cache win32/paint/light win32/paint/picture \
            win32/paint/redraw \
            $(patsubst src/%.c,%,$(wildcard src/study/pc_*.c src/study/solver_*.c))
$(FAST:%=build/obj/windows/src/%.o): OPTIMISE := -O2 -fno-math-errno

# The game is optimised again as it is linked, which makes it about 30 KB smaller. That takes
# seconds, so other programs use the ordinary code that the objects also hold, except for the
# benchmark, which must time the game's own.
LINK_TIME := -fno-lto
build/otoshimono.exe build/bench/window-bench.exe: LINK_TIME := -flto -flto-partition=one
build/obj/windows/src/%.o: FOR_LINK_TIME := -flto -ffat-lto-objects

# Only the console tool and the tests need more of printf than Windows has, and MinGW's own is large.
build/obj/windows/src/%.o: PRINTF := -D__USE_MINGW_ANSI_STDIO=0
build/obj/windows/src/cli/%.o: PRINTF :=

# A module may include only its own headers and those of the modules before it.
MODULES  := base art sound chains lines play cpu run study story net
PORTABLE := $(wildcard $(MODULES:%=src/%/*.c))
SYSTEM   := $(wildcard src/sockets/*.c src/bots/*.c)
CLI      := $(SYSTEM) $(wildcard src/cli/*.c)
WINDOW   := $(SYSTEM) $(filter-out src/win32/main.c,$(wildcard src/win32/*.c src/win32/*/*.c))
SUPPORT  := $(wildcard tests/support/*.c)
RESOURCE := build/obj/windows/res/otoshimono.o
objects   = $(patsubst %.c,build/obj/$1/%.o,$2)

# Everything waits for `deps` when that is asked for too, as in: make deps run
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))
MAKEFLAGS  += -j$(shell nproc) --no-builtin-rules

.PHONY: all deps run manual host test lint format bench soak fuzz dist screenshots icon clean
.SECONDARY:
.DELETE_ON_ERROR:

all: build/otoshimono.exe build/otoshimono-cli.exe build/otoshimono-setup.exe manual
host: build/host/otoshimono-cli

deps:
	@if dpkg -s $(PACKAGES) 2>/dev/null | grep -c '^Status: install ok installed' | \
	    grep -qx $(words $(PACKAGES)); then echo 'All packages are installed.'; else \
	    sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); $$sudo apt-get update && \
	    $$sudo env DEBIAN_FRONTEND=noninteractive \
	        apt-get install -y --no-install-recommends $(PACKAGES); fi

WINE_ENV := WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

run: build/otoshimono.exe manual
	@[ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || { \
	    echo 'The game is built, but there is no display to show it on: DISPLAY is not set.' >&2; \
	    exit 1; }
	@$(WINE_ENV) installer/wine_fonts.sh
	@$(WINE_ENV) installer/wine_pages.sh
	$(WINE_ENV) wine $<

screenshots: build/otoshimono.exe host
	tests/rig.sh --managed tests/screenshots.sh

clean:
	rm -rf build

# Objects: for Windows, for this machine, and for this machine with sanitizers.

build/obj/windows/%.o: %.c Makefile | build/generated/string_ids.h $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(WIN_CC) $(COMMON) $(OPTIMISE) $(FOR_LINK_TIME) $(PRINTF) $(HARDENED) $(WIN_DEFS) \
	    -MMD -MP -c $< -o $@

build/obj/host/%.o: %.c Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) -O2 -MMD -MP -c $< -o $@

build/obj/checked/%.o: %.c Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) $(CHECKED) -MMD -MP -c $< -o $@

-include $(shell find build/obj -name '*.d' 2>/dev/null)

# Resources

build/generated/string_ids.h: $(sort $(wildcard res/strings/*.rc))
	@mkdir -p $(@D)
	awk '$$1 ~ /^IDS_/ { print "#define", $$1, ++n }' $^ > $@

build/generated/version.h: Makefile
	@mkdir -p $(@D)
	echo '#define VERSION "$(VERSION)"' > $@
	echo '#define VERSION_NUMBERS $(VERSION).0' | tr . , >> $@

# Each layer of a character becomes a PNG of its own with a small palette, which is then packed. A
# mood has fewer colours in it than a body.
LAYERS   := body calm blink pleased attacking hit worried winning losing
PICTURES := $(patsubst res/pictures/%.svg,%,$(wildcard res/pictures/*.svg)) \
            $(foreach layer,$(LAYERS),$(patsubst res/cast/%.svg,%_$(layer),$(wildcard res/cast/*.svg)))
RENDER    = rsvg-convert -h 432 $2 $< -o $@.full && pngquant --nofs --strip -f -o $@ $1 $@.full

build/pictures/%.png: res/pictures/%.svg | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(call RENDER,32)

build/pictures/%.css:
	@mkdir -p $(@D)
	echo '.layer { display: none !important } #$* { display: inline !important }' > $@

define LAYER_RULE
build/pictures/%_$1.png: res/cast/%.svg build/pictures/$1.css | $(AFTER_DEPS)
	$$(call RENDER,$(if $(filter body,$1),32,24),-s build/pictures/$1.css)
endef
$(foreach layer,$(LAYERS),$(eval $(call LAYER_RULE,$(layer))))

build/host/pack-picture: $(call objects,host,src/packer/main.c src/art/packed_image.c)
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lpng -o $@

build/pictures/%.packed: build/pictures/%.png build/host/pack-picture
	build/host/pack-picture $< $@

build/generated/pictures.rc: $(PICTURES:%=build/pictures/%.packed)
	@mkdir -p $(@D)
	for name in $(sort $(PICTURES)); do echo "$$name RCDATA \"build/pictures/$$name.packed\""; done > $@

RC_INPUTS  := $(wildcard res/* res/*/*) build/generated/string_ids.h build/generated/version.h
COMPILE_RC := $(WINDRES) --codepage=65001 -Ires -Ibuild/generated

build/generated/string_tables.res.gz: res/string_tables.rc $(RC_INPUTS) | $(AFTER_DEPS)
	$(COMPILE_RC) $< -o $(basename $@)
	gzip -fn $(basename $@) && advdef -q -z3 $@

build/obj/windows/res/%.o: res/%.rc $(RC_INPUTS) build/generated/pictures.rc \
                           build/generated/string_tables.res.gz
	@mkdir -p $(@D)
	$(COMPILE_RC) $< -o $@

# The icon is kept in res/ so that a build does not need icoutils or ImageMagick. Fewer colours make
# its largest picture smaller, but Windows wants that in 32 bits.
icon:
	@mkdir -p build/icon
	for s in 16 24 32 48 256; do rsvg-convert -w $$s -h $$s res/icon.svg -o build/icon/$$s.png; done
	cd build/icon && pngquant --nofs -f -o 256.png 256.png && convert 256.png -strip PNG32:256.png
	advdef -q -z4 build/icon/32.png build/icon/48.png build/icon/256.png
	cd build/icon && icotool -c -o ../../res/otoshimono.ico 16.png 24.png \
	    -r 32.png -r 48.png -r 256.png

# Programs

# As a library, so that each program takes only the objects that it uses.
LIBRARY := build/obj/windows/libotoshimono.a
$(LIBRARY): $(call objects,windows,$(PORTABLE))
	rm -f $@ && $(CROSS)ar qcsD $@ $(sort $^)

# Winsock is loaded only when it is first called, so that starting costs no more.
LATE_WINSOCK := build/obj/windows/libws2_32-late.a
$(LATE_WINSOCK): src/sockets/ws2_32.def | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CROSS)dlltool --input-def $< --output-delaylib $@ --temp-prefix $(@D)/late

build/otoshimono.exe: $(call objects,windows,$(WINDOW) src/win32/main.c) $(RESOURCE) $(LIBRARY) \
                      $(LATE_WINSOCK)
	$(WIN_CC) $(WIN_LINK) -municode -mwindows $^ $(WIN_LIBS) -o $@

# The console tool paints a GIF as the game does, and takes from here what it needs for that.
PAINTING := build/obj/windows/libpainting.a
$(PAINTING): $(call objects,windows,$(wildcard $(patsubst %,src/win32/%/*.c,paint sharing system view)))
	rm -f $@ && $(CROSS)ar qcsD $@ $(sort $^)

build/otoshimono-cli.exe: $(call objects,windows,$(CLI)) build/obj/windows/res/cli.o $(PAINTING) \
                          $(LIBRARY) $(LATE_WINSOCK)
	$(WIN_CC) $(WIN_LINK) -municode $^ $(WIN_LIBS) -o $@

build/host/otoshimono-cli: $(call objects,host,$(PORTABLE) $(CLI))
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lz -lm -pthread -o $@

include installer/release.mk
include tests/tests.mk
include tests/bench/bench.mk
