package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bitflip/othello/notation"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

// launch starts as the window does when it is given nothing to open.
func launch(t *testing.T, folder string) *user {
	u := newUser(t)
	u.Saving.Restore(store.In(folder))
	u.Greet()
	return u
}

func lacks(u *user, names ...string) {
	u.t.Helper()
	u.settle()
	for _, name := range names {
		if u.Surface.Find(ui.Named(name)) != nil {
			u.t.Fatalf("there is %s on a screen that says:\n%s", name, u.text())
		}
	}
}

// litIndexes returns which of some regions have the colour of a result.
func litIndexes(u *user, name string, count int) (lit uint64) {
	for i := range count {
		at := u.place(name, i).At(0.5, 0.06)
		pixel, want := u.Surface.Render(u.w, u.h, 1).RGBAAt(int(at.X), int(at.Y)), u.Palette().Result.Fill
		if pixel.R == want.R && pixel.G == want.G && pixel.B == want.B {
			lit |= 1 << i
		}
	}
	return lit
}

func TestTheFirstClickPlaysAndLightsWhatChanged(t *testing.T) {
	u := launch(t, t.TempDir())
	u.sees("Othello", "called words", "Watch a move computed", "Learn from the start", "Explore the solved game")
	for _, term := range []string{"uint16", "stage", "kernel", "Workbench"} {
		if strings.Contains(u.text(), term) {
			t.Errorf("the first screen says %q", term)
		}
	}
	u.click("a1")
	u.sees("a1 flips nothing")
	u.click("b1")
	if litIndexes(u, "black.bit", 16) != 0 || u.wait() == 0 {
		t.Error("the disc does not turn first")
	}
	u.sees("Black played b1, and flipped b2. That changed 3 bits.", "White to move")
	got := [4]uint64{
		litIndexes(u, "black.bit", 16), litIndexes(u, "white.bit", 16), litIndexes(u, "black.digit", 8), litIndexes(u, "white.digit", 8),
	}
	if want := [4]uint64{0x4400, 0x0400, 0x33, 0x22}; got != want {
		t.Errorf("lit are %#x, want %#x", got, want)
	}

	u.click("welcome.rewind")
	u.sees("stage 1 /", "Black plays b1")
	u.wait()
	if u.stepper().Run.At != 0 {
		t.Error("the first sentence does not wait to be read")
	}
	u.sees("Point at a sign or a type")
	source := u.stepper().Run.Func.Span
	u.point("meaning", source.Start+strings.Index(source.Text(), "uint16"))
	u.sees("a word of 16 bits")
	u.press(" ")
	var seen strings.Builder
	for u.Moving() {
		seen.WriteString(u.text())
		u.Tick(u.stepper().Run.ReadingTime())
	}
	for _, function := range []string{"Flips", "Count"} {
		if !strings.Contains(seen.String(), "› "+function) {
			t.Errorf("the code never reaches %s", function)
		}
	}
	u.hasBoard(afterB1)
	u.click("undo")
	u.hasBoard(start)
}

func TestTheWelcomeIsPlayedToTheEnd(t *testing.T) {
	u := launch(t, t.TempDir())
	u.squeeze()
	u.write("b1c1d3a1")
	u.sees("White played a1", "Black had no move and passed", "White to move")
	opening, err := notation.Read([]byte("b1c1d3a1pa"), notation.Options{})
	u.must(err)
	p := opening.Games[0].Start
	for _, move := range opening.Games[0].Moves {
		p = p.After(move)
	}
	for ; !p.Over(); p = p.After(p.Moves()[0]) {
		u.seesNothingClipped("the welcome")
		if !p.MustPass() {
			u.write(p.Moves()[0].String())
		}
	}
	u.sees("Neither side can move")
	u.click("new")
	u.sees("play the first move")
}

func TestEachWayLeadsIn(t *testing.T) {
	for way, want := range map[string]string{"watch": "Black plays b1", "learn": "All lessons", "explore": "White wins by 10"} {
		u := launch(t, t.TempDir())
		u.click("welcome." + way)
		u.sees(want)
		u.choose("help", "Welcome")
		u.sees("play the first move")
	}
	u := launch(t, t.TempDir())
	u.paste("b1")
	u.sees("Read as")
	lacks(u, "welcome.learn")
}

func TestOnlyAFirstLaunchIsWelcomed(t *testing.T) {
	used, released, damaged := t.TempDir(), t.TempDir(), t.TempDir()
	u := launch(t, used)
	u.click("welcome.watch")
	u.must(u.Saving.Close())
	u.must(os.CopyFS(released, os.DirFS(filepath.Join("testdata", "version-1"))))
	u.must(os.WriteFile(filepath.Join(damaged, "work.json"), []byte("{"), 0o600))
	for _, folder := range []string{used, released, damaged} {
		lacks(launch(t, folder), "welcome.learn")
	}
}

func TestTheWayToTheLessonsStaysUntilDismissed(t *testing.T) {
	folder := t.TempDir()
	u := launch(t, folder)
	u.click("welcome.watch")
	u.write("c1")
	u.click("tab.solve")
	u.must(u.Saving.Close())
	u = launch(t, folder)
	u.sees("New to bits?")
	u.click("decline")
	lacks(u, "first-lesson")
	u.must(u.Saving.Close())
	lacks(launch(t, folder), "first-lesson")
}

func TestTheColumnHoldsOnlyWhatCanBeUsed(t *testing.T) {
	u := newUser(t)
	lacks(u, "undo", "redo", "move")
	u.click("b1")
	lacks(u, "redo")
	u.click("undo")
	lacks(u, "undo")
	u.click("practise")
	lacks(u, "black.hex", "black.decimal", "new", "paste")
	u.click("tab.solve")
	u.click("view.search")
	lacks(u, "size")
	u.click("tab.labs")
	lacks(u, "size", "example")
	u.click("lab.race")
	lacks(u, "b1", "new", "paste")
	u.sees("times as long")
}

func TestOpeningALabLeavesTheUsersGameAlone(t *testing.T) {
	u := newUser(t)
	u.click("b1")
	u.click("tab.labs")
	u.click("play-move")
	for _, lab := range labs.IDs() {
		u.click("lab." + lab)
	}
	u.hasBoard(afterB1)
}
