package notation

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"bitflip/othello"
)

// The sizes in bytes of the parts of a WTHOR file.
const (
	wthorHeaderSize = 16
	wthorGameSize   = 68
	wthorPlayerSize = 20
	wthorEventSize  = 26
	wthorMovesAt    = 8 // in a game, after three indices and two scores
)

// wthorHeader starts every file of the French federation's database, of games or of names.
type wthorHeader struct {
	Century, Year, Month, Day uint8 // when the file was written
	Games                     uint32
	Names                     uint16
	GamesYear                 uint16
	Side                      uint8 // 0 means 8
	Puzzles                   uint8
	Depth, _                  uint8
}

// wthorHeaderOf goes by fields that no text would fit, as the format has no magic number.
// It ignores the length, so that a broken download is still known for what it is.
func wthorHeaderOf(data []byte) (header wthorHeader, fits bool) {
	_, err := binary.Decode(data, binary.LittleEndian, &header)
	isDate := (header.Century == 19 || header.Century == 20) && header.Month <= 12 && header.Day <= 31
	isBoard := header.Side == 0 || header.Side == 8 || header.Side == 10
	return header, err == nil && isDate && isBoard && header.Puzzles <= 1 && header.Games < 1<<24
}

func isWTHOR(s *source) bool {
	_, fits := wthorHeaderOf(s.data)
	return fits
}

func readWTHOR(s *source) (Reading, *Error) {
	header, _ := wthorHeaderOf(s.data)
	switch {
	case header.Puzzles == 1:
		return Reading{}, &Error{Problem: wthorPuzzles}
	case header.Games == 0 && header.Names > 0:
		return Reading{}, &Error{Problem: wthorNamesOnly}
	case header.Side == 10:
		return Reading{}, &Error{Problem: recordSize, Number: 10}
	}
	players, events := wthorNames(s.Folder, ".jou", wthorPlayerSize), wthorNames(s.Folder, ".trn", wthorEventSize)
	whole := min(int(header.Games), (len(s.data)-wthorHeaderSize)/wthorGameSize)
	a := archive{Reading{Form: wthorForm, Games: make([]Game, 0, whole), Headers: make([]Header, 0, whole)}}
	end := wthorHeaderSize + whole*wthorGameSize
	for at := wthorHeaderSize; at < end; at += wthorGameSize {
		record := s.data[at : at+wthorGameSize]
		game, fault := wthorGame(record[wthorMovesAt:], at+wthorMovesAt)
		if fault != nil {
			a.skip(fault)
			continue
		}
		black, white := players.at(record[2:]), players.at(record[4:])
		a.add(game, Header{Black: black, White: white, Event: events.at(record), Result: wthorResult(record[6])})
	}
	if whole < int(header.Games) {
		a.skip(&Error{Problem: wthorShort, Offset: end, Number: int(header.Games)})
	} else if end < len(s.data) {
		a.skip(&Error{Problem: wthorLong, Offset: end, Number: int(header.Games)})
	}
	return a.finish()
}

// wthorGame plays moves that are each 10 × row + column, from 1, and lie at an offset of the file.
func wthorGame(moves []byte, offset int) (Game, *Error) {
	r := standardReplay(othello.Eight)
	for i, code := range bytes.TrimRight(moves, "\x00") {
		row, col := int(code)/10-1, int(code)%10-1
		if !othello.Eight.Has(row, col) {
			return Game{}, &Error{Problem: wthorSquare, Offset: offset + i, Number: int(code)}
		}
		if fault := r.add(othello.At(row, col)); fault != nil {
			fault.Offset = offset + i
			return Game{}, fault
		}
	}
	return r.game(), nil
}

// wthorResult gives both scores from Black's, in which the winner has the empty squares.
func wthorResult(black byte) string {
	white := othello.Eight.Cells() - int(black)
	if white < 0 {
		return ""
	}
	return strconv.Itoa(int(black)) + "-" + strconv.Itoa(white)
}

// nameList is the players or the tournaments of the database.
type nameList []string

// at returns the name whose index starts a field.
func (names nameList) at(field []byte) string {
	index := int(binary.LittleEndian.Uint16(field))
	if index >= len(names) {
		return ""
	}
	return names[index]
}

// wthorNames reads a file of names beside an archive. Games need none, so one that is missing or unfit gives none.
func wthorNames(folder fs.FS, extension string, size int) (names nameList) {
	file := wthorNameFile(folder, extension)
	if file == "" {
		return nil
	}
	info, err := fs.Stat(folder, file)
	if err != nil || !info.Mode().IsRegular() || info.Size() > MaxSize {
		return nil
	}
	data, err := fs.ReadFile(folder, file)
	header, fits := wthorHeaderOf(data)
	if err != nil || !fits || len(data) != wthorHeaderSize+int(header.Names)*size {
		return nil
	}
	for at := wthorHeaderSize; at < len(data); at += size {
		name, _, _ := bytes.Cut(data[at:at+size], []byte{0})
		text, _ := charmap.Windows1252.NewDecoder().Bytes(name) //nolint:errcheck // every byte has a character
		names = append(names, named(string(text)))
	}
	return names
}

// wthorNameFile finds the file by its usual name, or else as the only one of its kind: a guess could give the wrong names.
func wthorNameFile(folder fs.FS, extension string) string {
	if folder == nil {
		return ""
	}
	entries, _ := fs.ReadDir(folder, ".") //nolint:errcheck // a folder that cannot be listed has no names
	var found []string
	for _, entry := range entries {
		name := entry.Name()
		if strings.EqualFold(name, "wthor"+extension) {
			return name
		}
		if strings.EqualFold(path.Ext(name), extension) {
			found = append(found, name)
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}
