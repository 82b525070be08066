package lessons

import (
	"slices"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const marginX = ui.Margin

// layout gives each of a page's parts its place in the window.
type layout struct{ *page }

func (p *page) Draw(f *ui.Frame, r paint.Rect) { layout{p}.draw(f, r) }

// textWidth is the text's share of r.
func textWidth(r paint.Rect) float64 {
	const widestText, leastPicture = 400, 725 // a stage has as much width as beside a board column
	return min(max(r.W-ui.Pad-leastPicture, screen.BoardWidth), widestText)
}

// draw draws the text on the left and the picture on the right.
func (p layout) draw(f *ui.Frame, r paint.Rect) {
	left := f.Card(r.CutLeft(textWidth(r), ui.Pad), marginX, ui.Pad)
	p.drawHeader(f, &left)
	prepared := p.question()
	if prepared == nil || !p.play.ready() {
		f.Card(r, 0, 0)
		return
	}
	p.drawHelpButtons(f, left.CutBottom(30, ui.Pad), prepared)
	p.tab.Folder.drawTroubleOn(f, &left, p.source.Lesson)
	p.drawTitle(f, &left)
	wanted := p.textHeight(f, left.W, prepared) + ui.Pad
	place := p.boardPlace(left.H - wanted)
	if !place.showsNotice(p.Held()) {
		p.tab.drawNotice(f, &left)
	}
	if place == underText {
		p.drawUnderText(f, &left, left.H-wanted)
	}
	p.drawText(f, left, prepared)
	p.drawRight(f, r, place, prepared)
}

// drawRight draws the picture: the toy, the stage or the question's own, and the board if that is its place.
func (p layout) drawRight(f *ui.Frame, r paint.Rect, place place, prepared *course.Prepared) {
	const widestColumn = 480
	switch place {
	case overPicture:
		drawStrip(f, r.CutTop(p.stripHeight(r.H), ui.Gap), p.Held())
	case underPicture:
		drawStrip(f, r.CutBottom(p.stripHeight(r.H), ui.Gap), p.Held())
	}
	switch {
	case place == asPicture:
		p.Held().Draw(f, f.Card(r, (r.W-widestColumn)/2, 0))
	case p.play.shown():
		p.play.toy.Draw(f, f.Card(r, ui.Wide, ui.Wide))
	case p.player != nil && place == underText:
		p.player.DrawBesideBoard(f, r)
	case p.stage != nil:
		p.stage.Draw(f, r)
	default:
		p.drawPicture(f, f.Card(r, ui.Wide, ui.Wide), prepared)
	}
}

// drawNotice takes room off the bottom of r for the window's message, which a board would otherwise show.
func (t *Tab) drawNotice(f *ui.Frame, r *paint.Rect) {
	notice, hue := t.env.Notice, f.Input
	if notice.Text == "" {
		return
	}
	if notice.Wrong {
		hue = f.Loss
	}
	height := f.Height(notice.Text, r.W-2*ui.Pad, f.Sans(ui.Body)) + ui.Wide
	f.Callout(r.CutBottom(min(height, r.H/3), ui.Gap), notice.Text, hue, ui.Body)
}

// drawHeader takes room off the top of r for the way back, the lesson's name and its progress.
func (p layout) drawHeader(f *ui.Frame, r *paint.Rect) {
	p.tab.drawWayBack(f, r.CutTop(26, 0), p.source.Lesson)
	p.drawProgress(f, r.CutTop(18, ui.Gap))
}

func (t *Tab) drawWayBack(f *ui.Frame, row paint.Rect, lesson *course.Lesson) {
	link(f, &row, ui.Named("course"), words.Get("lesson.back-to-list"), func() { t.Open(nil) })
	name := words.Get("lesson.numbered", numberOf(lesson), words.Quote(lesson.Title))
	style := f.Quiet(ui.Body)
	if f.Width(name, style) > row.W {
		style = f.Quiet(ui.Tiny)
	}
	f.Label(row.CutRight(min(f.Width(name, style), row.W), 0), name, style)
}

func numberOf(lesson *course.Lesson) string {
	return words.Int(slices.Index(lesson.Course.Lessons, lesson) + 1)
}

// link takes room off the left of row for a button that is only its words.
func link(f *ui.Frame, row *paint.Rect, id ui.ID, label string, click func()) {
	style := f.Quiet(ui.Body)
	box := row.CutLeft(f.Width(label, style), ui.Wide)
	if f.Pointing(box) {
		style = f.Sans(ui.Body)
	}
	f.Label(box, label, style)
	f.Add(ui.Region{ID: id, Rect: box, TabStop: true, Click: click})
}

// drawProgress draws a bar for each page. The open one is the thickest, and one that is not done the thinnest.
func (p layout) drawProgress(f *ui.Frame, r paint.Rect) {
	pages := p.source.Lesson.Pages
	for i, page := range pages {
		lane := r.Column(i, len(pages), ui.Tight)
		color, height := f.Edge, 3.0
		switch {
		case page == p.source:
			color, height = f.Result.Fill, 8
		case p.tab.Done(page):
			color, height = f.Accent.Fill, 5
		}
		f.Round(lane.Centre().Box(lane.W, height), height/2, color)
		f.Add(ui.Region{ID: ui.Named("page." + page.ID), Rect: lane, Set: "page", Click: func() { p.tab.Open(page) }})
	}
}

func (p layout) drawHelpButtons(f *ui.Frame, row paint.Rect, prepared *course.Prepared) {
	if !p.mayContinue() {
		skip := words.Get("lesson.skip")
		box := row.CutRight(f.Width(skip, f.Quiet(ui.Body)), ui.Gap)
		link(f, &box, ui.Named("next-page"), skip, p.goOn)
	}
	if p.play.alone {
		if !p.play.reached() {
			f.ButtonLeft(&row, p.play.showMeButton())
		}
		return
	}
	if do := p.source.Task.Do; (p.work.Solved && !do.WantsCode()) || do == course.Step {
		return
	}
	if len(prepared.Hints) > 0 {
		label := words.Get("lesson.hint")
		if hint := p.work.Hint; hint == len(prepared.Hints) && p.work.Feedback.Text == "" {
			label = words.Get("lesson.hide-hint")
		} else if hint > 0 && p.work.Feedback.Text == "" {
			label = words.Get("lesson.another-hint")
		}
		box := row.CutLeft(f.ButtonWidth(words.Get("lesson.another-hint")), ui.Tight)
		f.Button(box, ui.Button{ID: ui.Named("hint"), Label: label, Click: func() { p.work.nextHint(prepared) }})
	}
	answer := ui.Button{ID: ui.Named("answer"), Label: words.Get("lesson.answer"), Click: p.showAnswer}
	if p.play.isTask() {
		answer = p.play.showMeButton()
	}
	if p.hasAnswer() && !p.showsAnswer() {
		f.ButtonLeft(&row, answer)
	}
}
