package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func load(t *testing.T, file *File) Work {
	t.Helper()
	work, err := file.Load()
	if err != nil {
		t.Fatal(err)
	}
	return work
}

func saveDrafts(t *testing.T, file *File, sources map[string]string) {
	t.Helper()
	work := Work{}.Clone()
	for id, source := range sources {
		work.Drafts[id] = Draft{Source: source}
	}
	if err := file.Save(work); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, folder, want string) {
	t.Helper()
	sources := map[string]string{}
	for id, draft := range load(t, In(folder)).Drafts {
		sources[id] = draft.Source
	}
	if got := fmt.Sprint(sources); got != want {
		t.Errorf("saved %s, want %s", got, want)
	}
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	one, other := In(folder), In(folder)
	saveDrafts(t, one, map[string]string{"a": "old", "b": "old", "c": "old"})
	load(t, other)
	saveDrafts(t, one, map[string]string{"a": "one", "b": "one", "c": "old", "d": "one"})
	saveDrafts(t, other, map[string]string{"a": "other", "b": "old"})
	holds(t, folder, "map[a:other a~1:one b:one d:one]")
	for _, n := range []string{"2", "3", "4"} {
		saveDrafts(t, one, map[string]string{"a": "one" + n, "b": "one", "c": "old", "d": "one"})
		saveDrafts(t, other, map[string]string{"a": "other" + n, "b": "old"})
	}
	holds(t, folder, "map[a:other4 a~1:one4 b:one d:one]")
}

func TestADamagedOrNewerFileIsSetAside(t *testing.T) {
	folder := t.TempDir()
	for i, text := range []string{`{"version":1,"drafts":{"a":{"sou`, "", `{"version":3,"drafts":[]}`} {
		if err := os.WriteFile(In(folder).path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		file := In(folder)
		_, err := file.Load()
		aside, ok := errors.AsType[*SetAsideError](err)
		if !ok || aside.Newer != (i == 2) {
			t.Fatalf("%q: %v", text, err)
		}
		saveDrafts(t, file, map[string]string{"a": "new"})
		if kept, err := os.ReadFile(aside.Path); err != nil || string(kept) != text {
			t.Errorf("kept %q, %v; want %q", kept, err, text)
		}
	}
}

func TestAFailedWriteLeavesTheOldFileAndIsMadeUpFor(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("no device that acts as a full disk")
	}
	folder := t.TempDir()
	file := In(folder)
	saveDrafts(t, file, map[string]string{"a": "old"})
	if err := os.Symlink("/dev/full", file.path+".new"); err != nil {
		t.Fatal(err)
	}
	if err := file.Save(Work{Drafts: map[string]Draft{"a": {Source: "new"}}}); err == nil {
		t.Error("a full disk went unreported")
	}
	holds(t, folder, "map[a:old]")
	if err := os.WriteFile(file.path+".new", []byte(`{"half of what a killed process wro`), 0o600); err != nil {
		t.Fatal(err)
	}
	saveDrafts(t, file, map[string]string{"a": "new"})
	holds(t, folder, "map[a:new]")
}

func TestTheGameOfAnotherWindowStaysWithinUndo(t *testing.T) {
	folder := t.TempDir()
	one, other := In(folder), In(folder)
	play := func(file *File, moves string) {
		if err := file.Save(Work{Boards: Boards{Current: Game{Record: moves, Played: 1}, Other: Game{Record: "f5"}}}); err != nil {
			t.Fatal(err)
		}
	}
	play(one, "b1")
	play(other, "d3")
	play(other, "d3 d4")
	if got := load(t, In(folder)).Boards; got.Current.Record != "d3 d4" || !slices.Equal(got.Earlier, []Game{{Record: "b1", Played: 1}}) {
		t.Errorf("saved %+v", got)
	}
}

func TestTwoWindowsKeepEachOthersStandings(t *testing.T) {
	folder := t.TempDir()
	first, second := In(folder), In(folder)
	saves := []struct {
		file      *File
		standings map[string]Standing
	}{
		{first, map[string]Standing{"a": Revealed}},
		{second, map[string]Standing{"a": AtPar, "b": Solved}},
		{first, map[string]Standing{"a": Revealed, "c": Solved}},
	}
	for _, save := range saves {
		if err := save.file.Save(Work{Standings: save.standings}); err != nil {
			t.Fatal(err)
		}
	}
	work, err := In(folder).Load()
	if err != nil || len(work.Standings) != 3 || work.Standings["a"] != AtPar {
		t.Errorf("got %v, %v", work.Standings, err)
	}
}

func TestTwoWindowsKeepBothConditionsOfAPage(t *testing.T) {
	folder := t.TempDir()
	first, second := In(folder), In(folder)
	for i, file := range []*File{first, second} {
		condition := Condition{Question: Question{Source: fmt.Sprint("own == ", i)}}
		if err := file.Save(Work{Conditions: map[string]Condition{"a": condition}}); err != nil {
			t.Fatal(err)
		}
	}
	got := load(t, In(folder)).Conditions["a"]
	if got.Source != "own == 1" || len(got.Tries) != 1 || got.Tries[0].Source != "own == 0" {
		t.Errorf("saved %+v", got)
	}
}
