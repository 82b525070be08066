package labs

import (
	"math/bits"
	"strconv"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

var wordType = &lang.Type{Name: "uint16", Width: 16}

func word(bits uint16) trace.Value { return trace.Value{Type: wordType, Bits: uint64(bits)} }

// drawOneBitAdders draws a half adder and a full adder, which share their first two inputs.
func (t *Tab) drawOneBitAdders(f *ui.Frame, r paint.Rect) {
	in := t.Labs.Adders.Bits
	halfSum, halfCarry := bitops.HalfAdd(in[0], in[1])
	t.drawAdder(f, r.CutTop(r.H*0.42, 16), "half", 2, [2]uint8{halfSum, halfCarry}, func() { t.StepKernel("HalfAdd") })
	sum, carry := bitops.FullAdd(in[0], in[1], in[2])
	t.drawAdder(f, r, "full", 3, [2]uint8{sum, carry}, func() { t.StepKernel("FullAdd") })
}

// drawAdder draws inputs to toggle, wired through two gates to the sum and the carry.
func (t *Tab) drawAdder(f *ui.Frame, r paint.Rect, name string, count int, outputs [2]uint8, step func()) {
	var buttons []ui.Button
	if t.InLab(state.AddersLab) {
		buttons = append(buttons, stepButton(name, step))
	}
	heading(f, r.CutTop(28, 2), words.Get("adders."+name), buttons...)
	f.Paragraph(r.CutTop(40, 4), words.Get("adders.about-"+name), f.Quiet(13.5))
	wire := func(from, to paint.Point, bit uint8) {
		f.Line(from, to, 1.5+1.5*float64(bit), []paint.Color{f.Edge, f.Accent.Ink}[bit])
	}
	r = r.Centre().Box(r.W, min(r.H, 70*float64(count)))
	for i, output := range outputs {
		lane := r.Row(i, 2, 0)
		gate, cell := lane.At(0.55, 0.5).Box(84, 38), lane.At(0.92, 0.5).Box(38, 38)
		for j := range count {
			wire(r.Row(j, count, 0).At(0.16, 0.5), gate.At(0, float64(j+1)/float64(count+1)), t.Labs.Adders.Bits[j])
		}
		if t.Asking() {
			wire(gate.At(1, 0.5), cell.At(0, 0.5), 0)
			bitview.Blank(f, cell)
		} else {
			wire(gate.At(1, 0.5), cell.At(0, 0.5), output)
			bitview.Bit(f, cell, uint64(output), 0, f.Result.Fill)
		}
		f.Round(gate, 8, f.Raised)
		f.Label(gate, words.Get("adders.gate-"+name+"-"+strconv.Itoa(i)), f.Bold(13).Centred())
		f.Label(cell.Moved(0, -28).Inset(-10, 0), words.Get("adders.output-"+strconv.Itoa(i)), f.Quiet(12).Centred())
	}
	for i := range count {
		bit, cell := &t.Labs.Adders.Bits[i], r.Row(i, count, 0).At(0.16, 0.5).Box(38, 38)
		bitview.Bit(f, cell, uint64(*bit), 0, f.Input.Fill)
		f.Outline(cell, 4, 1, f.Muted)
		f.Label(cell.Moved(-42, 0), words.Get("adders.input-"+strconv.Itoa(i)), f.Mono(13).Righted())
		f.Add(ui.Region{ID: ui.ID{Name: name, Index: i}, Rect: cell, TabStop: true, Click: func() { *bit, t.Stepping = *bit^1, false }})
	}
}

// drawRipple draws sixteen full adders in a row, each waiting for the carry of the one before.
func (t *Tab) drawRipple(f *ui.Frame, r paint.Rect) {
	a := &t.Labs.Adders
	r = f.Card(r, 20, 12)
	heading(f, r.CutTop(30, 4), words.Get("adders.ripple"),
		stepButton("ripple", func() { t.StepKernel("RippleAdd") }),
		ui.Button{ID: ui.Named("replay"), Label: words.Get("lab.replay"), Click: t.Animate})
	f.Paragraph(r.CutTop(44, 6), words.Get("adders.about-ripple"), f.Sans(14.5))
	var carries [17]uint8
	var sum, longest, run uint16
	for bit := range 16 {
		var out uint8
		out, carries[bit+1] = bitops.FullAdd(uint8(a.X>>bit&1), uint8(a.Y>>bit&1), carries[bit])
		sum, run = sum|uint16(out)<<bit, (run+1)*uint16(carries[bit+1])
		longest = max(longest, run)
	}
	note := words.Count("adders.longest", int(longest))
	if carries[16] != 0 {
		note += " " + words.Get("adders.overflow")
	}
	f.Callout(r.CutBottom(50, 10), note, f.Accent, 14)
	r = r.Centre().Box(r.W, min(r.H, 330))
	var grid bitview.Grid
	for i, input := range []*uint16{&a.X, &a.Y} {
		grid = t.drawInput(f, r.Row(i, 5, 0), []string{"x", "y"}[i], input, []ui.Hue{f.Input, f.Mask}[i])
	}
	reached := t.Motion(t.Labs.Phase) * float64(bits.Len16(a.X|a.Y)+1)
	if t.Motion(t.Labs.Phase) >= 1 {
		reached = 17
	}
	lane := r.Row(2, 5, 0).Union(r.Row(3, 5, 0))
	f.Label(paint.Rect{X: r.X, Y: lane.Y, W: 76, H: lane.H}, words.Get("adders.output-1"), f.Mono(13).In(f.Accent.Ink).Righted())
	for bit := range 16 {
		adder := grid.Cell(lane, bit)
		f.Line(adder.At(0.5, 0), adder.At(0.5, 1), 1, f.Edge)
		adder = adder.Centre().Box(adder.W*0.62, 30)
		ink := f.Muted
		if float64(bit) < reached {
			ink = f.Text
		}
		f.Round(adder, 5, f.Raised)
		f.Label(adder, "+", f.Bold(15).In(ink).Centred())
	}
	for bit := range 16 {
		if from, to := grid.Cell(lane, bit).Centre(), grid.Cell(lane, bit+1).Centre(); carries[bit+1] != 0 && float64(bit) < reached {
			token := from.Toward(to, 0.65*paint.Clamp01(reached-float64(bit))).Add(0, -24).Box(18, 18)
			f.Arrow(from.Add(-6, -8), token.At(0.9, 0.9), 1.2, f.Accent.Ink)
			bitview.One(f, token, []paint.Color{f.Accent.Fill, f.Loss.Fill}[bit/15])
		}
	}
	bitview.Row{ID: ui.Named("sum"), Label: words.Get("adders.output-0"), Value: word(sum & (1<<int(reached) - 1)), Hue: f.Result}.Draw(f, t.Session, r.Row(4, 5, 0))
}

// drawInput draws a word whose bits can be toggled.
func (t *Tab) drawInput(f *ui.Frame, r paint.Rect, name string, input *uint16, hue ui.Hue) bitview.Grid {
	return bitview.Row{ID: ui.Named(name), Label: name, Value: word(*input), Hue: hue, Toggle: func(bit int) {
		*input ^= 1 << bit
		t.Animate()
	}}.Draw(f, t.Session, r)
}
