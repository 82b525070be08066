package shell

import "testing"

func TestAFunctionPastedIntoOneLineGetsItsOwnDraft(t *testing.T) {
	for _, source := range []string{
		"bool full(ushort black, ushort white) {\n    return ~(black|white) == 0;\n}\n",
		"func full(black, white uint16) bool { return ^(black | white) == 0 }",
	} {
		u := onBench(t)
		line := u.draft().Source
		u.click("editor")
		u.press("Ctrl+End")
		u.paste(source)
		u.hasSource(source)
		u.sees("false")
		u.click("new")
		u.click("new.item", 0)
		u.hasSource(line)
	}
}
