package workbench

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"bitflip/bitops/lang"
	"bitflip/othello/notation"
	"bitflip/views/internal/chooser"
)

// longestDraft is the most that the editor takes. More would slow every frame.
const longestDraft = 2 * lang.MaxSource

// onDisk is what a draft's path held when it was read.
type onDisk struct {
	err      error
	isFolder bool
	data     []byte
	text     string
	digest   string // of text
}

func (d onDisk) isGone() bool { return errors.Is(d.err, fs.ErrNotExist) }

func digestOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func readDisk(path string) onDisk {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return onDisk{err: err}
	case info.IsDir():
		return onDisk{isFolder: true}
	case !info.Mode().IsRegular(): // a pipe would be waited for
		return onDisk{err: &fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}}
	}
	file, err := os.Open(path)
	if err != nil {
		return onDisk{err: err}
	}
	data, err := io.ReadAll(io.LimitReader(file, longestDraft+1))
	if len(data) > longestDraft {
		err = &lang.Error{Problem: lang.TooLong, Detail: strconv.Itoa(longestDraft >> 10)}
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return onDisk{err: err}
	}
	text := notation.Decode(data)
	return onDisk{data: data, text: text, digest: digestOf(text)}
}

// The reasons why Save leaves a file as it is.
var (
	errChangedOnDisk = errors.New("the file has changed")
	errNotUTF8       = errors.New("the file is not in UTF-8")
)

// writeDisk replaces a file's text, provided that it still has the digest base.
func writeDisk(path, base, text string) error {
	old := readDisk(path)
	switch {
	case old.err != nil:
		return old.err
	case old.text == text:
		return nil
	case old.digest != base:
		return errChangedOnDisk
	case !utf8.Valid(old.data) || bytes.IndexByte(old.data, 0) >= 0:
		return errNotUTF8
	}
	file, err := chooser.Replace(path)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, writtenLike(string(old.data), text))
	return errors.Join(err, file.Close())
}

var endedLine = regexp.MustCompile(`([^\r\n]*)(\r\n|\r|\n)`)

// writtenLike gives a text the byte-order mark and line endings of a file. A line that the file has keeps its own
// ending, and a new one gets the commonest.
func writtenLike(file, text string) string {
	const byteOrderMark = "\ufeff"
	var out strings.Builder
	file, marked := strings.CutPrefix(file, byteOrderMark)
	if marked {
		out.WriteString(byteOrderMark)
	}
	endings, counts, commonest := map[string][]string{}, map[string]int{}, "\n"
	for _, match := range endedLine.FindAllStringSubmatch(file, -1) {
		line, ending := match[1], match[2]
		endings[line] = append(endings[line], ending)
		counts[ending]++
		if counts[ending] > counts[commonest] {
			commonest = ending
		}
	}
	for line := range strings.Lines(text) {
		line, ended := strings.CutSuffix(line, "\n")
		out.WriteString(line)
		switch own := endings[line]; {
		case !ended:
		case len(own) > 0:
			out.WriteString(own[0])
			endings[line] = own[1:]
		default:
			out.WriteString(commonest)
		}
	}
	return out.String()
}
