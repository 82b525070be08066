package ui

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/words"
)

// Button is a labelled action.
type Button struct {
	ID       ID
	Label    string
	Click    func()
	Main     bool // the thing to do next
	Chosen   bool // one of a set, and in force
	Wrong    bool // to have chosen it
	Disabled bool
	Menu     bool // it opens a list
	Code     bool // its label is a move or a name from code
	Squares  uint64
}

// buttonMargins is the room on both sides of a button's label together.
const buttonMargins = Margin + Hair

// ButtonWidth is the room that a label needs as a button.
func (f *Frame) ButtonWidth(label string) float64 {
	return f.Width(label, f.Bold(Body)) + buttonMargins
}

// Button draws a button.
func (f *Frame) Button(r paint.Rect, b Button) {
	fill, style, hue := f.Raised, f.Sans(Body), f.Accent
	if b.Wrong {
		hue = f.Loss
	}
	if b.Code {
		style = f.Mono(Body)
	}
	switch {
	case b.Disabled:
		f.Outline(r, 6, 1, f.Raised)
		f.Label(r.Inset(Tight, 0), b.Label, style.In(f.Muted).Centred())
		return
	case b.Main:
		fill, style = f.Accent.Fill, f.Bold(Body).In(f.OnFill)
	case b.Chosen:
		fill, style.Font = fill.Mix(hue.Fill, 0.16), style.Font|paint.Bold
	}
	if f.Pointing(r) {
		fill = fill.Mix(f.Text, 0.12)
	}
	f.Round(r, 6, fill)
	if b.Chosen {
		f.Outline(r, 6, 1.5, hue.Ink)
	} else if f.Palette == Light && !b.Main { // its fill is too close to the window's
		f.Outline(r, 6, 1, f.Edge.Fade(0.6))
	}
	inside := r.Inset(Hair, 0)
	if b.Menu {
		tip := inside.CutRight(buttonMargins, 0).Centre().Add(-Tight, Hair)
		f.Line(tip.Add(-4, -4), tip, 1.5, style.Color)
		f.Line(tip.Add(4, -4), tip, 1.5, style.Color)
	}
	f.Label(inside, b.Label, style.Centred())
	f.Add(Region{ID: b.ID, Rect: r, Click: b.Click, Squares: b.Squares, TabStop: true})
}

// ButtonLeft draws a button as wide as its label at the left of row, and takes that off row.
func (f *Frame) ButtonLeft(row *paint.Rect, b Button) {
	f.Button(row.CutLeft(f.naturalWidth(b), Tight), b)
}

// ButtonRight is ButtonLeft for the right end.
func (f *Frame) ButtonRight(row *paint.Rect, b Button) {
	f.Button(row.CutRight(f.naturalWidth(b), Tight), b)
}

func (f *Frame) naturalWidth(b Button) float64 {
	if b.Menu {
		return f.ButtonWidth(b.Label) + Wide
	}
	return f.ButtonWidth(b.Label)
}

// SwitchRight draws an on/off switch with its label at the right end of row, and takes that off row.
func (f *Frame) SwitchRight(row *paint.Rect, id ID, label string, on bool, toggle func()) {
	const trackWidth, trackHeight = 32, 18
	r := row.CutRight(f.Width(label, f.Sans(Body))+trackWidth+Gap, Pad)
	inside := r
	track := inside.CutRight(trackWidth, Snug).Centre().Box(trackWidth, trackHeight)
	f.Label(inside, label, f.Sans(Body).Righted())
	if on {
		f.Round(track, 9, f.Accent.Fill)
		f.Round(track.At(0.72, 0.5).Box(12, 12), 6, f.OnFill)
	} else {
		f.Outline(track, 9, 1.5, f.Muted)
		f.Round(track.At(0.28, 0.5).Box(10, 10), 6, f.Muted)
	}
	f.Add(Region{ID: id, Rect: r, Click: toggle, TabStop: true})
}

// Slider draws a scrub bar with count places. It never takes the keys.
func (f *Frame) Slider(r paint.Rect, id ID, at, count int, seek func(int)) {
	track := r.Centre().Box(r.W-Wide, Tight)
	done := track
	done.W *= float64(at) / float64(max(count-1, 1))
	f.Round(track, 2, f.Edge)
	f.Round(done, 2, f.Accent.Fill)
	f.Round(done.At(1, 0.5).Box(16, 16), 8, f.Accent.Fill)
	f.Add(Region{ID: id, Rect: r, Drag: func(_, to paint.Point, _ bool) {
		seek(int(paint.Clamp01((to.X-track.X)/track.W)*float64(count-1) + 0.5))
	}})
}

// Callout draws a short message in a tinted box.
func (f *Frame) Callout(r paint.Rect, text string, hue Hue, size float64) {
	f.Round(r, 6, f.Panel.Mix(hue.Fill, 0.14))
	f.Round(paint.Rect{X: r.X, Y: r.Y, W: Tight, H: r.H}, 2, hue.Fill)
	f.Middle(r.Inset(Pad, Hair), text, f.Sans(size))
}

// Progress draws a bar that is filled to a percentage.
func (f *Frame) Progress(r paint.Rect, percent int) {
	f.Round(r, 4, f.Raised)
	f.Round(r.CutLeft(r.W*float64(percent)/100, 0), 4, f.Accent.Fill)
}

// Fitted returns a text that may be a user's, made safe to show and cut to a width.
func Fitted(f *Frame, text string, width float64, style paint.Style) string {
	const longest = 200 // in characters, which is more than any row has room for
	return f.Shortened(words.Plain(text, longest), width, style)
}
