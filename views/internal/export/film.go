package export

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"iter"
	"maps"
	"slices"
	"time"

	"bitflip/views/internal/ui"
)

// histogram counts the colours of some pictures.
type histogram map[color.RGBA]int

func (h *histogram) add(picture *image.RGBA) {
	if *h == nil {
		*h = histogram{}
	}
	for i := 4; i < len(picture.Pix); i += 4 {
		if pixel := picture.Pix[i : i+4]; !bytes.Equal(pixel, picture.Pix[i-4:i]) || i%64 == 0 { // of a flat stretch, a sample will do
			(*h)[color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}]++
		}
	}
}

// palette returns a transparent entry, the theme's colours, and the commonest of the rest that are not too alike.
func (h histogram) palette(light bool) color.Palette {
	const entries, alike = 256, 8
	theme, palette := ui.Theme(light), color.Palette{color.RGBA{}}
	for _, hue := range []ui.Hue{theme.Input, theme.Accent, theme.Mask, theme.Result, theme.Loss} {
		palette = append(palette, color.RGBA(hue.Fill), color.RGBA(hue.Ink))
	}
	taken := map[[3]uint8]bool{}
	for _, c := range slices.SortedFunc(maps.Keys(h), func(a, b color.RGBA) int {
		return cmp.Or(h[b]-h[a], bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	}) {
		if near := [3]uint8{c.R / alike, c.G / alike, c.B / alike}; !taken[near] && len(palette) < entries {
			palette, taken[near] = append(palette, c), true
		}
	}
	return palette
}

// film is a GIF in the making. Each frame holds only what differs from the one before.
type film struct {
	gif.GIF
	palette color.Palette
	indexes map[[4]byte]uint8
	last    []byte
}

func newFilm(palette color.Palette) *film {
	return &film{palette: palette, indexes: map[[4]byte]uint8{}}
}

func (f *film) add(picture *image.RGBA, lasts time.Duration) {
	const hundredth = 10 * time.Millisecond
	changed := f.changes(picture)
	if changed.Empty() {
		f.Delay[len(f.Delay)-1] += int(lasts / hundredth)
		return
	}
	frame := image.NewPaletted(changed, f.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		for x := changed.Min.X; x < changed.Max.X; x++ {
			at := picture.PixOffset(x, y)
			if pixel := [4]byte(picture.Pix[at:]); f.last == nil || pixel != [4]byte(f.last[at:]) {
				frame.SetColorIndex(x, y, f.index(pixel))
			}
		}
	}
	f.Image, f.Delay, f.Disposal = append(f.Image, frame), append(f.Delay, int(lasts/hundredth)), append(f.Disposal, gif.DisposalNone)
	f.last = append(f.last[:0], picture.Pix...)
}

func (f *film) changes(picture *image.RGBA) (changed image.Rectangle) {
	if f.last == nil {
		return picture.Rect
	}
	const strip = 32 // pixels compared at once
	for y := range picture.Rect.Dy() {
		for x := 0; x < picture.Rect.Dx(); x += strip {
			end := min(x+strip, picture.Rect.Dx())
			if from, to := picture.PixOffset(x, y), picture.PixOffset(end, y); !bytes.Equal(picture.Pix[from:to], f.last[from:to]) {
				changed = changed.Union(image.Rect(x, y, end, y+1))
			}
		}
	}
	return changed
}

func (f *film) index(pixel [4]byte) uint8 {
	if f.indexes[pixel] == 0 {
		f.indexes[pixel] = uint8(1 + f.palette[1:].Index(color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}))
	}
	return f.indexes[pixel]
}

func (f *film) encode() ([]byte, error) {
	var file bytes.Buffer
	f.Config = image.Config{ColorModel: f.palette, Width: f.Image[0].Rect.Dx(), Height: f.Image[0].Rect.Dy()}
	err := gif.EncodeAll(&file, &f.GIF)
	return file.Bytes(), err
}

// Reel makes a GIF of any pictures, each with how long it lasts. It goes through them twice, first for their colours.
func Reel(light bool, pictures iter.Seq2[*image.RGBA, time.Duration]) ([]byte, error) {
	var samples histogram
	for picture := range pictures {
		samples.add(picture)
	}
	film := newFilm(samples.palette(light))
	for picture, lasts := range pictures {
		film.add(picture, lasts)
	}
	return film.encode()
}
