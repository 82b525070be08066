package solved

import (
	"context"
	"strings"
	"time"

	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// searchView steps through a teaching search of the position.
type searchView struct {
	screen.Idle
	*analysis
	method     solve.Method
	camera     camera
	source     searchSource
	recordings screen.Job[searchQuestion, recording]
	visits     screen.Job[problem, map[solve.Method]int]
}

func (t *searchView) Board() screen.Board { return t.game.Column() }

// recording returns the chosen search of the position, or nil while that is running.
func (t *searchView) recording() *recording {
	return t.recordings.Known(searchQuestion{t.problem(), t.method})
}

func (t *searchView) Update() {
	t.updateRecording()
	q := t.problem()
	t.visits.Ask(t.env.Background, q, func(ctx context.Context) *map[solve.Method]int { return countVisits(ctx, q) })
}

func (t *searchView) updateRecording() {
	q := searchQuestion{t.problem(), t.method}
	t.recordings.Ask(t.env.Background, q, func(context.Context) *recording { return record(q) })
	t.update()
}

func (t *searchView) Moving() bool { return t.recording() != nil && t.recording().Moving() }

func (t *searchView) Tick(dt time.Duration) {
	if replay := t.recording(); replay != nil {
		replay.Tick(t.env.Settings.Paced(dt))
	}
}

func (t *searchView) Leave() {
	t.visits.Stop()
	if replay := t.recording(); replay != nil {
		replay.Seek(replay.At)
	}
}

// smallEndgame is how many moves before the end a search is short enough to follow whole.
const smallEndgame = 4

func (t *searchView) Draw(f *ui.Frame, r paint.Rect) {
	t.drawMethods(f, f.Card(r.CutTop(96, ui.Gap), ui.Gap, ui.Gap))
	t.drawSearch(f, r, true)
}

func (t *searchView) drawSearch(f *ui.Frame, r paint.Rect, withSource bool) {
	replay := t.recording()
	if replay == nil {
		drawWaiting(f, f.Card(r, 0, 0))
		return
	}
	step.Transport(f, f.Card(r.CutBottom(50, ui.Gap), ui.Pad, ui.Gap), t.env, &replay.Playhead, "search.place")
	path := replay.Path()
	node := path[len(path)-1]
	below := f.Card(r.CutBottom(132, ui.Gap), ui.Margin, ui.Gap)
	f.Paragraph(below.CutTop(44, ui.Tight), t.searchSentence(replay, node), f.Sans(ui.Large))
	tools := below.CutRight(150, ui.Margin)
	first := ui.Button{ID: ui.Named("over"), Label: words.Get("search.over"), Click: replay.Over}
	if v := t.verdict(); replay.At == 0 && v != nil && len(v.Line) > smallEndgame {
		skipAhead := func() { t.follow(t.game.Played(), v.Line[:len(v.Line)-smallEndgame]...) }
		first = ui.Button{ID: ui.Named("small"), Label: words.Get("search.small"), Click: skipAhead}
	}
	f.Button(tools.Row(0, 2, ui.Snug), first)
	f.Button(tools.Row(1, 2, ui.Snug), ui.Button{
		ID:    ui.Named("saving"),
		Label: words.Get("search.next-" + string(t.method)),
		Click: func() { replay.NextSaving(t.method) },
	})
	switch t.method {
	case solve.Negamax:
		drawMaximum(f, below, replay, node)
	case solve.AlphaBeta:
		drawWindow(f, below, replay, node)
	default:
		t.drawKey(f, below, node)
	}
	if withSource {
		t.source.draw(f, f.Card(r.CutLeft(min(max(r.W*0.45, 352), r.W), ui.Gap), ui.Tight, ui.Snug), replay, t.method)
	}
	t.drawPath(f, f.Card(r, ui.Snug, ui.Snug), &t.camera, replay)
}

// drawPath draws the tree as far as the search has it open.
func (t *searchView) drawPath(f *ui.Frame, r paint.Rect, view *camera, replay *recording) {
	path := replay.Path()
	root := card{position: path[0].Enter.Position, click: func() { replay.Finish(path[0]) }}
	view.draw(f, r, root, t.searchColumns(f, replay, path), focus{len(path) - 2, path[len(path)-1].Enter.Position})
}

// drawMethods draws the choice of methods, which is also the table of what each costs.
func (t *searchView) drawMethods(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutBottom(20, ui.Hair).Inset(ui.Snug, 0), words.Get("search.about-"+string(t.method)), f.Quiet(ui.Small))
	visits, methods := t.visits.Known(t.problem()), solve.Methods()
	for i, method := range methods {
		box := r.Column(i, len(methods), ui.Snug)
		f.Button(box, ui.Button{ID: ui.Named("method." + string(method)), Chosen: method == t.method, Click: func() { t.method = method }})
		box = box.Inset(ui.Gap, ui.Tight)
		f.Label(box.CutTop(19, 0), words.Get("search."+string(method)), f.Bold(ui.Body))
		if visits == nil {
			f.Label(box.CutTop(19, 0), words.Get("search.counting"), f.Quiet(ui.Small))
			continue
		}
		f.Label(box.CutTop(19, ui.Hair), words.Count("tree.nodes", (*visits)[method]), f.Sans(ui.Small))
		f.Round(box.CutLeft(max(box.W*float64((*visits)[method])/float64((*visits)[solve.Negamax]), 2), 0).Inset(0, 1), 2, f.Accent.Ink)
	}
}

func (t *searchView) searchColumns(f *ui.Frame, replay *recording, path []visit) (columns []column) {
	for depth, parent := range path {
		p, children, next := parent.Enter.Position, replay.Children(parent), column{open: -1}
		for i, move := range p.Moves() {
			c := card{position: p.After(move), move: move, faint: true, struck: parent.Leave != nil}
			c.notes[0] = words.Get("search.waiting")
			if i < len(children) {
				c = t.visitCard(f, replay, children[i])
			} else if c.struck {
				c.notes[0] = words.Get("search.spared")
			}
			next.cards = append(next.cards, c)
		}
		if depth < len(path)-1 {
			next.open = len(children) - 1
			next.cards[next.open].best = true
		}
		columns = append(columns, next)
	}
	return columns
}

func (t *searchView) visitCard(f *ui.Frame, replay *recording, v visit) card {
	c := card{position: v.Enter.Position, move: v.Enter.Move, click: func() { replay.Finish(v) }}
	if t.method == solve.AlphaBeta {
		c.notes[1] = words.Get("search.window", edge(v.Enter.Alpha), edge(v.Enter.Beta))
	}
	if v.Leave != nil {
		c.value, c.hue = bound(v, -1), bitview.ValueHue(f, -v.Leave.Value)
		c.notes[0] = words.Get("search.note-" + kindNames[v.Leave.Kind])
	} else if best, found := bestSoFar(replay, v); found {
		c.notes[0] = words.Get("search.reply", words.Signed(best))
	} else {
		c.notes[0] = words.Get("search.open")
	}
	return c
}

// kindNames end the catalogue's keys for each kind of event.
var kindNames = map[solve.EventKind]string{
	solve.Enter:    "enter",
	solve.Scored:   "scored",
	solve.Searched: "searched",
	solve.Cut:      "cut",
	solve.Hit:      "hit",
	solve.Mirrored: "mirrored",
}

// edge writes one end of a window.
func edge(value int) string {
	if max(value, -value) == solve.Unbounded {
		return strings.Replace(words.Signed(value), words.Int(solve.Unbounded), "∞", 1)
	}
	return words.Signed(value)
}

// bound writes a finished node's value times a sign. Outside its window, it is known from one side only.
func bound(v visit, sign int) string {
	value := v.Leave.Value
	above, below := "≥", "≤"
	if sign < 0 {
		above, below = below, above
	}
	text := words.Signed(sign * value)
	switch {
	case v.Leave.Kind == solve.Scored:
		return text
	case value >= v.Enter.Beta:
		return above + text
	case value <= v.Enter.Alpha:
		return below + text
	}
	return text
}

// spelledOut is a bound for a sentence, which says what the sign on the card means.
func spelledOut(bound string) string {
	if value, found := strings.CutPrefix(bound, "≥"); found {
		return words.Get("search.at-least", value)
	}
	if value, found := strings.CutPrefix(bound, "≤"); found {
		return words.Get("search.at-most", value)
	}
	return bound
}

func bestSoFar(replay *recording, v visit) (best int, found bool) {
	best = -solve.Unbounded
	for _, child := range replay.Children(v) {
		if child.Leave != nil {
			best, found = max(best, -child.Leave.Value), true
		}
	}
	return best, found
}

func (t *searchView) searchSentence(replay *recording, v visit) string {
	p, event := v.Enter.Position, replay.Events[replay.At]
	side, other, move := words.Side(p.Turn), words.Side(p.Turn.Other()), words.Move(v.Enter.Move)
	switch {
	case replay.AtEnd() && !replay.Complete:
		return words.Get("search.limit", words.Int(mostEvents))
	case replay.At == 0:
		return words.Get("search.start", side)
	case v.Index == 0:
		return words.Get("search.end", side, words.Signed(event.Value))
	case event.Kind == solve.Enter && t.method == solve.AlphaBeta:
		return words.Get("search.enter-window", side, other, move, edge(v.Enter.Alpha), edge(v.Enter.Beta))
	case event.Kind == solve.Enter:
		return words.Get("search.enter", side, other, move)
	}
	key := "search.say-" + kindNames[event.Kind]
	forSide, forOther := spelledOut(bound(v, 1)), spelledOut(bound(v, -1))
	return words.Get(key, side, other, move, forSide, forOther, edge(v.Enter.Beta), words.Signed(event.Value))
}

func (t *searchView) Bindings() []ui.Binding {
	replay := t.recording()
	if replay == nil {
		return nil
	}
	keys := append(step.TransportKeys(t.env, &replay.Playhead),
		ui.Bind(words.Get("search.over"), replay.Over, "Up"),
		ui.Bind(words.Get("search.next-"+string(t.method)), func() { replay.NextSaving(t.method) }, "Down"),
	)
	return append(keys, viewKeys(t.camera.move, t.camera.zoom)...)
}
