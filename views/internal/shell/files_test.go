package shell

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// choose picks the item with a label from a menu of the bar.
func (u *user) choose(menu, label string) {
	u.t.Helper()
	u.click("menu." + menu)
	u.seesNothingClipped("the menu " + menu)
	items := map[string]func() []ui.Item{"file": u.fileMenu, "edit": u.editMenu, "view": u.viewMenu, "help": u.helpMenu}[menu]()
	named := func(item ui.Item) bool { return strings.Contains(item.Label, label) }
	at := slices.IndexFunc(items, func(item ui.Item) bool { return named(item) || slices.ContainsFunc(item.More, named) })
	u.click("menu."+menu+".item", at)
	if more := items[at].More; more != nil {
		u.click("context.item", slices.IndexFunc(more, named))
	}
	u.settle()
}

// The sample must never be changed: every later release has to open it.
func TestVersionOneOpensWhole(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "version-1"))); err != nil {
		t.Fatal(err)
	}
	before, err := store.In(folder).Load()
	u.must(err)
	u.Saving.Restore(store.In(folder))
	u.hasBoard("OOO--XX--XXX---- O")
	u.sees("mine.go", "Proved.", "43,046,721")
	before.Place.View = "ask" // which has taken in the view "whole"
	if place := u.Saving.snapshot().Place; place != before.Place || len(u.game().Moves()) != 6 || !u.done(course.Pages()[0]) {
		t.Errorf("settings %+v, moves %v", place, u.game().Moves())
	}
	u.game().Jump(0)
	u.click("undo")
	u.hasBoard("-----OO--XX----- X")
	u.click("tab.labs")
	u.sees("White to move", "Check.")
	u.click("tab.lessons")
	u.sees("Your first function", "Passed.")
	u.click("tab.step")
	u.choose("view", "8×8")
	u.sees("f5")
	if err := u.Saving.Close(); err != nil {
		t.Fatal(err)
	}
	after, err := store.In(folder).Load()
	if err != nil || !reflect.DeepEqual(after.Drafts, before.Drafts) || !reflect.DeepEqual(after.Done, before.Done) {
		t.Errorf("saved again as %+v, %v", after, err)
	}
}

func TestTheWindowReopensWhereItWas(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.Saving.Restore(store.In(folder))
	u.write("b1c1ut+")
	u.click("tab.solve")
	u.Saving.Flush() // and no Close, as if it were killed
	was := u.picture()
	u = newUser(t)
	u.Saving.Restore(store.In(folder))
	if u.picture() != was || u.env.Settings.Speed != 2 {
		t.Errorf("it reopens as:\n%s", u.text())
	}
}

func TestTroubleWithTheFileIsSaid(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.must(os.WriteFile(filepath.Join(folder, "work.json"), []byte(`{"version":1,"boards":{"current":{"record":"b9"}}}`), 0o600))
	u.Saving.Restore(store.In(folder))
	u.sees("damaged", "work.json.kept~1")
	u.Saving.Restore(store.In(filepath.Join(folder, "work.json.kept~1", "no-folder-can-be-here")))
	u.click("b1")
	u.Saving.Flush()
	u.sees("Your latest work is not saved")
	if u.Saving.Close() == nil {
		t.Error("closing did not try again")
	}
}

func TestEachFormIsCopiedSavedAndTakenBack(t *testing.T) {
	forms := []notation.Form{notation.BoardString, notation.MoveList, notation.Diagram, notation.GGF, notation.GoWords, notation.CWords}
	for _, form := range forms {
		u, name := newUser(t), words.Get("form."+string(form))
		u.paste("b1c1d3a1pa")
		const passed = "OOO--XX--XXX---- O"
		u.choose("edit", "Copy as "+name)
		u.choose("file", "Save as "+name)
		u.disk.name = "game.txt"
		if u.disk.String() != u.clipboard.text {
			t.Errorf("copied %q, but saved %q", u.clipboard.text, u.disk.String())
		}
		u.click("new")
		u.choose("file", "Open")
		u.hasBoard(passed)
		u.click("undo")
		u.hasBoard(start)
	}
}

func TestFaultsOfOtherPrograms(t *testing.T) {
	u := newUser(t)
	u.write("xb1ua2")
	u.choose("edit", "Copy as moves")
	if u.clipboard.text != "a2" {
		t.Errorf("after b1, undo, a2, it copies %q", u.clipboard.text)
	}
	u.click("black.bit", 0)
	if u.board().Last != othello.Pass {
		t.Error("the last move's mark survives an edit")
	}
	u.paste("b1 pass")
	u.sees("White cannot pass while there is a move")
}

func TestTextIsDrawnAtTheScreensOwnDensity(t *testing.T) {
	u := newUser(t)
	for _, scale := range []float64{1, 1.5, 2} {
		picture := u.Surface.Render(int(Width*scale), int(Height*scale), scale)
		box, ink, rows := u.Surface.Find(ui.Named("tab.step")).Rect, u.Palette().Text, map[int]bool{}
		for y := int(box.Y * scale); y < int(box.Bottom()*scale); y++ {
			for x := int(box.X * scale); x < int(box.Right()*scale); x++ {
				if picture.RGBAAt(x, y) == color.RGBA(ink) { // scaling a picture up would leave no pixel of pure ink
					rows[y] = true
				}
			}
		}
		if height := float64(len(rows)) / scale; height < 11 || height > 16 {
			t.Errorf("at scale %v the tab's name is %v units high", scale, height)
		}
	}
}

func TestStepsAndTreesAreExported(t *testing.T) {
	u := newUser(t)
	u.click("kernel")
	u.click("kernel.Full")
	u.click("next")
	u.choose("edit", "trace")
	if !strings.Contains(u.clipboard.text, "0000 0110 0110 0000") {
		t.Errorf("copied %q", u.clipboard.text)
	}
	u.choose("file", "GIF")
	if film, err := gif.DecodeAll(&u.disk); err != nil || len(film.Image) < 10 || u.run().At != 1 {
		t.Errorf("the GIF: %v; the window is at stage %d", err, u.run().At)
	}
	u.choose("file", "step as PNG")
	step, err := png.Decode(&u.disk)
	u.click("tab.solve")
	u.choose("file", "tree as PNG")
	tree, treeErr := png.Decode(&u.disk)
	if err != nil || treeErr != nil || step.Bounds() != image.Rect(0, 0, 2560, 1440) || reflect.DeepEqual(step, tree) {
		t.Errorf("the pictures: %v, %v", err, treeErr)
	}
}

func TestTheMenusWorkByKeys(t *testing.T) {
	u := newUser(t)
	u.press("F10", "Left", "Up", "Enter")
	u.sees("Bitflip 1.", "SIL OPEN FONT LICENSE")
	u.press("Escape", "F10", "Right", "Right", "Down", "Down", "Enter")
	u.sees("White wins by 10")
}

func TestAGameOutlastsLessonsAndARestart(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.Saving.Restore(store.In(folder))
	u.click("b1")
	for _, page := range course.Pages() {
		u.openPage(page)
	}
	if err := u.Saving.Close(); err != nil {
		t.Fatal(err)
	}
	u = newUser(t)
	u.Saving.Restore(store.In(folder))
	u.hasBoard(afterB1)
}

func TestTheFileBoxWorksByKeysAndAsksBeforeReplacing(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.env.Files.Chooser = u.chooser
	saved := filepath.Join(folder, "mine.txt")
	save := func(want string) {
		t.Helper()
		u.press("Enter")
		u.fileHolds(saved, want)
	}
	for _, move := range []string{"b1", "c1"} {
		u.write(move)
		u.choose("file", "Save as moves")
		u.write(saved)
		save("b1")
	}
	u.sees("mine.txt exists")
	u.seesNothingClipped("the file box")
	save("b1 c1")

	u.write("n")
	u.press("Ctrl+o")
	u.write(filepath.Join(folder, "none"))
	u.press("Enter")
	u.sees("no such file")
	u.write(folder)
	u.press("Enter")
	u.click("file", 0)
	u.sees("Read as 2 moves")
	u.press("Ctrl+o", "Escape", "u")
	u.hasBoard(start)
}
