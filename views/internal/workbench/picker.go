package workbench

import (
	"context"
	"slices"
	"strings"
	"sync"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// entry is one line of a picker.
type entry struct {
	option
	label  string
	note   string // where it comes from, or why it cannot run
	reason string // that again, with its place
}

// picker is an open list of functions. It scrolls and filters, and is filled in from the background.
type picker struct {
	name   string // of the button that opened it
	chosen option
	choose func(option)
	filter string
	scroll float64
	cancel context.CancelFunc
	busy   bool

	mutex   sync.Mutex
	entries []entry
}

// fill runs the search for the picker's entries, which ends when the picker closes.
func (p *picker) fill(background screen.Background, search func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel, p.busy = cancel, true
	background(func() func() {
		search(ctx)
		return func() { p.busy = false }
	})
}

// put adds an entry, or replaces the one for the same function.
func (p *picker) put(e entry) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if i := slices.IndexFunc(p.entries, e.is); i >= 0 {
		p.entries[i] = e
		return
	}
	p.entries = append(p.entries, e)
}

func (e entry) is(other entry) bool { return e.ID == other.ID && e.Draft == other.Draft }

// shown returns the entries that the filter leaves, with one of just that name first.
func (p *picker) shown() []entry {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var exact, others []entry
	for _, e := range p.entries {
		searched := e.label
		if e.reason == "" {
			searched += " " + e.note
		}
		if e.label == p.filter {
			exact = append(exact, e)
		} else if strings.Contains(strings.ToLower(searched), strings.ToLower(p.filter)) {
			others = append(others, e)
		}
	}
	return append(exact, others...)
}

// rows is the height of the list, which filtering does not change.
func (p *picker) rows() int {
	const fewest, most = 4, 12
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return min(max(len(p.entries), fewest), most)
}

var filterID = ui.Named("filter")

const (
	pickerWidth = 620
	pickerRow   = 26
)

// draw draws the list under its button, or above it if there is no room.
func (p *picker) draw(f *ui.Frame, button paint.Rect, dismiss func()) {
	const chrome = 30 + 40 + 2*ui.Snug + 2*ui.Gap
	shown, window := p.shown(), f.View().Inset(ui.Pad, ui.Pad)
	box := paint.Rect{X: min(button.X, window.Right()-pickerWidth), Y: button.Bottom() + ui.Tight, W: pickerWidth}
	box.H = chrome + pickerRow*float64(p.rows())
	if box.Bottom() > window.Bottom() {
		box.Y = button.Y - ui.Tight - box.H
	}
	choose := func(e entry) {
		dismiss()
		p.choose(e.option)
	}
	f.PopUp(box, dismiss, func() {
		r := box.Inset(ui.Gap, ui.Gap)
		f.Field(r.CutTop(30, ui.Snug), ui.Field{
			ID: filterID, Value: p.filter, Size: ui.Body, Placeholder: words.Get("picker.filter"), Cancel: dismiss,
			Change: func(text string) { p.filter, p.scroll = text, 0 },
			Submit: func(string) bool {
				matches := p.shown()
				if len(matches) > 0 {
					choose(matches[0])
				}
				return len(matches) > 0
			},
		})
		footer := r.CutBottom(40, ui.Snug)
		f.Paragraph(footer.Inset(ui.Snug, ui.Hair), p.drawRows(f, r, shown, choose), f.Quiet(ui.Small))
	})
}

// drawRows returns what is to be said under them.
func (p *picker) drawRows(f *ui.Frame, r paint.Rect, shown []entry, choose func(entry)) (footer string) {
	footer = words.Get("picker." + p.name)
	if p.busy {
		footer = words.Get("picker.busy")
	}
	f.Round(r, 6, f.Window)
	if len(shown) == 0 {
		f.Label(r, words.Get("picker.nothing"), f.Quiet(ui.Body).Centred())
	}
	f.Scroller(r, ui.Named(p.name+".list"), &p.scroll, pickerRow*float64(len(shown)), func(content paint.Rect) {
		for i := int(p.scroll / pickerRow); i < len(shown) && pickerRow*float64(i) < p.scroll+r.H; i++ {
			e, id := shown[i], ui.ID{Name: p.name + ".item", Index: i}
			row := paint.Rect{X: content.X, Y: content.Y + pickerRow*float64(i), W: content.W - ui.Pad, H: pickerRow}
			if e.reason != "" && (f.Pointing(row) || f.Focused(id)) {
				footer = words.Plain(e.reason, 160)
			}
			drawEntry(f, row, e, e.is(entry{option: p.chosen}))
			f.Add(ui.Region{ID: id, Rect: row, TabStop: true, Click: func() { choose(e) }})
		}
	})
	return footer
}

func drawEntry(f *ui.Frame, row paint.Rect, e entry, chosen bool) {
	style, noteStyle := f.Sans(ui.Body), f.Quiet(ui.Small)
	if f.Pointing(row) {
		f.Round(row, 5, f.Raised)
	}
	if e.reason != "" {
		style = f.Quiet(ui.Body)
	}
	if chosen {
		style = f.Bold(ui.Body).In(f.Accent.Ink)
		f.Write("✓", row.X+ui.Snug, row.Centre().Y, style)
	}
	row.CutLeft(ui.Margin, ui.Tight)
	label := ui.Fitted(f, e.label, row.W/2, style)
	f.Label(row.CutLeft(max(f.Width(label, style), row.W/3), ui.Pad), label, style)
	f.Label(row, ui.Fitted(f, e.note, row.W, noteStyle), noteStyle)
}
