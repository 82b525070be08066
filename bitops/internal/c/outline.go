package c

import (
	"cmp"
	"slices"
	"strings"
)

// This file finds what a declaration declares without parsing it, as most are never reached and some are not C.

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	typeWords = wordSet("void char short int long signed unsigned __signed__ _Bool float double __int128 __int128_t __uint128_t")
	tagWords  = wordSet("struct union enum class")
	keywords  = wordSet(`auto break case const constexpr continue default do else extern for goto if return sizeof static switch
		typedef using volatile while typeof __typeof__ asm __asm__ __asm _Alignof _Generic __attribute__ operator template`)
)

func isName(t token) bool {
	return t.kind == identifier && !typeWords[t.text] && !tagWords[t.text] && !keywords[t.text]
}

// outline returns the names that a declaration introduces, and notes what kind it is.
func (d *declaration) outline() (names []string) {
	tokens := d.tokens
	if start := afterTemplate(tokens); start > 0 {
		tokens, d.refusal = tokens[start:], Template
	}
	if textAt(tokens, 0) == "using" {
		d.isType = textAt(tokens, 2) == "="
		if d.isType {
			return []string{tokens[1].text}
		}
		return nil
	}
	last := "" // the latest name that may be the declarator's
	for i := 0; i < len(tokens); i++ {
		text := tokens[i].text
		switch {
		case text == "typedef":
			d.isType = true
		case text == "operator":
			return nil
		case tagWords[text]:
			var tagged []string
			tagged, i = d.outlineTag(tokens, i)
			names = append(names, tagged...)
		case isName(tokens[i]) && textAt(tokens, i-1) == "::" && textAt(tokens, i+1) == "(":
			last = textAt(tokens, i-2) + "::" + text
			d.refusal = cmp.Or(d.refusal, Class)
		case isName(tokens[i]):
			last = text
		case text == "(" && textAt(tokens, i+1) == "*":
			last, i = textAt(tokens, i+2), closer(tokens, i)
			names = append(names, last)
			last = ""
		case text == "(" && last != "" && !d.isType:
			d.function = last
			return append(names, last)
		case opens(text):
			i = closer(tokens, i)
		case text == "=":
			i = initialiserEnd(tokens, i) - 1
		case (text == "," || text == ";") && last != "":
			names, last = append(names, last), ""
		}
	}
	return names
}

// initialiserEnd returns the comma or semicolon that ends an initialiser.
func initialiserEnd(tokens []token, at int) int {
	for at < len(tokens) && tokens[at].text != "," && tokens[at].text != ";" {
		at = closer(tokens, at) + 1
	}
	return at
}

// outlineTag takes a struct, union, class or enum, and returns what it defines and its last token.
func (d *declaration) outlineTag(tokens []token, at int) (names []string, last int) {
	keyword, tag := tokens[at].text, ""
	at++
	if keyword == "enum" && tagWords[textAt(tokens, at)] {
		at++
	}
	if isIdentifier(tokens, at) {
		tag = tokens[at].text
		at++
	}
	derives := textAt(tokens, at) == ":" || textAt(tokens, at) == "final"
	for derives && at < len(tokens) && tokens[at].text != "{" && tokens[at].text != ";" {
		at++
	}
	if textAt(tokens, at) != "{" {
		return nil, at - 1
	}
	last = closer(tokens, at)
	body := tokens[at:last]
	if keyword == "class" || (keyword != "enum" && (derives || hasMembersOfAClass(body))) {
		keyword, d.refusal = "struct", cmp.Or(d.refusal, Class)
	}
	if tag != "" {
		names = append(names, keyword+" "+tag)
	}
	if keyword == "enum" {
		names = append(names, enumerators(body)...)
	}
	return names, last
}

func hasMembersOfAClass(body []token) bool {
	for i := 1; i < len(body); i++ {
		switch body[i].text {
		case "[":
			i = closer(body, i)
		case "=", "public", "private", "static", "using":
			return true
		case "(":
			return textAt(body, i+1) != "*"
		}
	}
	return false
}

// enumerators lists the names of an enum, whose body starts with its brace.
func enumerators(body []token) (names []string) {
	for i := 1; i < len(body); i = initialiserEnd(body, i) + 1 {
		names = append(names, body[i].text)
	}
	return names
}

// enumerates reports whether a name is one of an enum that the declaration defines.
func (d *declaration) enumerates(name string) bool {
	enum := slices.IndexFunc(d.tokens, func(t token) bool { return t.text == "enum" })
	brace := slices.IndexFunc(d.tokens, func(t token) bool { return t.text == "{" })
	return enum >= 0 && brace > enum && slices.Contains(enumerators(d.tokens[brace:closer(d.tokens, brace)]), name)
}

// parameterTypes spells a function's parameters without their names and defaults, to tell overloads apart.
func (d *declaration) parameterTypes() string {
	start := slices.IndexFunc(d.tokens, func(t token) bool { return t.text == "(" })
	tokens := d.tokens[start:closer(d.tokens, start)]
	var types []string
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.text == "=":
			i = initialiserEnd(tokens, i) - 1
		case t.text == "const" || t.text == "void":
		case !isName(t) || d.unit.isType(t.text) || d.unit.tagKeyword(t.text) != "":
			types = append(types, t.text)
		}
	}
	return strings.Join(types, " ")
}

// tagKeyword returns "struct", "union" or "enum" if a name is such a tag, or else "".
func (u *unit) tagKeyword(name string) string {
	for _, keyword := range []string{"struct", "union", "enum"} {
		if u.names[keyword+" "+name] != nil {
			return keyword
		}
	}
	return ""
}
