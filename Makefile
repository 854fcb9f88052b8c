VERSION := 0.1.0

CROSS   ?= x86_64-w64-mingw32-
WIN_CC  := $(CROSS)gcc
WINDRES := $(CROSS)windres
HOST_CC ?= gcc

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMMON   := -std=c11 -Iinclude -Itests -DVERSION='"$(VERSION)"' $(WARNINGS)
CHECKED  := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
WIN_DEFS := -Isrc -Ires -Ibuild/generated -idirafter /usr/include \
            -DUNICODE -D_UNICODE -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN
WINDOWS  := -O2 -fstack-protector-strong -D_FORTIFY_SOURCE=2 $(WIN_DEFS)
WIN_LINK := -static -s -fstack-protector-strong -Wl,--gc-sections,--no-insert-timestamp
WIN_LIBS := -lz -lcomctl32 -lcomdlg32 -lgdi32 -limm32 -lole32 -lshell32 -luuid -luxtheme -lwinmm

PORTABLE := $(wildcard $(foreach m,base art sound chains lines play cpu study,src/$m/*.c))
CLI      := $(wildcard src/cli/*.c)
WINDOW   := $(wildcard src/win32/*.c src/win32/*/*.c)
UNIT     := $(wildcard tests/unit/*.c tests/support/*.c)
objects   = $(patsubst %.c,build/obj/$1/%.o,$2)

all: build/otoshimono.exe build/otoshimono-cli.exe
host: build/host/otoshimono-cli

build/obj/checked/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) $(CHECKED) -MMD -c $< -o $@

build/obj/host/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) -O2 -MMD -c $< -o $@

build/obj/windows/%.o: %.c Makefile | build/generated/string_ids.h
	@mkdir -p $(@D)
	$(WIN_CC) $(COMMON) $(WINDOWS) -MMD -c $< -o $@

build/generated/string_ids.h: res/strings.rc
	@mkdir -p $(@D)
	awk '$$1 ~ /^IDS_/ { print "#define", $$1, ++n }' $< > $@

comma := ,
build/generated/version.h: Makefile
	@mkdir -p $(@D)
	printf '#define VERSION "%s"\n#define VERSION_NUMBERS %s,0\n' $(VERSION) $(subst .,$(comma),$(VERSION)) > $@

build/obj/windows/res/%.o: res/%.rc $(wildcard res/*) build/generated/string_ids.h build/generated/version.h
	@mkdir -p $(@D)
	$(WINDRES) --codepage=65001 -Ires -Ibuild/generated $< -o $@

build/otoshimono.exe: $(call objects,windows,$(PORTABLE) $(WINDOW) res/otoshimono.c)
	$(WIN_CC) $(WIN_LINK) -municode -mwindows $^ $(WIN_LIBS) -o $@

build/otoshimono-cli.exe: $(call objects,windows,$(PORTABLE) $(CLI) res/cli.c)
	$(WIN_CC) $(WIN_LINK) -municode $^ -lz -o $@

build/host/otoshimono-cli: $(call objects,host,$(PORTABLE) $(CLI))
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lz -lm -o $@

build/host/unit-tests: $(call objects,checked,$(PORTABLE) $(UNIT))
	@mkdir -p $(@D)
	$(HOST_CC) $(CHECKED) $^ -lz -lm -o $@

# Each tests/bench/NAME.c is a program of its own.
build/host/bench/%: build/obj/host/tests/bench/%.o $(call objects,host,$(PORTABLE))
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lz -lm -o $@

-include $(shell find build/obj -name '*.d' 2>/dev/null)
