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
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// A slide's size in layout units, and the pixels to a unit of each format.
const (
	width, height      = 1280, 720
	pngScale, gifScale = 2, 1.5
)

// slide is a screen without controls.
type slide struct {
	light bool
	draw  func(*ui.Frame, paint.Rect)
}

func (s slide) Palette() *ui.Palette   { return ui.Theme(s.light) }
func (s slide) Bindings() []ui.Binding { return nil }

func (s slide) Draw(f *ui.Frame) {
	f.Exported = true
	f.Fill(f.View(), f.Window)
	s.draw(f, f.View().Inset(ui.Pad, ui.Pad))
}

func render(surface *ui.Surface, scale float64) *image.RGBA {
	surface.Invalidate()
	return surface.Render(int(width*scale), int(height*scale), scale)
}

// Picture draws a slide.
func Picture(light bool, draw func(*ui.Frame, paint.Rect)) *image.RGBA {
	return render(ui.NewSurface(slide{light, draw}, nil), pngScale)
}

// PNG encodes a picture.
func PNG(picture *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// MostStages bounds an animation's time and memory.
const MostStages = 300

// Animation is a row of stops, each of which begins with some motion.
type Animation interface {
	Stops() int
	// Pose goes to a stop, with its motion so far gone, and returns how long that stop takes to read.
	Pose(stop int, phase float64) time.Duration
	Draw(*ui.Frame, paint.Rect)
}

// GIF plays an animation from its start, with time to read each stop.
func GIF(ctx context.Context, light bool, animation Animation, percent *atomic.Int64) ([]byte, error) {
	const motionFrames, motionFrame, leastHold = 7, 70 * time.Millisecond, 600 * time.Millisecond
	stops := animation.Stops()
	if stops > MostStages {
		return nil, errors.New(words.Get("export.too-long", words.Int(stops), words.Int(MostStages)))
	}
	surface := ui.NewSurface(slide{light, animation.Draw}, nil)
	var samples histogram
	for stop := 0; stop < stops; stop += 1 + stops/8 {
		animation.Pose(stop, 1)
		samples.add(render(surface, gifScale))
	}
	film := newFilm(samples.palette(light))
	for stop := 0; stop < stops && ctx.Err() == nil; stop++ {
		for frame := 1; frame < motionFrames && stop > 0; frame++ {
			animation.Pose(stop, float64(frame)/motionFrames)
			film.add(render(surface, gifScale), motionFrame)
		}
		reading := animation.Pose(stop, 1)
		film.add(render(surface, gifScale), leastHold+reading)
		percent.Store(int64(100 * stop / stops))
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return film.encode()
}
