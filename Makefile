.PHONY: run build test lint bench pictures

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
	go test -timeout 30m ./...

lint:
	@.ci/needs window
	@.ci/lint

bench:
	@.ci/needs window xvfb peer
	go test -p 1 -timeout 30m -run '^$$' -bench . ./...

pictures:
	@.ci/needs window xvfb
	go test -count 1 -run TestPictures ./views -pictures ../docs/pictures
