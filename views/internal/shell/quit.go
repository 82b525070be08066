package shell

import (
	"cmp"
	"errors"
	"io"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// quitter stands between work that could not be saved and quitting.
type quitter struct {
	env      screen.Env
	saving   *Autosave
	quit     func()
	question *unsaved // while it is asked
}

type unsaved struct{ cause error }

// AskToQuit saves and quits. If saving fails, it asks what to do instead.
func (s *Shell) AskToQuit() {
	s.Surface.Invalidate()
	s.quitter.try()
	if s.quitter.question == nil {
		return
	}
	// Closing the window can come at any time, and nothing may cover the question.
	s.helping, s.about.open = false, false
	s.Surface.OpenMenu(ui.ID{})
	s.chooser.Cancel()
	if export := s.env.Files.Exporting(); export != nil {
		export.Cancel()
	}
}

func (q *quitter) try() {
	if err := cmp.Or(q.saving.Unavailable, q.saving.Close()); err != nil {
		q.question = &unsaved{err}
		return
	}
	q.question = nil
	q.quit()
}

// saveElsewhere writes all of the work to a file that the user chooses, and quits once it is there.
func (q *quitter) saveElsewhere() {
	question, work := q.question, q.saving.snapshot()
	q.env.Files.Create("work.json", func(_ string, file io.WriteCloser) {
		q.env.Background(func() func() {
			err := errors.Join(work.Encode(file), file.Close())
			return func() {
				switch {
				case q.question != question: // the user has gone back to work meanwhile
					q.env.Refuse(err)
				case err != nil:
					question.cause = err
				default:
					q.saving.abandon()
					q.quit()
				}
			}
		})
	})
}

func (q *quitter) draw(f *ui.Frame) {
	if q.question == nil {
		return
	}
	box, cause := f.View().Centre().Box(600, 250), words.Error(q.question.cause)
	stay := func() { q.question = nil }
	f.PopUp(box, stay, func() {
		f.Add(ui.Region{ID: ui.Named("unsaved"), Rect: f.View(), Drag: func(_, _ paint.Point, _ bool) {}}) // a stray click is no answer
		r := box.Inset(ui.Margin, ui.Wide)
		f.Label(r.CutTop(28, ui.Gap), words.Get("unsaved.title"), f.Bold(ui.Heading))
		f.Callout(r.CutTop(60, ui.Gap), cause, f.Loss, ui.Body)
		row := r.CutBottom(32, ui.Gap)
		f.Paragraph(r, words.Get("unsaved.advice"), f.Sans(ui.Body))
		saveAs := ui.Button{ID: ui.Named("save-elsewhere"), Label: words.Get("unsaved.save-as"), Main: true, Click: q.saveElsewhere}
		f.ButtonLeft(&row, saveAs)
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("retry"), Label: words.Get("unsaved.retry"), Click: q.try})
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("stay"), Label: words.Get("unsaved.stay"), Click: stay})
		f.ButtonRight(&row, ui.Button{ID: ui.Named("discard"), Label: words.Get("unsaved.discard"), Click: q.quit})
	})
}
