package shell

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// exported chooses an item of the File menu, and returns the picture that it saves. It uses keys, as some labs follow the pointer.
func exported(u *user, label string) *image.RGBA {
	u.t.Helper()
	u.settle()
	u.disk.Reset()
	u.press("F10")
	for range slices.IndexFunc(u.fileMenu(), func(item ui.Item) bool { return strings.Contains(item.Label, label) }) + 1 {
		u.press("Down")
	}
	u.press("Enter")
	u.settle()
	picture, err := png.Decode(&u.disk)
	u.must(err)
	return picture.(*image.RGBA)
}

// visitScreens goes to every tab, view and lab, a review, and one of each few pages of the course.
func visitScreens(u *user, pageStride int, visit func(name string)) {
	u.choose("help", "Welcome")
	visit("welcome")
	u.press("Ctrl+1")
	for _, tab := range u.tabs {
		u.click("tab." + tab.id)
		visit(tab.id)
	}
	u.click("tab.labs")
	for _, lab := range labs.IDs() {
		u.click("lab." + lab)
		visit(lab)
	}
	u.click("tab.solve")
	for _, view := range []string{"ask", "match", "search", "player", "tree"} {
		u.click("view." + view)
		visit(view)
	}
	u.press("y")
	visit("why")
	u.press("Escape")
	u.paste(narrowGame)
	visit("review")
	u.paste(ending(12))
	visit("8×8")
	for pages := range slices.Chunk(course.Pages(), pageStride) {
		u.openPage(pages[0])
		visit(pages[0].ID)
	}
}

func TestEveryScreenIsExportedAndStaysAsItWas(t *testing.T) {
	u := newUser(t)
	visitScreens(u, 25, func(name string) {
		u.Surface.Move(paint.Point{})
		u.wait()
		u.env.Hush()
		before := u.text()
		picture := exported(u, "this screen")
		u.env.Hush()
		if after := u.text(); after != before {
			t.Errorf("%s said:\n%s\nand after its export:\n%s", name, before, after)
		}
		if picture.Rect.Dx() != 2*Width {
			t.Fatalf("%s is %v", name, picture.Rect)
		}
		if share := shareUnlikeWindow(u, picture); share > 0.02 {
			t.Errorf("%s: %.1f%% of the picture differs from the window", name, 100*share)
		}
	})
}

// shareUnlikeWindow compares a picture with the window at twice its size. Hints and the window's switches make it differ a little.
func shareUnlikeWindow(u *user, picture *image.RGBA) float64 {
	window := u.Surface.Render(2*u.w, 2*u.h, 2)
	below := 2 * int(contentArea(u.Surface.Canvas.Whole()).Y-ui.Pad)
	unlike, rows := 0, window.Rect.Dy()-below
	for y := 2 * int(ui.Pad); y < rows; y++ {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) != window.RGBAAt(x, y+below) {
				unlike++
			}
		}
	}
	return float64(unlike) / float64(rows*picture.Rect.Dx())
}

func TestAnExportHasNoCaretAndNoNotice(t *testing.T) {
	u := newUser(t)
	u.click("tab.workbench")
	clean := exported(u, "this screen")
	u.click("editor")
	u.press("Up", "Home")
	u.env.Warn("A passing notice")
	u.sees("A passing notice")
	if !bytes.Equal(clean.Pix, exported(u, "this screen").Pix) {
		t.Error("the caret or the notice is in the picture")
	}
}

func TestATreeIsExportedWholeWhereverTheViewIs(t *testing.T) {
	for _, view := range []string{"tree", "search"} {
		u := newUser(t)
		u.click("tab.solve")
		u.click("view." + view)
		if view == "search" {
			u.click("saving") // down to the end of a game
		}
		whole := exported(u, "whole tree")
		u.press("]", "]", "Shift+Right", "Shift+Down")
		if !bytes.Equal(whole.Pix, exported(u, "whole tree").Pix) {
			t.Errorf("%s: the picture depends on the part in view", view)
		}
		const fewestPlies, columnPixels = 9, 2 * 192
		if whole.Rect.Dx() < fewestPlies*columnPixels {
			t.Errorf("%s: %v cannot hold a game", view, whole.Rect)
		}
	}
}

func TestNoKeyHasTwoMeanings(t *testing.T) {
	u := newUser(t)
	visitScreens(u, 25, func(name string) {
		u.settle()
		meanings := map[ui.Key]string{}
		for _, binding := range u.Bindings() {
			for _, key := range binding.Keys {
				isLetter := len(key) == 1 && key > "h" && key <= "z" // the earlier ones name squares, where there is a board
				if other, taken := meanings[key]; taken && isLetter {
					t.Errorf("%s: %s is both %q and %q", name, key, other, binding.Help)
				}
				meanings[key] = binding.Help
			}
		}
	})
}

func TestTheSearchSaysWhatABoundMeans(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	pages := course.Pages()
	u.openPage(pages[slices.IndexFunc(pages, func(p *course.Page) bool { return strings.HasSuffix(p.ID, "alpha-beta") })])
	said := ""
	for u.settle(); u.Surface.Find(ui.Named("next")) != nil; {
		u.click("next")
		u.wait()
		u.seesNothingClipped("the search")
		said += strings.ReplaceAll(u.text(), "\n", " ")
	}
	if !strings.Contains(said, "at least (≥)") || !strings.Contains(said, "at most (≤)") {
		t.Errorf("it said: %s", said)
	}
}
