# Tests and linters.

UNIT := $(wildcard tests/unit/*.c)

build/host/unit-tests: $(call objects,checked,$(PORTABLE) $(SUPPORT) $(UNIT))
	@mkdir -p $(@D)
	$(HOST_CC) $(CHECKED) $^ -lz -lm -o $@

build/tests/unit-tests.exe: $(call objects,windows,$(PORTABLE) $(SUPPORT) $(UNIT))
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ -lz -o $@

# The window's own parts, inside a test program.
build/tests/win32-tests.exe: $(RESOURCE) \
        $(call objects,windows,$(PORTABLE) $(WINDOW) $(SUPPORT) $(wildcard tests/win32/*.c))
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ $(WIN_LIBS) -o $@

# The real programs, from outside.
build/tests/e2e-tests.exe: $(call objects,windows,$(PORTABLE) $(SUPPORT) $(wildcard tests/e2e/*.c))
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ $(WIN_LIBS) -o $@

test: all host build/host/unit-tests $(foreach t,unit win32 e2e,build/tests/$t-tests.exe)
	@tests/run.sh

C_FILES       := $(shell find include src tests res -name '*.[ch]')
WINDOWS_C     := $(filter src/win32/%.c tests/win32/%.c tests/e2e/%.c tests/bench/win32/%.c \
                          tests/soak/win32/%.c,$(C_FILES))
PORTABLE_C    := $(filter-out $(WINDOWS_C),$(filter %.c,$(C_FILES)))
LINTED        := $(patsubst %,build/lint/%.passed,$(PORTABLE_C) $(WINDOWS_C))
LINT_INPUTS   := $(filter %.h,$(C_FILES)) .clang-tidy build/generated/string_ids.h
TIDY_FLAGS    := $(COMMON)
$(WINDOWS_C:%=build/lint/%.passed): TIDY_FLAGS += --target=x86_64-w64-mingw32 $(WIN_DEFS)

build/lint/%.passed: % $(LINT_INPUTS) | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) > $@ 2>&1 || { cat $@; exit 1; }
	@$(if $(filter src/%,$<),$(WIN_CC) $(COMMON) $(WIN_DEFS) -Werror -fsyntax-only $<)
	@$(if $(filter src/%,$(filter $(PORTABLE_C),$<)),$(HOST_CC) $(COMMON) -Werror -fsyntax-only $<)

lint: $(LINTED)
	@clang-format --dry-run -Werror $(C_FILES)
	@shellcheck .ci/run $(shell find tests installer -name '*.sh')
	@tests/layers.sh $(MODULES)
	@echo 'lint: no findings'

format:
	clang-format -i $(C_FILES)
