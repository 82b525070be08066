package step

import (
	"math/bits"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// rippled returns the columns of a sum that are done at a phase: they finish from the right.
func (l *layout) rippled(i int, phase float64) uint64 {
	if phase >= 1 {
		return ^uint64(0)
	}
	op := l.rows[i].op
	busy := min(bits.Len64(op.Carries()|op.Result.Bits)+1, l.rows[i].width)
	return 1<<int(phase*float64(busy+1)) - 1
}

// drawBits draws a row's cells as they stand at a phase. The bits in flight are drawMotion's.
func (l *layout) drawBits(f *ui.Frame, i int, phase float64) {
	row := l.rows[i]
	done := ^uint64(0)
	if phase < 1 {
		done = 0
		if row.op.Motion() == trace.Ripple {
			done = l.rippled(i, phase)
		}
	}
	for bit := range row.width {
		if done>>bit&1 != 0 {
			bitview.Bit(f, l.cell(i, bit), row.value.Bits, bit, row.role.hue(f).Fill)
		} else {
			bitview.Blank(f, l.cell(i, bit))
		}
	}
}

// drawWidening draws a value that C widens unasked. The new bits come in from its top bit on, in a frame.
func (l *layout) drawWidening(f *ui.Frame, i int, phase float64) {
	row := l.rows[i]
	shown := row.narrow + int(phase*float64(row.width-row.narrow))
	for bit := range shown {
		bitview.Bit(f, l.cell(i, bit), row.value.Bits, bit, row.role.hue(f).Fill)
	}
	if shown > row.narrow {
		added := l.cell(i, row.narrow)
		for bit := row.narrow; bit < shown; bit++ {
			added = added.Union(l.cell(i, bit))
		}
		f.Outline(added.Inset(-1, -1), 4, 1.2, f.Accent.Ink)
	}
}

// drawMotion draws what a row's operation does to the bits above it, and at rest the marks that it leaves.
func (l *layout) drawMotion(f *ui.Frame, i int, phase float64) {
	row := l.rows[i]
	if row.op == nil || phase == 0 || row.width == 0 {
		return
	}
	switch row.op.Motion() {
	case trace.Slide:
		l.drawSlide(f, i, phase)
	case trace.Mask:
		l.drawMask(f, i, phase)
	case trace.Columns:
		l.drawColumns(f, i, phase)
	case trace.Ripple:
		l.drawCarries(f, i, phase)
	case trace.Whole:
	}
}

// eachBit calls visit for the 1 bits of a word that row i has cells for.
func (l *layout) eachBit(i int, word uint64, visit func(bit int)) {
	for word &= 1<<l.rows[i].width - 1; word != 0; word &= word - 1 {
		visit(bits.TrailingZeros64(word))
	}
}

// fly draws a 1 on its way from one cell to another.
func fly(f *ui.Frame, from, to paint.Rect, t float64, fill paint.Color) {
	bitview.One(f, from.Centre().Toward(to.Centre(), paint.Ease(t)).Box(to.W, to.H), fill)
}

// strike crosses out a bit that is lost, except in Predict, where a cross means a wrong guess.
func (l *layout) strike(f *ui.Frame, cell paint.Rect) {
	if !l.predicts {
		bitview.Strike(f, cell)
	}
}

func (l *layout) drawSlide(f *ui.Frame, i int, phase float64) {
	const mostTrails = 8
	row, source := l.rows[i], l.rows[i].from[0]
	fill, word := row.role.hue(f).Fill, l.rows[source].value.Bits
	l.eachBit(source, word, func(bit int) {
		target := bit + row.op.Distance()
		from, falls := l.cell(source, bit), target < 0 || target >= row.value.Type.Width
		to := l.cell(i, min(max(target, -1), l.grid.Bits))
		switch {
		case phase < 1 && falls:
			fly(f, from, to.Moved(0, to.H*phase*phase), phase*1.3, fill.Mix(f.Loss.Fill, phase).Fade(3*(1-phase)))
		case phase < 1:
			fly(f, from, to, phase, fill)
		case falls:
			l.strike(f, from)
		case bits.OnesCount64(word) <= mostTrails && !l.folded:
			f.Line(from.At(0.5, 1), to.At(0.5, 0), 1.6, row.role.hue(f).Ink)
		}
	})
	if phase < 1 {
		sign := l.cell(source, l.rows[source].width-1)
		l.eachBit(i, tutorials.SignFill(row.op), func(bit int) { fly(f, sign, l.cell(i, bit), phase, fill) })
	}
}

// drawMask lets the upper row's bits fall through the mask, which stops some of them.
func (l *layout) drawMask(f *ui.Frame, i int, phase float64) {
	row := l.rows[i]
	upper, mask := min(row.from[0], row.from[1]), max(row.from[0], row.from[1])
	fill := row.role.hue(f).Fill
	l.eachBit(upper, l.rows[upper].value.Bits, func(bit int) {
		from, passes := l.cell(upper, bit), row.value.Bits>>bit&1 != 0
		switch {
		case phase < 1 && passes:
			fly(f, from, l.cell(i, bit), phase, fill)
		case phase < 1:
			fly(f, from, l.cell(mask, bit), phase*1.8, fill.Mix(f.Loss.Fill, paint.Clamp01(2*phase)).Fade(3*(1-phase)))
		case !passes:
			l.strike(f, from)
		}
	})
}

// drawColumns drops each 1 of the result from the operand that gives it. Two 1s that cancel meet and fade.
func (l *layout) drawColumns(f *ui.Frame, i int, phase float64) {
	if phase >= 1 {
		return
	}
	row := l.rows[i]
	fill, dropped := row.role.hue(f).Fill, uint64(0)
	for _, source := range row.from {
		word := l.rows[source].value.Bits
		dropped |= word
		l.eachBit(source, word, func(bit int) {
			color := fill
			if row.value.Bits>>bit&1 == 0 {
				color = fill.Mix(f.Loss.Fill, phase).Fade(3 * (1 - phase))
			}
			fly(f, l.cell(source, bit), l.cell(i, bit), phase, color)
		})
	}
	l.eachBit(i, row.value.Bits&^dropped, func(bit int) { bitview.One(f, l.cell(i, bit), fill.Fade(phase)) })
}

// drawCarries draws each carry or borrow as a hop into the column that receives it.
func (l *layout) drawCarries(f *ui.Frame, i int, phase float64) {
	l.eachBit(i, carries(l.rows[i].op)&(l.rippled(i, phase)<<1), func(bit int) {
		bitview.Carry(f, l.cell(i, bit-1), l.cell(i, bit), !l.folded)
	})
}

// carries is op.Carries, but takes -x as it is taught: not 0 - x, but ^x + 1.
func carries(op *trace.Step) uint64 {
	if op.Kind == trace.Unary {
		return ^op.Carries() &^ 1 & op.Result.Type.Mask()
	}
	return op.Carries()
}
