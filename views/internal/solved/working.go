package solved

import (
	"math"
	"strings"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// This file draws each search's working at one node.

// drawMaximum writes out negamax's one formula with this node's numbers.
func drawMaximum(f *ui.Frame, r paint.Rect, replay *recording, v visit) {
	children, result := replay.Children(v), "?"
	var terms []string
	for i := range v.Enter.Position.Moves() {
		if i < len(children) && children[i].Leave != nil {
			terms = append(terms, "−("+words.Signed(children[i].Leave.Value)+")")
		} else {
			terms = append(terms, "−(?)")
		}
	}
	if v.Leave != nil {
		result = words.Signed(v.Leave.Value)
	}
	formula := words.Get("search.maximum", strings.Join(terms, ", "), result)
	about := "search.value-for"
	if terms == nil {
		black, white := v.Enter.Position.Count()
		about, formula = "search.score-for", words.Get("search.score", words.Int(black), words.Int(white), result)
	}
	turn := v.Enter.Position.Turn
	f.Label(r.CutBottom(28, 0), formula, f.Mono(ui.Large).In(f.Result.Ink))
	text, style := words.Get(about, words.Side(turn), words.Side(turn.Other())), f.Quiet(ui.Small)
	f.Paragraph(r.CutBottom(min(f.Height(text, r.W, style), r.H), 0), text, style)
}

// drawWindow draws the values that still matter at a node, on a number line.
func drawWindow(f *ui.Frame, r paint.Rect, replay *recording, v visit) {
	best, found := bestSoFar(replay, v)
	if v.Leave != nil {
		best, found = v.Leave.Value, true
	}
	f.Label(r.CutLeft(84, ui.Gap), words.Get("search.for", words.Side(v.Enter.Position.Turn)), f.Quiet(ui.Small))
	line := r.Inset(ui.Margin, 0)
	at := func(value int) paint.Point { return line.At(0.5+float64(value)/(2*solve.Unbounded), 0.5) }
	f.Round(at(-solve.Unbounded).Box(0, 12).Union(at(solve.Unbounded).Box(0, 12)), 4, f.Raised)
	f.Round(at(v.Enter.Alpha).Box(0, 12).Union(at(v.Enter.Beta).Box(0, 12)), 4, f.Accent.Fill)
	f.Label(at(v.Enter.Alpha).Add(-14, -19).Box(52, 18), "α "+edge(v.Enter.Alpha), f.Sans(ui.Small).In(f.Accent.Ink).Centred())
	f.Label(at(v.Enter.Beta).Add(14, -19).Box(52, 18), "β "+edge(v.Enter.Beta), f.Sans(ui.Small).In(f.Accent.Ink).Centred())
	if found {
		f.Round(at(best).Box(5, 22), 2, f.Result.Ink)
		f.Label(at(best).Add(0, 22).Box(110, 18), words.Get("search.best", words.Signed(best)), f.Sans(ui.Small).In(f.Result.Ink).Centred())
	}
}

// drawKey draws the bits that a node is filed under, and after a hit the position that filled the entry.
func (t *searchView) drawKey(f *ui.Frame, r paint.Rect, v visit) {
	p := v.Enter.Position
	key, fill := t.method.Key(p), f.Input.Fill
	bitview.Position(f, r.CutLeft(r.H, ui.Snug), p, othello.Pass)
	twin := r.CutLeft(r.H+14, ui.Pad)
	if v.Leave != nil && v.Leave.Kind >= solve.Hit {
		f.Label(twin.CutLeft(10, ui.Tight), "=", f.Bold(ui.Body).Centred())
		bitview.Position(f, twin, v.Leave.Stored, othello.Pass)
		fill = f.Result.Fill
	}
	for half, name := range []string{"search.key-own", "search.key-opp"} {
		row, word := r.Row(half, 2, ui.Gap), uint64(key>>(16-16*half)&math.MaxUint16)
		f.Label(row.CutLeft(62, ui.Tight), words.Get(name), f.Quiet(ui.Small).Righted())
		f.Label(row.CutRight(52, ui.Snug), words.Hex(othello.Four, word), f.Mono(ui.Small))
		for bit := range 16 {
			bitview.Bit(f, bitview.Grid{X: row.X, W: row.W, Bits: 16}.Cell(row.Inset(0, ui.Hair), bit), word, bit, fill)
		}
	}
}
