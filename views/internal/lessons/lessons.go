// Package lessons draws the course: the list of lessons, and each page around the screen that it works with.
package lessons

import (
	"cmp"
	"slices"
	"strings"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Stage is another tab's content, in the form that fits under a lesson's text.
type Stage interface {
	DrawInLesson(*ui.Frame, paint.Rect)
	Bindings() []ui.Binding
}

// Tab is the Lessons tab.
type Tab struct {
	*state.Session
	Stages map[state.Tab]Stage

	glossary bool
	term     string
	scroll   float64
	shown    *course.Page // in the last frame
}

// Bindings are the tab's keys, and those of the screen that the page borrows.
func (t *Tab) Bindings() []ui.Binding {
	if t.Study.Page == nil {
		const stride = 200
		return []ui.Binding{
			ui.Bind(words.Get("keys.go-on"), func() { t.OpenPage(t.FirstUndone(course.Pages())) }, "Enter"),
			ui.Bind(words.Get("keys.scroll-down"), func() { t.scroll += stride }, "Down", "PageDown"),
			ui.Bind(words.Get("keys.scroll-up"), func() { t.scroll -= stride }, "Up", "PageUp"),
		}
	}
	keys := append([]ui.Binding{},
		ui.Bind(words.Get("keys.next-page"), func() { t.Turn(1) }, "Ctrl+PageDown"),
		ui.Bind(words.Get("keys.last-page"), func() { t.Turn(-1) }, "Ctrl+PageUp"),
		ui.Bind(words.Get("lesson.hint"), t.NextHint, "Ctrl+h"),
	)
	enter := ui.Bind(words.Get("keys.check"), t.CheckAnswer, "Enter")
	if t.Study.Solved {
		enter.Do = func(ui.Key) { t.Turn(1) }
		keys = append(keys, enter)
	}
	if stage := t.Stages[t.Screen()]; stage != nil {
		return append(keys, stage.Bindings()...)
	} else if t.Study.Solved {
		return keys
	}
	return append(keys, enter)
}

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.Study.Page == nil {
		t.drawCourse(f, r)
	} else {
		t.drawPage(f, r)
	}
	if page := t.Study.Page; page != t.shown && (page == nil || t.Prepared() != nil) {
		if t.shown = page; page != nil && t.Screen() == state.LessonsTab && (page.Task.Do == course.TypeHex || page.Task.Do == course.TypeCount) {
			f.Focus(step.GuessID) // typing is all there is to do
		}
	}
}

// ShowGlossary opens the glossary.
func (t *Tab) ShowGlossary() { t.glossary = true }

func (t *Tab) glossaryButton() ui.Button {
	return ui.Button{ID: ui.Named("glossary"), Label: words.Get("lesson.glossary"), Click: t.ShowGlossary}
}

func (t *Tab) drawCourse(f *ui.Frame, r paint.Rect) {
	const pitch = 86
	top, next := f.Card(r.CutTop(84, ui.Gap), 20, 12), t.FirstUndone(course.Pages())
	buttons := top.CutRight(260, 10).Centre().Box(260, 32)
	about := words.Get("lesson.all-done")
	if next != nil {
		label := words.Get("lesson.begin")
		if about = words.Get("lesson.about"); t.HasStudied() {
			label, about = words.Get("lesson.go-on"), words.Get("lesson.next-up", next.Lesson.Title, next.Title)
		}
		f.ButtonRight(&buttons, ui.Button{ID: ui.Named("go-on"), Label: label, Main: true, Click: func() { t.OpenPage(next) }})
	}
	f.ButtonRight(&buttons, t.glossaryButton())
	f.Label(top.CutTop(26, 0), words.Get("lesson.course"), f.Bold(19))
	f.Paragraph(top.Inset(0, -1), about, f.Quiet(13.5))
	all := course.Lessons()
	f.Scroller(r, ui.Named("course"), &t.scroll, pitch*float64((len(all)+1)/2)-ui.Gap, func(content paint.Rect) {
		if content.H > r.H {
			content.W -= 12
		}
		for i, lesson := range all {
			box := paint.Rect{X: content.X, Y: content.Y + pitch*float64(i/2), W: content.W, H: pitch - ui.Gap}.Column(i%2, 2, ui.Gap)
			t.drawLessonCard(f, box, i, lesson, next != nil && next.Lesson == lesson)
		}
	})
}

func (t *Tab) drawLessonCard(f *ui.Frame, box paint.Rect, i int, lesson *course.Lesson, isNext bool) {
	r, page := f.Card(box, 12, 8), t.FirstUndone(lesson.Pages)
	if f.Pointing(box) {
		f.Round(box, 10, f.Cell)
	}
	if isNext {
		f.Outline(box, 10, 1.5, f.Accent.Ink)
	}
	badge, number, style := r.CutLeft(34, 12).Centre().Box(34, 34), words.Int(i+1), f.Bold(15).Centred()
	if f.Round(badge, 17, f.Raised); page == nil {
		f.Round(badge, 17, f.Accent.Fill)
		number, style.Color, page = words.Get("lesson.done-mark"), f.OnFill, lesson.Pages[0]
	}
	f.Label(badge, number, style)
	f.Add(ui.Region{ID: ui.Named("lesson." + lesson.ID), Rect: box, TabStop: true, Click: func() { t.OpenPage(page) }})
	f.Label(r.CutTop(22, 0), lesson.Title, f.Bold(14.5))
	t.drawDots(f, r.CutBottom(18, 0), lesson, 16)
	f.Label(r, lesson.Summary, f.Quiet(12.5))
}

// drawDots draws a mark for each page, filled once it is done: a dot, or for an exercise a square.
func (t *Tab) drawDots(f *ui.Frame, r paint.Rect, lesson *course.Lesson, pitch float64) {
	for _, page := range lesson.Pages {
		lane, radius := r.CutLeft(pitch, 0), pitch
		dot := lane.Centre().Box(pitch-6, pitch-6)
		if page.Task.Do == course.Write {
			radius = 1.5
		}
		if f.Outline(dot, radius, 1.5, f.Muted); t.Done(page) {
			f.Round(dot, radius, f.Accent.Ink)
		}
		if page == t.Study.Page {
			f.Outline(dot.Inset(-3, -3), radius+2, 1.5, f.Result.Ink)
		}
		f.Add(ui.Region{ID: ui.Named("page." + page.ID), Rect: lane, Click: func() { t.OpenPage(page) }})
	}
}

// DrawGlossary draws the glossary over any tab, if it is open.
func (t *Tab) DrawGlossary(f *ui.Frame) {
	if !t.glossary {
		return
	}
	const columns, pitch = 4, 28
	terms := slices.SortedFunc(slices.Values(course.Glossary()), func(a, b course.Term) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	rows := (len(terms) + columns - 1) / columns
	box := f.View().Centre().Box(760, pitch*float64(rows)+160)
	f.PopUp(box, func() { t.glossary = false }, func() {
		r := box.Inset(22, 16)
		wanted := cmp.Or(t.term, course.Glossary()[0].ID)
		chosen := terms[max(slices.IndexFunc(terms, func(term course.Term) bool { return term.ID == wanted }), 0)]
		title := r.CutTop(28, 4)
		f.ButtonRight(&title, ui.Button{ID: ui.Named("close"), Label: words.Get("lesson.close"), Click: func() { t.glossary = false }})
		f.Label(title, chosen.Name, f.Bold(18))
		t.drawProse(f, r.CutTop(84, 12), course.Markup(chosen.Meaning))
		for i, term := range terms {
			f.Button(r.Column(i/rows, columns, 5).Row(i%rows, rows, 3), ui.Button{
				ID: ui.Named("entry." + term.ID), Label: term.Name, Chosen: term == chosen, Click: func() { t.term = term.ID },
			})
		}
	})
}
