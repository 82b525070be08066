package lessons

import (
	"cmp"
	"slices"

	"bitflip/tutorials/course"
	"bitflip/views/internal/engine"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// list is the course at a glance: the way on and the lessons, beside the engine that they build and the optional trails.
// A teacher's course shares the engine's place.
type list struct {
	screen.Idle
	tab         *Tab
	showsEngine bool // in the place of a teacher's course
}

func isOurs(lesson *course.Lesson) bool { return lesson.Course == course.Ours() }

// lessonsOn returns those of a trail, or for "" of the course itself.
func lessonsOn(trail string) []*course.Lesson {
	return slices.DeleteFunc(slices.Clone(course.Lessons()), func(lesson *course.Lesson) bool { return lesson.Trail != trail })
}

func pagesOn(trail string) []*course.Page {
	return slices.DeleteFunc(course.Pages(), func(page *course.Page) bool { return page.Lesson.Trail != trail })
}

func trails() (names []string) {
	for _, lesson := range course.Lessons() {
		if lesson.Trail != "" && !slices.Contains(names, lesson.Trail) {
			names = append(names, lesson.Trail)
		}
	}
	return names
}

// begin opens a lesson at its first page that is not done, or else at its first.
func (t *Tab) begin(lesson *course.Lesson) {
	t.Open(cmp.Or(t.firstUndone(lesson.Pages), lesson.Pages[0]))
}

func (t *Tab) countDone(pages []*course.Page) (count int) {
	for _, page := range pages {
		if t.Done(page) {
			count++
		}
	}
	return count
}

func (l *list) Board() screen.Board { return nil }

func (l *list) Bindings() []ui.Binding {
	folder := l.tab.Folder
	goOn := l.goOn
	if l.folderLeads() {
		goOn = folder.goOn
	}
	keys := []ui.Binding{ui.Bind(words.Get("keys.go-on"), goOn, "Enter")}
	if l.showsFolder() {
		keys = append(keys, scrollKeys(&folder.scroll, &folder.troubleScroll))
	}
	return keys
}

// folderLeads reports whether the way on is into a teacher's course, and not into ours.
func (l *list) folderLeads() bool { return l.showsFolder() && l.tab.Folder.next() != nil }

func (l *list) showsFolder() bool { return l.tab.Folder.IsOpen() && !l.showsEngine }

// goOn opens the next page of the course itself, or once there is none plays the engine.
func (l *list) goOn() {
	next := l.tab.firstUndone(pagesOn(""))
	if next == nil {
		l.play()
	} else {
		l.tab.Open(next)
	}
}

func (l *list) play() { l.tab.present(newShowcase(l.tab, l.tab.crown())) }

func (l *list) Draw(f *ui.Frame, r paint.Rect) {
	const wayOnHeight, trailsHeight, tallestRow = 132, 140, 36
	left, next := f.Card(r.CutLeft(textWidth(r), ui.Pad), marginX, ui.Wide), l.tab.firstUndone(pagesOn(""))
	f.Label(left.CutTop(30, ui.Gap), words.Get("lesson.course"), f.Bold(ui.Title))
	l.drawWayOn(f, left.CutTop(wayOnHeight, ui.Pad), next)
	lessons := lessonsOn("")
	pitch := min(left.H/float64(len(lessons)), tallestRow)
	for _, lesson := range lessons {
		row := left.CutTop(pitch, 0)
		l.drawLesson(f, row, lesson, next != nil && next.Lesson == lesson && !l.folderLeads())
	}
	l.tab.drawNotice(f, &r)
	if len(trails()) > 0 {
		l.drawTrails(f, r.CutBottom(trailsHeight, ui.Pad))
	}
	buttons := []ui.Button{l.tab.glossary.button()}
	swap := func() { l.showsEngine = !l.showsEngine }
	if l.showsFolder() {
		toEngine := ui.Button{ID: ui.Named("show-engine"), Label: words.Get("engine.title"), Click: swap}
		l.tab.Folder.draw(f, r, append([]ui.Button{toEngine}, l.tab.Folder.wayOn()...)...)
		return
	}
	if l.tab.Folder.IsOpen() {
		buttons = append(buttons, ui.Button{ID: ui.Named("show-course"), Label: words.Get("teacher.show"), Click: swap})
	}
	if l.tab.crown() != nil && next != nil {
		buttons = append(buttons, ui.Button{ID: ui.Named("play-engine"), Label: words.Get("course.play"), Click: l.play})
	}
	l.tab.diagram(nil).Draw(f, r, buttons...)
}

func (l *list) drawWayOn(f *ui.Frame, r paint.Rect, next *course.Page) {
	title, about, label := words.Get("course.course-done"), words.Get("course.all-done"), words.Get("course.play")
	switch {
	case next == nil:
	case l.tab.countDone(course.Pages()) == 0:
		title, about, label = next.Lesson.Title, words.Get("course.about"), words.Get("lesson.begin")
	default:
		title, about, label = next.Lesson.Title, words.Get("course.next-up", next.Title), words.Get("course.go-on")
	}
	f.Round(r.Inset(-ui.Gap, 0), 10, f.Panel.Mix(f.Accent.Fill, 0.12))
	r = r.Inset(ui.Snug, ui.Pad)
	f.Button(r.CutBottom(36, ui.Tight), ui.Button{ID: ui.Named("go-on"), Label: label, Main: !l.folderLeads(), Click: l.goOn})
	f.Label(r.CutTop(24, ui.Hair), title, f.Bold(ui.Heading))
	f.Paragraph(r, about, f.Quiet(ui.Body))
}

// drawLesson draws a lesson's number, on a disc once it is done, its title, and how far one is.
func (l *list) drawLesson(f *ui.Frame, row paint.Rect, lesson *course.Lesson, isNext bool) {
	box, style := row.Inset(-ui.Gap, 1), f.Sans(ui.Body)
	if f.Pointing(box) {
		f.Round(box, 6, f.Cell)
	}
	if isNext {
		style = f.Bold(ui.Body)
		f.Outline(box, 6, 1.5, f.Accent.Ink)
	}
	f.Add(ui.Region{ID: ui.Named("lesson." + lesson.ID), Rect: box, TabStop: true, Click: func() { l.tab.begin(lesson) }})
	badge, number := row.CutLeft(22, ui.Gap).Centre().Box(22, 22), numberOf(lesson)
	done := l.tab.countDone(lesson.Pages)
	if done == len(lesson.Pages) {
		f.Round(badge, 11, f.Accent.Fill)
		f.Label(badge, number, f.Bold(ui.Small).In(f.OnFill).Centred())
	} else {
		f.Label(badge, number, f.Quiet(ui.Small).Centred())
	}
	for _, page := range slices.Backward(lesson.Pages) {
		if page.Part() != nil && isOurs(lesson) && lesson.Trail != "" && l.tab.Done(page) { // the engine has those of the course itself
			engine.Mark(f, row.CutRight(12, ui.Snug).Centre().Box(12, 12), l.tab.Standing(page))
		}
	}
	if done > 0 && (lesson.Trail == "" || !isOurs(lesson)) {
		progress := words.Get("course.pages-done", words.Int(done), words.Int(len(lesson.Pages)))
		f.Label(row.CutRight(f.Width(progress, f.Quiet(ui.Small)), ui.Gap), progress, f.Quiet(ui.Small))
	}
	f.Label(row, words.Quote(lesson.Title), style)
}

func (l *list) drawTrails(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, marginX, ui.Pad)
	heading, title := r.CutTop(26, ui.Gap), words.Get("course.trails")
	f.Label(heading.CutLeft(f.Width(title, f.Bold(ui.Heading)), ui.Pad), title, f.Bold(ui.Heading))
	f.Label(heading.Moved(0, 1), words.Get("course.about-trails"), f.Quiet(ui.Body))
	names := trails()
	for i, trail := range names {
		column, lessons := r.Column(i, len(names), ui.Wide), lessonsOn(trail)
		if i > 0 {
			f.Fill(paint.Rect{X: column.X - ui.Gap, Y: column.Y, W: 1, H: column.H}, f.Edge)
		}
		f.Label(column.CutTop(22, ui.Hair), words.Get("course.trail-"+trail), f.Bold(ui.Body).In(f.Muted))
		pitch := min(column.H/float64(len(lessons)), 32)
		for _, lesson := range lessons {
			l.drawLesson(f, column.CutTop(pitch, 0), lesson, false)
		}
	}
}
