package toy

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"

	"bitflip/internal/toyspec"
	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// rig is a toy alone on a surface, which has the least room that a page gives it.
type rig struct {
	*Toy
	t       *testing.T
	surface *ui.Surface
}

const rigWidth, rigHeight = 740, 660

func (r *rig) Palette() *ui.Palette { return ui.Theme(r.env.Settings.Light) }

func (r *rig) Draw(f *ui.Frame) {
	f.Fill(f.Whole(), f.Panel)
	r.Toy.Draw(f, f.Whole().Inset(ui.Margin, ui.Wide))
}

// newRig shows a block whose lines are joined by semicolons, on the starting position.
func newRig(t *testing.T, block string) *rig {
	t.Helper()
	var spec toyspec.Spec
	if _, err := toml.Decode(strings.ReplaceAll(block, ";", "\n"), &spec); err != nil {
		t.Fatal(err)
	}
	return rigOn(t, spec, othello.Start())
}

func rigOn(t *testing.T, spec toyspec.Spec, p othello.Position) *rig {
	t.Helper()
	model, err := toyspec.Load(spec, p)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Toy: New(screen.Env{Settings: &screen.Settings{Speed: 1}, Notices: &screen.Notices{}}, model), t: t}
	r.surface = ui.NewSurface(r, nil)
	r.picture()
	return r
}

func (r *rig) picture() string {
	r.surface.Invalidate()
	return string(r.surface.Render(rigWidth, rigHeight, 1).Pix)
}

func (r *rig) at(handle string, index int) paint.Point {
	r.t.Helper()
	r.surface.Invalidate()
	region := r.surface.Find(handleID(handle, index))
	if region == nil {
		r.t.Fatalf("no %s %d", handle, index)
	}
	return region.Rect.Centre()
}

func (r *rig) click(handle string, index int) {
	r.t.Helper()
	at := r.at(handle, index)
	r.surface.Press(at)
	r.surface.Release(at)
}

func (r *rig) finish() { r.Tick(time.Minute) }

// read returns the texts of a frame, and fails if one is cut short or has no words.
func (r *rig) read() (texts []string) {
	r.t.Helper()
	r.surface.Canvas.OnText = func(text string, cut bool) {
		texts = append(texts, text)
		if cut || strings.ContainsAny(text, "‹{") {
			r.t.Errorf("clipped or without words: %q", text)
		}
	}
	r.picture()
	r.surface.Canvas.OnText = nil
	return texts
}

// sees looks for whole texts.
func (r *rig) sees(wanted ...string) {
	r.t.Helper()
	texts := r.read()
	for _, want := range wanted {
		if !slices.Contains(texts, want) {
			r.t.Fatalf("no %q in %q", want, texts)
		}
	}
}
