package engine

import (
	"context"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// turningTime is how long the discs take to turn.
const turningTime = 700 * time.Millisecond

// match is a game that is played by the learner's parts.
type match struct {
	screen.Idle
	env       screen.Env
	drafts    *workbench.Drafts
	standings Standings
	focus     *course.Part
	readings  screen.Job[question, reading]
	opponent  *opponent // nil if the learner plays both sides

	position othello.Position
	played   []turn
	refusal  string
	phase    float64 // of the last move's turning
}

// turn is a move, with the position that it was played in.
type turn struct {
	from  othello.Position
	move  othello.Move
	flips uint64
}

func newMatch(env screen.Env, drafts *workbench.Drafts, standings Standings, focus *course.Part) *match {
	m := &match{env: env, drafts: drafts, standings: standings, focus: focus, position: othello.Start(), phase: 1}
	if focus.Role == course.PicksMoves {
		m.opponent = &opponent{draft: focus.Page.ID}
	}
	return m
}

func (m *match) Update() {
	m.reply()
	q := question{answers: m.drafts.Built(), position: m.position}
	m.readings.Ask(m.env.Background, q, func(ctx context.Context) *reading { return read(ctx, q, m.focus) })
}

// reading returns that of the position on the board, or nil while the code runs or if it cannot.
func (m *match) reading() *reading {
	r := m.readings.Latest()
	if r == nil || r.position != m.position || r.err != nil {
		return nil
	}
	return r
}

// doer names the part that does a job.
func (m *match) doer(r *reading, role course.Role) string {
	parts := course.Parts()
	at := slices.IndexFunc(parts, func(part *course.Part) bool { return part.Role == role })
	return m.standings.whose(parts[at], r.parts[role].Name)
}

// last returns the move that led to the position. At the start it is a pass.
func (m *match) last() turn {
	if len(m.played) == 0 {
		return turn{move: othello.Pass}
	}
	return m.played[len(m.played)-1]
}

func (m *match) Cells() int { return othello.Four.Cells() }

// Click plays a square, if the engine finds that it captures something.
func (m *match) Click(square othello.Move) {
	r := m.reading()
	if r == nil || r.moves == 0 || m.waits() {
		return
	}
	switch flips, empty := r.flips[square]; {
	case !empty:
		m.refusal = words.Get("engine.taken", square.String())
	case flips != 0:
		m.play(r, square)
	case r.parts[course.TurnsDiscs] != nil:
		m.refusal = words.Get("engine.your-no-flips", square.String(), m.doer(r, course.TurnsDiscs))
	default:
		m.refusal = words.Get("engine.no-flips", square.String())
	}
}

func (m *match) play(r *reading, move othello.Move) {
	m.played = append(m.played, turn{m.position, move, r.flips[move]})
	m.position, m.refusal, m.phase = r.after(move), "", 0
}

func (m *match) pass() {
	r := m.reading()
	if r != nil && r.moves == 0 && !r.over() {
		m.play(r, othello.Pass)
	}
}

// undo takes back the learner's last move, and any that their player has made since.
func (m *match) undo() {
	for len(m.played) > 0 {
		m.position, m.played = m.last().from, m.played[:len(m.played)-1]
		if !m.waits() {
			break
		}
	}
	m.refusal, m.phase = "", 1
}

func (m *match) restart() { m.position, m.played, m.refusal, m.phase = othello.Start(), nil, "", 1 }

func (m *match) Bindings() []ui.Binding {
	return []ui.Binding{ui.Bind(words.Get("game.undo"), m.undo, "u"), ui.Bind(words.Get("engine.new-game"), m.restart, "n")}
}

func (m *match) Moving() bool { return m.phase < 1 }

func (m *match) Tick(dt time.Duration) {
	m.phase = min(m.phase+float64(m.env.Settings.Paced(dt))/float64(turningTime), 1)
}
