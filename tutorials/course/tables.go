package course

import (
	"errors"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

var (
	quoted    = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|#[^\n]*|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`)
	entryLine = regexp.MustCompile(`(?m)^[ \t]*\[\[ *\w+ *\]\]`)
	wrongType = regexp.MustCompile(`last key "([^"]+)"`) // the library has no type for that error
)

// mostNesting bounds the braces and dots of one table, for which the library takes quadratic room.
const mostNesting = 500

// skeleton returns TOML with blanks for its strings and comments.
func skeleton(text string) string {
	return quoted.ReplaceAllStringFunc(text, func(match string) string { return strings.Repeat(" ", len(match)) })
}

// entries cuts a file in front of each [[table]]. Decoded one by one, each has its own mistakes and lines.
func entries(file place) []place {
	var starts []int
	for _, match := range entryLine.FindAllStringIndex(skeleton(file.text), -1) {
		starts = append(starts, match[0])
	}
	return file.cut(starts)
}

// decode reads TOML, and reports whether it is sound. A key that into lacks is taken for a misspelling.
func decode[T any](l *log, at place, into *T) (ok bool) {
	bare := skeleton(at.text)
	if len(at.text) > mostSection || strings.Count(bare, "{")+strings.Count(bare, ".") > mostNesting {
		l.note(at, "long-section", strconv.Itoa(mostSection>>10))
		return false
	}
	meta, err := toml.Decode(at.text, into)
	if err != nil {
		l.refuseTOML(at, err)
		return false
	}
	return l.passes(func() {
		unknown := map[string]bool{}
		for _, key := range meta.Undecoded() {
			unknown[key.String()] = true
			name := key[len(key)-1]
			if !unknown[key[:len(key)-1].String()] {
				l.note(at.key(name), "unknown-key", name)
			}
		}
		l.refuseEscapes(at, reflect.ValueOf(into))
	})
}

func (l *log) refuseTOML(at place, err error) {
	if e, isSyntax := errors.AsType[toml.ParseError](err); isSyntax {
		at.line += max(e.Position.Line-1, 0)
		l.note(at, "toml", e.Message)
	} else if match := wrongType.FindStringSubmatch(err.Error()); match != nil {
		name := match[1][strings.LastIndexByte(match[1], '.')+1:]
		l.note(at.key(name), "wrong-type", name)
	} else {
		l.note(at, "toml", err.Error())
	}
}

// refuseEscapes finds the control characters that a file has spelt as escapes, such as "\u001b".
func (l *log) refuseEscapes(at place, value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		l.refuseControls(place{at.file, at.line, strings.ReplaceAll(value.String(), "\n", "")})
	case reflect.Pointer:
		l.refuseEscapes(at, value.Elem())
	case reflect.Slice:
		for _, item := range value.Seq2() {
			l.refuseEscapes(at, item)
		}
	case reflect.Struct:
		for field, item := range value.Fields() {
			if field.IsExported() && !item.IsZero() && strings.Contains(at.text, `\`) {
				l.refuseEscapes(place{at.file, at.key(field.Name).line, at.text}, item)
			}
		}
	default: // it holds no text
	}
}
