package solved

import (
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// Tree is the tree alone, for a lesson's own game.
type Tree struct{ *treeView }

// NewTree returns the tree of a game.
func NewTree(env screen.Env, g *game.Game) Tree {
	return Tree{&treeView{analysis: newAnalysis(env, g)}}
}

// Verdict returns what best play makes of the position, or nil while Update is having that worked out.
func (t Tree) Verdict() *solve.Verdict { return t.verdict() }

// Update implements screen.Screen.
func (t Tree) Update() { t.update() }

// Draw implements screen.Screen.
func (t Tree) Draw(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Pad, ui.Gap)
	if t.showsTree() {
		t.drawTree(f, r)
	}
}

// search is one search alone.
type search struct{ *searchView }

// NewSearch returns the search of a lesson's own game.
func NewSearch(env screen.Env, g *game.Game, method solve.Method) screen.Screen {
	return search{&searchView{analysis: newAnalysis(env, g), method: method}}
}

func (s search) Update()                        { s.updateRecording() }
func (s search) Draw(f *ui.Frame, r paint.Rect) { s.drawSearch(f, r, false) }
