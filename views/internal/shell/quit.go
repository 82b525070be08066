package shell

import (
	"cmp"
	"errors"
	"io"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// unsaved is the question that stands between work that could not be saved and quitting.
type unsaved struct{ cause error }

// AskToQuit saves and quits. If saving fails, it asks what to do instead.
func (s *Shell) AskToQuit() {
	s.Surface.Invalidate()
	err := cmp.Or(s.NoFolder, s.Close())
	if err == nil {
		s.unsaved = nil
		s.Quit()
		return
	}
	// Closing the window can come at any time, and nothing may cover the question.
	s.unsaved, s.helping, s.about = &unsaved{err}, false, false
	s.Surface.OpenMenu(ui.ID{})
	s.chooser.Cancel()
	if task := s.Task(); task != nil {
		task.Cancel()
	}
}

// saveElsewhere writes all of the work to a file that the user chooses, and quits once it is there.
func (s *Shell) saveElsewhere() {
	question, work := s.unsaved, s.Snapshot()
	s.Files.Create("work.json", func(_ string, file io.WriteCloser) {
		s.Later(func() func() {
			err := errors.Join(work.Encode(file), file.Close())
			return func() {
				switch {
				case s.unsaved != question: // the user has gone back to work meanwhile
					s.Refuse(err)
				case err != nil:
					question.cause = err
				default:
					s.Quit()
				}
			}
		})
	})
}

func (s *Shell) drawUnsaved(f *ui.Frame) {
	box, cause := f.View().Centre().Box(600, 250), words.Error(s.unsaved.cause)
	stay := func() { s.unsaved = nil }
	f.PopUp(box, stay, func() {
		f.Add(ui.Region{ID: ui.Named("unsaved"), Rect: f.View(), Drag: func(_, _ paint.Point, _ bool) {}}) // a stray click is no answer
		r := box.Inset(24, 18)
		f.Label(r.CutTop(28, 8), words.Get("unsaved.title"), f.Bold(18))
		f.Callout(r.CutTop(60, 10), cause, f.Loss, 13.5)
		row := r.CutBottom(32, 8)
		f.Paragraph(r, words.Get("unsaved.advice"), f.Sans(14))
		saveAs := ui.Button{ID: ui.Named("save-elsewhere"), Label: words.Get("unsaved.save-as"), Main: true, Click: s.saveElsewhere}
		f.ButtonLeft(&row, saveAs)
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("retry"), Label: words.Get("unsaved.retry"), Click: s.AskToQuit})
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("stay"), Label: words.Get("unsaved.stay"), Click: stay})
		f.ButtonRight(&row, ui.Button{ID: ui.Named("discard"), Label: words.Get("unsaved.discard"), Click: s.Quit})
	})
}
