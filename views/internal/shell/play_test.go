package shell

import "testing"

const (
	start   = "-----OX--XO----- X"
	afterB1 = "-X---XX--XO----- O"
)

func TestPlayUndoAndTheMoveList(t *testing.T) {
	u := newUser(t)
	u.sees("Click a dotted square, such as b1")
	u.click("explain")
	u.click("b1")
	u.hasBoard(afterB1)
	u.sees("White to move", "0x4640", "17984", "Black 4")
	u.write("c1")
	u.click("move", 1)
	u.hasBoard(afterB1)
	u.click("undo")
	u.hasBoard(start)
	u.click("redo")
	u.click("new")
	u.hasBoard(start)
	u.press("Ctrl+z")
	u.hasBoard(afterB1)
}

func TestAClickOnAMoveThatHasGoneDoesNothing(t *testing.T) {
	u := newUser(t)
	u.paste("b1 c1 d3")
	at := u.place("move", 3).Centre()
	u.Surface.Press(at)
	u.paste("b1")
	u.Surface.Release(at)
	u.hasBoard(afterB1)

	u.paste("b1 c1 d3")
	u.click("black.hex")
	u.press("Ctrl+a")
	u.write("0x1000") // not yet submitted: the press on the move does that
	u.click("move", 3)
	u.sees("0x1000")
}

func TestPassAndEndAreAnnounced(t *testing.T) {
	u := newUser(t)
	u.paste("b1 c1 d3 a1")
	u.sees("Black to move", "Pass")
	u.click("pass")
	u.sees("Black had no move and passed")
	u.paste("b1 c1 d1 a1 a3 d4")
	u.click("undo")
	u.click("redo")
	u.sees("Black wins, 9–1")
}

func TestAnIllegalSquareIsExplainedAndCanBeStepped(t *testing.T) {
	u := newUser(t)
	u.click("a1")
	u.hasBoard(start)
	u.sees("a1 flips nothing", "May Black play a1?")
	u.press("End")
	u.sees("a1 traps no white disc in any direction")
	u.click("b2")
	u.sees("b2 is taken")
}

func TestTheWordsEditTheBoard(t *testing.T) {
	u := newUser(t)
	u.click("black.bit", 15)
	u.hasBoard("X----OX--XO----- X")
	u.enter("0b11", "white.decimal")
	const edited = "X-----X--X----OO X"
	u.hasBoard(edited)
	u.enter("0x0001", "black.hex")
	u.sees("White already has d4")
	u.enter("65536", "black.hex")
	u.sees("65536 does not fit in 16 bits")
	u.hasBoard(edited)
	u.click("white.copy")
	if u.clipboard.text != "0x0003" {
		t.Errorf("copied %q", u.clipboard.text)
	}
}

func TestEditModePlacesDiscsAndSetsTheTurn(t *testing.T) {
	u := newUser(t)
	u.click("edit")
	u.click("clear")
	u.write("a1a1b1")
	u.click("turn", 1)
	u.click("edit")
	u.hasBoard("OX-------------- O")
	u.click("tab.solve")
	u.sees("White wins by 16", "+16")
}

func TestASquareAndItsTwinsLightTogether(t *testing.T) {
	u := newUser(t)
	rows := func() string { // the pixels of White's bits, far from where the pointer goes
		top := int(u.place("white.bit", 9).Centre().Y) * 4 * u.w
		return u.picture()[top : top+4*400]
	}
	unlit := rows()
	u.point("c2")
	bySquare := rows()
	u.point("black.bit", 9)
	if bySquare == unlit || rows() != bySquare {
		t.Error("c2 and bit 9 do not light the same twin")
	}
}

func TestBadPasteKeepsTheTextAndThePosition(t *testing.T) {
	u := newUser(t)
	u.enter("b1 c1 a4", "paste")
	u.press("Escape")
	u.sees("Line 1, column 7: Move 3 is not legal", "b1 c1 a4")
	u.hasBoard(start)
}

func TestKeysAreListed(t *testing.T) {
	u := newUser(t)
	u.press("?")
	u.sees("Into single operators", "New game")
	u.seesNothingClipped("help")
	u.press("Escape", "Tab")
	u.press("Enter")
	u.hasBoard(start)
}
