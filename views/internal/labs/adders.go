package labs

import (
	"math/bits"
	"strconv"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// adders builds an addition from gates.
type adders struct {
	screen.Idle
	desk *Desk
	bits [3]uint8 // two, and a carry in
	x, y uint16
}

func newAdders(desk *Desk, _ supplies) lab {
	return &adders{desk: desk, bits: [3]uint8{1, 1, 0}, x: 0x00b7, y: 0x0029}
}

func (l *adders) Board() screen.Board { return column{draw: l.drawOneBitAdders} }

func (l *adders) setup(kernel *tutorials.Kernel) (step.Setup, *game.Game) {
	inputs := hexInputs(l.x, l.y)
	if kernel.Name == "HalfAdd" || kernel.Name == "FullAdd" {
		inputs = hexInputs(l.bits[:len(kernel.Inputs)]...)
	}
	return step.Setup{Kernel: kernel, Inputs: inputs}, nil
}

// shuffled keeps the words to a byte, which can be added in the head.
func (l *adders) shuffled(desk *Desk, _ string) steppable {
	random := desk.env.Random
	other := &adders{desk: desk, x: uint16(1 + random.IntN(255)), y: uint16(1 + random.IntN(255))}
	for i := range other.bits {
		other.bits[i] = uint8(random.IntN(2))
	}
	return other
}

var wordType = &lang.Type{Name: "uint16", Width: 16}

func word(bits uint16) trace.Value { return trace.Value{Type: wordType, Bits: uint64(bits)} }

// drawOneBitAdders draws a half adder and a full adder, which share their first two inputs.
func (l *adders) drawOneBitAdders(f *ui.Frame, r paint.Rect) {
	in := l.bits
	halfSum, halfCarry := bitops.HalfAdd(in[0], in[1])
	var half paint.Rect
	if isStrip(r) {
		half = r.CutLeft(r.W/2-ui.Pad, 2*ui.Pad)
	} else {
		half = r.CutTop(r.H*0.42, ui.Wide)
	}
	l.drawAdder(f, half, "half", 2, [2]uint8{halfSum, halfCarry}, l.desk.stepping("HalfAdd"))
	sum, carry := bitops.FullAdd(in[0], in[1], in[2])
	l.drawAdder(f, r, "full", 3, [2]uint8{sum, carry}, l.desk.stepping("FullAdd"))
}

// drawAdder draws inputs to toggle, wired through two gates to the sum and the carry.
func (l *adders) drawAdder(f *ui.Frame, r paint.Rect, name string, count int, outputs [2]uint8, stepIt func()) {
	var buttons []ui.Button
	if l.desk.lesson == nil || !l.desk.lesson.Beside {
		buttons = append(buttons, stepButton(name, stepIt))
	}
	heading(f, r.CutTop(28, ui.Hair), words.Get("adders."+name), buttons...)
	f.Paragraph(r.CutTop(40, ui.Tight), words.Get("adders.about-"+name), f.Quiet(ui.Body))
	wire := func(from, to paint.Point, bit uint8) {
		if bit == 0 {
			f.Line(from, to, 1.5, f.Edge)
		} else {
			f.Line(from, to, 3, f.Accent.Ink)
		}
	}
	r = r.Centre().Box(r.W, min(r.H, 70*float64(count)))
	for i, output := range outputs {
		lane := r.Row(i, 2, 0)
		gate, cell := lane.At(0.55, 0.5).Box(84, 38), lane.At(0.92, 0.5).Box(38, 38)
		for j := range count {
			wire(r.Row(j, count, 0).At(0.16, 0.5), gate.At(0, float64(j+1)/float64(count+1)), l.bits[j])
		}
		if l.desk.asking() {
			wire(gate.At(1, 0.5), cell.At(0, 0.5), 0)
			bitview.Blank(f, cell)
		} else {
			wire(gate.At(1, 0.5), cell.At(0, 0.5), output)
			bitview.Bit(f, cell, uint64(output), 0, f.Result.Fill)
		}
		f.Round(gate, 8, f.Raised)
		f.Label(gate, words.Get("adders.gate-"+name+"-"+strconv.Itoa(i)), f.Bold(ui.Small).Centred())
		f.Label(cell.Moved(0, -28).Inset(-ui.Gap, 0), words.Get("adders.output-"+strconv.Itoa(i)), f.Quiet(ui.Small).Centred())
	}
	for i := range count {
		bit, cell := &l.bits[i], r.Row(i, count, 0).At(0.16, 0.5).Box(38, 38)
		bitview.Bit(f, cell, uint64(*bit), 0, f.Input.Fill)
		f.Outline(cell, 4, 1, f.Muted)
		f.Label(cell.Moved(-42, 0), words.Get("adders.input-"+strconv.Itoa(i)), f.Mono(ui.Small).Righted())
		f.Add(ui.Region{ID: ui.ID{Name: name, Index: i}, Rect: cell, Set: name, Click: func() {
			*bit ^= 1
			l.desk.boardChanged()
		}})
	}
}

// Draw draws sixteen full adders in a row, each waiting for the carry of the one before.
func (l *adders) Draw(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Margin, ui.Pad)
	buttons := []ui.Button{stepButton("ripple", l.desk.stepping("RippleAdd"))}
	if !l.desk.env.Settings.Still { // without motion there is nothing to see again
		buttons = append(buttons, ui.Button{ID: ui.Named("replay"), Label: words.Get("lab.replay"), Click: l.desk.animate})
	}
	heading(f, r.CutTop(30, ui.Tight), words.Get("adders.ripple"), buttons...)
	f.Paragraph(r.CutTop(44, ui.Snug), words.Get("adders.about-ripple"), f.Sans(ui.Large))
	var carries [17]uint8
	var sum, longest, run uint16
	for bit := range 16 {
		var out uint8
		out, carries[bit+1] = bitops.FullAdd(uint8(l.x>>bit&1), uint8(l.y>>bit&1), carries[bit])
		sum |= uint16(out) << bit
		run = (run + 1) * uint16(carries[bit+1]) // a column without a carry ends the run
		longest = max(longest, run)
	}
	note := words.Count("adders.longest", int(longest))
	if carries[16] != 0 {
		note += " " + words.Get("adders.overflow")
	}
	f.Callout(r.CutBottom(50, ui.Gap), note, f.Accent, ui.Body)
	r = r.Centre().Box(r.W, min(r.H, 330))
	l.drawInput(f, r.Row(0, 5, 0), "x", &l.x, f.Input)
	grid := l.drawInput(f, r.Row(1, 5, 0), "y", &l.y, f.Mask)
	reached := l.desk.motion() * float64(bits.Len16(l.x|l.y)+1)
	if l.desk.motion() >= 1 {
		reached = 17
	}
	lane := r.Row(2, 5, 0).Union(r.Row(3, 5, 0))
	f.Label(paint.Rect{X: r.X, Y: lane.Y, W: 76, H: lane.H}, words.Get("adders.output-1"), f.Mono(ui.Small).In(f.Accent.Ink).Righted())
	for bit := range 16 {
		adder := grid.Cell(lane, bit)
		f.Line(adder.At(0.5, 0), adder.At(0.5, 1), 1, f.Edge)
		adder = adder.Centre().Box(adder.W*0.62, 30)
		ink := f.Muted
		if float64(bit) < reached {
			ink = f.Text
		}
		f.Round(adder, 5, f.Raised)
		f.Label(adder, "+", f.Bold(ui.Large).In(ink).Centred())
	}
	for bit := range 16 {
		if carries[bit+1] == 0 || float64(bit) >= reached {
			continue
		}
		from, to := grid.Cell(lane, bit).Centre(), grid.Cell(lane, bit+1).Centre()
		token := from.Toward(to, 0.65*paint.Clamp01(reached-float64(bit))).Add(0, -24).Box(18, 18)
		fill := f.Accent.Fill
		if bit == 15 { // this carry is lost
			fill = f.Loss.Fill
		}
		f.Arrow(from.Add(-6, -8), token.At(0.9, 0.9), 1.2, f.Accent.Ink)
		bitview.One(f, token, fill)
	}
	settled := word(sum & (1<<int(reached) - 1))
	row := bitview.Row{ID: ui.Named("sum"), Label: words.Get("adders.output-0"), Value: settled, Hue: f.Result, Number: true}
	row.Partial = settled.Bits != uint64(sum)
	row.Draw(f, r.Row(4, 5, 0))
}

// drawInput draws a word whose bits can be toggled.
func (l *adders) drawInput(f *ui.Frame, r paint.Rect, name string, input *uint16, hue ui.Hue) bitview.Grid {
	return bitview.Row{ID: ui.Named(name), Label: name, Value: word(*input), Hue: hue, Number: true, Paint: func(bit int, on bool) {
		*input = bitview.Painted(*input, 1<<bit, on)
		l.desk.animate()
	}}.Draw(f, r)
}
