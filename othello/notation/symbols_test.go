package notation

import (
	"strings"
	"testing"
)

var markedBoards = map[string]string{
	". * . .\n* O X .\n. X O *\n. . * .":                    smallStart,
	"  a b c d\n1 . * . .\n2 * W B .\n3 . B W *\n4 . . * .": smallStart,
	"-*--*OX--XO*--*- X":                                    smallStart,
	". . * .\n. O X *\n* X O .\n. * . .":                    "-----OX--XO----- O",
	"-*--*OX--XO*--*- O":                                    "1:1 two-symbols",
	". * . .\n. O X .\n. X O .\n. . . .":                    "1:1 two-symbols",
	". x . .\nx ○ ● .\n. ● ○ x\n. . x .":                    "1:1 two-symbols",
	". o . .\no W B .\n. B W o\n. . o .":                    "1:1 two-symbols",
	"-----OX--X0----- X":                                    "1:1 two-symbols",
	"-----O*--*O----- X":                                    smallStart,
	"-----ox--Xo----- b":                                    smallStart,
	"· · · ·\n· ○ ● ·\n· ● ○ ·\n· · · ·":                    smallStart,
	"```text\n. . . .\n. O X .\n. X O .\n. . . .\n```":      smallStart,
	"-x--xOX--XOx--x- X":                                    "1:1 two-symbols",
}

func TestMarksOnLegalMovesAreNoDiscs(t *testing.T) { checkOutcomes(t, markedBoards) }

func TestARefusedSideIsQuotedFromItsFirstLetter(t *testing.T) {
	checkOutcomes(t, map[string]string{strings.Repeat("-XO-", 16) + " Black 5": "1:66 bad-side"})
}
