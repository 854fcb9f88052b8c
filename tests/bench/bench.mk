# Each tests/bench/NAME.c is a program of its own, and `make bench` runs those named *_bench.

build/host/bench/%: build/obj/host/tests/bench/%.o $(call objects,host,$(PORTABLE))
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lz -lm -pthread -o $@

BENCHES := $(patsubst tests/bench/%.c,build/host/bench/%,$(wildcard tests/bench/*_bench.c))

bench: $(BENCHES)
	@for program in $(BENCHES); do $$program || exit; echo; done
