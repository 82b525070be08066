package course

import (
	"crypto/rand"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

//go:embed example
var example embed.FS

// ErrNotEmpty is WriteExample's refusal of a folder that holds something.
var ErrNotEmpty = errors.New("the folder is not empty")

// WriteExample writes a small course to start from, with an id of its own, into a new or empty folder.
func WriteExample(folder string) error {
	present, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range present {
		if !strings.HasPrefix(entry.Name(), ".") { // such as .git or .DS_Store
			return ErrNotEmpty
		}
	}
	err = os.CopyFS(folder, must(fs.Sub(example, "example")))
	if err != nil {
		return err
	}
	id := "course-" + strings.ToLower(rand.Text()[:8])
	identity := strings.Replace(string(must(example.ReadFile("example/course.toml"))), "NEW-ID", id, 1)
	return os.WriteFile(filepath.Join(folder, "course.toml"), []byte(identity), 0o600)
}
