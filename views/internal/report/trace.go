package report

import (
	"fmt"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// page is a text in the making.
type page struct{ strings.Builder }

func (p *page) println(text string) { p.WriteString(strings.TrimRight(text, " ") + "\n") }

// Texts returns values as fmt.Sprint prints them.
func Texts(values []trace.Value) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.String()
	}
	return all
}

// Trace writes each statement with its operations as rows of bits, then its sentence.
func Trace(e *tutorials.Explanation) string {
	var p page
	width := 0
	for _, step := range e.Steps {
		if step.Result.Type != nil && step.Result.Type.Name != "int" {
			width = max(width, step.Result.Type.Width)
		}
	}
	shown := map[int]bool{} // the statements whose source has been printed
	for i, step := range e.Steps {
		if !shown[step.Owner] {
			owner := e.Steps[step.Owner]
			p.println(words.Quote(owner.Span.Text()))
			shown[step.Owner] = true
		}
		if !step.IsStatement() {
			p.printOperation(&step, width)
			continue
		}
		for j, operand := range step.Operands {
			if step.Kind == trace.Enter {
				p.printRow(step.Call.Func.Params[j].Name, operand.Value, width)
			} else if operand.From < 0 {
				p.printRow(operand.Span.Text(), operand.Value, width)
			}
		}
		p.println("    " + strings.ReplaceAll(words.Plain(e.Sentence(i), 400), "\u00a0", " ") + "\n")
	}
	if e.Fault == nil {
		p.println(words.Get("cli.results", strings.Join(Texts(e.Results), ", ")))
	}
	return p.String()
}

func (p *page) printOperation(step *trace.Step, width int) {
	for i, operand := range step.Operands {
		if operand.From < 0 && (i == 0 || !step.Op.IsShift()) {
			p.printRow(operand.Span.Text(), operand.Value, width)
		}
	}
	p.printRow(step.Span.Text(), step.Result, width)
}

func (p *page) printRow(label string, value trace.Value, width int) {
	p.println(Row(label, value, width))
}

// Row writes a value as bits that end under those of other rows of that width.
func Row(label string, value trace.Value, width int) string {
	const labelWidth = 36
	bits, number := value.String(), ""
	if t := value.Type; !t.IsArray() && !t.IsBool() && (t.Name != "int" || width == 64) {
		var nibbles []string
		for at := t.Width - 4; at >= 0; at -= 4 {
			nibbles = append(nibbles, fmt.Sprintf("%04b", value.Bits>>at&0xf))
		}
		bits, number = strings.Join(nibbles, " "), value.Hex()+"  "+value.String()
	}
	return fmt.Sprintf("    %*s  %*s  %s", labelWidth, words.Plain(label, labelWidth), max(width*5/4-1, 0), bits, number)
}
