package state

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

// Tabs lists the tabs in order.
var Tabs = []Tab{StepTab, SolveTab, BenchTab, LabsTab, LessonsTab}

// place returns where the user is, to be saved.
func (s *Session) place() store.Place {
	p := store.Place{
		Tab: string(s.Tab), View: string(s.View), Lab: string(s.Labs.Open), Draft: string(s.Bench.Open),
		Light: s.Light, Still: s.Still, Plain: !s.Explain, Speed: s.Speed, Scoring: s.Scoring.String(), A1Low: s.A1Low,
		Width: s.Width, Height: s.Height,
	}
	if s.Study.Page != nil {
		p.Page = s.Study.Page.ID
	}
	return p
}

// boards returns the game of each board, to be saved.
func (s *Session) boards() store.Boards {
	boards := store.Boards{Current: s.Game.save(), Other: s.Game.latest(s.Size() ^ 1).save(), Shogi: s.work.Boards.Shogi}
	for i := max(len(s.Game.past)-store.MostEarlier, 0); i < len(s.Game.past); i++ {
		boards.Earlier = append(boards.Earlier, s.Game.past[i].save())
	}
	if s.Labs.shogi.ready {
		boards.Shogi = s.Labs.shogi.own().SFEN()
	}
	return boards
}

func (l *line) save() store.Game {
	if l.record == "" {
		l.record = notation.Write(notation.Game{Start: l.start, Moves: l.moves}, notation.GGF, notation.Options{})
	}
	return store.Game{Record: l.record, Played: l.played}
}

// known returns value if it is one of all, or else the first of them. What a file names may be gone.
func known[T comparable](value T, all ...T) T { return all[max(slices.Index(all, value), 0)] }

func (s *Session) returnTo(p store.Place, boards store.Boards) {
	restored := func(saved store.Game) line {
		game, _ := saved.Read() // the file has been checked
		return line{start: game.Start, moves: game.Moves, played: saved.Played, left: saved.Played}
	}
	if boards.Current.Record != "" {
		s.Game = Game{line: restored(boards.Current)}
		s.Opening = known(s.Game.start, othello.Start(), othello.ParallelStart())
	}
	if boards.Other.Record != "" {
		s.Game.saved = []line{restored(boards.Other)}
	}
	for _, earlier := range boards.Earlier {
		if earlier.Record != "" {
			s.Game.past = append(s.Game.past, restored(earlier))
		}
	}
	s.changed()
	s.Light, s.Still, s.Explain, s.A1Low, s.Width, s.Height = p.Light, p.Still, !p.Plain, p.A1Low, p.Width, p.Height
	s.Speed, s.View, s.Labs.Open = known(p.Speed, append([]float64{1}, speeds...)...), known(View(p.View), Views...), known(Lab(p.Lab), AllLabs...)
	if p.Scoring == solve.Discs.String() {
		s.Scoring = solve.Discs
	}
	if p.Draft != "" {
		s.selectDraft(DraftID(p.Draft))
	}
	if p.Page != "" {
		s.Study.Page = course.FindPage(p.Page)
	}
	s.Show(known(Tab(p.Tab), Tabs...))
}
