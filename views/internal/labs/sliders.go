package labs

import (
	"strconv"
	"time"

	"bitflip/bitops/magic"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
)

// sliders is the magic lab: a chess piece among blockers, and a search for its constant.
type sliders struct {
	screen.Idle
	desk       *Desk
	piece      int // magic.Rook or magic.Bishop; of a queen, the half that is followed
	queen      bool
	cell       int
	blockers   uint64
	movesPiece bool // a click on the board moves the piece, and paints no blocker
	searching  bool // the search is on screen, and not the look-up

	seed    uint64
	trial   *magic.Trial // the last one
	pasted  bool         // it was the user's constant
	works   string       // where else it is magic, if it is not here
	running bool
	begun   *magic.Search
}

// searchSetting opens the lab on the search.
const searchSetting = "search"

func newSliders(desk *Desk, from supplies) lab {
	l := &sliders{desk: desk, cell: 27, blockers: 0x0010020240001200, seed: 1}
	l.showSearch(from.setting == searchSetting)
	if l.searching { // its table is full from the first frame
		desk.phase = 1
	}
	return l
}

func (l *sliders) Board() screen.Board {
	return column{cells: othello.Eight.Cells(), draw: l.drawSliderBoard, squares: l.drawSliderSquares, click: l.click}
}

func (l *sliders) Leave()       { l.running = false }
func (l *sliders) Moving() bool { return l.running }

// attacks returns the squares that the piece attacks.
func (l *sliders) attacks() uint64 {
	magic.Prepare()
	if l.queen {
		return magic.ByMagic(l.blockers, magic.Rook, l.cell) | magic.ByMagic(l.blockers, magic.Bishop, l.cell)
	}
	return magic.ByMagic(l.blockers, l.piece, l.cell)
}

// search returns the search for the piece where it stands.
func (l *sliders) search() *magic.Search {
	if l.begun == nil {
		l.begun = magic.NewSearch(l.piece, l.cell, l.seed)
	}
	return l.begun
}

func (l *sliders) forgetSearch() {
	l.begun, l.trial = nil, nil
	l.showSearch(l.searching)
}

func (l *sliders) choose(piece int, queen bool) {
	l.piece, l.queen = piece, queen
	l.forgetSearch()
	l.desk.boardChanged()
}

// answerOn returns how a square takes the pointer: blockers are painted, and the piece is moved by clicks.
func (l *sliders) answerOn(square othello.Move) ui.Region {
	bit := othello.Eight.Bit(square)
	if l.movesPiece || othello.Eight.Cell(square) == l.cell {
		return ui.Region{Click: func() { l.click(square) }}
	}
	return ui.Region{On: l.blockers&bit != 0, Paint: func(on bool) { l.block(bit, on) }}
}

func (l *sliders) click(square othello.Move) {
	bit, cell := othello.Eight.Bit(square), othello.Eight.Cell(square)
	switch {
	case cell == l.cell:
		l.movesPiece = !l.movesPiece
	case l.movesPiece:
		l.cell, l.movesPiece = cell, false
		l.forgetSearch()
		l.block(bit, false)
	default:
		l.block(bit, l.blockers&bit == 0)
	}
}

func (l *sliders) block(squares uint64, on bool) {
	l.blockers = bitview.Painted(l.blockers, squares, on)
	l.desk.boardChanged()
}

// showSearch turns to the search or back. A search opens on its first attempt, and not on an empty table.
func (l *sliders) showSearch(on bool) {
	l.searching, l.running = on, false
	if on && l.trial == nil {
		l.tryNext()
	}
}

// tryNext tests the search's next constant.
func (l *sliders) tryNext() {
	l.trial, l.pasted = new(l.search().Next()), false
	l.desk.animate()
}

// Tick starts the search slowly enough to be watched, and speeds up to what a frame has time for.
func (l *sliders) Tick(time.Duration) {
	const mostPerFrame = 1500
	if !l.running {
		return
	}
	for range min(1+l.search().Tries/12, mostPerFrame) {
		l.tryNext()
		if l.trial.IsMagic() {
			l.running = false
			return
		}
	}
	l.desk.phase = 1
}

// testConstant tests a constant that the user has typed, and reports whether it is a number.
func (l *sliders) testConstant(text string) bool {
	constant, err := tutorials.ParseWord(text, 64)
	if l.desk.env.Refuse(err) {
		return false
	}
	l.trial, l.pasted, l.running = new(l.search().Test(constant)), true, false
	l.works = whereMagic(constant, l.piece, l.cell)
	l.desk.animate()
	l.desk.env.Hush()
	return true
}

// setSeed starts the search again from a seed as typed, and reports whether it is a number.
func (l *sliders) setSeed(text string) bool {
	seed, err := notation.ParseNumber(text, 64)
	if l.desk.env.Refuse(err) {
		return false
	}
	l.seed = seed
	l.forgetSearch()
	l.desk.env.Hush()
	return true
}

func (l *sliders) setup(kernel *tutorials.Kernel) (step.Setup, *game.Game) {
	return step.Setup{Kernel: kernel, Inputs: append(hexInputs(l.blockers), strconv.Itoa(l.piece), strconv.Itoa(l.cell))}, nil
}

// shuffled puts the piece anywhere, and a blocker on about one square in four.
func (l *sliders) shuffled(desk *Desk, _ string) steppable {
	random := desk.env.Random
	cell, half := random.IntN(64), random.Uint64()
	quarter := half & random.Uint64()
	return &sliders{desk: desk, piece: l.piece, queen: l.queen, cell: cell, blockers: quarter &^ (1 << (63 - cell))}
}
