package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/game"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// exhaust tries every way to finish the game, and returns the mover's margin. The winner gets the empty squares.
func exhaust(p othello.Position) int {
	if p.Over() {
		black, white := p.Count()
		margin := []int{black - white, white - black}[p.Turn]
		return margin + min(max(margin, -1), 1)*p.Empties()
	}
	best := -p.Size.Cells()
	for _, move := range p.Moves() {
		best = max(best, -exhaust(p.After(move)))
	}
	return best
}

// ending returns wholeWideGame from a given board, which has so many empty squares.
func ending(empties int) string {
	reading, err := notation.Read([]byte(wholeWideGame), notation.Options{})
	if err != nil {
		panic(err)
	}
	record := reading.Games[0]
	for record.Start.Empties() > empties {
		record.Start, record.Moves = record.Start.After(record.Moves[0]), record.Moves[1:]
	}
	return notation.Write(record, notation.GGF, notation.Options{})
}

func onReview(t *testing.T, record string) *user {
	u := newUser(t)
	u.squeeze()
	u.paste(record)
	u.place("review.graph")
	return u
}

func lacksControl(u *user, name string) {
	u.t.Helper()
	u.settle()
	if u.Surface.Find(ui.Named(name)) != nil {
		u.t.Fatalf("%s is on a screen that says:\n%s", name, u.text())
	}
}

func TestAReviewAgreesWithTryingEveryEnding(t *testing.T) {
	for name, record := range map[string]string{
		"unfinished, with a pass": narrowGame, "finished": narrowGame + " a3 a4 b1 a1", "from a given board": ending(9),
	} {
		t.Run(name, func(t *testing.T) {
			u := onReview(t, record)
			u.sees("Every move is solved")
			var lost [2]int
			number := 0
			for at, move := range u.game().Moves() {
				u.click("review.move", at)
				u.seesNothingClipped(fmt.Sprint("move ", at+1))
				p := u.game().Position()
				best, worth := exhaust(p), -exhaust(p.After(move))
				lost[p.Turn] += best - worth
				if move == othello.Pass {
					u.sees("had no move, and passed")
					continue
				}
				number++
				u.sees(fmt.Sprint("Move ", number), fmt.Sprintf("played %s, worth %s.", move, words.Signed(worth)))
				names := func(better othello.Move) bool {
					row := fmt.Sprintf("%d. %s costs %d; %s was better", number, move, best-worth, better)
					return -exhaust(p.After(better)) == best && strings.Contains(u.text(), row)
				}
				if listed := slices.ContainsFunc(p.Moves(), names); listed != (worth < best) {
					t.Fatalf("%s gives away %d, and the screen says:\n%s", move, best-worth, u.text())
				}
			}
			u.sees(fmt.Sprintf("They cost Black %d, White %d", lost[othello.Black], lost[othello.White]))
		})
	}
}

func TestAReviewSaysNothingOfMovesThatItHasNotSolved(t *testing.T) {
	u := onReview(t, wholeWideGame)
	u.sees("with 20 empty squares", "Not solved")
	for at, move := range u.game().Moves() {
		u.click("review.move", at)
		if u.game().Position().Empties() > 20 && move != othello.Pass {
			u.sees("This move is not solved")
			u.seesNo("worth", fmt.Sprintf("\n%d. %s costs", at+1, move))
			lacksControl(u, "review.retry")
		}
	}
	u.seesNothingClipped("a whole game")
}

func TestTheWindowCountsNoPassAsAMove(t *testing.T) {
	u := onReview(t, narrowGame)
	u.sees("Read as 8 moves", "Unfinished, after 8 moves")
	u.click("review.move", 6)
	u.seesNo("Move 7")
	u.click("review.move", 7)
	u.sees("Move 7", "played c1")
}

func TestAReviewGoesDeeperOnRequestAndStops(t *testing.T) {
	u := onReview(t, ending(21))
	u.sees("Solved from move 2 on")
	u.click("review.deeper")
	u.sees("Back to 21 empty squares", "usually takes")
	u.seesNothingClipped("the depths")
	u.click("review.deeper.item", 0)
	solving := u.holdJobs()
	u.sees("Solving 21 empty squares")
	u.click("review.stop")
	u.sees("Solved from move 2 on")
	u.jobs = solving
	u.sees("Solved from move 2 on")
	u.press("o")
	u.sees("Every move is solved")
	lacksControl(u, "review.deeper")
}

func TestAReviewWorksByKeys(t *testing.T) {
	u := onReview(t, narrowGame)
	moves := slices.Clone(u.game().Moves())
	u.press("Home")
	for at := 1; at < len(moves); at++ {
		if p := u.game().At(at); exhaust(p) > -exhaust(p.After(moves[at])) {
			u.press("Down")
			u.hasLine(moves, at)
		}
	}
	for key, leads := range map[ui.Key]string{"y": "both sides play their best", "s": "Find the flips", "z": "You play"} {
		played := u.game().Played()
		u.press(key)
		u.sees(leads)
		u.seesNothingClipped(leads)
		u.press("Escape")
		u.place("review.graph")
		u.hasLine(moves, played)
	}
	u.press("End", "Left", "Left", "Right")
	u.hasLine(moves, len(moves)-1)
	u.press("v")
	u.place("every-game")
}

func TestOneClickStepsTheFlipsOfAnyMove(t *testing.T) {
	for _, record := range []string{narrowGame, ending(17)} {
		u := onReview(t, record)
		moves := slices.Clone(u.game().Moves())
		for at, move := range moves {
			if move == othello.Pass {
				continue
			}
			u.click("review.flips", at)
			u.sees("Find the flips", "plays "+move.String())
			u.seesNothingClipped("the flips of " + move.String())
			u.press("Escape")
			u.hasLine(moves, at)
		}
	}
}

func TestTryingAgainReachesTheValueAndLeavesTheGame(t *testing.T) {
	for _, record := range []string{narrowGame, ending(8)} {
		u := onReview(t, record)
		u.click("review.first")
		moves, played, p := slices.Clone(u.game().Moves()), u.game().Played(), u.game().Position()
		human, value := p.Turn, exhaust(p)
		u.click("review.retry")
		for ; !p.Over(); p = u.frontBoard().(*game.Column).Position {
			u.seesNothingClipped("a try")
			best := slices.IndexFunc(p.Moves(), func(move othello.Move) bool { return -exhaust(p.After(move)) == value })
			if best < 0 || exhaust(p) != value || p.Turn != human {
				t.Fatalf("%s is not worth %d to %v", p, value, human)
			}
			u.click(p.Moves()[best].String())
			u.settle()
			u.wait()
		}
		u.sees("Nobody could have done better")
		u.click("retry.leave")
		u.hasLine(moves, played)
	}
}

func TestAnotherMoveOnTheBoardDoesNotReplaceTheReviewedGame(t *testing.T) {
	u := onReview(t, narrowGame)
	moves := slices.Clone(u.game().Moves())
	u.press("Home")
	u.click(otherMove(u).String())
	u.sees("The game went on with c4")
	u.click("c4")
	u.hasLine(moves, 1)
}

func TestTheReviewGivesWayToTheTree(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.paste("d3 d4 c4") // an opening
	u.press("End")
	u.place("every-game")
	u.squeeze()
	u.place("start-and-scoring")
	u.seesNothingClipped("the tree of a finished game")
	u.click("review")
	u.place("review.graph")
	u.click("new")
	u.place("every-game")

	u.paste(narrowGame)
	u.choose("help", "Welcome")
	u.click("welcome.explore")
	u.place("every-game")
	u.press("Left")
	u.sees("played")
}

func TestAReviewComesBackWithItsPlayers(t *testing.T) {
	folder := store.In(t.TempDir())
	u := newUser(t)
	u.Saving.Restore(folder)
	u.paste(strings.Replace(ending(8), "GM[Othello]", "GM[Othello]PB[first]PW[second]", 1))
	u.Saving.Flush()
	u.settle()

	u = newUser(t)
	u.Saving.Restore(folder)
	u.sees("first\nsecond", "Every move is solved")
}

func TestTheTreeOpensAlongAWideGameWithoutAnotherGesture(t *testing.T) {
	u := onReview(t, ending(10))
	u.press("Home", "v")
	u.settle()
	node := u.Surface.Find(ui.ID{Name: "node." + u.game().Moves()[2].String(), Index: 2})
	if node == nil {
		t.Errorf("the third move is not in the tree:\n%s", u.text())
	}
}

func TestAGameAgainstAnOpponentEndsOnItsReview(t *testing.T) {
	u := onSolve(t, "match", narrowGame+" a3 a4 b1")
	u.click("a1")
	u.sees("The game is drawn", "They cost Black 4, White 14")
	u.click("new")
	u.place("opponent")
}

func TestTheTreeSolvesUnaskedWhatTheReviewDoes(t *testing.T) {
	u := onReview(t, ending(17))
	u.press("Home", "v")
	u.sees("with best play", "played")
}

func TestTheHeadingOfADeepReviewFitsWithLongNames(t *testing.T) {
	reading, err := notation.Read([]byte(wholeWideGame), notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	name := strings.Repeat("Wide ", 30)
	reading.Headers[0] = notation.Header{Black: name, White: name}
	u := newUser(t)
	u.squeeze()
	u.LoadList(reading)
	u.click("review.deeper")
	u.click("review.deeper.item", 4)
	u.holdJobs()
	u.sees("Wide Wide", "To get back to 30")
	u.seesNothingClipped("a deep review")
}
