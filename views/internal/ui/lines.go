package ui

import (
	"slices"
	"strings"
)

// rewriteLines changes the starts of the lines that the selection touches, in one step of the history.
func (b *Buffer) rewriteLines(rewrite func(lines []string)) {
	from, to := b.selection()
	whole := span{b.lineStart(from), b.lineEnd(max(to-1, from))}
	old := string(b.text[whole.from:whole.to])
	lines := strings.Split(old, "\n")
	rewrite(lines)
	text := strings.Join(lines, "\n")
	if text == old {
		return
	}
	before := b.edition
	b.choose(whole)
	b.insert(text)
	b.past[len(b.past)-1] = before
	if from < to {
		b.anchor = whole.from
	} else {
		b.place(max(b.caret-(whole.to-from), whole.from), false)
	}
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func indented(lines []string) {
	for i, line := range lines {
		lines[i] = "\t" + line
	}
}

func outdented(lines []string) {
	for i, line := range lines {
		spaces := len(line) - len(strings.TrimLeft(line, " "))
		if spaces > 0 {
			lines[i] = line[min(spaces, tabWidth):]
		} else {
			lines[i] = strings.TrimPrefix(line, "\t")
		}
	}
}

// commentToggled makes comments of lines, or code again if all are comments. Blank lines among others stay as they are.
func commentToggled(lines []string) {
	var filled []int
	for i, line := range lines {
		if strings.TrimSpace(line) != "" || len(lines) == 1 {
			filled = append(filled, i)
		}
	}
	hasCode := slices.ContainsFunc(filled, func(i int) bool { return !strings.HasPrefix(strings.TrimLeft(lines[i], " \t"), "//") })
	depth := 0 // of the least indented line
	for n, i := range filled {
		if indent := len(indentOf(lines[i])); n == 0 || indent < depth {
			depth = indent
		}
	}
	for _, i := range filled {
		if hasCode {
			lines[i] = lines[i][:depth] + "// " + lines[i][depth:]
		} else {
			indent, comment, _ := strings.Cut(lines[i], "//")
			lines[i] = indent + strings.TrimPrefix(comment, " ")
		}
	}
}
