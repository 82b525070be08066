package step

import (
	"cmp"
	"slices"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
)

// This file is how the Step tab's run follows the user's game.

// start runs a kernel, and reports whether it could. If an input is bad, the run before it stays.
func (t *Tab) start(setup Setup, picked bool) bool {
	run, err := setup.Start()
	if t.env.Refuse(err) {
		return false
	}
	t.own.Run, t.picked, t.practice = run, picked, nil
	return true
}

// Pick runs a kernel on the position.
func (t *Tab) Pick(kernel *tutorials.Kernel) {
	t.game.SetSize(tutorials.SizeFor(kernel.Func))
	t.env.Hush()
	t.start(Setup{Kernel: kernel, Inputs: kernel.Inputs, On: t.game.Position()}.withMoveNamed(), true)
}

// setInput reruns the kernel with one input changed, and reports whether it is a value.
// An empty text brings back the input that the kernel starts with.
func (t *Tab) setInput(param int, text string) bool {
	kernel, inputs := t.own.Run.Kernel, slices.Clone(t.own.Run.Inputs)
	inputs[param] = cmp.Or(text, kernel.Inputs[param])
	t.env.Hush()
	return t.start(Setup{Kernel: kernel, Inputs: inputs, On: t.game.Position()}, true)
}

// restart is a new game, which typed inputs follow again.
func (t *Tab) restart() {
	if run := t.own.Run; run.Detached {
		run.Inputs = run.Kernel.Inputs
	}
	t.game.Restart()
}

// followsMoves reports whether a move on the board may replace the kernel.
func (t *Tab) followsMoves() bool { return !t.picked || t.watchesMoves() }

func (t *Tab) watchesMoves() bool { return t.env.Settings.Explain && t.onScreen }

// play makes a move. If it is not legal, the code that finds that out is ready to step.
func (t *Tab) play(move othello.Move) {
	before := t.game.Position()
	legal := t.game.Play(move)
	if !legal && move != othello.Pass && !before.Over() && t.followsMoves() {
		t.start(moveSetup("Play", before, move), false)
	}
}

func (t *Tab) follow(change game.Change) {
	if change == game.Played && t.followsMoves() {
		t.explainLastMove(t.watchesMoves())
	} else {
		t.followPosition()
	}
}

// followPosition reruns a picked kernel on the new position, at the same stage.
// With none picked, it shows how the legal moves were found.
func (t *Tab) followPosition() {
	old, p := t.own.Run, t.game.Position()
	if !t.picked || old.Size != p.Size {
		t.showLegalMoves(p)
		return
	}
	setup := Setup{Kernel: old.Kernel, Inputs: slices.Clone(old.Inputs), On: p}
	if i := slices.Index(old.Kernel.Inputs, "move"); i >= 0 && !old.Detached {
		setup.Inputs[i] = "move"
	}
	t.start(setup.withMoveNamed(), true)
	if old.AtEnd() {
		t.own.Run.Last()
	} else {
		t.own.Run.setGrain(old.Fine)
		t.own.Run.Seek(old.At)
	}
}

func (t *Tab) showLegalMoves(p othello.Position) {
	kernel := tutorials.FindFor(p.Size, "LegalMoves")
	t.start(Setup{Kernel: kernel, Inputs: kernel.Inputs, On: p}, false)
	t.own.Run.Last()
}

func moveSetup(kernel string, before othello.Position, move othello.Move) Setup {
	inputs := []string{"own", "opp", move.String()}
	return Setup{Kernel: tutorials.FindFor(before.Size, kernel), Inputs: inputs, On: before, total: moveTime}
}

// explainLastMove loads the move that led here: to watch, or else at its end.
func (t *Tab) explainLastMove(watch bool) {
	before, move := t.game.At(t.game.Played()-1), t.game.LastMove()
	if move == othello.Pass {
		t.showLegalMoves(before) // they show why there was no move
		return
	}
	t.start(moveSetup("Turn", before, move), false)
	run := t.own.Run
	run.move = move
	if watch {
		run.Playing, t.explained = t.explained, true
	} else {
		run.Last()
	}
}

// WatchLastMove puts a game on the board, brings the tab forward, and waits at the start of the last move's code.
// Play then goes slowly enough to be read.
func (t *Tab) WatchLastMove(record notation.Game) {
	if t.game.Start() == record.Start && len(t.game.Moves()) == 0 {
		t.game.Follow(0, record.Moves...)
	} else {
		t.game.Load(record)
	}
	t.StepLastMove()
	run := t.own.Run
	run.total = 0
	run.setGrain(false)
	run.First()
	t.explained = true
}

// StepLastMove brings the tab forward, on the flips of the move that led here.
func (t *Tab) StepLastMove() {
	if t.rulebook != nil {
		t.closeRules()
	}
	t.env.Show(t)
	t.explainLastMove(false)
	if run := t.own.Run; run.move != othello.Pass {
		run.SeekStep(run.Rays[0].Call.Caller.First)
	}
}
