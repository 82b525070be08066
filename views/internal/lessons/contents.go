package lessons

import (
	"path/filepath"
	"slices"
	"strings"

	"bitflip/tutorials/course"
	"bitflip/views/internal/engine"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// The heights of the rows in a course's contents.
const lessonRow, exerciseRow = 36, 28

// draw draws the course's card, which has some buttons beside the one that closes it.
func (d *Folder) draw(f *ui.Frame, r paint.Rect, buttons ...ui.Button) {
	const mostPath = 90
	r = f.Card(r, marginX, ui.Wide)
	heading, title := r.CutTop(30, ui.Hair), filepath.Base(d.path)
	f.ButtonRight(&heading, ui.Button{ID: ui.Named("close-course"), Label: words.Get("teacher.close"), Click: d.Close})
	for _, button := range buttons {
		f.ButtonRight(&heading, button)
	}
	place := r.CutTop(20, ui.Pad)
	if d.course != nil {
		pages := d.course.Pages()
		title = d.course.Title
		progress := words.Count("teacher.progress", len(pages), words.Int(d.tab.countDone(pages)))
		f.Label(place.CutRight(f.Width(progress, f.Quiet(ui.Small)), ui.Wide), progress, f.Quiet(ui.Small))
	}
	f.Label(heading, words.Quote(title), f.Bold(ui.Title))
	f.Label(place, words.Plain(d.path, mostPath), f.Quiet(ui.Small))
	switch {
	case d.latest == nil:
		f.Label(r.CutTop(24, 0), words.Get("teacher.reading"), f.Quiet(ui.Body))
	case d.course == nil:
		d.drawTrouble(f, &r, r.H-controlHeight-ui.Pad)
		another := ui.Button{ID: ui.Named("find-course"), Label: words.Get("teacher.find"), Click: d.Choose}
		f.ButtonLeft(new(r.CutTop(controlHeight, 0)), another)
	default:
		d.drawTrouble(f, &r, r.H/2)
		d.drawContents(f, r)
	}
}

// next returns the course's first page that is not done, or nil.
func (d *Folder) next() *course.Page {
	if d.course == nil {
		return nil
	}
	return d.tab.firstUndone(d.course.Pages())
}

func (d *Folder) goOn() { d.tab.Open(d.next()) }

// wayOn returns the button that leads to the next page, if there is one.
func (d *Folder) wayOn() []ui.Button {
	if d.next() == nil {
		return nil
	}
	label := words.Get("course.go-on")
	if d.tab.countDone(d.course.Pages()) == 0 {
		label = words.Get("teacher.begin")
	}
	return []ui.Button{{ID: ui.Named("go-on-course"), Label: label, Main: true, Click: d.goOn}}
}

// trouble says what is the matter with the folder, if anything is.
func (d *Folder) trouble(f *ui.Frame) (text string, hue ui.Hue) {
	inUse := ""
	if d.course != nil {
		inUse = "-in-use"
	}
	switch {
	case d.latest.isGone:
		return words.Get("teacher.gone" + inUse), f.Input
	case d.latest.mistakes != nil:
		return strings.Join(slices.Concat([]string{words.Get("teacher.mistaken" + inUse)}, d.latest.mistakes), "\n"), f.Loss
	case d.unwatched != nil:
		return words.Get("teacher.unwatched", words.Error(d.unwatched)), f.Input
	}
	return "", ui.Hue{}
}

// drawTroubleOn is drawTrouble over the text of a page, if that is of the course.
func (d *Folder) drawTroubleOn(f *ui.Frame, r *paint.Rect, lesson *course.Lesson) {
	if !isOurs(lesson) {
		d.drawTrouble(f, r, r.H/3)
	}
}

// drawTrouble takes up to so much off the top of r. Unlike a notice it stays until it is put right, and scrolls if it is long.
func (d *Folder) drawTrouble(f *ui.Frame, r *paint.Rect, most float64) {
	text, hue := d.trouble(f)
	if text == "" {
		return
	}
	height := f.Height(text, r.W-2*ui.Pad, f.Sans(ui.Body)) + ui.Wide
	window := r.CutTop(min(height, most), ui.Pad)
	window.W += ui.Pad
	f.Scroller(window, ui.Named("trouble"), &d.troubleScroll, height, func(content paint.Rect) {
		content.W = r.W
		f.Callout(content, text, hue, ui.Body)
	})
}

// codePages returns those of a lesson that ask for code.
func codePages(lesson *course.Lesson) []*course.Page {
	return slices.DeleteFunc(slices.Clone(lesson.Pages), func(page *course.Page) bool { return !page.Task.Do.WantsCode() })
}

// drawContents lists the lessons, each over its exercises.
func (d *Folder) drawContents(f *ui.Frame, r paint.Rect) {
	height, next := 0.0, d.next()
	for _, lesson := range d.course.Lessons {
		height += lessonRow + exerciseRow*float64(len(codePages(lesson))) + ui.Gap
	}
	f.Scroller(r.Inset(-ui.Wide, 0), ui.Named("contents"), &d.scroll, height, func(content paint.Rect) {
		content = content.Inset(ui.Wide+ui.Gap, 0)
		for _, lesson := range d.course.Lessons {
			d.tab.list.drawLesson(f, content.CutTop(lessonRow, 0), lesson, next != nil && next.Lesson == lesson)
			for _, page := range codePages(lesson) {
				d.drawExercise(f, content.CutTop(exerciseRow, 0), page)
			}
			content.CutTop(ui.Gap, 0)
		}
	})
}

// drawExercise draws a page that asks for code, with how it stands.
func (d *Folder) drawExercise(f *ui.Frame, row paint.Rect, page *course.Page) {
	row.CutLeft(22, ui.Gap) // under its lesson's title
	box := row.Inset(-ui.Gap, 1)
	if f.Pointing(box) {
		f.Round(box, 6, f.Cell)
	}
	f.Add(ui.Region{ID: ui.Named("exercise." + page.ID), Rect: box, TabStop: true, Click: func() { d.tab.Open(page) }})
	mark, standing := row.CutLeft(12, ui.Gap).Centre().Box(12, 12), d.tab.Standing(page)
	note, style := words.Get("teacher.to-do"), f.Quiet(ui.Small)
	if standing == "" {
		f.Outline(mark, 3, 1, f.Muted)
	} else {
		engine.Mark(f, mark, standing)
		note = words.Get("engine.standing-" + string(standing))
	}
	if d.tab.isOutdated(page) {
		note, style = words.Get("teacher.outdated"), style.In(f.Result.Ink)
	}
	f.Label(row.CutRight(f.Width(note, style), ui.Gap), note, style)
	f.Label(row, words.Quote(page.Title), f.Sans(ui.Body))
}
