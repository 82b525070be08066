// Package quiet keeps one harmless complaint out of the standard logger: Fyne's about a
// locale such as C, which comes even before main runs. Go initialises packages in the
// order of their paths as far as imports allow, so this one comes first.
package quiet

import (
	"bytes"
	"io"
	"log"
	"os"
)

func init() {
	log.SetFlags(0)
	log.SetOutput(&filter{to: os.Stderr})
}

// filter gets a line at a time. A report of Fyne's is a heading, then indented lines.
type filter struct {
	to       io.Writer
	dropping bool
}

func (f *filter) Write(line []byte) (int, error) {
	if !bytes.HasPrefix(line, []byte("  ")) {
		f.dropping = bytes.HasPrefix(line, []byte("Fyne error:")) && bytes.Contains(line, []byte("user locale"))
	}
	if f.dropping {
		return len(line), nil
	}
	return f.to.Write(line)
}
