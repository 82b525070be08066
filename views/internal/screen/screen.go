// Package screen is the contract between the window and what it shows, and the things that a screen is lent.
package screen

import (
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

// Screen is a tab, or a part of one that can also stand alone, such as a lab.
type Screen interface {
	Panel
	// Board returns what stands in the left column, or nil for a screen that takes the whole width.
	Board() Board
	// Update runs before each frame. It starts the background work that the picture needs, and takes up its results.
	Update()
	// Awaited names the box that is waiting for text, if one is. Single letters are no shortcuts then.
	Awaited() ui.ID
	// Enter and Leave tell of coming on screen and going off it.
	Enter()
	Leave()
}

// BoardWidth is the left column's.
const BoardWidth = 376

// Board is the left column. A click on it goes to whoever put it there.
type Board interface {
	Panel
	// Cells is the number of its squares, or 0 if they are no Othello board's.
	Cells() int
	// Click takes a square that was typed.
	Click(othello.Move)
}

// Strip is a board with a form for a room that is wider than high, such as the top of a lesson's picture.
type Strip interface{ DrawStrip(*ui.Frame, paint.Rect) }

// Compact is a board that can be drawn without its heading, message and controls, such as under a lesson's text.
type Compact interface{ DrawCompact(*ui.Frame, paint.Rect) }

// Holder is a screen without a left column that draws a board in its own picture.
type Holder interface {
	// Held returns that board, or nil.
	Held() Board
}

// BoardOf returns the board that takes a screen's keys, menus and time, wherever it is drawn. It is never nil.
func BoardOf(s Screen) Board {
	board := s.Board()
	if holder, holds := s.(Holder); holds && board == nil {
		board = holder.Held()
	}
	if board == nil {
		return noBoard{}
	}
	return board
}

type noBoard struct{ Idle }

func (noBoard) Draw(*ui.Frame, paint.Rect) {}
func (noBoard) Cells() int                 { return 0 }
func (noBoard) Click(othello.Move)         {}

// Panel is what a screen and its board have in common.
type Panel interface {
	// Draw paints, and registers the regions that answer to gestures. It starts no work and changes nothing that is
	// saved or played; it may only cache, and keep a scroll position in range.
	Draw(*ui.Frame, paint.Rect)
	Bindings() []ui.Binding
	Menus() Menus
	// Moving reports whether Tick has anything to do.
	Moving() bool
	Tick(time.Duration)
}

// Menus are a panel's items for the menu bar.
type Menus struct{ File, Edit, View []ui.Item }

// Saver has a part in the saved file. It calls Env.Changed whenever that part changes.
type Saver interface {
	Save(*store.Work)
	Restore(store.Work)
}

// Known returns value if it is one of all, or else the first of them. What a saved file names may be gone.
func Known[T comparable](value T, all ...T) T { return all[max(slices.Index(all, value), 0)] }

// Idle is embedded by a screen or board to leave out the parts of the contract that it has no use for.
type Idle struct{}

// Bindings implements Panel.
func (Idle) Bindings() []ui.Binding { return nil }

// Menus implements Panel.
func (Idle) Menus() Menus { return Menus{} }

// Moving implements Panel.
func (Idle) Moving() bool { return false }

// Tick implements Panel.
func (Idle) Tick(time.Duration) {}

// Update implements Screen.
func (Idle) Update() {}

// Awaited implements Screen.
func (Idle) Awaited() ui.ID { return ui.ID{} }

// Enter implements Screen.
func (Idle) Enter() {}

// Leave implements Screen.
func (Idle) Leave() {}
