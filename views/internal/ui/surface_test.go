package ui

import (
	"fmt"
	"strings"
	"testing"

	"bitflip/views/internal/paint"
)

func TestWhereKeysGo(t *testing.T) {
	for _, c := range []struct {
		name        string
		awaiting    ID
		gestures    string
		code, heard string
	}{
		{"a shortcut", ID{}, "t T Ctrl+Shift+z", "", "t, t, Ctrl+y"},
		{"after a button", ID{}, "@code a @button t Ctrl+v", "atp", "button"},
		{"after a menu", ID{}, "@code @menu @menu.item t", "t", "item"},
		{"after a menu by keys", ID{}, "@code @menu Down Enter t", "t", "item"},
		{"after a closed menu", ID{}, "@code @menu t Escape t @menu @backdrop t", "tt", ""},
		{"Escape leaves", ID{}, "@code Escape t", "", "t"},
		{"Alt skips", codeID, "@code Alt+t a", "a", "t"},
		{"a field submits first", ID{}, "@field 7 @button 8 Enter", "", "submit 7, button, submit 78"},
		{"and only once", ID{}, "@field 7 @button @menu @menu.item @code", "", "submit 7, button, item"},
		{"a field is abandoned", ID{}, "@field 7 Escape @button", "", "button"},
		{"a field's characters", ID{}, "@field e \u0301 x Left Backspace Enter", "", "submit x"},
		{"a box waits", codeID, "t Enter", "t\n", ""},
		{"for a paste", codeID, "Ctrl+v", "p", ""},
		{"also after Escape", codeID, "a Escape Left t", "at", "Left"},
		{"but not under a menu", codeID, "@menu t", "", ""},
		{"nor before a focused one", codeID, "@field t Enter", "", "submit t"},
		{"a field waits", fieldID, "t Enter", "", "submit t"},
		{"an absent box does not", Named("absent"), "t", "", "t"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesk(t, "")
			d.clipboard, d.Awaiting = "p", func() ID { return c.awaiting }
			d.do(strings.Fields(c.gestures)...)
			d.logged(c.heard)
			if d.code != c.code {
				t.Errorf("the code is %q, want %q", d.code, c.code)
			}
		})
	}
}

func TestAFocusEndsWithItsRegion(t *testing.T) {
	d := editing(t, "‸")
	box := d.box
	d.box = paint.Rect{}
	d.redraw()
	d.box = box
	d.redraw()
	d.do("t")
	d.logged("t")
}

func TestAFocusedFieldFollowsWhatAButtonDoes(t *testing.T) {
	d := newDesk(t, "")
	d.items[0].Click = func() { d.value = "99" }
	d.do("@field", "7", "@menu", "@menu.item", "End", "0", "Enter")
	d.logged("submit 7, submit 990")
}

func TestADialogBorrowsTheFocus(t *testing.T) {
	d := editing(t, "‸")
	open, name := false, Named("name")
	d.clipboard = "p"
	d.items[0].Click = func() {
		open = true
		d.RequestFocus(name)
	}
	submit := func(text string) bool {
		d.note(text)
		open = false
		return true
	}
	d.extra = func(f *Frame) {
		box := paint.Rect{X: 500, Y: 100, W: 200, H: 30}
		if open {
			f.PopUp(box, func() { open = false }, func() { f.Field(box, Field{ID: name, Size: Body, Submit: submit}) })
		}
	}
	d.do("@menu", "@menu.item", "a", "Shift+F10", "@context.item 4", "Enter", "t")
	d.logged("ap")
	if d.code != "t" {
		t.Errorf("the code is %q", d.code)
	}
}

func TestADragPaints(t *testing.T) {
	cell := func(i int) paint.Rect {
		return paint.Rect{X: 500 + 20*float64(i%4), Y: 100 + 20*float64(i/4), W: 20, H: 20}
	}
	for _, c := range []struct {
		word uint32 // the second 16 bits are another group, below the first
		path []int
		want uint32
	}{
		{0, []int{5}, 0x20},
		{0b0100, []int{0, 3}, 0b1111},
		{0b1101, []int{3, 1, 3}, 0b0001},
		{0, []int{0, 15}, 0x8421},
		{0, []int{8, 28}, 0x1100},
	} {
		d, word := newDesk(t, ""), c.word
		d.extra = func(f *Frame) {
			drawn := word // as a screen does, each cell knows the word only as it was drawn
			for i := range 32 {
				f.Add(Region{
					ID: ID{fmt.Sprint("grid", i/16), i}, Rect: cell(i), On: drawn>>i&1 == 1,
					Paint: func(bool) { word = drawn ^ 1<<i },
				})
			}
		}
		d.redraw()
		d.Press(cell(c.path[0]).Centre())
		for _, i := range c.path {
			d.Move(cell(i).Centre())
		}
		d.Release(cell(0).Centre())
		d.Move(cell(12).Centre())
		if word != c.want {
			t.Errorf("%#x along %v is %#x, want %#x", c.word, c.path, word, c.want)
		}
		d.Focus(ID{"grid0", 2})
		d.do("Enter")
		if word != c.want^4 {
			t.Errorf("Enter made %#x of %#x", word, c.want)
		}
	}
}

func TestEveryItemOfAMenuCanBeReachedInTheLeastWindow(t *testing.T) {
	for _, c := range []struct{ items, letters int }{{3, 5}, {18, 30}, {40, 30}, {44, 50}, {60, 50}, {2, 300}} {
		d := newDesk(t, "")
		d.items = nil
		for i := range c.items {
			d.items = append(d.items, Item{Label: strings.Repeat("n", c.letters), Click: func() { d.note(fmt.Sprint(i)) }})
		}
		d.do("@menu")
		if box := d.place(Named("pop-up")); box.Right() >= leastWidth || box.Bottom() >= leastHeight {
			t.Errorf("%+v: the list at %v reaches the window's edge", c, box)
		}
		for range c.items {
			d.Type("Down")
		}
		d.do("Enter")
		d.logged(fmt.Sprint(c.items - 1))
	}
}
