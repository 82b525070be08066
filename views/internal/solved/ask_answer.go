package solved

import (
	"cmp"
	"slices"
	"strconv"

	"bitflip/internal/ask"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// browser is the boards of an answer, as the user has narrowed and scrolled them.
type browser struct {
	discs   int  // only positions with so many are listed; 0 for all
	perfect bool // the perfect games are listed in their place
	scroll  float64

	listed listing
	nodes  []*solve.Node
}

// listing is all that decides a browser's boards.
type listing struct {
	answer *ask.Answer
	claim  ask.Claim
	discs  int
}

func (b *browser) update(answer *ask.Answer, claim ask.Claim) {
	wanted := listing{answer, claim, b.discs}
	if b.listed == wanted {
		return
	}
	b.listed = wanted
	b.nodes = slices.DeleteFunc(answer.Nodes(claim), func(node *solve.Node) bool { return b.discs != 0 && ask.Discs(node) != b.discs })
}

// narrow lists only the positions with so many discs, or if it does so already all of them.
func (b *browser) narrow(discs int) {
	if b.discs == discs {
		discs = 0
	}
	b.discs, b.scroll = discs, 0
}

func outcomeHue(f *ui.Frame, outcome ask.Outcome) ui.Hue {
	return [...]ui.Hue{ask.Win: f.Accent, ask.Draw: f.Input, ask.Loss: f.Loss}[outcome]
}

// isStale reports whether the answer on screen must not be taken for that of the question in the box.
func (v *Ask) isStale() bool { return v.replies.Latest().err != nil || v.isSlow() }

func (v *Ask) staleNote() string {
	return words.Get("ask.stale-note", words.Plain(cmp.Or(v.answered.Text, "true"), 56))
}

// drawAnswer draws how many positions fit and how they end, in all and by their discs.
func (v *Ask) drawAnswer(f *ui.Frame, r paint.Rect) {
	answer, tally := v.answered.answer, r.CutLeft(r.W*0.44, ui.Margin)
	f.Label(tally.CutTop(28, 0), words.Count("ask.positions", answer.Total()), f.Bold(ui.Title))
	caption, style := words.Get("ask.among", words.Int(answer.Among)), f.Quiet(ui.Small)
	if v.isStale() {
		caption, style = words.Get("ask.stale"), style.In(f.Result.Ink)
	} else if v.answered.IsBlank() {
		caption = words.Get("ask.among-all")
	}
	f.Label(tally.CutTop(20, ui.Hair), caption, style)
	for i, outcome := range ask.Outcomes() {
		row, count := tally.Row(i, len(answer.Tally), 0), answer.Tally[outcome]
		f.Label(row.CutLeft(46, 0), words.Get("ask.outcome-"+outcome.String()), f.Sans(ui.Body))
		f.Label(row.CutLeft(56, ui.Gap), words.Int(count), f.MonoBold(ui.Body).Righted())
		track := row.Centre().Box(row.W, min(row.H-ui.Gap, ui.Wide))
		f.Round(track, 3, f.Cell)
		if count > 0 {
			f.Round(track.CutLeft(max(track.W*float64(count)/float64(answer.Total()), 3), 0), 3, outcomeHue(f, outcome).Fill)
		}
	}
	v.discChart(f).draw(f, r)
}

func (v *Ask) discChart(f *ui.Frame) chart {
	c := chart{id: "discs", title: words.Get("whole.by-discs")}
	answer := v.answered.answer
	for discs := ask.Discs(v.answered.positions.Tree.Root); discs < len(answer.ByDiscs); discs++ {
		tally, label := answer.ByDiscs[discs], strconv.Itoa(discs)
		b := bar{number: discs, label: label, chosen: discs != 0 && discs == v.browser.discs, click: func() { v.browser.narrow(discs) }}
		b.about = words.Count("ask.bar", tally.Total(), label, words.Int(tally[ask.Win]), words.Int(tally[ask.Draw]),
			words.Int(tally[ask.Loss]))
		for _, outcome := range ask.Outcomes() {
			b.parts = append(b.parts, barPart{tally[outcome], outcomeHue(f, outcome).Fill})
		}
		if v.answered.IsBlank() && v.whole != nil {
			b.click = func() { v.replace(ask.WithDiscs(discs)) }
		}
		c.bars = append(c.bars, b)
	}
	return c
}

// drawFindings draws the claims, the verdict on the chosen one, and the boards.
func (v *Ask) drawFindings(f *ui.Frame, r paint.Rect) {
	answer, claim := v.answered.answer, v.Claim()
	v.drawClaims(f, r.CutTop(28, ui.Snug))
	verdict, hue := words.Count("ask.holds", answer.Total(), words.Get("claim."+string(claim))), f.Accent
	if exceptions := answer.Exceptions(claim); exceptions > 0 {
		verdict, hue = words.Count("ask.refuted", exceptions), f.Loss
		if nodes := v.browser.nodes; len(nodes) > 0 && !claim.Allows(ask.OutcomeOf(nodes[0].Value)) {
			verdict += " " + firstException(nodes[0])
		}
	}
	if v.isStale() {
		verdict, hue = v.staleNote(), f.Result
	}
	f.Callout(r.CutTop(30, ui.Snug), verdict, hue, ui.Body)
	footer := r.CutBottom(22, ui.Hair)
	if discs := v.browser.discs; discs != 0 {
		widen := func() { v.browser.narrow(0) }
		f.ButtonRight(&footer, ui.Button{ID: ui.Named("all-discs"), Label: words.Get("ask.only-discs", words.Int(discs)), Click: widen})
	}
	f.Hint(footer.Inset(ui.Tight, 0), words.Get("ask.browse"))
	v.drawBoards(f, r, claim)
}

func firstException(node *solve.Node) string {
	margin := max(node.Value, -node.Value)
	return words.Get("ask.first-"+ask.OutcomeOf(node.Value).String(), words.Side(node.Position.Turn), words.Int(margin))
}

func (v *Ask) drawClaims(f *ui.Frame, r paint.Rect) {
	if !v.isTask {
		f.MenuRight(&r, ui.Named("export"), words.Get("ask.export"), v.exportItems)
	}
	lead := words.Get("ask.mover")
	f.Label(r.CutLeft(f.Width(lead, f.Sans(ui.Body))+ui.Tight, ui.Gap), lead, f.Sans(ui.Body).Righted())
	for _, claim := range ask.Claims() {
		label, holds := words.Get("claim."+string(claim)), v.answered.answer.Exceptions(claim) == 0
		if holds && !v.isStale() {
			label = words.Get("ask.holds-mark", label)
		}
		f.ButtonLeft(&r, ui.Button{
			ID: ui.Named("claim." + string(claim)), Label: label, Chosen: claim == v.Claim(), Wrong: !holds,
			Click: func() { v.setClaim(claim) },
		})
	}
}

func (v *Ask) exportItems() []ui.Item {
	nodes, tree := v.browser.nodes, v.answered.positions.Tree
	items := []ui.Item{{Label: words.Get("ask.export-found"), Note: words.Int(len(nodes)), Click: func() {
		v.analysis.saveCSV(ask.Verdicts(tree, nodes))
	}}}
	if v.whole != nil {
		items = append(items, v.whole.exportItems()...)
	}
	return items
}

// boardPitch is the height of a row of boards.
const boardPitch = 100

func (v *Ask) drawBoards(f *ui.Frame, r paint.Rect, claim ask.Claim) {
	const width, scrollbar = 86, 10
	b := &v.browser
	across := max(int((r.W-scrollbar)/width), 1)
	f.Scroller(r, ui.Named("found"), &b.scroll, float64((len(b.nodes)+across-1)/across)*boardPitch, func(content paint.Rect) {
		first := int(b.scroll/boardPitch) * across
		for i := first; i < min(len(b.nodes), first+across*(int(r.H/boardPitch)+2)); i++ {
			row := paint.Rect{X: content.X, Y: content.Y + float64(i/across)*boardPitch, W: content.W - scrollbar, H: boardPitch}
			v.drawBoard(f, row.Column(i%across, across, 0), i, claim)
		}
	})
}

func (v *Ask) drawBoard(f *ui.Frame, box paint.Rect, index int, claim ask.Claim) {
	node := v.browser.nodes[index]
	if node.Position == v.analysis.game.Position() {
		f.Round(box, 9, f.Panel.Mix(f.Result.Fill, 0.22))
		f.Outline(box, 9, 1.5, f.Result.Ink)
	}
	board, caption := box.At(0.5, 0).Add(0, 42).Box(70, 70), box.CutBottom(21, 0)
	bitview.Position(f, board, node.Position, othello.Pass)
	if !claim.Allows(ask.OutcomeOf(node.Value)) {
		f.Outline(board.Inset(-3, -3), 7, 2, f.Loss.Ink)
	}
	bitview.Token(f, caption.Centre().Add(-18, 0), 10, node.Position.Turn)
	style := f.Bold(ui.Small).In(bitview.ValueHue(f, node.Value).Ink)
	f.Write(words.Signed(node.Value), caption.Centre().X-8, caption.Centre().Y, style)
	f.Add(ui.Region{ID: ui.ID{Name: "position", Index: index}, Rect: board, Set: "position", Click: func() { v.visit(node) }})
}
