package words

import (
	"regexp"
	"strings"
	"sync"

	"bitflip/bitops/lang"
)

// commonFault is a message of the compiler that beginners often meet, with the key of a plainer one.
type commonFault struct {
	key     string
	pattern *regexp.Regexp
}

// commonFaults lists a special case before the general one.
var commonFaults = sync.OnceValue(func() (faults []commonFault) {
	for _, fault := range [][2]string{
		{"square", `^undefined: ([a-h][1-8])$`},
		{"hex", `^undefined: ([a-f][0-9a-f]{3})$`},
		{"undefined", `^undefined: (\S+)`},
		{"truth-of-bits", `^invalid operation: operator (\|\||&&) not defined on`},
		{"bits-and-truth", `mismatched types (?:(\w+) and (?:untyped )?bool|(?:untyped )?bool and (\w+))\)$`},
		{"leading", `^expected statement, found '([|&+*<>^=!-]+)'$`},
		{"else", `^expected statement, found 'else'$`},
		{"int-variable", `^invalid operation: (\w+) (?:[-+*/%&|^]|&\^)?= .*mismatched types int and (u\w+)\)$`},
		{"mismatched", `mismatched types (\w+) and (\w+)\)$`},
		{"cannot-use", `^cannot use (.+) \((?:variable|value) of (?:\w+ )?type (\w+)\) as (\w+) value`},
		{"binary", `^(?:cannot use )?([01]{6,}) \(untyped int constant.*overflows`},
		{"overflows", `^(?:cannot use )?(.+?) \(untyped int constant.*(?:as (\w+) value.*\(overflows\)|overflows (\w+))$`},
		{"no-return", `^missing return`},
		{"not-bool", `^non-boolean condition`},
		{"unused", `^(.+) \(.*\) is not used$`},
		{"redeclared", `^no new variables`},
		{"not", `^invalid operation: operator ! not defined on (\w+)`},
		{"operand", `^expected operand`},
		{"unclosed", `^expected '([)}\]])', found (?:'EOF'|newline)`},
		{"stray", `^expected (?:'EOF'|';'|'==') *, found '?(.+?)'?$`},
		{"outside", `^expected declaration`},
	} {
		faults = append(faults, commonFault{fault[0], regexp.MustCompile(fault[1])})
	}
	return faults
})

func sourceError(e *lang.Error) string {
	if problem, isC := strings.CutPrefix(string(e.Problem), "c-"); isC {
		return Get("c."+problem, Quote(e.Detail))
	}
	for _, fault := range commonFaults() {
		if match := fault.pattern.FindStringSubmatch(e.Detail); match != nil && (e.Problem == lang.Syntax || e.Problem == lang.Mistyped) {
			var parts []string
			for _, part := range match[1:] {
				if part != "" {
					parts = append(parts, Plain(part, 50))
				}
			}
			return Get("compiler."+fault.key, parts...)
		}
	}
	if e.Problem == lang.Lookalike {
		return lookalike(e)
	}
	if e.Problem == lang.NoFunction && e.Detail == "" {
		return Get("compiler.empty")
	}
	return Get("source."+string(e.Problem), Quote(e.Detail))
}

func lookalike(e *lang.Error) string {
	char := e.Span.Text()
	plain := lang.Retype(" " + char)[1:] // a byte-order mark at the very start would be in order
	switch {
	case char == "\u00a0":
		return Get("lookalike.no-break", e.Detail)
	case char == "\u3000":
		return Get("lookalike.full-width", e.Detail)
	case plain == " ":
		return Get("lookalike.space", e.Detail)
	case plain == "":
		return Get("lookalike.invisible", e.Detail)
	}
	return Get("lookalike.sign", e.Detail, Quote(char), plain)
}

// IsTypeClash reports whether a fault is about two types that do not fit, which operators grouped by surprise can cause.
func IsTypeClash(e *lang.Error) bool {
	return strings.Contains(e.Detail, "mismatched types") || strings.HasPrefix(e.Detail, "cannot use")
}
