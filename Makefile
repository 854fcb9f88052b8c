VERSION := 0.1.0

CROSS   ?= x86_64-w64-mingw32-
WIN_CC  := $(CROSS)gcc
HOST_CC ?= gcc

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMMON   := -std=c11 -Iinclude -DVERSION='"$(VERSION)"'
CHECKED  := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

PORTABLE := $(wildcard $(foreach m,base art sound chains lines play,src/$m/*.c))
UNIT     := $(wildcard tests/unit/*.c tests/support/*.c)

build/obj/checked/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(HOST_CC) $(COMMON) $(WARNINGS) $(CHECKED) -Itests -MMD -c $< -o $@

build/host/unit-tests: $(patsubst %.c,build/obj/checked/%.o,$(PORTABLE) $(UNIT))
	@mkdir -p $(@D)
	$(HOST_CC) $(CHECKED) $^ -lz -lm -o $@

-include $(shell find build/obj -name '*.d' 2>/dev/null)
