package shell

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve/plain"
	"bitflip/views/internal/ui"
)

// tournament has an illegal move in its second record.
const tournament = `[Event "Spring"]
[Black "North"]
[White "South"]
[Result "40-24"]
1. f5 d6 2. c3

[Black "East"]
1. f5 a1

[Event "Autumn"]
[Black "West"]
[White "North"]
1. f5 f6
`

func hasPlayed(u *user, moves string) {
	u.t.Helper()
	reading, err := notation.Read([]byte(moves), notation.Options{Size: othello.Eight})
	if err != nil {
		u.t.Fatal(err)
	}
	u.hasBoard(reading.Games[0].End().String())
}

func TestAGameIsPickedByKeys(t *testing.T) {
	u := newUser(t)
	u.paste(tournament)
	u.sees("2 games", "South", "40-24", "Autumn", "One record skipped")
	u.hasBoard(othello.Start().String())
	u.press("Down", "Enter")
	hasPlayed(u, "f5f6")
	u.sees("Game 3: West against North.")

	u.press("Ctrl+l")
	u.write("nobody")
	u.press("Enter")
	u.sees("0 of 2 games", "No game matches")
	u.press("Ctrl+a")
	u.write("north f5d6")
	u.sees("1 of 2 games")
	u.press("Escape")
	hasPlayed(u, "f5f6")
	u.press("Ctrl+l", "Enter")
	hasPlayed(u, "f5d6c3")
}

func TestAGameIsPickedByClicks(t *testing.T) {
	u := newUser(t)
	u.paste("f5d6c3\nf5f6\nf5f4\n")
	u.sees("3 games", "f5 d6 c3")
	u.click("games.row", 1)
	u.hasBoard(othello.Start().String())
	u.click("games.row", 1)
	hasPlayed(u, "f5f6")
	u.click("games")
	u.click("games.row", 2)
	u.click("games.open")
	hasPlayed(u, "f5f4")
}

func TestAResultThatWasCountedCanBeSearched(t *testing.T) {
	u := newUser(t)
	u.paste("f5d6\nd3c3b3d2e1d6d7e3f4\n") // the second is a shortest game, which leaves White no disc
	u.write("13-0")
	u.sees("1 of 2 games", "Finished after 9 moves")
}

func TestBoardsAreListedByTheirTurn(t *testing.T) {
	u := newUser(t)
	u.paste("-----OX--XO----- X\n-----OX--XXX---- O\nXXXXXXXXXXXXXXXO O\n")
	u.press("Ctrl+l")
	u.sees("Black to move, 12 empty squares", "White to move, 11 empty squares", "The game is over")
	u.write("white 11")
	u.sees("1 of 3 positions")
	u.press("Enter")
	u.hasBoard("-----OX--XXX---- O")
}

func TestAnArchiveSaysWhereItsNamesAre(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.routes.loader.LoadFile(wthorArchive(3), nil)
	u.sees("3 games", "WTHOR.JOU")
	u.seesNothingClipped("the list")
}

func TestSkippedRecordsAreNamed(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.paste(strings.Replace(tournament, "North", strings.Repeat("長い名前 ", 200), 1))
	u.seesNothingClipped("the list")
	u.click("games.skipped")
	u.sees("Record 2 was skipped", "Line 8", "a1")
	u.seesNothingClipped("the skipped records")
	u.click("games.back")
	u.press("End", "Up", "Enter")
	hasPlayed(u, "f5d6c3")
}

func TestALaterPasteOvertakesASlowFile(t *testing.T) {
	u := newUser(t)
	u.paste(strings.Repeat("f5d6c3\n", 3000))
	u.paste("f5f6")
	u.settle()
	hasPlayed(u, "f5f6")
	if u.routes.loader.List.HasGames() {
		t.Error("the earlier text was listed")
	}
}

const wthorPlayers = 1000

func wthorHeader() []byte { return []byte{20, 21, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0} }

// wthorArchive returns a WTHOR file of random games.
func wthorArchive(games int) []byte {
	const different = 500
	archive := wthorHeader()
	binary.LittleEndian.PutUint32(archive[4:], uint32(games))
	for game := range games {
		record := make([]byte, 8, 68)
		binary.LittleEndian.PutUint16(record[2:], uint16(game%wthorPlayers))
		binary.LittleEndian.PutUint16(record[4:], uint16((game+1)%wthorPlayers))
		archive = append(archive, append(record, randomWTHORMoves(uint64(game%different))...)...)
	}
	return archive
}

// openArchive writes an archive with its players' names beside it, and opens it.
func openArchive(u *user, games int) {
	names := wthorHeader()
	binary.LittleEndian.PutUint16(names[8:], wthorPlayers)
	for player := range wthorPlayers {
		names = fmt.Appendf(names, "Player number %04d\x00\x00", player)
	}
	folder := u.t.TempDir()
	for name, data := range map[string][]byte{"games.wtb": wthorArchive(games), "WTHOR.JOU": names} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			u.t.Fatal(err)
		}
	}
	u.TakePath(filepath.Join(folder, "games.wtb"))
}

func randomWTHORMoves(seed uint64) []byte {
	random, played := rand.New(rand.NewPCG(seed, 0)), make([]byte, 0, 60)
	for p := othello.Eight.Start(); !p.Over(); {
		moves := p.Moves()
		move := moves[random.IntN(len(moves))]
		if move != othello.Pass {
			row, col := move.RowCol()
			played = append(played, byte(10*row+col+11))
		}
		p = p.After(move)
	}
	return played[:60]
}

func TestAnArchiveOpensWithItsNames(t *testing.T) {
	u := newUser(t)
	openArchive(u, 100)
	u.sees("100 games", "Player number 0001")
	u.press("PageDown", "PageDown", "Ctrl+End")
	u.sees("Player number 0098")
	u.press("Enter")
	u.sees("Game 100: Player number 0099 against Player number 0100.")
}

func BenchmarkListOfGames(b *testing.B) {
	u := newUser(b)
	openArchive(u, 200_000)
	began := time.Now()
	u.settle()
	opening := time.Since(began)
	u.sees("200,000 games")
	var frame, filter time.Duration
	for b.Loop() {
		frame = max(frame, plain.Best(5, func() { u.press("PageDown"); u.settle() }))
		for _, char := range "f5d6 player 0042" {
			typeAndErase := plain.Best(5, func() { u.press(ui.Key(char), "Backspace") })
			filter = max(filter, typeAndErase/2)
			u.press(ui.Key(char))
		}
		u.press("Ctrl+a", "Backspace")
	}
	b.ReportMetric(opening.Seconds(), "s-to-open")
	b.ReportMetric(frame.Seconds()*60, "page/60Hz-frame")
	b.ReportMetric(filter.Seconds()*60, "filter/60Hz-frame")
}
