package words

import (
	"regexp"
	"sync"

	"bitflip/bitops/lang"
)

// commonFaults are the compiler's messages that beginners meet most, with the keys of plainer ones.
var commonFaults = sync.OnceValue(func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	for key, pattern := range map[string]string{
		"undefined":  `^undefined: (\S+)`,
		"mismatched": `mismatched types (\w+) and (\w+)\)$`,
		"cannot-use": `^cannot use (.+) \((?:variable|value) of (?:\w+ )?type (\w+)\) as (\w+) value`,
		"overflows":  `^(?:cannot use )?(.+?) \(untyped int constant.*(?:as (\w+) value.*\(overflows\)|overflows (\w+))$`,
		"no-return":  `^missing return`,
		"not-bool":   `^non-boolean condition`,
		"unused":     `^(.+) \(.*\) is not used$`,
		"redeclared": `^no new variables`,
		"not":        `^invalid operation: operator ! not defined on (\w+)`,
		"operand":    `^expected operand`,
		"unclosed":   `^expected '([)}\]])', found (?:'EOF'|newline)`,
		"stray":      `^expected (?:'EOF'|';'|'==') *, found '?(.+?)'?$`,
		"outside":    `^expected declaration`,
	} {
		patterns[key] = regexp.MustCompile(pattern)
	}
	return patterns
})

func sourceError(e *lang.Error) string {
	for key, pattern := range commonFaults() {
		if match := pattern.FindStringSubmatch(e.Detail); match != nil && (e.Problem == lang.Syntax || e.Problem == lang.Mistyped) {
			var parts []string
			for _, part := range match[1:] {
				if part != "" {
					parts = append(parts, Plain(part, 50))
				}
			}
			return Get("compiler."+key, parts...)
		}
	}
	if e.Problem == lang.NoFunction && e.Detail == "" {
		return Get("compiler.empty")
	}
	return Get("source."+string(e.Problem), Quote(e.Detail))
}
