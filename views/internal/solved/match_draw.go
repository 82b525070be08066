package solved

import (
	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *matchView) Draw(f *ui.Frame, r paint.Rect) {
	t.drawBar(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug))
	if err := t.failure(); err != nil && t.thinking == 0 {
		text := words.Get("match.failed", words.Error(err))
		f.Callout(r.CutTop(f.Height(text, r.W-2*ui.Pad, f.Sans(ui.Body))+ui.Margin, ui.Gap), text, f.Loss, ui.Body)
	}
	r = f.Card(r, ui.Margin, ui.Pad)
	tree, verdict := t.tree(), t.verdict()
	switch {
	case !t.showsValues():
		t.drawLadder(f, r)
	case tree == nil || verdict == nil:
		drawWaiting(f, r)
	default:
		f.Label(r.CutTop(26, ui.Gap), words.Verdict(*verdict), f.Bold(ui.Large))
		t.summary.DrawFrom(f, r, tree)
	}
}

func (t *matchView) drawBar(f *ui.Frame, r paint.Rect) {
	f.MenuLeft(&r, ui.Named("opponent"), words.Get("match.against", t.opponent.name()), func() (items []ui.Item) {
		for _, o := range opponents() {
			items = append(items, ui.Item{Label: o.name(), Chosen: o == t.opponent, Click: func() { t.setMatch(o, t.human) }})
		}
		return items
	})
	if t.opponent != nobody {
		f.MenuLeft(&r, ui.Named("human"), words.Get("match.you", words.Side(t.human)), func() (items []ui.Item) {
			for _, side := range []othello.Side{othello.Black, othello.White} {
				choose := func() { t.setMatch(t.opponent, side) }
				items = append(items, ui.Item{Label: words.Side(side), Chosen: side == t.human, Click: choose})
			}
			return items
		})
	}
	f.SwitchRight(&r, ui.Named("reveal"), words.Get("match.reveal"), t.revealed, t.toggleValues)
	f.ButtonRight(&r, ui.Button{ID: ui.Named("puzzle"), Label: words.Get("match.next-puzzle"), Click: t.nextPuzzle})
	isOver := t.game.Position().Over()
	f.ButtonRight(&r, ui.Button{ID: ui.Named("new-match"), Label: words.Get("keys.new"), Main: isOver, Click: t.game.Restart})
}
