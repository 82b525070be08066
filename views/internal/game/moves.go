package game

import (
	"math"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// moveList is where the column's list of moves has scrolled to.
type moveList struct {
	scroll   float64
	followed othello.Position // the last one that it brought into view
}

func (c *Column) drawMoves(f *ui.Frame, r paint.Rect) {
	const height, pitch = 25, 28
	g, list := c.game, &c.game.moveList
	heading := r.CutTop(22, ui.Tight)
	if c.OffersExplain {
		explain := &c.env.Settings.Explain
		f.SwitchRight(&heading, ui.Named("explain"), words.Get("game.explain"), *explain, c.env.Toggle(explain))
	}
	if len(g.moves) == 0 {
		return
	}
	f.Label(heading, words.Get("game.moves"), f.Quiet(ui.Small))

	labels := []string{words.Get("game.start")}
	p := g.start
	for _, move := range g.moves {
		label := words.Move(move)
		if g.IsTrial() && g.strayed(p, move) {
			label = words.Get("rules.strayed", label)
		}
		labels = append(labels, label)
		p = g.after(p, move)
	}
	chips, rows := placeChips(f, labels, r.W-10)
	r.H = pitch*math.Floor((r.H+5)/pitch) - 3
	if list.followed != g.Position() {
		top := chips[g.played].Y * pitch
		list.scroll = ui.Revealing(list.scroll, top, top+height, r.H)
		list.followed = g.Position()
	}
	f.Scroller(r, ui.Named("moves"), &list.scroll, float64(rows)*pitch-3, func(content paint.Rect) {
		for played, chip := range chips {
			button := ui.Button{
				ID: ui.ID{Name: "move", Index: played}, Label: labels[played], Code: true,
				Chosen: played == g.played, Click: func() { g.Jump(played) },
			}
			if played > 0 {
				button.Squares = c.Size.Bit(g.moves[played-1])
			}
			f.Button(paint.Rect{X: content.X + chip.X, Y: content.Y + chip.Y*pitch, W: chip.W, H: height}, button)
		}
	})
}

// placeChips flows labels into rows. Each chip's Y is its row's number.
func placeChips(f *ui.Frame, labels []string, room float64) (chips []paint.Rect, rows int) {
	x := 0.0
	for _, label := range labels {
		width := f.Width(label, f.Mono(ui.Body)) + 14
		if x+width > room {
			x, rows = 0, rows+1
		}
		chips = append(chips, paint.Rect{X: x, Y: float64(rows), W: width})
		x += width + 3
	}
	return chips, rows + 1
}
