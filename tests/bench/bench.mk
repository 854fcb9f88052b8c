# Each tests/bench/NAME.c is a program of its own, and `make bench` runs those named *_bench.
# `make bench-window` runs only the window's figures, under Wine.

.PHONY: bench-window

build/host/bench/onlooker: BENCH_LIBS := -lX11 -lXtst
build/host/bench/story_bench: $(call objects,host,tests/support/player_model.c \
                                                  tests/support/stage_player.c)
build/host/bench/review_quality: $(call objects,host,$(addprefix tests/support/,scripted_player.c \
                                        planted_faults.c player_model.c sensible.c))
build/host/bench/serve_bench: $(call objects,host,tests/support/party.c tests/support/sensible.c) \
                              | build/host/bench/fixed_seed
build/host/bench/seed_chain_bench: $(call objects,host,tests/support/seed_check.c)
build/host/bench/fixed_seed: $(call objects,host,$(CLI))
build/host/bench/%: build/obj/host/tests/bench/%.o $(call objects,host,$(PORTABLE))
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lz -lm -pthread $(BENCH_LIBS) -o $@

BARE   := tests/bench/win32/bare_window.c tests/bench/win32/bare_main.c
INSIDE := $(filter-out %/bare_main.c,$(wildcard tests/bench/win32/*.c)) \
          tests/support/made_up_history.c

build/bench/bare.exe: $(call objects,windows,$(BARE))
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) -mwindows $^ -o $@

build/bench/window-bench.exe: $(RESOURCE) $(call objects,windows,$(PORTABLE) $(WINDOW) $(INSIDE))
	@mkdir -p $(@D)
	$(WIN_CC) $(WIN_LINK) $^ $(WIN_LIBS) -lws2_32 -o $@

BENCHES        := $(patsubst tests/bench/%.c,build/host/bench/%,$(wildcard tests/bench/*_bench.c))
WINDOW_BENCHES := build/otoshimono.exe build/bench/bare.exe build/bench/window-bench.exe \
                  build/host/bench/onlooker build/host/otoshimono-cli
BENCH_WINDOW   := RIG_SCREEN=3900x2260 tests/rig.sh --managed tests/bench/window_bench.sh

bench: $(BENCHES) $(WINDOW_BENCHES)
	@for program in $(BENCHES); do $$program || exit; echo; done
	@$(BENCH_WINDOW)

bench-window: $(WINDOW_BENCHES)
	@$(BENCH_WINDOW)

# Trains the Lines CPU's network from noise. The result is the committed file, byte for byte.
.PHONY: lines-weights
lines-weights: build/host/bench/lines_train
	$< -                 build/weights-1.inc 1500 2 3 0.003 0.002  1
	$< build/weights-1.inc build/weights-2.inc 1500 4 4 0.002 0.001  2
	$< build/weights-2.inc build/weights-3.inc  600 6 6 0.001 0.0005 3
	$< build/weights-3.inc build/weights-4.inc  800 6 6 0.001 0.0003 4
	cp build/weights-4.inc src/cpu/lines_weights.inc
