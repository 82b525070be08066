package why

import (
	"context"
	"slices"
	"strings"

	"bitflip/internal/strategy"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/views/internal/export"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Strategy shows the smallest strategy that wins a position, as one picture. Its boards lead into a game.
type Strategy struct {
	screen.Idle
	env     screen.Env
	exit    Exit
	tree    *solve.Tree
	game    *game.Game
	route   []othello.Move // from the game's start to the picture's root
	mirrors uint64         // the loser's moves, if they are all mirror images, of which the route ends with one
	winner  othello.Side
	margin  int
	charts  screen.Job[*solve.Tree, chart]
	scroll  float64
}

// NewStrategy is for the game's position, which is in the tree and is neither drawn nor over.
func NewStrategy(env screen.Env, tree *solve.Tree, g *game.Game, exit Exit) *Strategy {
	v := tree.Verdict(g.Position())
	s := &Strategy{env: env, exit: exit, tree: tree, game: g, route: slices.Clone(g.Moves()[:g.Played()])}
	s.winner, s.margin = v.Position.Turn, v.Value
	if v.Value < 0 {
		s.winner, s.margin = s.winner.Other(), -v.Value
	}
	if groups := v.Mirrors(); v.Value < 0 && len(groups) == 1 && len(groups[0]) == len(v.Choices) {
		s.route, s.mirrors = append(s.route, groups[0][0]), v.Position.Legal()
	}
	return s
}

// Update implements screen.Screen.
func (s *Strategy) Update() {
	s.charts.Ask(s.env.Background, s.tree, func(context.Context) *chart {
		root := s.tree.Root.Position
		for _, move := range s.route {
			root = root.After(move)
		}
		const leastWin = 1
		plan, full := strategy.Smallest(s.tree, root, s.winner, leastWin), strategy.Smallest(s.tree, root, s.winner, s.margin)
		if full.Moves == plan.Moves {
			plan = full
		}
		return newChart(plan, full.Moves, s.route)
	})
}

func (s *Strategy) chart() *chart { return s.charts.Known(s.tree) }

// Board implements screen.Screen.
func (s *Strategy) Board() screen.Board { return s.game.Column() }

// Draw implements screen.Screen.
func (s *Strategy) Draw(f *ui.Frame, r paint.Rect) { s.draw(f, r, &s.scroll) }

func (s *Strategy) draw(f *ui.Frame, r paint.Rect, scroll *float64) {
	c := s.chart()
	r = f.Card(r, ui.Wide, ui.Gap)
	title := r.CutTop(30, ui.Hair)
	s.exit.draw(f, &title)
	if c == nil {
		f.Label(r, words.Get("solve.working"), f.Quiet(ui.Large).Centred())
		return
	}
	if !f.Exported {
		f.ButtonRight(&title, ui.Button{ID: ui.Named("export"), Label: words.Get("strategy.export"), Click: s.export})
	}
	f.Label(title, words.Count("strategy.title", c.plan.Moves, words.Side(s.winner)), f.Bold(ui.Heading))
	about, style := s.about(c), f.Quiet(ui.Small)
	f.Paragraph(r.CutTop(f.Height(about, r.W, style), ui.Gap), about, style)
	scale := c.scale(r)
	height := scale.row * float64(c.plan.Games)
	f.Scroller(r, ui.Named("strategy"), scroll, height, func(content paint.Rect) { s.drawChart(f, content, c, scale) })
}

func (s *Strategy) about(c *chart) string {
	winner, loser, margin := words.Side(s.winner), words.Side(s.winner.Other()), words.Int(s.margin)
	var sentences []string
	switch {
	case s.mirrors != 0:
		sentences = append(sentences, words.Get("strategy.mirrors", words.Line(s.route), loser,
			tutorials.SquareList(othello.Four, s.mirrors)))
	case len(s.route) > 0:
		sentences = append(sentences, words.Get("strategy.after", words.Line(s.route)))
	}
	size := words.Get("strategy.full", margin)
	if c.plan.Margin < s.margin {
		size = words.Count("strategy.less", c.fullMoves, margin)
	}
	rule := words.Get("solve.rule-" + s.tree.Scoring.String())
	return strings.Join(append(sentences, words.Get("strategy.about", winner, loser), size, rule), " ")
}

// mostExported bounds the picture's height and memory, in games.
const mostExported = 240

func (s *Strategy) export() {
	const heading, row = 110, 72
	games := s.chart().plan.Games
	if games > mostExported {
		s.env.Warn(words.Get("strategy.too-tall", words.Int(games), words.Int(mostExported)))
		return
	}
	fromTop := func(f *ui.Frame, r paint.Rect) { s.draw(f, r, new(0.0)) }
	s.env.Files.SavePicture("strategy.png", export.Poster(s.env.Settings.Light, 0, float64(heading+row*games), fromTop))
}

// Menus implements screen.Screen.
func (s *Strategy) Menus() screen.Menus {
	if s.chart() == nil {
		return screen.Menus{}
	}
	return screen.Menus{File: []ui.Item{{Label: words.Get("strategy.menu-export"), Click: s.export}}}
}

// current returns the spot whose position is on the board, or nil.
func (s *Strategy) current() *spot {
	played := s.game.Moves()[:s.game.Played()]
	for _, spot := range s.chart().spots {
		if slices.Equal(spot.route, played) {
			return spot
		}
	}
	return nil
}

// walk puts a neighbour of the current spot on the board, or the root if the game is not in the picture.
func (s *Strategy) walk(neighbour func(*spot) *spot) func() {
	return func() {
		to := s.chart().spots[0]
		if from := s.current(); from != nil {
			to = neighbour(from)
		}
		if to != nil {
			s.game.Follow(0, to.route...)
			s.scroll = min(max(s.scroll, float64(to.row-3)*leastRow), float64(to.row)*leastRow)
		}
	}
}

// Bindings implements screen.Screen.
func (s *Strategy) Bindings() []ui.Binding {
	c := s.chart()
	if c == nil {
		return s.exit.bindings()
	}
	return append(s.exit.bindings(),
		ui.Bind(words.Get("why.key-next"), s.walk(func(at *spot) *spot { return c.at(at.row, at.column+1) }), "Right"),
		ui.Bind(words.Get("why.key-back"), s.walk(func(at *spot) *spot { return at.parent }), "Left"),
		ui.Bind(words.Get("strategy.key-up"), s.walk(func(at *spot) *spot { return c.nearest(at.row-1, at.column) }), "Up"),
		ui.Bind(words.Get("strategy.key-down"), s.walk(func(at *spot) *spot { return c.nearest(at.row+1, at.column) }), "Down"),
		ui.Bind(words.Get("why.key-first"), s.walk(func(*spot) *spot { return c.spots[0] }), "Home"),
		ui.Bind(words.Get("why.key-last"), s.walk(func(at *spot) *spot { return c.nearest(at.row, c.plan.Depth) }), "End"),
	)
}
