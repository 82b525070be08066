package lessons

import (
	"slices"

	"bitflip/tutorials/course"
	"bitflip/views/internal/engine"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// ending follows a lesson's last page: what it has taught, beside what it has built.
type ending struct {
	display
	lesson *course.Lesson
	title  string
	text   course.Text
	built  []*course.Part // in this lesson
}

// end shows a lesson's ending.
func (t *Tab) end(lesson *course.Lesson) {
	t.present(newEnding(t, lesson))
	t.glossary.course = lesson.Course
}

// newEnding runs a part only in our course, as a teacher's exercise may take inputs that nobody can paint.
func newEnding(t *Tab, lesson *course.Lesson) *ending {
	e := &ending{display: display{tab: t}, lesson: lesson, title: lesson.Title, text: course.Markup(lesson.Summary)}
	if lesson.Ending != nil {
		text, err := lesson.Ending.Text()
		if err != nil {
			panic(err) // the tests open every ending
		}
		e.title, e.text = lesson.Ending.Title, text
	}
	for _, page := range lesson.Pages {
		if page.Part() != nil && t.Done(page) && isOurs(lesson) {
			e.built = append(e.built, page.Part())
		}
	}
	if e.isFinale() && t.crown() != nil && !slices.Contains(e.built, t.crown()) {
		e.built = append(e.built, t.crown())
	}
	if len(e.built) > 0 {
		e.run(e.built[len(e.built)-1])
	}
	return e
}

// next returns the lesson after this one on its trail or in the course itself, or nil.
func (e *ending) next() *course.Lesson {
	lessons := e.lesson.Course.Lessons
	if isOurs(e.lesson) {
		lessons = lessonsOn(e.lesson.Trail)
	}
	at := slices.Index(lessons, e.lesson) + 1
	if at == len(lessons) {
		return nil
	}
	return lessons[at]
}

// isFinale reports whether the lesson is the last of the course itself.
func (e *ending) isFinale() bool { return isOurs(e.lesson) && e.lesson.Trail == "" && e.next() == nil }

func (e *ending) goOn() {
	if e.next() == nil {
		e.tab.Open(nil)
	} else {
		e.tab.begin(e.next())
	}
}

func (e *ending) Bindings() []ui.Binding {
	return []ui.Binding{
		ui.Bind(words.Get("keys.go-on"), e.goOn, "Enter", "Ctrl+PageDown"),
		ui.Bind(words.Get("keys.last-page"), func() { e.tab.Open(e.lesson.Pages[len(e.lesson.Pages)-1]) }, "Ctrl+PageUp"),
		scrollKeys(&e.scroll, &e.tab.Folder.scroll, &e.tab.Folder.troubleScroll),
	}
}

func (e *ending) Draw(f *ui.Frame, r paint.Rect) {
	e.drawLeft(f, e.cutText(f, &r, e.lesson))
	if len(e.built) > 0 {
		e.drawChoice(f, f.Card(r.CutTop(46, ui.Gap), ui.Gap, ui.Gap))
	}
	switch {
	case !isOurs(e.lesson):
		e.tab.Folder.draw(f, r)
	case e.running == nil:
		e.tab.diagram(e.lesson).Draw(f, r)
	default:
		e.running.Draw(f, r)
	}
}

// drawChoice offers each part that the lesson has built, and the whole engine.
func (e *ending) drawChoice(f *ui.Frame, row paint.Rect) {
	f.ButtonRight(&row, ui.Button{
		ID: ui.Named("whole-engine"), Label: words.Get("engine.whole"), Chosen: e.part == nil, Click: func() { e.run(nil) },
	})
	for _, part := range e.built {
		run := func() { e.run(part) }
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("run." + part.Page.ID), Label: part.Name, Chosen: e.part == part, Click: run})
	}
}

func (e *ending) drawLeft(f *ui.Frame, r paint.Rect) {
	const buttonHeight, tallyHeight = 36, 96
	pages, kept := e.lesson.Pages, float64(buttonHeight+ui.Gap)
	done := "course.lesson-done"
	if e.isFinale() {
		pages, done, kept = pagesOn(""), "course.course-done", kept+tallyHeight+ui.Wide
	}
	skipped, verdict := e.tab.firstUndone(pages), words.Get(done)
	if skipped != nil {
		verdict, kept = words.Count("course.pages-left", len(pages)-e.tab.countDone(pages)), kept+buttonHeight+ui.Gap
	}
	f.Label(r.CutTop(22, ui.Tight), verdict, f.Bold(ui.Large).In(f.Accent.Ink))
	e.drawText(f, &r, e.title, e.text, kept)
	if e.isFinale() {
		e.drawTally(f, r.CutTop(tallyHeight, ui.Wide))
	}
	f.Button(r.CutTop(buttonHeight, ui.Gap), ui.Button{ID: ui.Named("go-on"), Label: e.onward(), Main: true, Click: e.goOn})
	if skipped != nil {
		back := ui.Button{ID: ui.Named("skipped"), Label: words.Get("course.to-skipped"), Click: func() { e.tab.Open(skipped) }}
		f.Button(r.CutTop(buttonHeight, 0), back)
	}
}

func (e *ending) onward() string {
	switch {
	case e.isFinale():
		return words.Get("course.to-trails")
	case e.next() == nil:
		return words.Get("course.back")
	}
	return words.Get("course.next-lesson", e.next().Title)
}

// drawTally counts the engine's parts by how they came to pass.
func (e *ending) drawTally(f *ui.Frame, r paint.Rect) {
	by, _ := e.tab.diagram(nil).Count()
	standings := []store.Standing{store.AtPar, store.Solved, store.Revealed}
	standings = slices.DeleteFunc(standings, func(s store.Standing) bool { return by[s] == 0 })
	f.Round(r, 10, f.Panel.Mix(f.Accent.Fill, 0.12))
	r = r.Inset(ui.Pad, ui.Gap)
	f.Label(r.CutTop(20, 0), e.tab.diagram(nil).Summary(), f.Bold(ui.Body).Centred())
	for i, standing := range standings {
		box := r.Column(i, len(standings), ui.Gap)
		f.Label(box.CutBottom(18, 0), words.Get("engine.standing-"+string(standing)), f.Sans(ui.Body).Centred())
		engine.Mark(f, box.Centre().Add(-22, 0).Box(20, 20), standing)
		f.Write(words.Int(by[standing]), box.Centre().X-4, box.Centre().Y, f.Bold(28))
	}
}
