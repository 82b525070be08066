package shell

import (
	"slices"
	"testing"

	"bitflip/othello"
	"bitflip/views/internal/ui"
)

const (
	wholeWideGame = "f5d6c6f4e6e7f6c7e8f7c8b7g6d7c4c5d3g7b6b5g8h8a8c3a4e2d8b4" +
		"h7h6g4f3g2b8b3a3g5a5g3h5d2e1h4h1f1h3d1f8a7e3a2b2h2a1g1a6c2b1c1f2"
	narrowGame = "c4 d4 a2 b4 d3 d2 pa c1 d1"
)

// reviewing loads a game, opens its tree and goes back some moves.
func reviewing(t *testing.T, moves string, back int) (*user, []othello.Move) {
	u := newUser(t)
	u.paste(moves)
	u.click("tab.solve")
	u.click("view.tree")
	u.press(slices.Repeat([]ui.Key{"Left"}, back)...)
	u.settle()
	return u, slices.Clone(u.game().Moves())
}

func (u *user) hasLine(moves []othello.Move, played int) {
	u.t.Helper()
	if !slices.Equal(u.game().Moves(), moves) || u.game().Played() != played {
		u.t.Fatalf("at move %d of %v, want move %d of %v", u.game().Played(), u.game().Moves(), played, moves)
	}
}

// otherMove returns a legal move that is not the game's next.
func otherMove(u *user) othello.Move {
	next := u.game().Moves()[u.game().Played()]
	return slices.DeleteFunc(u.game().Position().Moves(), func(move othello.Move) bool { return move == next })[0]
}

func TestGoingForwardFollowsTheGame(t *testing.T) {
	for moves, back := range map[string]int{wholeWideGame: 12, narrowGame: 9} {
		u, game := reviewing(t, moves, back)
		for played := len(game) - back + 1; played <= len(game); played++ {
			u.press("Right")
			u.settle()
			u.hasLine(game, played)
		}
	}
}

func TestGoingForwardFromAnUnsolvedPositionMovesTheRoot(t *testing.T) {
	u, game := reviewing(t, wholeWideGame, 30)
	u.press(slices.Repeat([]ui.Key{"Right"}, 22)...)
	u.hasLine(game, len(game)-8)
	u.place("node."+game[len(game)-8].String(), 0)
}

func TestLeavingTheLineCanBeUndone(t *testing.T) {
	for name, leave := range map[string]func(*user){
		"board":     func(u *user) { u.click(otherMove(u).String()) },
		"node":      func(u *user) { u.click("node."+otherMove(u).String(), 0) },
		"best line": func(u *user) { u.press("End") },
		"step tab":  func(u *user) { u.click("tab.step"); u.click(otherMove(u).String()) },
	} {
		t.Run(name, func(t *testing.T) {
			for moves, back := range map[string]int{wholeWideGame: 12, narrowGame: 9} {
				u, game := reviewing(t, moves, back)
				leave(u)
				branch, played := slices.Clone(u.game().Moves()), u.game().Played()
				if slices.Equal(branch, game) {
					t.Fatal("the line was not left")
				}
				u.click("undo")
				u.hasLine(game, len(game)-back)
				u.click("redo")
				u.hasLine(branch, played)
			}
		})
	}
}

func TestTryingSiblingsLeavesTheLineOnce(t *testing.T) {
	u, game := reviewing(t, narrowGame, 8) // c4 is the last of four equal moves
	u.press("Up", "Up", "Up")
	u.click("undo")
	u.hasLine(game, 1)
	u.press("Up", "Down")
	u.hasLine(game, 1)
}

func TestUndoLeavesABranchAgainstAnOpponent(t *testing.T) {
	u := onSolve(t, "match", narrowGame)
	game := slices.Clone(u.game().Moves())
	u.click("opponent")
	u.click("opponent.item", 6)
	u.click("move", 2)
	u.click(otherMove(u).String())
	u.settle()
	u.wait()
	u.click("undo")
	u.wait()
	u.hasLine(game, 2)
}

func TestTheOrderOfWideWordsHoldsWhileTheSmallBoardShows(t *testing.T) {
	u := newUser(t)
	u.click("size")
	u.click("order", 1)
	u.click("size")
	u.paste("0x8000 0x4000")
	u.hasBoard("XO-------------- X")
	u.paste("0x8000 0x8000")
	u.sees("overlap on a1")
	u.paste("0x0000000000000001 0x0000000000000002")
	if board := u.game().Position().Board(); len(board) != 64 || board[:3] != "XO-" {
		t.Errorf("the board is %s", board)
	}
}

func TestRecordsSayWhatTheyAre(t *testing.T) {
	u := newUser(t)
	u.paste("(;GM[Othello]TY[4a];)")
	u.sees("anti game")
	u.paste("-----OX--XO----- X;B1C1D3A1A3")
	u.sees("5 moves from it")
	u.choose("edit", "Copy as moves")
	if moves := u.clipboard.text; moves != "b1 c1 d3 a1 a3" {
		t.Errorf("the moves are copied as %q", moves)
	}
}
