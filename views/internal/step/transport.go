package step

import (
	"strconv"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (s *Stepper) drawTransport(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Pad, ui.Gap)
	run := s.Run
	if run.Quiz != nil {
		s.drawQuizControls(f, r)
		return
	}
	if s.Practise != nil {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("practise"), Label: words.Get("quiz.start"), Click: s.Practise})
	}
	grain := ui.Button{ID: ui.Named("into"), Label: words.Get("step.into"), Click: run.Into}
	place := "step.stage"
	if run.Fine {
		grain.Label, grain.Click, grain.Chosen, place = words.Get("step.out"), run.Out, true, "step.operation"
	}
	Transport(f, r, s.env, &run.Playhead, place, grain)
}

// Transport draws the buttons, scrub bar and speed of a playhead. place is the key of its "n of m".
func Transport(f *ui.Frame, r paint.Rect, env screen.Env, head *Playhead, place string, extra ...ui.Button) {
	play, waits := words.Get("step.play"), !head.Playing && !head.AtEnd()
	if head.Playing {
		play = words.Get("step.pause")
	}
	for _, button := range append([]ui.Button{
		{ID: ui.Named("first"), Label: words.Get("step.first"), Click: head.First},
		{ID: ui.Named("back"), Label: words.Get("step.back"), Click: head.Back},
		{ID: ui.Named("play"), Label: play, Click: head.Toggle, Main: head.Playing},
		{ID: ui.Named("next"), Label: words.Get("step.next"), Click: head.Next, Main: waits, Disabled: head.AtEnd()},
		{ID: ui.Named("last"), Label: words.Get("step.last"), Click: head.Last},
	}, extra...) {
		f.Button(r.CutLeft(50, ui.Tight), button)
	}
	speed := words.Get("step.speed", strconv.FormatFloat(env.Settings.Speed, 'g', -1, 64))
	f.Button(r.CutRight(84, ui.Gap), ui.Button{ID: ui.Named("speed"), Label: speed, Click: func() { env.ChangeSpeed(1, true) }})
	total := words.Int(head.Len())
	widest := f.Width(words.Get(place, total, total), f.Quiet(ui.Small))
	f.Label(r.CutRight(widest, ui.Snug), words.Get(place, words.Int(head.At+1), total), f.Quiet(ui.Small).Righted())
	f.Slider(r.Inset(ui.Tight, 0), ui.Named("scrub"), head.At, head.Len(), head.Seek)
}

// TransportKeys are the keys of a playhead.
func TransportKeys(env screen.Env, head *Playhead) []ui.Binding {
	tenth := func(sign int) func() { return func() { head.Seek(head.At + sign*max(head.Len()/10, 2)) } }
	return []ui.Binding{
		ui.Bind(words.Get("keys.next"), head.Next, "Right"),
		ui.Bind(words.Get("keys.back"), head.Back, "Left"),
		ui.Bind(words.Get("keys.play"), head.Toggle, " "),
		ui.Bind(words.Get("keys.first"), head.First, "Home"),
		ui.Bind(words.Get("keys.last"), head.Last, "End"),
		ui.Bind(words.Get("keys.scrub-on"), tenth(1), "PageDown"),
		ui.Bind(words.Get("keys.scrub-back"), tenth(-1), "PageUp"),
		ui.Bind(words.Get("keys.faster"), func() { env.ChangeSpeed(1, false) }, "+", "="),
		ui.Bind(words.Get("keys.slower"), func() { env.ChangeSpeed(-1, false) }, "-"),
	}
}
