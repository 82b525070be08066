package toyspec

import (
	"cmp"
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// LastStage is the stage of a Ray toy that looks behind the run. Stage 0 is the start, and those between grow the run.
const LastStage = 3

// Probe is one shift of a ray's kernel, with the AND that follows it.
type Probe struct {
	From, Shifted, Against, Hit uint64
	Run                         uint64 // as it stands afterwards
}

// Growth is the search of one direction, as Flips or LegalMoves makes it.
type Growth struct {
	tutorials.Ray
	Mask   uint64 // the squares that a run may use
	Probes []Probe
	Found  uint64
}

// Growths returns the search of each direction: from the setting's move, or if it has none from all of the mover's discs.
func (m *Model) Growths(s Setting) (all []Growth) {
	own, opp := m.Position.Words()
	kernel, args := tutorials.Find("LegalMoves"), []trace.Value{m.word(own), m.word(opp)}
	if m.Placed(s) != othello.Pass {
		kernel, args = tutorials.Find("Flips"), append(args, m.word(m.Size().Bit(m.Placed(s))))
	}
	run := kernel.Explain(args, m.Position.Turn)
	for _, ray := range run.Rays {
		all = append(all, growthOf(run.Steps, ray))
	}
	return all
}

func growthOf(steps []trace.Step, ray tutorials.Ray) Growth {
	growth, run := Growth{Ray: ray, Found: ray.Call.Results[0].Bits}, uint64(0)
	for _, step := range steps[:ray.Call.Last] {
		switch {
		case step.Kind != trace.Binary || step.Op.String() != "&":
		case step.Call == ray.Call.Caller:
			growth.Mask = step.Operands[1].Bits
		case step.Call == ray.Call:
			shift, statement := steps[step.Operands[0].From], steps[step.Owner]
			if statement.Kind == trace.Assign {
				run = statement.Result.Bits
			}
			growth.Probes = append(growth.Probes, Probe{
				From: shift.Operands[0].Bits, Shifted: shift.Result.Bits, Against: step.Operands[1].Bits, Hit: step.Result.Bits, Run: run,
			})
		}
	}
	return growth
}

func buildRay(m *Model) error {
	if m.Position.Size != othello.Four {
		return refuse("kind", "four-only", "")
	}
	if err := m.addMove(); err != nil {
		return err
	}
	var compass []string
	for _, growth := range m.Growths(m.Start) {
		compass = append(compass, growth.Compass)
	}
	direction := slices.Index(compass, cmp.Or(m.Spec.Toward, "E"))
	if direction < 0 {
		return oneOf("toward", compass)
	}
	m.addChoice("direction", between(0, len(compass)-1), direction)
	m.addChoice("stage", between(0, LastStage), 0)
	m.compute = m.grown
	return nil
}

func (m *Model) addMove() error {
	if m.Spec.Move == "" {
		return nil
	}
	square, isSquare := othello.ParseSquare(m.Spec.Move)
	cells := m.emptyCells()
	at := slices.IndexFunc(cells, func(cell int) bool { return m.Size().AtCell(cell) == square })
	if !isSquare || at < 0 {
		return refuse("move", "not-empty", m.Spec.Move)
	}
	m.addChoice("square", cells, cells[at])
	return nil
}

func (m *Model) grown(s Setting) Values {
	growth, stage := m.Growths(s)[s.Choice("direction")], s.Choice("stage")
	values := Values{"stage": number(stage), "by": number(-growth.Shift), "run": m.word(0), "found": m.word(0)}
	if m.Spec.Move != "" {
		values["move"] = m.word(growth.From)
	}
	if stage > 0 {
		values["run"] = m.word(growth.Probes[stage-1].Run)
	}
	if stage == LastStage {
		values["found"] = m.word(growth.Found)
	}
	return values
}
