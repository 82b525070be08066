package shell

import (
	"testing"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/ui"
)

func TestEveryScreenIsDrawnAtAnySize(t *testing.T) {
	sizes := [][2]int{{500, 800}, {1023, 699}, {3000, 1}, {1, 3000}}
	for _, w := range []int{1, 17, 120, 333, 500, 700} {
		for _, h := range []int{1, 40, 250, 500} {
			sizes = append(sizes, [2]int{w, h})
		}
	}
	u := newUser(t)
	draw := func(screen string, sizes [][2]int) {
		u.settle()
		for _, size := range sizes {
			picture := u.Surface.Render(size[0], size[1], Zoom(float64(size[0]), float64(size[1])))
			if picture.Rect.Dx() != size[0] || picture.RGBAAt(size[0]-1, size[1]-1).A == 0 {
				t.Fatalf("%s does not fill %v", screen, size)
			}
		}
	}
	for _, board := range []othello.Size{othello.Eight, othello.Four} {
		u.game().SetSize(board)
		for _, tab := range u.tabs {
			u.show(tab.Screen)
			draw(tab.id, sizes)
		}
	}
	for _, view := range []string{"tree", "ask", "match", "search"} {
		u.click("tab.solve")
		u.click("view." + view)
		draw(view, sizes)
	}
	for _, lab := range labs.IDs() {
		u.click("tab.labs")
		u.click("lab." + lab)
		draw(lab, sizes)
	}
	for _, key := range []ui.Key{"F1", "F10", "Ctrl+g"} {
		u.press(key)
		draw(string(key), sizes)
		u.press("Escape")
	}
	for i, page := range course.Pages() {
		u.openPage(page)
		draw(page.ID, sizes[i%len(sizes):][:1])
	}
}

func TestAWindowBelowTheLeastSizeStillShowsEverything(t *testing.T) {
	u := newUser(t)
	u.w, u.h = 500, 480
	u.seesNothingClipped("the start")
	corner := u.place("help")
	if right := corner.Right() * Zoom(500, 480); right > 500 {
		t.Errorf("the last button ends at %v", right)
	}
}
