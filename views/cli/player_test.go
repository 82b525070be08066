package cli

import "testing"

func TestPlayer(t *testing.T) {
	const cornerInC = "int pick(int own, int opp) { int m = LegalMoves(own, opp); if (m & 0x9009) m &= 0x9009; return m & -m; }"
	const header = "func Pick(own, opp uint16) uint16 {\n"
	const late = header + "m := LegalMoves(own, opp)\nreturn m & -m / (5 - CountFields(own|opp))\n}"
	check(t,
		transcript{line: "player|--json|--|-:pick", stdin: cornerInC, want: []string{
			`{"choices":22601,"best":15572,"as_black":-12,"as_white":-8,`, `"worst_as_white":["b1","a1",`,
			`"mistake_as_white":{"ply":6,"move":"c4","value":-2,"best":"c1","best_value":12}`,
		}},
		transcript{line: "player|perfect", want: []string{"Proved: as White it beats every opponent, by 10",
			"Most flips           12,912"}},
		transcript{line: "player|--|-:Pick", stdin: header + "return 0x0400 }", status: 1,
			want: []string{"b2, which is occupied", "at the start"}},
		transcript{line: "player|--a1|low|--|-:Pick", stdin: header + "return 1 }", status: 1, want: []string{"a1, which flips nothing"}},
		transcript{line: "player|--json|--|-:Pick", stdin: late, status: 1, want: []string{`"failure":"divide-by-zero"`, `"turn":"white"`}},
		transcript{line: "player|--|-:Pick", stdin: header + "return Pick(own, opp) }", status: 3, want: []string{"limit of 200 calls"}},
		transcript{line: "player|--timeout|20ms|--|-:Pick", stdin: header + "for i := 0; ; i++ {} }", status: 3, want: []string{"of 20ms"}},
		transcript{line: "player|--|-:Pick", stdin: header + "for {} }", status: 1, want: []string{"it never ends"}},
		transcript{line: "player|--|-:Pick", stdin: "func Pick() {}", status: 2, want: []string{"func Pick(own, opp uint16) uint16"}},
		transcript{line: "player|mine.go", status: 2, want: []string{"Name one player"}},
	)
}
