package quiet

import (
	"log"
	"strings"
	"testing"
)

func TestOnlyTheComplaintAboutTheLocaleIsDropped(t *testing.T) {
	const locale = "Fyne error:  Error parsing user locale C\n  Cause: not well-formed\n  At: locale.go:35\n"
	const other = "Fyne error:  window creation error\n  Cause: no GLX\n  At: driver.go:147\n"
	var out strings.Builder
	logger := log.New(&filter{to: &out}, "", log.Flags())
	for line := range strings.Lines(locale + other + locale + "plain\n") {
		logger.Print(line)
	}
	if out.String() != other+"plain\n" {
		t.Errorf("logged %q", out.String())
	}
}
