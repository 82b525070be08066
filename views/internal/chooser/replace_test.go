package chooser

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedRenameLeavesNothingInTheWay(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "game.txt")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := replace(path)
	must(err)
	must(os.Mkdir(path, 0o700)) // no file can be renamed to this
	if refused, ok := errors.AsType[*os.PathError](file.Close()); !ok || refused.Path != path {
		t.Errorf("the failure is told as %v", refused)
	}
	must(os.Remove(path))

	file, err = replace(path)
	must(err)
	_, err = io.WriteString(file, "b1")
	must(errors.Join(err, file.Close()))
	saved, err := os.ReadFile(path)
	must(err)
	entries, err := os.ReadDir(folder)
	if err != nil || string(saved) != "b1" || len(entries) != 1 {
		t.Errorf("saved %q among %v, %v", saved, entries, err)
	}
}
