VERSION := 0.1.0

CROSS   ?= x86_64-w64-mingw32-
WIN_CC  := $(CROSS)gcc
HOST_CC ?= gcc

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMMON   := -std=c11 -Iinclude -DVERSION='"$(VERSION)"' $(WARNINGS)
CHECKED  := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
WINDOWS  := -O2 -ffunction-sections -idirafter /usr/include
WIN_LINK := -static -s -Wl,--gc-sections,--no-insert-timestamp

PORTABLE := $(wildcard $(foreach m,base art sound chains lines play cpu study,src/$m/*.c))
CLI      := $(wildcard src/cli/*.c)
UNIT     := $(wildcard tests/unit/*.c tests/support/*.c)
objects   = $(patsubst %.c,build/obj/$1/%.o,$2)

host: build/host/otoshimono-cli

build/obj/checked/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) $(CHECKED) -Itests -MMD -c $< -o $@

build/obj/host/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) -O2 -Itests -MMD -c $< -o $@

build/obj/windows/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(WIN_CC) $(COMMON) $(WINDOWS) -Itests -MMD -c $< -o $@

build/otoshimono-cli.exe: $(call objects,windows,$(PORTABLE) $(CLI))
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
