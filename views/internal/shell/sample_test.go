package shell

import (
	"os"
	"path/filepath"
	"testing"

	"bitflip/views/internal/store"
)

// sampleCourse writes the course that the sample of version 2 has work in, somewhere else than the sample remembers it.
func sampleCourse(u *user) string {
	folder := writeCourse(u.t, "moved")
	u.saveOutside(filepath.Join(folder, "course.toml"), "id = \"sample\"\n")
	return folder
}

// The sample must never be changed: every later release has to open it. Bitflip wrote it, and it has every key.
func TestVersionTwoOpensWhole(t *testing.T) {
	folder := t.TempDir()
	u := newUser(t)
	u.must(os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "version-2"))))
	sample, err := os.ReadFile(filepath.Join(folder, "work.json"))
	u.must(err)
	u.Saving.Restore(store.In(folder))
	u.sees("twice.c", "C · gone from the disk", "Function 1 › Double", "Proved.")

	u.must(os.Remove(filepath.Join(folder, "work.json"))) // so that all of it must come from the screens
	u.must(u.Saving.file.Save(u.Saving.snapshot()))
	u.fileHolds(filepath.Join(folder, "work.json"), string(sample))

	u.click("tab.solve")
	u.sees("9,244 positions")
	u.click("tab.lessons")
	u.sees("/no/such/course", "Your work is kept")
	openCourse(u, sampleCourse(u))
	u.sees("1 of 3 pages done", "at par")
	clickRow(u, "exercise", "sets/set")
	u.sees("Passed.")
	goToCourse(u)
	u.click("show-engine")
	u.sees("2 of ", "parts built")
}
