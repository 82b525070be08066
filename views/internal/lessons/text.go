package lessons

import (
	"reflect"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// scrolls is how far the two texts of a page have been moved up.
type scrolls struct {
	question, response float64
	said               course.Text // the response that was moved
}

// follow goes back to the top of a response that is new.
func (s *scrolls) follow(response course.Text) {
	if !reflect.DeepEqual(response, s.said) {
		s.response, s.said = 0, response
	}
}

// scrollKeys moves some texts at once.
func scrollKeys(offsets ...*float64) ui.Binding {
	strides := map[ui.Key]float64{"PageUp": -4 * proseLine, "PageDown": 4 * proseLine}
	scroll := func(key ui.Key) {
		for _, offset := range offsets {
			*offset += strides[key]
		}
	}
	keys := []ui.Key{"PageUp", "PageDown"}
	return ui.Binding{Keys: keys, Shown: words.Get("lesson.scroll-keys"), Help: words.Get("lesson.scroll"), Do: scroll}
}

// drawText draws the question, its controls and the response from the top of r. If they are too long for it, each text scrolls.
func (p layout) drawText(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	const leastQuestion = 3 * proseLine
	question, controls := prepared.Question, 0.0
	if p.play.alone {
		question = p.play.prepared.Invitation
	} else {
		controls = p.answerHeight(f, r.W, prepared)
	}
	said := p.response(f, prepared)
	asking, answering := proseHeight(f, question, r.W), p.responseHeight(f, said, r.W)
	p.scrolled.follow(said.text)
	room := r.H - ui.Wide
	if controls > 0 {
		room -= controls + ui.Wide
	}
	kept := max(room/2, leastQuestion)
	if p.mayContinue() { // the explanation now matters more than the question
		kept = leastQuestion
	}
	answering = min(answering, room-min(asking, kept))
	above := r.CutTop(min(asking, room-answering), ui.Wide)
	p.tab.glossary.scrollProse(f, above, ui.Named("question-text"), &p.scrolled.question, question, f.Panel)
	if r.H < controls-1 {
		f.Heard("answer", true)
	}
	if controls > 0 {
		p.drawAnswer(f, r.CutTop(controls, ui.Wide), prepared)
	}
	if said.text != nil {
		p.drawResponse(f, r.CutTop(answering, 0), said)
	}
}

// textHeight is the room that drawText would like.
func (p layout) textHeight(f *ui.Frame, width float64, prepared *course.Prepared) float64 {
	height := proseHeight(f, prepared.Question, width) + ui.Wide + p.responseHeight(f, p.response(f, prepared), width)
	if controls := p.answerHeight(f, width, prepared); controls > 0 {
		height += controls + ui.Wide
	}
	return height
}

// drawTitle takes room off the top of r for the title, and for the way back to the toy.
func (p layout) drawTitle(f *ui.Frame, r *paint.Rect) {
	if p.source.ToyFirst() && !p.play.alone {
		link(f, new(r.CutTop(22, ui.Hair)), ui.Named("back-to-toy"), words.Get("lesson.back-to-toy"), p.goBack)
	}
	style := f.Bold(ui.Title)
	f.Paragraph(r.CutTop(f.Height(p.source.Title, r.W, style), ui.Gap), p.source.Title, style)
}

// scrollProse shows a text through r. Where there is more of it, it fades into its ground, and a bar stands in the margin.
func (g *Glossary) scrollProse(f *ui.Frame, r paint.Rect, id ui.ID, offset *float64, text course.Text, ground paint.Color) {
	const fade = 9
	height, window := proseHeight(f, text, r.W), r
	window.W += ui.Pad
	if r.H < min(height, 2*proseLine)-1 { // too little of it shows to be read by scrolling
		f.Heard(id.Name, true)
	}
	f.Scroller(window, id, offset, height, func(content paint.Rect) {
		content.W = r.W
		g.drawProse(f, content, text)
	})
	for i := range fade {
		veil, depth := ground.Fade(1-float64(i)/fade), 2*float64(i)
		if *offset > 1 {
			f.Fill(paint.Rect{X: r.X, Y: r.Y + depth, W: r.W, H: 2}, veil)
		}
		if *offset < height-r.H-1 {
			f.Fill(paint.Rect{X: r.X, Y: r.Bottom() - depth - 2, W: r.W, H: 2}, veil)
		}
	}
}
