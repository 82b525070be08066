// Package engine runs the parts that a learner has written, and draws the engine that they add up to.
package engine

import (
	"context"
	"errors"

	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// budget is the operations that one call may take. A proof says that a part ends, but not how soon.
const budget = 10_000_000

// Running is a part at work, on a board that the learner can handle.
type Running interface {
	screen.Board
	// Update runs the code, as it last passed, on what the board holds.
	Update()
}

// Standings tells how a page's code came to pass.
type Standings func(*course.Page) store.Standing

// whose names a part's code as the learner's, or as ours if it was revealed.
func (s Standings) whose(part *course.Part, name string) string {
	if s(part.Page) == store.Revealed {
		return words.Get("engine.revealed", name)
	}
	return words.Get("engine.yours", name)
}

// Run starts a part.
func Run(env screen.Env, drafts *workbench.Drafts, standings Standings, part *course.Part) Running {
	if part.Role.InGame() {
		return newMatch(env, drafts, standings, part)
	}
	return &easel{env: env, drafts: drafts, standings: standings, part: part}
}

// errUnproved says that a part's code has been changed since it passed, in work saved without the code that did.
var errUnproved = errors.New("the part no longer passes")

// call runs a proved answer.
func call(ctx context.Context, answer *course.Solved, args ...uint64) (uint64, error) {
	return trace.Compile(answer.Func).Word(ctx, budget, args...)
}

// drawStopped says why a part does not run.
func drawStopped(f *ui.Frame, r paint.Rect, part *course.Part, err error) {
	text := words.Get("engine.unproved", part.Name)
	if !errors.Is(err, errUnproved) {
		text = words.Get("engine.stopped", words.Error(err))
	}
	f.Callout(r.Centre().Box(min(r.W, 480), 120), text, f.Loss, ui.Large)
}

// drawWord draws a call and what it returns, over the bits of a 4×4 word.
func drawWord(f *ui.Frame, r paint.Rect, id, code, result string, word uint64, fill paint.Color) {
	line, style := r.CutTop(30, ui.Tight), f.MonoBold(24).In(f.Result.Ink)
	bitview.Number(f, ui.Named(id+".result"), line.CutRight(f.Width(result, style), ui.Gap), result, style)
	f.Label(line.CutRight(f.Width(words.Get("engine.returns"), f.Quiet(ui.Body)), ui.Gap), words.Get("engine.returns"), f.Quiet(ui.Body))
	f.Label(line, code, f.Mono(ui.Large))
	grid, row := bitview.Grid{X: r.X, W: r.W, Bits: 16}, r.CutTop(28, ui.Hair)
	for bit := range 16 {
		bitview.Bit(f, grid.Cell(row, bit), word, bit, fill)
		bitview.Link(f, ui.ID{Name: id + ".bit", Index: bit}, grid.Cell(row, bit), 1<<bit)
	}
	bitview.SquareNames(f, grid, r.CutTop(16, 0))
}
