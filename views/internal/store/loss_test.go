package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEachVisitOfAnotherWindowKeepsItsVersion(t *testing.T) {
	folder := t.TempDir()
	staying := In(folder)
	for _, n := range []string{"1", "2"} {
		visitor := In(folder)
		work := load(t, visitor)
		work.Drafts["a"] = Draft{Source: "B" + n}
		if err := visitor.Save(work); err != nil {
			t.Fatal(err)
		}
		saveDrafts(t, staying, map[string]string{"a": "A" + n})
	}
	holds(t, folder, "map[a:A2 a~1:B1 a~2:B2]")
}

// A version may go only when a window that was showing it changes it.
func TestNoOrderOfWindowsLosesAVersion(t *testing.T) {
	random, folder := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	var files [3]*File
	var works [3]Work
	due := map[Draft]bool{}
	for step := range 200 {
		i := random.IntN(len(files))
		if files[i] == nil || random.IntN(4) == 0 {
			files[i] = In(folder)
			works[i] = load(t, files[i])
		}
		delete(due, works[i].Drafts["a"])
		works[i].Drafts["a"] = Draft{Source: fmt.Sprint(step)}
		due[works[i].Drafts["a"]] = true
		if err := files[i].Save(works[i].Clone()); err != nil {
			t.Fatal(err)
		}
		saved := slices.Collect(maps.Values(load(t, In(folder)).Drafts))
		for version := range due {
			if !slices.Contains(saved, version) {
				t.Fatalf("step %d lost version %s", step, version.Source)
			}
		}
	}
}

func TestAFileFromAnEditorOpens(t *testing.T) {
	const text = "{\"version\": 1,\r\n\"drafts\": {\"a\": {\"source\": \"数\"}}, \"place\": {\"width\": 1400}}"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{"\ufeff" + text, wide} {
		folder := t.TempDir()
		if err := os.WriteFile(In(folder).path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if width, _ := In(folder).WindowSize(); width != 1400 {
			t.Errorf("the width is %d", width)
		}
		holds(t, folder, "map[a:数]")
	}
}

func TestAFileWithNoneOfOurKeysIsNotOverwritten(t *testing.T) {
	file := In(t.TempDir())
	if err := os.WriteFile(file.path, []byte(`{"notes": "mine"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := file.Load(); err == nil {
		t.Error("it was taken for saved work")
	}
}

func TestWorkIsSavedWhereNoLockCanBeHad(t *testing.T) {
	folder := t.TempDir()
	file := In(folder)
	if err := os.Mkdir(file.path+".lock", 0o700); err != nil {
		t.Fatal(err)
	}
	saveDrafts(t, file, map[string]string{"a": "new"})
	holds(t, folder, "map[a:new]")
}
