package step

import (
	"strconv"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawStrip draws what each direction has found so far, and their total.
func (s *Stepper) drawStrip(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Gap, ui.Tight)
	run, index := s.Run, s.Run.Index()
	total, done := uint64(0), 0
	for i, ray := range run.Rays {
		box, shift := r.Column(i, len(run.Rays)+1, ui.Tight), "<<"+strconv.Itoa(ray.Shift)
		if ray.Shift < 0 {
			shift = ">>" + strconv.Itoa(-ray.Shift)
		}
		if f.Pointing(box) {
			f.Round(box, 8, f.Cell)
		}
		if run.RayAt(index) == &run.Rays[i] {
			f.Outline(box, 8, 2, f.Result.Ink)
		}
		f.Add(ui.Region{ID: ui.ID{Name: "ray", Index: i}, Rect: box, Set: "ray", Click: func() { run.SeekStep(ray.Call.First) }})
		found, settled := rayProgress(run.Explanation, ray, index)
		drawFinding(f, run.Size, i, box, ray.Compass+" "+shift, found, index >= ray.Call.First, settled)
		if index >= ray.Merge {
			total, done = run.Steps[ray.Merge].Result.Bits, done+1
		}
	}
	name := run.Steps[run.Rays[0].Merge].Targets[0]
	drawFinding(f, run.Size, len(run.Rays), r.Column(len(run.Rays), len(run.Rays)+1, ui.Tight), name, total, done > 0, done > 0)
}

// rayProgress returns what a ray holds at a step, and whether that is its result.
func rayProgress(e *tutorials.Explanation, ray tutorials.Ray, index int) (found uint64, settled bool) {
	if index >= ray.Call.Last {
		return ray.Call.Results[0].Bits, true
	}
	for i := index; i > ray.Call.First; i-- {
		if step := &e.Steps[i]; step.Kind == trace.Assign && step.Targets[0] == e.Steps[e.Steps[ray.Call.First+1].Owner].Targets[0] {
			return e.Steps[i].Result.Bits, false
		}
	}
	return 0, false
}

func drawFinding(f *ui.Frame, size othello.Size, i int, box paint.Rect, title string, found uint64, started, settled bool) {
	style, number := f.Mono(ui.Small).Centred(), words.Get("step.unknown")
	if !started {
		style.Color = f.Muted
	}
	if settled && size == othello.Four {
		number = words.Hex(size, found)
	} else if settled {
		number = words.Squares(size, found, 3)
	}
	box = box.Inset(ui.Hair, ui.Hair)
	f.Label(box.CutTop(18, 0), title, style)
	f.Label(box.CutBottom(18, 0), number, style.In(f.Muted))
	bitview.Mini(f, ui.ID{Name: "found", Index: i}, box.Centre().Box(box.H, box.H), size, found, f.Result.Fill)
}
