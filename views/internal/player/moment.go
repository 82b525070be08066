package player

import (
	"time"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// moment marks the proof that a player cannot lose: the whole board turns white, and is stamped. The zero value is at rest.
type moment struct {
	isOn    bool
	seconds float64
}

const momentSeconds = 3.4

func (m *moment) tick(dt time.Duration) {
	m.seconds += dt.Seconds()
	if !m.isOn || m.seconds >= momentSeconds {
		*m = moment{}
	}
}

// phase returns how far a part has got that lies between two times.
func (m *moment) phase(from, to float64) float64 {
	if !m.isOn {
		return 1
	}
	return paint.Ease(paint.During(m.seconds, from, to))
}

func (m *moment) drawBoard(f *ui.Frame, felt paint.Rect) {
	const firstTurn, wave, turnTime = 0.3, 0.13, 0.4
	if !m.isOn {
		return
	}
	f.Add(ui.Region{ID: ui.Named("moment"), Rect: felt, Click: func() { *m = moment{} }})
	opacity := m.phase(0, 0.2) - m.phase(momentSeconds-0.4, momentSeconds)
	f.Round(felt, 8, f.Felt.Fade(opacity))
	for square := range othello.Four.Squares(othello.Four.All()) {
		box := bitview.Square(felt, othello.Four, square)
		row, column := square.RowCol()
		start := firstTurn + wave*float64(row+column)
		disc := box.W * game.DiscSize * opacity
		bitview.Turning(f, box.Centre().Box(disc, disc), othello.White, paint.During(m.seconds, start, start+turnTime))
	}
	landed := m.phase(1.3, 1.6)
	if landed == 0 {
		return
	}
	scale := 1.2 - 0.2*landed
	stamp := felt.Centre().Box(felt.W*0.78*scale, felt.H*0.34*scale)
	opacity *= landed
	f.Round(stamp.Inset(-ui.Tight, -ui.Tight), 18, f.OnFill.Fade(opacity))
	f.Round(stamp, 14, f.Accent.Fill.Fade(opacity))
	ink := f.OnFill.Fade(opacity)
	f.Label(stamp.At(0.5, 0.38).Box(stamp.W, 64), words.Get("player.stamp"), f.Bold(ui.Display).In(ink).Centred())
	f.Label(stamp.At(0.5, 0.8).Box(stamp.W, 24), words.Get("player.stamp-note"), f.Bold(ui.Large).In(ink).Centred())
}

// drawBanner states the proof, and takes its room off r. Once the code has changed, it loses its colour and its tick.
func (m *moment) drawBanner(f *ui.Frame, r *paint.Rect, title, note string, isStale bool) {
	const narrow = 500
	badge := 36.0
	heading, detail := f.Bold(ui.Title).In(f.OnFill), f.Sans(ui.Body).In(f.OnFill)
	fill := f.Accent.Fill
	if isStale {
		fill, heading, detail = f.Cell, heading.In(f.Muted), detail.In(f.Muted)
	}
	if r.W < narrow {
		heading.Size, detail.Size, badge = ui.Body, ui.Small, 30
	}
	width := r.W - badge - 3*ui.Gap - ui.Tight
	titleHeight, noteHeight := f.Height(title, width, heading), f.Height(note, width, detail)
	banner := r.CutTop(titleHeight+noteHeight+2*ui.Snug, ui.Snug)
	f.Round(banner, 8, fill)
	inside := banner.Inset(ui.Gap, ui.Snug)
	centre := inside.CutLeft(badge, ui.Pad).Centre()
	f.Paragraph(inside.CutTop(titleHeight, 0), title, heading)
	f.Paragraph(inside, note, detail)
	if isStale {
		f.Outline(centre.Box(badge, badge), badge, 1.5, f.Muted)
		return
	}
	f.Round(centre.Box(badge, badge), badge, f.WhiteDisc)
	left, bottom, right := centre.Add(-9, 1), centre.Add(-3, 8), centre.Add(9, -7)
	f.Line(left, left.Toward(bottom, m.phase(0, 0.3)), 3.5, f.OnFill)
	if drawn := m.phase(0.3, 0.7); drawn > 0 {
		f.Line(bottom, bottom.Toward(right, drawn), 3.5, f.OnFill)
	}
}
