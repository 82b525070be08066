package game

import (
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
)

// Save implements screen.Saver.
func (g *Game) Save(work *store.Work) {
	boards := &work.Boards
	boards.Current, boards.Other = g.save(), g.latest(g.Size()^1).save()
	for i := max(len(g.past)-store.MostEarlier, 0); i < len(g.past); i++ {
		boards.Earlier = append(boards.Earlier, g.past[i].save())
	}
}

func (l *line) save() store.Game {
	if l.record == "" {
		l.record = notation.Write(notation.Game{Start: l.start, Moves: l.moves}, notation.GGF, notation.Options{})
	}
	return store.Game{Record: l.record, Played: l.played, Black: l.players[0], White: l.players[1]}
}

// Restore implements screen.Saver.
func (g *Game) Restore(work store.Work) {
	if current, sound := restoreLine(work.Boards.Current); sound {
		g.history = history{line: current}
		g.opening = screen.Known(g.start, othello.Start(), othello.ParallelStart())
	}
	if other, sound := restoreLine(work.Boards.Other); sound {
		g.saved = []line{other}
	}
	for _, saved := range work.Boards.Earlier {
		if earlier, sound := restoreLine(saved); sound {
			g.past = append(g.past, earlier)
		}
	}
	g.changed(Replaced)
}

func restoreLine(saved store.Game) (l line, sound bool) {
	record, sound := saved.Read()
	players := [2]string{saved.Black, saved.White}
	return line{start: record.Start, moves: record.Moves, played: saved.Played, left: saved.Played, players: players}, sound
}
