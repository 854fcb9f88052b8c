# The installer, and `make dist`: the files of a release, with the same bytes on every build.

# The manual is made beside the built game, where its Help menu looks.
PAGES  := $(patsubst %.md,%.html,$(wildcard docs/*.md))
MANUAL := $(sort $(PAGES) docs/manual.css $(wildcard docs/images/*.png))

manual: $(MANUAL:%=build/%)

build/docs/%.html: docs/%.md installer/manual_page.sh | $(AFTER_DEPS)
	@mkdir -p $(@D)
	installer/manual_page.sh $< > $@
build/docs/%: docs/%
	@install -D -m 644 $< $@

# What a player gets, named as it is installed.
PACKAGE := build/package/Otoshimono
SHIPPED := otoshimono.exe otoshimono-cli.exe README.txt LICENSE.txt $(MANUAL)
STAGED  := $(SHIPPED:%=$(PACKAGE)/%)
RELEASE := otoshimono-$(VERSION)

# With a byte-order mark and CRLF, which every Notepad reads.
STAGE_TEXT = @install -D -m 644 $< $@ && sed -i '1s/^/\xEF\xBB\xBF/; s/$$/\r/' $@

$(PACKAGE)/%.exe: build/%.exe
	@install -D -m 755 $< $@
$(PACKAGE)/docs/%: build/docs/%
	@install -D -m 644 $< $@
$(PACKAGE)/LICENSE.txt: docs/LICENSE.txt
	$(STAGE_TEXT)
$(PACKAGE)/portable.txt: installer/portable.txt
	$(STAGE_TEXT)
$(PACKAGE)/README.txt: README.txt
	$(STAGE_TEXT)
	@sed -Ei 's|(docs/[a-z-]+)\.md|\1.html|g' $@

# One list serves the installer and the uninstaller, so the second removes just what the first made.
build/package/files.nsh: docs docs/images installer/release.mk
	@mkdir -p $(@D)
	@{ echo '!macro ForEachFile action'; \
	   printf '    !insertmacro $${action} %s\n' $(SHIPPED) | tr / '\\'; echo '!macroend'; } > $@

build/package/picture: $(call objects,host,installer/picture.c $(wildcard src/art/*.c src/base/*.c))
	@mkdir -p $(@D)
	$(HOST_CC) $^ -lz -lm -o $@

build/package/picture.bmp: build/package/picture
	$< $@

build/otoshimono-setup.exe: $(wildcard installer/*.ns[ih]) res/otoshimono.ico $(STAGED) \
                            build/package/files.nsh build/package/picture.bmp
	makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=$(VERSION) installer/otoshimono.nsi

# A zip holds each file's local time, so it is made from copies that all have the same one.
dist: build/otoshimono-setup.exe $(STAGED) $(PACKAGE)/portable.txt
	rm -rf build/dist
	mkdir build/dist
	cp $< build/dist/$(RELEASE)-setup.exe
	cp -Rp $(PACKAGE) build/dist
	cd build/dist && files='$(addprefix Otoshimono/,$(SHIPPED) portable.txt)' && \
	    touch -t 202612250000 $$files && zip -q -9 -X $(RELEASE)-portable.zip $$files
	rm -r build/dist/Otoshimono
	cd build/dist && sha256sum $(RELEASE)-* > SHA256SUMS
