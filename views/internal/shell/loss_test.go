package shell

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func TestARefusedPasteLeavesUndoAndRedoAlone(t *testing.T) {
	u := newUser(t)
	u.click("tab.workbench")
	u.settle()
	text, huge := u.draft().Source, strings.Repeat("x", 600<<10)
	holds := func(want string) {
		t.Helper()
		if got := u.draft().Source; got != want {
			t.Fatalf("the draft is %.40q, want %q", got, want)
		}
	}
	u.press("Ctrl+a", "Delete")
	u.paste(huge)
	holds("")
	u.press("Ctrl+z")
	holds(text)
	u.paste(huge)
	u.press("Ctrl+y")
	holds("")
}

// eachKeyMissing calls try once for each key at any depth, with that key gone.
func eachKeyMissing(value any, try func(key string)) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			eachKeyMissing(element, try)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			inner := value[key]
			delete(value, key)
			try(key)
			value[key] = inner
			eachKeyMissing(inner, try)
		}
	}
}

func TestAnyKeyOfTheSavedWorkMayBeMissing(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	sample, err := os.ReadFile(filepath.Join("testdata", "version-1", "work.json"))
	u.must(err)
	var work map[string]any
	u.must(json.Unmarshal(sample, &work))
	eachKeyMissing(work, func(key string) {
		data, err := json.Marshal(work)
		u.must(err)
		u.must(os.WriteFile(filepath.Join(folder, "work.json"), data, 0o600))
		u := newUser(t)
		u.Saving.Restore(store.In(folder))
		drafts, _ := work["drafts"].(map[string]any)
		if u.env.Notice.Wrong || len(u.Saving.snapshot().Drafts) != len(drafts) {
			t.Fatalf("without %s: %d drafts, and %q", key, len(u.Saving.snapshot().Drafts), u.env.Notice.Text)
		}
		u.game().SetSize(u.game().Size() ^ 1)
		u.game().Undo()
		u.game().Undo()
		u.must(u.Saving.Close())
		_, err = store.In(folder).Load()
		u.must(err)
	})
}

// failingToSave returns a user whose move could not be saved, how often they have quit, and what mends the folder.
func failingToSave(t *testing.T) (u *user, quits *int, mend func()) {
	u = newUser(t)
	folder := filepath.Join(t.TempDir(), "bitflip")
	u.Saving.Restore(store.In(folder))
	u.must(os.WriteFile(folder, nil, 0o600))
	u.click("b1")
	u.Saving.Flush()
	u.sees("is not saved")
	return u, &u.quits, func() { u.must(os.Remove(folder)) }
}

func TestTheWarningGoesOnceSavingWorks(t *testing.T) {
	u, quits, mend := failingToSave(t)
	mend()
	u.press("t") // a change that says nothing of its own
	u.Saving.Flush()
	if strings.Contains(u.text(), "is not saved") {
		t.Error("the warning stays")
	}
	u.press("Ctrl+q")
	if *quits != 1 {
		t.Error("it did not quit at once")
	}
}

func TestQuittingWithUnsavedWorkAsks(t *testing.T) {
	for name, quit := range map[string]func(*user){
		"the menu":                func(u *user) { u.choose("file", "Quit") },
		"the key":                 func(u *user) { u.press("Ctrl+q") },
		"closing over a menu":     func(u *user) { u.press("F10"); u.AskToQuit() },
		"closing over a file box": func(u *user) { u.chooser.Open(nil); u.AskToQuit() },
	} {
		u, quits, mend := failingToSave(t)
		quit(u)
		u.seesNothingClipped(name)
		u.click("retry")
		u.click("stay")
		if *quits != 0 || u.Surface.Find(ui.Named("stay")) != nil {
			t.Fatalf("%s: it quit, or goes on asking", name)
		}
		quit(u)
		u.click("discard")
		mend()
		u.click("retry")
		if *quits != 2 {
			t.Errorf("%s: two answers to quit made it quit %d times", name, *quits)
		}
	}
}

// fullDisk fails as a file is closed.
type fullDisk struct{ sink }

func (fullDisk) Close() error { return errors.New("the disk is full") }

func (d fullDisk) Create(name string, then func(string, io.WriteCloser)) { then(name, d) }

func TestSaveAsRescuesTheWorkBeforeQuitting(t *testing.T) {
	u, quits, _ := failingToSave(t)
	u.press("Ctrl+q")
	u.env.Files.Chooser = fullDisk{}
	u.click("save-elsewhere")
	u.sees("the disk is full")

	folder := t.TempDir()
	u.env.Files.Chooser = u.chooser
	u.click("save-elsewhere")
	u.write(filepath.Join(folder, "work.json"))
	u.press("Enter")
	u.settle()
	if *quits != 1 {
		t.Errorf("it quit %d times", *quits)
	}
	u = newUser(t)
	u.Saving.Restore(store.In(folder))
	u.hasBoard(afterB1)
}
