.PHONY: run build test test-plain test-race lint bench pictures install uninstall package wine

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
SHARE = $(DESTDIR)$(PREFIX)/share

# Without a display there is no window to build, so the quick build without C will do.
HEADLESS := $(and $(filter Linux,$(shell uname -s)),$(if $(DISPLAY),,yes))

run:
ifeq ($(HEADLESS),yes)
	@.ci/needs go
	@CGO_ENABLED=0 go run -tags ci .
else
	@$(MAKE) --no-print-directory build
	@./bitflip
endif

build:
	@.ci/needs window
	@echo "Building. The first time, this takes a few minutes."
	go build -o bitflip .

test:
	@.ci/needs window xvfb
	@$(MAKE) --no-print-directory -j2 test-plain test-race

# These two run side by side, as each leaves a core idle for minutes.
test-plain:
	go test -timeout 30m -skip RandomGestures ./...

test-race:
	go test -timeout 30m -race -run 'RandomGestures|Team' ./views/internal/shell ./othello/internal/endgame

lint:
	@.ci/needs window
	@.ci/lint

bench:
	@.ci/needs window xvfb peer
	go test -p 1 -timeout 30m -run '^$$' -bench . ./...

pictures:
	@.ci/needs window xvfb
	go test -count 1 -run TestPictures ./views -pictures ../docs/pictures

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/applications" "$(SHARE)/icons/hicolor/128x128/apps" "$(SHARE)/doc/bitflip"
	install -m 755 bitflip "$(DESTDIR)$(PREFIX)/bin/bitflip"
	install -m 644 assets/icon.png "$(SHARE)/icons/hicolor/128x128/apps/bitflip.png"
	sed -e 's|^Exec=.*|Exec="$(PREFIX)/bin/bitflip"|' -e 's|^Icon=.*|Icon=$(PREFIX)/share/icons/hicolor/128x128/apps/bitflip.png|' \
		assets/bitflip.desktop >"$(SHARE)/applications/bitflip.desktop"
	.ci/notices >"$(SHARE)/doc/bitflip/NOTICES.txt"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/bitflip" "$(SHARE)/applications/bitflip.desktop" \
		"$(SHARE)/icons/hicolor/128x128/apps/bitflip.png" "$(SHARE)/doc/bitflip/NOTICES.txt"

package:
	@.ci/needs window windows
	@.ci/package linux windows

wine:
	@.ci/needs window xvfb windows wine
	@.ci/package windows
	go test -count 1 -timeout 30m -v -run UnderWine ./views -wine ../dist/bitflip-windows-amd64.zip
