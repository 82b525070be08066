package step

import (
	"slices"
	"time"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Setup is a kernel with the inputs to run it on.
type Setup struct {
	Kernel *tutorials.Kernel
	Inputs []string         // as typed, so that "black" follows the board
	On     othello.Position // what the names in Inputs refer to
	Asks   bool             // it starts with its results hidden

	total time.Duration // what playing all stages should take; 0 leaves time to read
}

// Run is a playhead on the explanation of a Setup. Its stops are the stages, or with Fine every step.
type Run struct {
	Setup
	*tutorials.Explanation
	Playhead
	Fine     bool
	Quiz     *Quiz // nil unless results are to be predicted
	Detached bool  // some word is typed, so the big board is not what the code sees

	move othello.Move // the game's last move, if that is what is explained
}

// Start runs the kernel. A learner's code can take long, so that is for the background.
func (s Setup) Start() (*Run, error) {
	args, err := s.Kernel.Arguments(s.Inputs, s.On)
	if err != nil {
		return nil, err
	}
	run := s.startOn(args)
	for i, input := range s.Inputs {
		_, named := tutorials.Words(s.On)[input]
		usual := s.Kernel.Inputs[i]
		run.Detached = run.Detached || (!named && input != usual && usual != "move")
	}
	return run, nil
}

func (s Setup) startOn(args []trace.Value) *Run {
	run := &Run{Setup: s, Explanation: s.Kernel.Explain(args, s.On.Turn)}
	if s.Asks {
		run.Quiz = &Quiz{}
	}
	run.setGrain(false)
	run.First()
	return run
}

// moveTime is how long a move's explanation plays.
const moveTime = 8 * time.Second

var readingTime = map[tutorials.Pace]time.Duration{
	tutorials.Quick: 500 * time.Millisecond, tutorials.Normal: 1500 * time.Millisecond, tutorials.Dwell: 3 * time.Second,
}

func (r *Run) setGrain(fine bool) {
	r.Fine = fine
	if fine {
		r.lengths = evenLengths(len(r.Steps), readingTime[tutorials.Normal])
		return
	}
	var sum time.Duration
	r.lengths = make([]time.Duration, len(r.Stages))
	for i, stage := range r.Stages {
		r.lengths[i] = readingTime[stage.Pace]
		sum += r.lengths[i]
	}
	for i := range r.lengths {
		if r.total > 0 {
			r.lengths[i] = time.Duration(float64(r.lengths[i]) * float64(r.total) / float64(sum))
		}
	}
}

// ReadingTime is how long the stop on screen takes to read.
func (r *Run) ReadingTime() time.Duration {
	if r.Fine {
		return readingTime[tutorials.Normal]
	}
	return readingTime[r.Stages[r.At].Pace]
}

// Index returns the step on screen.
func (r *Run) Index() int {
	if r.Fine {
		return r.At
	}
	return r.Stages[r.At].Step
}

// Current returns the step on screen.
func (r *Run) Current() *trace.Step { return &r.Steps[r.Index()] }

// SeekStep pauses at the first stop that is not before a step.
func (r *Run) SeekStep(step int) {
	if !r.Fine {
		step, _ = slices.BinarySearchFunc(r.Stages, step, func(stage tutorials.Stage, step int) int { return stage.Step - step })
	}
	r.Seek(step)
}

// Into goes to the first single operator of the stage, or of the next one if it has none.
func (r *Run) Into() {
	if r.Fine {
		r.Next()
		return
	}
	stage := r.Index()
	first := slices.IndexFunc(r.Steps, func(step trace.Step) bool { return step.Owner == stage })
	if first == stage {
		first += max(slices.IndexFunc(r.Steps[stage:], func(step trace.Step) bool { return !step.IsStatement() }), 0)
	}
	r.setGrain(true)
	r.Arrive(first)
}

// Out goes back to stages, at the one that the step is part of.
func (r *Run) Out() {
	owner := r.Current().Owner
	r.setGrain(false)
	r.SeekStep(owner)
}

// withMoveNamed spells out the square that "move" stands for, which is clearer in its field.
func (s Setup) withMoveNamed() Setup {
	i := slices.Index(s.Inputs, "move")
	if i >= 0 && s.On.Legal() != 0 {
		s.Inputs = slices.Clone(s.Inputs)
		s.Inputs[i] = s.On.Moves()[0].String()
	}
	return s
}
