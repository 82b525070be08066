package toy

import (
	"slices"
	"strings"

	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// line is one value of a Words toy.
type line struct {
	name, label string
	hue         ui.Hue
}

// operatorKeys name the operators that have a name and a rule in the catalogue.
var operatorKeys = map[string]string{"|": "or", "&": "and", "^": "xor", "&^": "and-not", "+": "add", "-": "subtract", "*": "multiply"}

func drawWords(t *Toy, f *ui.Frame, r paint.Rect) {
	const leastBoard, mostBoard, mostPitch = 120, 480, 64
	lines := wordLines(t, f)
	l := t.ledgerFor(f, r, wordLabels(t, lines), decimalWidth(t, f))
	boards, controls := onBoards(t, lines), 0.0
	if t.model.Spec.Operators != nil {
		controls = buttonsHeight(t) + remarkHeight + ui.Margin
	}
	pitch, count := entryPitch+l.lift, float64(len(lines))
	spare := r.H - controls - namesHeight - ui.Pad - count*pitch
	boardsHeight := 0.0
	if len(boards) > 0 && spare > leastBoard {
		boardsHeight = min(spare, mostBoard, r.W/float64(len(boards))+ui.Margin)
	}
	pitch += min((spare-boardsHeight)/count, max(0, mostPitch-pitch)*float64(1-min(len(boards), 1)))
	r = r.Centre().Box(r.W, boardsHeight+namesHeight+ui.Pad+count*pitch+controls)
	if boardsHeight > 0 {
		drawWordBoards(t, f, r.CutTop(boardsHeight-ui.Wide, ui.Wide), boards)
	}
	if controls > 0 {
		drawOperators(t, f, r.CutBottom(controls-ui.Margin, ui.Margin))
	}
	drawLines(l, f, r, lines, pitch)
}

// wordLines lists the words to paint, and then what follows from them.
func wordLines(t *Toy, f *ui.Frame) (lines []line) {
	for i, name := range t.model.Painted() {
		lines = append(lines, line{name, name, []ui.Hue{f.Input, f.Mask}[i%2]})
	}
	if t.model.Spec.Operators != nil {
		lines = append(lines, line{"result", t.model.Operation(t.now.setting.Choice("operator")), f.Result})
	}
	hasResult, rows := t.model.Spec.Operators != nil, len(lines)
	for _, row := range slices.Backward(t.model.Rows) { // the last word is the result
		hue := f.Accent
		if !hasResult && isWord(t, row.Label) {
			hue, hasResult = f.Result, true
		}
		lines = slices.Insert(lines, rows, line{row.Label, row.Label, hue})
	}
	return lines
}

// wordLabels lists all that may ever label a line, so that the columns stay put.
func wordLabels(t *Toy, lines []line) (labels []string) {
	for _, line := range lines {
		labels = append(labels, line.label)
	}
	for i := range t.model.Spec.Operators {
		labels = append(labels, t.model.Operation(i))
	}
	return labels
}

func hasSquares(t *Toy) bool { return !t.model.Spec.Numbers && t.model.Bits == t.model.Size().Cells() }

// isWord reports whether a value has the type of the words to paint, and so stands bit under bit with them.
func isWord(t *Toy, name string) bool {
	value, known := t.now.values[name]
	return known && value.Type.Width == t.model.Bits && !value.Type.Signed
}

// decimalWidth is the room for a word in decimal. Words of a board's width are read as squares or fields, and have none.
func decimalWidth(t *Toy, f *ui.Frame) float64 {
	digits := map[int]int{8: 3, 32: 10}[t.model.Bits]
	return f.Width(strings.Repeat("0", digits), f.MonoBold(ui.Heading))
}

// onBoards picks the lines that are also drawn as boards: all of a few, or else the words to paint and the last.
func onBoards(t *Toy, lines []line) []line {
	const most = 4
	boards := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !hasSquares(t) || !isWord(t, l.name) })
	if len(boards) > most {
		return append(boards[:min(len(t.model.Painted()), most-1)], boards[len(boards)-1])
	}
	return boards
}

func drawWordBoards(t *Toy, f *ui.Frame, r paint.Rect, boards []line) {
	const labelHeight = 22
	labels := r.CutBottom(labelHeight, ui.Tight)
	width := min(r.W/float64(len(boards)), r.H+2*ui.Margin)
	r = r.Centre().Box(width*float64(len(boards)), r.H)
	for i, line := range boards {
		board := drawFelt(f, r.Column(i, len(boards), 0).Inset(ui.Snug, 0), t.model.Size())
		board.drawWord(t, f, line.name, discColour(f, line.name, line.hue.Fill))
		label := paint.Point{X: board.felt.Centre().X, Y: min(labels.Y, board.felt.Bottom()+ui.Tight) + labelHeight/2}
		style := f.Mono(ui.Large).In(line.hue.Ink).Centred()
		if f.Width(line.label, style) <= width { // a longer one is known by its colour and its place
			f.Label(label.Box(width, labelHeight), line.label, style)
		}
	}
}

// drawLines stacks the values, with a rule between what is painted and what follows.
func drawLines(l ledger, f *ui.Frame, r paint.Rect, lines []line, pitch float64) {
	heads := r.CutTop(namesHeight, 0)
	switch {
	case hasSquares(l.Toy):
		l.drawNames(f, heads)
	case l.lift == 0:
		bitview.BitNumbers(f, l.grid, heads.Moved(0, (pitch-entryPitch)/4), l.grid.Bits)
	}
	for i, line := range lines {
		if i == len(l.model.Painted()) {
			rule := r.CutTop(ui.Pad, 0).Centre().Y
			f.Fill(paint.Rect{X: l.grid.X, Y: rule, W: l.grid.W, H: 1}, f.Edge)
		}
		row := r.CutTop(pitch, 0)
		row.CutTop(l.lift, 0)
		row = row.Inset(0, max(1, min(entryGap, row.H/5)/2, (row.H-entryHeight)/4))
		drawLine(l, f, row, line)
		if isWord(l.Toy, line.name) {
			bitview.Fields(f, l.grid, row.Inset(0, -ui.Hair), l.model.Spec.Fields)
		}
	}
}

func drawLine(l ledger, f *ui.Frame, row paint.Rect, line line) {
	value, known := l.now.values[line.name]
	if !isWord(l.Toy, line.name) {
		text := words.Get("toy.no-value")
		if known {
			text = value.String()
		}
		if known && !value.Type.Signed && value.Type.Width >= 8 {
			text = value.Hex() + " = " + text
		}
		l.drawLabel(f, row, line.label, line.hue)
		f.Label(l.grid.Span(row, 0, l.grid.Bits), text, f.MonoBold(ui.Heading))
		return
	}
	e := entry{label: line.label, bits: value.Bits, hue: line.hue}
	if l.model.Handle(line.name).Bits > 0 {
		e.handle = line.name
	}
	l.draw(f, row, e)
	for bit := range l.grid.Bits { // what has just changed glows for a moment
		if (value.Bits^l.before.word(line.name))>>bit&1 != 0 && l.phase() < 1 {
			f.Outline(l.grid.Cell(row, bit), 4, 2, line.hue.Ink.Fade(1-paint.Ease(l.phase())))
		}
	}
	if width := decimalWidth(l.Toy, f); width > 0 {
		box := l.numberBox(row)
		f.Label(box.CutRight(width, 0), value.String(), f.MonoBold(ui.Heading).In(line.hue.Ink).Righted())
	}
}

// buttonsHeight is the room for the choice of operator. A single operator needs no button.
func buttonsHeight(t *Toy) float64 {
	if len(t.model.Spec.Operators) < 2 {
		return 0
	}
	return 44
}

// drawOperators draws the choice of operator, and the rule of the one chosen.
func drawOperators(t *Toy, f *ui.Frame, r paint.Rect) {
	const width = 132
	operators, chosen := t.model.Spec.Operators, t.now.setting.Choice("operator")
	buttons := r.CutTop(buttonsHeight(t), 0)
	if key, named := operatorKeys[operators[chosen]]; named {
		drawRemark(f, r, words.Get("toy.rule-"+key, t.model.Painted()...))
	}
	if buttons.Empty() {
		return
	}
	buttons = buttons.Centre().Box(min(r.W, width*float64(len(operators))), buttons.H)
	for i, label := range operators {
		if key, named := operatorKeys[label]; named {
			label += "  " + words.Get("toy.name-"+key)
		}
		button := ui.Button{ID: handleID("operator", i), Label: label, Code: true, Chosen: i == chosen}
		button.Click = func() { t.choose("operator", i) }
		f.Button(buttons.Column(i, len(operators), ui.Gap), button)
	}
}
