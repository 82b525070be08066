package lessons

import (
	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// list is the course at a glance.
type list struct {
	screen.Idle
	tab    *Tab
	game   *game.Game
	scroll float64
}

func (l *list) Board() screen.Board { return l.game.Column() }

func (l *list) Bindings() []ui.Binding {
	const stride = 200
	return []ui.Binding{
		ui.Bind(words.Get("keys.go-on"), func() { l.tab.Open(l.tab.firstUndone(course.Pages())) }, "Enter"),
		ui.Bind(words.Get("keys.scroll-down"), func() { l.scroll += stride }, "Down", "PageDown"),
		ui.Bind(words.Get("keys.scroll-up"), func() { l.scroll -= stride }, "Up", "PageUp"),
	}
}

func (l *list) Draw(f *ui.Frame, r paint.Rect) {
	const pitch = 86
	top, next := f.Card(r.CutTop(84, ui.Gap), ui.Margin, ui.Pad), l.tab.firstUndone(course.Pages())
	buttons := top.CutRight(260, ui.Gap).Centre().Box(260, 32)
	about := words.Get("lesson.all-done")
	if next != nil {
		label := words.Get("lesson.begin")
		about = words.Get("lesson.about")
		if len(l.tab.done) > 0 {
			label, about = words.Get("lesson.go-on"), words.Get("lesson.next-up", next.Lesson.Title, next.Title)
		}
		f.ButtonRight(&buttons, ui.Button{ID: ui.Named("go-on"), Label: label, Main: true, Click: func() { l.tab.Open(next) }})
	}
	f.ButtonRight(&buttons, l.tab.glossary.button())
	f.Label(top.CutTop(26, 0), words.Get("lesson.course"), f.Bold(ui.Title))
	f.Paragraph(top.Inset(0, -1), about, f.Quiet(ui.Body))
	all := course.Lessons()
	f.Scroller(r, ui.Named("course"), &l.scroll, pitch*float64((len(all)+1)/2)-ui.Gap, func(content paint.Rect) {
		if content.H > r.H {
			content.W -= 12
		}
		for i, lesson := range all {
			box := paint.Rect{X: content.X, Y: content.Y + pitch*float64(i/2), W: content.W, H: pitch - ui.Gap}.Column(i%2, 2, ui.Gap)
			l.drawLessonCard(f, box, i, lesson, next != nil && next.Lesson == lesson)
		}
	})
}

func (l *list) drawLessonCard(f *ui.Frame, box paint.Rect, i int, lesson *course.Lesson, isNext bool) {
	r, page := f.Card(box, ui.Pad, ui.Gap), l.tab.firstUndone(lesson.Pages)
	if f.Pointing(box) {
		f.Round(box, 10, f.Cell)
	}
	if isNext {
		f.Outline(box, 10, 1.5, f.Accent.Ink)
	}
	badge, number, style := r.CutLeft(34, ui.Pad).Centre().Box(34, 34), words.Int(i+1), f.Bold(ui.Large).Centred()
	f.Round(badge, 17, f.Raised)
	if page == nil {
		f.Round(badge, 17, f.Accent.Fill)
		number, style.Color, page = words.Get("lesson.done-mark"), f.OnFill, lesson.Pages[0]
	}
	f.Label(badge, number, style)
	f.Add(ui.Region{ID: ui.Named("lesson." + lesson.ID), Rect: box, TabStop: true, Click: func() { l.tab.Open(page) }})
	f.Label(r.CutTop(22, 0), lesson.Title, f.Bold(ui.Large))
	l.tab.drawDots(f, r.CutBottom(18, 0), lesson, 16)
	f.Label(r, lesson.Summary, f.Quiet(ui.Small))
}

// drawDots draws a mark for each page, filled once it is done: a dot, or for an exercise a square.
func (t *Tab) drawDots(f *ui.Frame, r paint.Rect, lesson *course.Lesson, pitch float64) {
	for _, page := range lesson.Pages {
		lane, radius := r.CutLeft(pitch, 0), pitch
		dot := lane.Centre().Box(pitch-6, pitch-6)
		if page.Task.Do == course.Write {
			radius = 1.5
		}
		f.Outline(dot, radius, 1.5, f.Muted)
		if t.Done(page) {
			f.Round(dot, radius, f.Accent.Ink)
		}
		if page == t.Page() {
			f.Outline(dot.Inset(-ui.Hair, -ui.Hair), radius+2, 1.5, f.Result.Ink)
		}
		f.Add(ui.Region{ID: ui.Named("page." + page.ID), Rect: lane, Click: func() { t.Open(page) }})
	}
}
