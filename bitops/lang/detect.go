package lang

import (
	"path"
	"regexp"
	"strings"
	"unicode"
)

var endings = map[string]Language{
	".go": Go, ".c": C, ".h": C, ".cc": CPlusPlus, ".cpp": CPlusPlus, ".cxx": CPlusPlus, ".hh": CPlusPlus, ".hpp": CPlusPlus,
}

// LanguageOf returns the language that a file's ending names, if it names one.
func LanguageOf(name string) (language Language, known bool) {
	language, known = endings[strings.ToLower(path.Ext(name))]
	return language, known
}

var (
	comments = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
	goMark   = regexp.MustCompile(`(?m)^\s*(package\s+\w+\s*$|(func|def|function)\b\s*[\w(])`)
	// A directive, or a type and a name before parameters and a body.
	cMark = regexp.MustCompile(`(?m)^\s*#\s*(include|define|if|ifdef|ifndef|pragma)\b|^\s*\w[\w:<>\s*&]*[\s*&]\w+\s*\([^;{}]*\)[\s\w>-]*\{`)
)

// Detect tells the language of a text that has no file name. It is Go unless the text has no func, and looks like C.
func Detect(text string) Language {
	const head = 16 << 10
	code := strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, comments.ReplaceAllString(text[:min(len(text), head)], " "))
	if !goMark.MatchString(code) && cMark.MatchString(code) {
		return C
	}
	return Go
}
