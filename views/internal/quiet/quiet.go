// Package quiet silences the standard logger, to which Fyne complains about the
// locale C even before main runs. Go initialises packages in the order of their
// paths as far as imports allow, so this one comes first.
package quiet

import (
	"io"
	"log"
)

func init() { log.SetOutput(io.Discard) }
