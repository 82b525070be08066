// Package toy draws a lesson's toy, and lets a learner move its handles.
package toy

import (
	"maps"
	"time"

	"bitflip/internal/toyspec"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// kind is the picture of one sort of toy.
type kind struct {
	draw   func(*Toy, *ui.Frame, paint.Rect)
	motion time.Duration // how long a change takes to play
	arrows string        // the handle that the arrow keys move, if any
}

var kinds = map[toyspec.Kind]kind{
	toyspec.Switches: {drawSwitches, 250 * time.Millisecond, ""},
	toyspec.Words:    {drawWords, 300 * time.Millisecond, "operator"},
	toyspec.Shift:    {drawShift, 700 * time.Millisecond, "by"},
	toyspec.Capture:  {drawCapture, 1000 * time.Millisecond, "square"},
	toyspec.Ray:      {drawRay, 800 * time.Millisecond, "stage"},
	toyspec.Borrow:   {drawBorrow, 1200 * time.Millisecond, ""},
	toyspec.Fields:   {drawFields, 900 * time.Millisecond, "size"},
}

// pose is a setting with its values.
type pose struct {
	setting toyspec.Setting
	values  toyspec.Values
}

func (p pose) word(name string) uint64 { return p.values[name].Bits }

// Toy is a screen.Panel. Its picture is a function of two poses and the phase between them.
type Toy struct {
	screen.Idle
	// OnReached, if set, is called when the goal is first reached, by the learner or by ShowMe.
	OnReached func()

	env         screen.Env
	model       *toyspec.Model
	kind        kind
	now, before pose
	elapsed     time.Duration // since the last change
	reached     bool
}

// New returns a toy as its page first shows it.
func New(env screen.Env, model *toyspec.Model) *Toy {
	start, kind := pose{model.Start, model.Values(model.Start)}, kinds[model.Spec.Kind]
	return &Toy{env: env, model: model, kind: kind, now: start, before: start, elapsed: kind.motion}
}

// Reached reports whether the goal has been met. Playing on does not take that back.
func (t *Toy) Reached() bool { return t.reached }

// ShowMe moves the handles to where they meet the goal.
func (t *Toy) ShowMe() {
	setting, err := t.model.Solve()
	if !t.env.Refuse(err) {
		t.moveTo(setting)
	}
}

// Draw fills r, which is the inside of a panel.
func (t *Toy) Draw(f *ui.Frame, r paint.Rect) {
	f.Cells = t.model.Bits
	t.kind.draw(t, f, r)
}

// Moving implements screen.Panel.
func (t *Toy) Moving() bool { return t.phase() < 1 }

// Tick implements screen.Panel.
func (t *Toy) Tick(dt time.Duration) { t.elapsed += t.env.Settings.Paced(dt) }

// phase is how far the picture has come from the pose before to the present one, from 0 to 1.
func (t *Toy) phase() float64 {
	return t.env.Settings.Motion(paint.Clamp01(float64(t.elapsed) / float64(t.kind.motion)))
}

func (t *Toy) moveTo(setting toyspec.Setting) {
	if maps.Equal(setting, t.now.setting) {
		return
	}
	t.before, t.now, t.elapsed = t.now, pose{setting, t.model.Values(setting)}, 0
	if t.reached || !t.model.Meets(setting) {
		return
	}
	t.reached = true
	if t.OnReached != nil {
		t.OnReached()
	}
}
