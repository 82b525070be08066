package report

import (
	"fmt"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/dialect"
	"bitflip/views/internal/words"
)

// page is a text in the making.
type page struct {
	strings.Builder
	macro lang.Span // the last use whose expansion was printed
}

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
		if step.Result.Type != nil && !tutorials.IsGoInt(step.Result.Type) {
			width = max(width, step.Result.Type.Width)
		}
	}
	shown := map[int]bool{} // the statements whose source has been printed
	for i, step := range e.Steps {
		if !shown[step.Owner] {
			owner := e.Steps[step.Owner]
			p.printMacro(&owner)
			p.println(words.Quote(owner.Span.Text()))
			shown[step.Owner] = true
		}
		p.printMacro(&step)
		if !step.IsStatement() {
			p.printOperation(&step, width)
			if e.IsSurprise(i) {
				p.printSentence(e.Sentence(i))
			}
			continue
		}
		for j, operand := range step.Operands {
			if step.Kind == trace.Enter {
				p.printRow(step.Call.Func.Params[j].Name, operand.Value, width)
			} else if operand.From < 0 {
				p.printRow(operand.Span.Text(), operand.Value, width)
			}
		}
		p.printSentence(e.Sentence(i))
		p.println("")
	}
	if e.Fault == nil {
		p.println(words.Get("cli.results", results(e)))
	}
	return p.String()
}

// results lists what the function returns, and under their names the parameters that it writes through.
func results(e *tutorials.Explanation) string {
	texts := Texts(e.Results)
	for i, result := range e.Func.Results {
		if result.Output != "" {
			texts[i] = words.Get("step.renamed", words.Quote(result.Output), texts[i])
		}
	}
	return strings.Join(texts, ", ")
}

// Label returns an operation's source, with a conversion spelt out that the source leaves unsaid.
func Label(step *trace.Step) string {
	text := step.Span.Text()
	if step.Kind != trace.Convert || !step.Implicit {
		return text
	}
	if step.Operands[0].From >= 0 {
		text = "(" + text + ")"
	}
	return dialect.Of(tutorials.LanguageOf(step.Span)).Conversion(step.Result.Type.Name, text)
}

func (p *page) printSentence(sentence string) {
	p.println("    " + strings.ReplaceAll(words.Plain(sentence, 400), "\u00a0", " "))
}

// printMacro gives the expansion that a step computes in, on coming into it.
func (p *page) printMacro(step *trace.Step) {
	if whole, found := tutorials.Expansion(step); found && whole.InSource() != p.macro {
		p.macro = whole.InSource()
		p.println(words.Get("step.stands-for", words.Quote(p.macro.Text()), words.Plain(whole.Text(), 400)))
	}
}

func (p *page) printOperation(step *trace.Step, width int) {
	for i, operand := range step.Operands {
		if operand.From < 0 && (i == 0 || !step.Op.IsShift()) {
			p.printRow(operand.Span.Text(), operand.Value, width)
		}
	}
	p.printRow(Label(step), step.Result, width)
}

func (p *page) printRow(label string, value trace.Value, width int) {
	p.println(Row(label, value, width))
}

// Row writes a value as bits that end under those of other rows of that width.
func Row(label string, value trace.Value, width int) string {
	const labelWidth = 36
	bits, number := value.String(), ""
	if t := value.Type; !t.IsArray() && !t.IsBool() && (!tutorials.IsGoInt(t) || width == 64) {
		var nibbles []string
		for at := t.Width - 4; at >= 0; at -= 4 {
			nibbles = append(nibbles, fmt.Sprintf("%04b", value.Bits>>at&0xf))
		}
		bits, number = strings.Join(nibbles, " "), value.Hex()+"  "+value.String()
	}
	return fmt.Sprintf("    %*s  %*s  %s", labelWidth, words.Plain(label, labelWidth), max(width*5/4-1, 0), bits, number)
}
