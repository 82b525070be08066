// Package export makes pictures for slides, with the code that draws the window.
package export

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"sync/atomic"
	"time"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/sidebar"
	"bitflip/views/internal/state"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// A slide's size in layout units, and the pixels to a unit of each format.
const (
	width, height      = 1280, 720
	pngScale, gifScale = 2, 1.5
)

// slide is a screen without controls: the board, if it has a part in it, beside some content.
type slide struct {
	*state.Session
	content func(*ui.Frame, paint.Rect)
}

func (s slide) Palette() *ui.Palette   { return ui.Theme(s.Light) }
func (s slide) Bindings() []ui.Binding { return nil }

func (s slide) Draw(f *ui.Frame) {
	f.Exported = true
	f.Fill(f.View(), f.Window)
	r := f.View().Inset(12, 12)
	if s.Screen() == state.SolveTab || s.Board().ShowsCode {
		(&sidebar.Sidebar{Session: s.Session}).DrawPicture(f, r.CutLeft(sidebar.Width, 12))
	}
	s.content(f, r)
}

func render(surface *ui.Surface, scale float64) *image.RGBA {
	surface.Invalidate()
	return surface.Render(int(width*scale), int(height*scale), scale)
}

// Picture draws content beside the session's board.
func Picture(s *state.Session, content func(*ui.Frame, paint.Rect)) *image.RGBA {
	return render(ui.NewSurface(slide{s, content}, nil), pngScale)
}

// Step draws the step that the session is on.
func Step(s *state.Session) *image.RGBA { return Picture(s, (&step.Tab{Session: s}).DrawPicture) }

// PNG encodes a picture.
func PNG(picture *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// MostStages bounds an animation's time and memory.
const MostStages = 300

// GIF plays a session's run from its start, with time to read each stage. It moves that session's playhead.
func GIF(ctx context.Context, s *state.Session, percent *atomic.Int64) ([]byte, error) {
	const motionFrames, motionFrame, leastHold = 7, 70 * time.Millisecond, 600 * time.Millisecond
	run := s.Run.Stepper
	if run.Len() > MostStages {
		return nil, errors.New(words.Get("export.too-long", words.Int(run.Len()), words.Int(MostStages)))
	}
	surface := ui.NewSurface(slide{s, (&step.Tab{Session: s}).DrawPicture}, nil)
	var samples histogram
	for stop := 0; stop < run.Len(); stop += 1 + run.Len()/8 {
		run.Seek(stop)
		samples.add(render(surface, gifScale))
	}
	film := newFilm(samples.palette(s.Light))
	for stop := 0; stop < run.Len() && ctx.Err() == nil; stop++ {
		for frame := 1; frame < motionFrames && stop > 0; frame++ {
			run.Seek(stop)
			run.Phase = float64(frame) / motionFrames
			film.add(render(surface, gifScale), motionFrame)
		}
		run.Seek(stop)
		film.add(render(surface, gifScale), leastHold+run.ReadingTime())
		percent.Store(int64(100 * stop / run.Len()))
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return film.encode()
}
