package folder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"bitflip/bitops/lang"
)

func TestAFolderGivesItsOwnFilesAsText(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(
		os.Mkdir("in", 0o700),
		os.WriteFile("outside.h", []byte("outside"), 0o600),
		os.WriteFile("in/a.c", []byte("\ufeffint x;\r\n"), 0o600),
		os.WriteFile("in/b.h", []byte("\xff\xfeh\x00i\x00"), 0o600),
		os.Symlink("../outside.h", "in/link.h"),
	)
	if err != nil {
		t.Fatal(err)
	}
	source, folder, err := Open("in/a.c")
	if err != nil || source.Text != "int x;\n" || source.Language != lang.C || source.Name != "a.c" {
		t.Fatalf("%+v, %v", source, err)
	}
	if text, err := fs.ReadFile(source.Folder, "b.h"); err != nil || string(text) != "hi" {
		t.Errorf("the header reads %q, %v", text, err)
	}
	if want := []string{filepath.Join("in", "a.c"), filepath.Join("in", "b.h")}; !slices.Equal(folder.Paths(), want) {
		t.Errorf("read %v, want %v", folder.Paths(), want)
	}
	if entries, err := fs.ReadDir(source.Folder, "."); err != nil || len(entries) != 3 {
		t.Errorf("it lists %v, %v", entries, err)
	}
	for _, name := range []string{"../outside.h", "link.h"} {
		if text, err := fs.ReadFile(source.Folder, name); err == nil {
			t.Errorf("%s reads %q", name, text)
		}
	}
}
