package shell

import (
	"path/filepath"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/ui"
)

func TestPastedCIsSteppedAndProvedAgainstAKernel(t *testing.T) {
	u := onBench(t)
	u.squeeze()
	u.click("blank")
	u.code("bool full(ushort black, ushort white) { return ~(black | white) == 0; } // 満杯\n" +
		"bool full(ushort black, ushort white) { return (black | white) == 0xffff; }\n")
	u.pickFrom("rival", "Bitflip's Full")
	u.sees("\nC\n", "Different.")
	u.seesNothingClipped("pasted C")
	if u.Surface.Find(ui.Named("format")) != nil {
		t.Error("C is offered Go's Format")
	}
	u.click("step-counterexample")
	u.settle()
	if black, white := u.board().Count(); black+white != 16 {
		t.Errorf("the board is %s", u.board().Position)
	}
	u.click("leave")
	u.pickFrom("function", "full#2")
	u.sees("Proved.")
}

func TestSignedOverflowCanBeMadeToWrap(t *testing.T) {
	u := onBench(t)
	u.click("blank")
	u.code("int f(int x) { return x + INT_MAX; }")
	u.sees("overflow")
	u.click("source")
	u.click("source.item", 3)
	u.sees("signed overflow wraps", "0x80000002")
}

func TestOneLineIsSeenInBothLanguages(t *testing.T) {
	u := onBench(t)
	u.squeeze()
	u.code("black & 0x0100 << 1")
	u.sees("0x0000", "uint16")
	u.click("language.c")
	u.sees("0x00000200", "any C expression")
	u.seesNothingClipped("one line of C")
	u.click("language.go")
	u.sees("uint16")
}

func TestAnExerciseCanBeDoneInC(t *testing.T) {
	u := newUser(t)
	u.openPage(course.FindPage("full/write"))
	u.code("bool IsFull(uint16_t black, uint16_t white) { return (black | white) == 0xffff; }")
	u.sees("Passed.")
}

func TestAHeaderIsFollowedAndItsFaultNamesIt(t *testing.T) {
	u, path := following(t, "f.c", "#include \"mask.h\"\nuint16_t f(void) { return mask(); }\n")
	header := filepath.Join(filepath.Dir(path), "mask.h")
	u.saveOutside(header, "static uint16_t mask(void) { return 0x1111; }\n")
	u.comesToSee("4369")
	u.saveOutside(header, "\nstatic uint16_t mask(void) { return unknown; }\n")
	u.comesToSee("In mask.h. Line 2")
}

func TestTheFileBoxOpensAPackage(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.env.Files.Chooser = u.chooser
	board := "package p\n\ntype Board struct{ me, opp uint16 }\n\nfunc (b Board) Edge() uint16 { return (b.me | b.opp) & edge() }\n"
	u.saveOutside(filepath.Join(folder, "board.go"), board)
	u.saveOutside(filepath.Join(folder, "edge.go"), "package p\n\nfunc edge() uint16 { return 0x0600 }\n")
	u.press("Ctrl+o")
	u.write(folder)
	u.press("Enter")
	u.seesNothingClipped("a folder of Go")
	u.click("choose-folder")
	u.sees("Board.Edge", "edge")
	u.write("Board.")
	u.press("Enter")
	u.sees("Go · board.go", "1536")
	u.saveOutside(filepath.Join(folder, "edge.go"), "package p\n\nfunc edge() uint16 { return 0x0060 }\n")
	u.comesToSee("0x0060")
	u.code("lost")
	u.sees("only shown here")
	u.click("edit-file")
	u.sees("follows the file on disk", "0x0060")
	u.hasDrafts("", board)
}

func TestAResultThatIsWrittenThroughAParameterHasItsName(t *testing.T) {
	u := onBench(t)
	u.click("blank")
	u.code("void swap(ushort &first, ushort &second) { ushort t = first; first = second; second = t; }")
	u.sees("\nfirst\n", "1 / 2")
}

func TestNarrowedInputsAreSaidInFull(t *testing.T) {
	u := onBench(t)
	u.squeeze()
	u.click("blank")
	u.code("int count(unsigned x) { return __builtin_popcount(x); }")
	u.pickFrom("rival", "Bitflip's CountFields")
	u.sees("Proved.", "65,536", "both")
	u.seesNothingClipped("narrowed inputs")
}
