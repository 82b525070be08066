package lessons

import (
	"bitflip/tutorials/course"
	"bitflip/views/internal/engine"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// display is what the screens that show a part at work have in common: a text on the left, and the part on the right.
type display struct {
	screen.Idle
	tab     *Tab
	part    *course.Part // nil while none runs
	running engine.Running
	scroll  float64
}

// run starts a part, or with nil stops the one that runs.
func (d *display) run(part *course.Part) {
	d.part, d.running = part, nil
	if part != nil {
		d.running = engine.Run(d.tab.env, d.tab.drafts, d.tab.Standing, part)
	}
}

func (d *display) Board() screen.Board { return nil }

// Held implements screen.Holder, so the part takes typed squares and has its time.
func (d *display) Held() screen.Board { return d.running }

func (d *display) Update() {
	if d.running != nil {
		d.running.Update()
	}
}

// cutText takes the text's card off r, and returns its room under the way back and a lesson's name.
func (d *display) cutText(f *ui.Frame, r *paint.Rect, lesson *course.Lesson) paint.Rect {
	left := f.Card(r.CutLeft(textWidth(*r), ui.Pad), marginX, ui.Pad)
	d.tab.drawWayBack(f, left.CutTop(26, ui.Wide), lesson)
	d.tab.drawNotice(f, &left)
	return left
}

// drawText draws a heading and a text, and takes their room off r but for so much at the least.
func (d *display) drawText(f *ui.Frame, r *paint.Rect, title string, text course.Text, kept float64) {
	style := f.Bold(22)
	f.Paragraph(r.CutTop(f.Height(title, r.W, style), ui.Pad), title, style)
	room := r.CutTop(min(proseHeight(f, text, r.W), r.H-kept-ui.Wide), ui.Wide)
	d.tab.glossary.scrollProse(f, room, ui.Named("ending-text"), &d.scroll, text, f.Panel)
}

// drawStanding draws a part's mark and what it means.
func (d *display) drawStanding(f *ui.Frame, r paint.Rect, part *course.Part) {
	standing := d.tab.Standing(part.Page)
	engine.Mark(f, r.CutLeft(16, ui.Gap).At(0.5, 0).Add(0, 10).Box(16, 16), standing)
	f.Paragraph(r, words.Get("engine.means-"+string(standing)), f.Quiet(ui.Body))
}

// showcase is one part at work, reached from the engine.
type showcase struct{ display }

func newShowcase(tab *Tab, part *course.Part) *showcase {
	s := &showcase{display{tab: tab}}
	s.run(part)
	return s
}

func (s *showcase) Bindings() []ui.Binding {
	return []ui.Binding{ui.Bind(words.Get("course.back"), func() { s.tab.Open(nil) }, "Enter", "Escape")}
}

func (s *showcase) Draw(f *ui.Frame, r paint.Rect) {
	const standingHeight, buttonHeight = 60, 36
	left := s.cutText(f, &r, s.part.Page.Lesson)
	text := course.Markup(words.Get("engine.running-" + runsIn(s.part)))
	s.drawText(f, &left, s.part.Name, text, standingHeight+2*(buttonHeight+ui.Gap))
	s.drawStanding(f, left.CutTop(standingHeight, 0), s.part)
	back := ui.Button{ID: ui.Named("go-on"), Label: words.Get("course.back"), Main: true, Click: func() { s.tab.Open(nil) }}
	edit := ui.Button{ID: ui.Named("open-code"), Label: words.Get("course.open-code"), Click: func() { s.tab.Open(s.part.Page) }}
	f.Button(left.CutTop(buttonHeight, ui.Gap), back)
	f.Button(left.CutTop(buttonHeight, ui.Gap), edit)
	s.running.Draw(f, r)
}

func runsIn(part *course.Part) string {
	if part.Role.InGame() {
		return "game"
	}
	return "easel"
}
