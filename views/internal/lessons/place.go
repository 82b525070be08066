package lessons

import (
	"go/ast"
	"go/parser"
	"slices"
	"strings"

	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// place is where a page shows the board of its stage or lab.
type place uint8

const (
	nowhere place = iota // the picture has all that the page speaks of
	underText
	overPicture
	underPicture
	asPicture
)

// showsNotice reports whether a board in this place has its own room for the window's message.
func (p place) showsNotice(board screen.Board) bool {
	column, isColumn := board.(*game.Column)
	if p == underText {
		return isColumn && column.Footer != nil
	}
	return p != nowhere
}

// boardPlace finds the board a place, given the height that the text has left.
func (p *page) boardPlace(spare float64) place {
	board := p.Held()
	_, isCompact := board.(screen.Compact)
	switch {
	case board == nil, p.stage == nil && p.beside == nil:
		return nowhere
	case p.stepper != nil && isCompact && p.source.Task.Choices == nil: // a stepper needs the whole height, but choices come first
		return underText
	case p.stage == nil && len(p.source.Task.Show) == 0:
		return asPicture
	case p.beside != nil, p.exercise == nil && (p.player == nil || p.player.IsStepping()):
		return overPicture
	case isCompact && spare >= leastCompact(board):
		return underText
	case p.exercise != nil && p.exercise.HasBoard(): // a failing case comes and goes, and must not move the line that is being typed
		return underPicture
	}
	return nowhere
}

// isOnBytes reports whether all that an exercise takes and gives is too narrow to be a board.
func isOnBytes(exercise *course.Exercise) bool {
	signature, err := parser.ParseExpr("func" + strings.TrimPrefix(exercise.Signature, exercise.Function()))
	fn, isFunc := signature.(*ast.FuncType)
	if err != nil || !isFunc || fn.Results == nil {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(fn.Params.List, fn.Results.List), func(field *ast.Field) bool {
		name, isNamed := field.Type.(*ast.Ident)
		return !isNamed || !slices.Contains([]string{"uint8", "int8", "byte", "bool"}, name.Name)
	})
}

// leastCompact is the height that a board needs under the text.
func leastCompact(board screen.Board) float64 {
	const squares = 152
	column, isColumn := board.(*game.Column)
	if isColumn {
		return squares + game.CompactExtra(column)
	}
	return squares
}

// stripHeight is the board's share of the picture's height.
func (p layout) stripHeight(height float64) float64 {
	const leastStage, withEditor, tallest = 430, 236, 280
	if p.exercise != nil {
		return withEditor
	}
	return min(height-leastStage-ui.Gap, tallest)
}

// drawStrip draws a board in a room that is wider than high.
func drawStrip(f *ui.Frame, r paint.Rect, board screen.Board) {
	wide, isStrip := board.(screen.Strip)
	if isStrip {
		wide.DrawStrip(f, r)
	} else {
		board.Draw(f, r)
	}
}

// drawUnderText takes room off the bottom of r for the board: what the text has left, within limits.
func (p layout) drawUnderText(f *ui.Frame, r *paint.Rect, spare float64) {
	const growth = 190
	board := p.Held()
	least := leastCompact(board)
	board.(screen.Compact).DrawCompact(f, r.CutBottom(min(max(spare, least), least+growth), ui.Pad))
}
