# Tests and linters.

UNIT := $(wildcard tests/unit/*.c)

build/host/unit-tests: $(call objects,checked,$(PORTABLE) $(SUPPORT) $(UNIT))
	@mkdir -p $(@D)
	$(HOST_CC) $(CHECKED) $^ -lz -lm -o $@

build/tests/unit-tests.exe: $(call objects,windows,$(PORTABLE) $(SUPPORT) $(UNIT))
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ -lz -o $@

# Every test program for Windows has the window's parts. Those of tests/win32 test them, and those
# of tests/e2e use them to find their way about the real programs.
WIN_TESTING := $(RESOURCE) $(call objects,windows,$(PORTABLE) $(WINDOW) tests/support/sensible.c \
                                                  $(wildcard tests/support/win32/*.c))

build/tests/win32-tests.exe: $(call objects,windows,$(SUPPORT) $(wildcard tests/win32/*.c))
build/tests/e2e-tests.exe: $(call objects,windows,$(SUPPORT) $(wildcard tests/e2e/*.c))
build/tests/kills-soak.exe: $(call objects,windows,$(addprefix tests/soak/win32/,main.c kills.c))
build/tests/save-kills-soak.exe: $(call objects,windows,tests/support/made_up_history.c \
                                   $(addprefix tests/soak/win32/,main.c save_kills.c))
build/tests/window-soak.exe: $(call objects,windows,$(addprefix tests/soak/win32/,main.c window.c))

WIN_TESTS := $(patsubst %,build/tests/%.exe,win32-tests e2e-tests kills-soak save-kills-soak \
                                            window-soak)

$(WIN_TESTS): $(WIN_TESTING)
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ $(WIN_LIBS) -lws2_32 -o $@

# The monkey has its own stand-in for the browser. For `make soak` it is built again, so that an
# overflow or an index out of bounds stops it, and runs with Wine's checks of the heap.
MONKEY := $(PORTABLE) $(filter-out %/browser.c,$(WINDOW)) tests/soak/win32/main.c \
          tests/support/party.c tests/support/sensible.c \
          $(wildcard tests/support/win32/*.c tests/soak/win32/monkey/*.c)

build/obj/trapped/%.o: %.c Makefile | build/generated/string_ids.h $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(WIN_CC) $(COMMON) -w -O1 -g1 -fsanitize=undefined -fsanitize-undefined-trap-on-error \
	    $(HARDENED) $(WIN_DEFS) -MMD -MP -c $< -o $@

build/tests/monkey-soak.exe: $(call objects,windows,$(MONKEY))
build/tests/trapped-monkey-soak.exe: $(call objects,trapped,$(MONKEY))

build/tests/monkey-soak.exe build/tests/trapped-monkey-soak.exe: $(RESOURCE) \
                                                                 | build/tests/stand-in-bot.exe
	@mkdir -p $(@D)
	$(WIN_CC) -static $(HARDENED) -fno-lto $^ $(WIN_LIBS) -lws2_32 -o $@

build/host/stand-in-bot: $(call objects,host,tests/stand_in/bot.c)
	@mkdir -p $(@D)
	$(HOST_CC) $^ -o $@

build/tests/stand-in-bot.exe: $(call objects,windows,tests/stand_in/bot.c)
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ -o $@

$(WIN_TESTS): | build/tests/stand-in-bot.exe

SOAK_SUPPORT := $(patsubst %,tests/support/%.c,audit party random_game random_party sensible)

build/host/%-soak: $(call objects,checked,$(PORTABLE) $(SOAK_SUPPORT) tests/soak/%_soak.c)
	@mkdir -p $(@D)
	$(HOST_CC) $(CHECKED) $^ -lz -lm -o $@

test: all host build/host/unit-tests build/host/stand-in-bot build/tests/unit-tests.exe $(WIN_TESTS) \
      build/tests/monkey-soak.exe
	@tests/run.sh

SOAK_GAMES   ?= 100000
SOAK_MATCHES ?= 10000
SOAK_KILLS   ?= 200
SOAK_ROUNDS  ?= 20
SOAK_VISITS  ?= 300
SOAK_MINUTES ?= 20

soak: host build/host/games-soak build/host/online-soak build/otoshimono.exe \
      $(WIN_TESTS) build/tests/trapped-monkey-soak.exe
	build/host/games-soak $(SOAK_GAMES)
	build/host/online-soak $(SOAK_MATCHES)
	tests/soak/own_network.sh
	tests/soak/limits.sh build/host/otoshimono-cli
	tests/rig.sh wine build/tests/kills-soak.exe $(SOAK_KILLS)
	tests/rig.sh wine build/tests/save-kills-soak.exe $(SOAK_ROUNDS)
	tests/rig.sh env WINEDEBUG=-all,warn+heap wine build/tests/trapped-monkey-soak.exe $(SOAK_VISITS)
	tests/rig.sh wine build/tests/window-soak.exe $(SOAK_MINUTES)

# `make fuzz` runs them all, and `make fuzz-replay` one. What they find is left in build/fuzz.
FUZZ_SECONDS ?= 300
FUZZ_TARGETS := $(patsubst tests/fuzz/%_fuzz.c,fuzz-%,$(wildcard tests/fuzz/*_fuzz.c))
.PHONY: $(FUZZ_TARGETS)

build/obj/fuzzed/%.o: %.c Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	clang $(COMMON) $(CHECKED) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

build/fuzz/%-fuzzer: $(call objects,fuzzed,$(PORTABLE) tests/fuzz/%_fuzz.c \
                                           tests/support/party.c tests/support/sensible.c)
	@mkdir -p $(@D)
	clang $(CHECKED) -fsanitize=fuzzer $^ -lz -lm -o $@

fuzz: $(FUZZ_TARGETS)

$(FUZZ_TARGETS): fuzz-%: build/fuzz/%-fuzzer
	@mkdir -p build/fuzz/$*
	@cp tests/data/stored/* $(wildcard tests/fuzz/seeds/$*-*) build/fuzz/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -artifact_prefix=build/fuzz/$*- build/fuzz/$* \
	    > build/fuzz/$*.log 2>&1 || { tail -n 50 build/fuzz/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 build/fuzz/$*.log)"

C_FILES       := $(shell find include installer src tests res -name '*.[ch]')
WINDOWS_C     := $(filter src/win32/%.c tests/win32/%.c tests/e2e/%.c tests/bench/win32/%.c \
                          tests/soak/win32/%.c tests/support/win32/%.c,$(C_FILES))
PORTABLE_C    := $(filter-out $(WINDOWS_C),$(filter %.c,$(C_FILES)))
LINTED        := $(patsubst %,build/lint/%.passed,$(PORTABLE_C) $(WINDOWS_C))
LINT_INPUTS   := $(filter %.h,$(C_FILES)) .clang-tidy build/generated/string_ids.h
TIDY_FLAGS    := $(COMMON) -Wreserved-identifier
$(WINDOWS_C:%=build/lint/%.passed): TIDY_FLAGS += --target=x86_64-w64-mingw32 $(WIN_DEFS)

build/lint/%.passed: % $(LINT_INPUTS) | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) > $@ 2>&1 || { cat $@; exit 1; }
	@$(if $(filter-out src/packer/%,$(filter src/%,$<)),$(WIN_CC) $(COMMON) $(WIN_DEFS) -Werror -fsyntax-only $<)
	@$(if $(filter src/%,$(filter $(PORTABLE_C),$<)),$(HOST_CC) $(COMMON) -Werror -fsyntax-only $<)

lint: $(LINTED)
	@clang-format --dry-run -Werror $(C_FILES)
	@shellcheck .ci/run $(shell find tests installer -name '*.sh')
	@tests/layers.sh $(MODULES)
	@echo 'lint: no findings'

format:
	clang-format -i $(C_FILES)
