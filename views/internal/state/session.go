// Package state is everything that the window shows and every change that a
// gesture can make to it. It knows nothing of drawing or of Fyne.
package state

import (
	"math/rand/v2"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/tutorials/race"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// Tab is a screen of the right side.
type Tab string

// The tabs.
const (
	StepTab    Tab = "step"
	SolveTab   Tab = "solve"
	BenchTab   Tab = "workbench"
	LabsTab    Tab = "labs"
	LessonsTab Tab = "lessons"
)

// Settings are the user's choices.
type Settings struct {
	Light         bool
	Still         bool // no motion
	Explain       bool // each move is stepped through
	Speed         float64
	Scoring       solve.Scoring
	Width, Height int  // of the window
	A1Low         bool // 8×8 words are read and written with a1 at bit 0
}

// Notice is a message about the last thing that the user did.
type Notice struct {
	Text  string
	Wrong bool
}

// Session is the state of one window.
type Session struct {
	Settings
	Tab      Tab
	Game     Game
	Editing  bool
	Notice   Notice
	Run      Run
	Match    Match
	Files    Files
	Bench    Bench
	Labs     Labs
	Stepping bool // the stepper has the place of the editor or the lab
	Study    Study
	Exploring

	work       store.Work
	saving     saving
	analysis   analysis
	random     *rand.Rand
	background Background
	explained  bool // a move has been explained before
	task       *Task
	pulsing    bool
	turning    uint64  // the discs that a move without explanation is turning
	turnPhase  float64 // how far they are
}

// NewSession starts on a game, with its legal moves on the Step tab.
func NewSession(game notation.Game, background Background) *Session {
	s := &Session{Settings: Settings{Explain: true, Speed: 1}, Tab: StepTab, background: background}
	s.Exploring = Exploring{View: TreeView, Opening: othello.Start(), Method: solve.Negamax}
	s.work = store.Work{}.Clone()
	s.selectDraft(OneLine)
	s.Labs.Open, s.Labs.Timings, s.Labs.Phase = FormsLab, map[string][]race.Timing{}, 1
	s.Labs.reset()
	s.random = rand.New(rand.NewPCG(rand.Uint64(), 0))
	s.Game.line = line{start: game.Start, moves: game.Moves, played: len(game.Moves)}
	s.changed()
	s.Verdict() // the game is solved by the time that anyone looks
	return s
}

// changed brings all that depends on the position up to date.
func (s *Session) changed() {
	s.Notice, s.turning = Notice{}, 0
	s.Anchor = s.Game.played
	s.followPosition()
	s.promptOpponent()
}

// Say shows a message.
func (s *Session) Say(text string) { s.Notice = Notice{Text: text} }

// Refuse shows why something could not be done, and reports whether err is such a reason.
func (s *Session) Refuse(err error) bool {
	if err != nil {
		s.Notice = Notice{words.Error(err), true}
	}
	return err != nil
}

// IsNew reports whether the user has yet to make a move.
func (s *Session) IsNew() bool { return !s.explained && !s.Game.CanUndo() && !s.Game.CanRedo() }

// Click is a click on a square: an edit, a move, or a question why it is none.
func (s *Session) Click(square othello.Move) {
	switch {
	case s.HasOwnBoard():
		s.clickInLab(square)
	case s.Size().Bit(square) == 0:
	case s.Editing:
		s.cycle(s.Size().Bit(square))
	case s.asksSquares():
		s.Run.Quiz.Toggle(s.Size().Bit(square))
	case s.InLab(FormsLab) && s.Size() == othello.Eight:
		s.pickFormsMove(square)
	case s.InLesson():
		s.answerOnBoard(square)
	case s.Board().Pending == square:
		s.Run.Toggle()
	default:
		s.Play(square)
	}
}

// Play makes a move, or says why it is not legal. Either way the code behind it is ready to step.
func (s *Session) Play(move othello.Move) {
	before := s.Game.Position()
	after, err := before.Play(move)
	if err != nil {
		if move != othello.Pass && !before.Over() && s.followsMoves() {
			s.explainRefusal(before, move)
		}
		s.Refuse(err)
		return
	}
	verdict, goesOn := s.judge(move)
	if s.Notice = verdict; !goesOn {
		return
	}
	s.Game.play(move)
	s.changed()
	s.Notice = verdict
	if s.followsMoves() {
		s.explainMove(before, move, s.Explain && s.Tab == StepTab)
	}
	if s.Board().Pending == othello.Pass {
		s.turning, s.turnPhase = before.Black&after.White|before.White&after.Black, 0
	}
	if move == othello.Pass {
		s.Say(words.Get("status.passed", words.Side(before.Turn), words.Side(after.Turn)))
	}
}

// Undo takes back a move, an edit or a load.
func (s *Session) Undo() {
	s.Game.undo()
	for s.opponentIsToMove() && s.Game.played > 0 && (s.Game.played != s.Game.loaded || s.Game.branch) {
		s.Game.undo()
	}
	s.changed()
	if len(s.Game.future) > 0 && s.Game.played < len(s.Game.moves) { // or the opponent would leave the line that has just come back
		s.Match.thinking = 0
	}
}

// Redo reverses Undo.
func (s *Session) Redo() { s.Game.redo(); s.changed() }

// Jump goes to the position after some of the line's moves. Before the last, that is a review, and no opponent moves.
func (s *Session) Jump(played int) {
	s.Game.played = played
	if s.changed(); played < len(s.Game.moves) {
		s.Match.thinking = 0
	}
}

// NewGame goes back to the start.
func (s *Session) NewGame() {
	s.Editing = false
	if s.Run.Detached {
		s.Run.Inputs = s.Run.Kernel.Inputs
	}
	s.SetPosition(s.opening())
}

func (s *Session) opening() othello.Position {
	if s.Size() == othello.Four {
		return s.Opening
	}
	return s.Size().Start()
}

// Size returns the board that is in use.
func (s *Session) Size() othello.Size { return s.Game.start.Size }

// SetSize changes the board, and brings back the game that was last on it.
func (s *Session) SetSize(size othello.Size) {
	if size != s.Size() {
		s.Game.push(*s.Game.latest(size))
		s.changed()
	}
}

// Show changes the tab. An explanation that is left behind stops.
func (s *Session) Show(tab Tab) {
	s.Tab, s.Stepping, s.Labs.Sliders.Running = tab, false, false
	s.SetRacing(false)
	s.analysis.endgames.solving.stop()
	s.Bench.Summons++
	s.Run.Seek(s.Run.At)
	s.pauseSearch()
	s.Bench.proof.stop()
	if tab == StepTab && s.Run.Kernel.OffBoard { // only its lab can show its position
		s.Run.picked = false
		s.followPosition()
	}
	switch {
	case s.InLesson():
		s.stagePage()
	case s.HasOwnBoard(): // what was said of the Othello board would stand under another
		s.Notice = Notice{}
	case s.Game.staged:
		s.Say(words.Get("lesson.left"))
	}
	s.promptOpponent()
}
