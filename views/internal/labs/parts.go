package labs

import (
	"cmp"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func btoi(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// heading draws a title, with buttons from the right.
func heading(f *ui.Frame, r paint.Rect, title string, buttons ...ui.Button) {
	for _, button := range buttons {
		f.ButtonRight(&r, button)
	}
	f.Label(r, title, f.Bold(16))
}

func stepButton(name string, click func()) ui.Button {
	return ui.Button{ID: ui.Named("step." + name), Label: words.Get("lab.step"), Click: click}
}

// choices draws a row of buttons of which one is in force. keys name their labels.
func choices(f *ui.Frame, r paint.Rect, name string, chosen int, choose func(int), keys ...string) {
	for i, key := range keys {
		f.Button(r.Column(i, len(keys), 5), ui.Button{ID: ui.ID{Name: name, Index: i}, Label: words.Get(key), Chosen: i == chosen, Click: func() { choose(i) }})
	}
}

// drawStatus draws the last message, or else what there is to do.
func (t *Tab) drawStatus(f *ui.Frame, r paint.Rect, usual string) {
	f.Callout(r, cmp.Or(t.Notice.Text, usual), []ui.Hue{f.Input, f.Loss}[btoi(t.Notice.Wrong)], 13.5)
}

// linkSquare makes a square of a lab's board clickable, and ties it to its bits.
func (t *Tab) linkSquare(f *ui.Frame, box paint.Rect, square othello.Move, bit uint64) {
	if f.Lit&bit != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	f.Add(ui.Region{ID: ui.Named(square.String()), Rect: box, Squares: bit, Click: func() { t.Click(square) }})
}
