package solved

import (
	"bitflip/views/internal/export"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// treePoster is a tree with every card that is open, beside its board and under two lines of text.
type treePoster struct {
	board       func(*ui.Frame, *paint.Rect)
	title, note string
	columns     func(*ui.Frame) []column // nil for a tree that fits any room
	draw        func(*ui.Frame, paint.Rect)
}

func (p treePoster) save(env screen.Env, name string) {
	const titleHeight, noteHeight, footerHeight = 30, 40, 40
	var wide, tall float64
	if p.columns != nil {
		wide, tall = extent(p.columns(&ui.Frame{Palette: ui.Theme(env.Settings.Light)}))
	}
	wide += screen.BoardWidth + 4*ui.Pad
	tall += titleHeight + noteHeight + footerHeight + 3*ui.Pad
	env.Files.SavePicture(name, export.Poster(env.Settings.Light, wide, tall, func(f *ui.Frame, r paint.Rect) {
		p.board(f, &r)
		r = f.Card(r, ui.Pad, ui.Pad)
		f.Label(r.CutTop(titleHeight, ui.Hair), p.title, f.Bold(ui.Title))
		f.Paragraph(r.CutTop(noteHeight, 0), p.note, f.Quiet(ui.Body))
		p.draw(f, r)
	}))
}

func (t *treeView) exportTree() {
	whole := *t // with a view of its own, as the user's must not move
	whole.camera, whole.icicle = camera{}, icicle{shown: t.icicle.shown}
	poster := treePoster{
		board: t.valuedColumn().DrawPicture,
		title: words.Verdict(*t.verdict()),
		draw:  whole.drawTree,
	}
	if line := t.verdict().Line; len(line) > 0 {
		poster.note = words.Get("cli.line", words.Line(line))
	}
	if !t.showsIcicle() {
		poster.columns = func(f *ui.Frame) []column { return t.columns(f, t.tree()) }
	}
	poster.save(t.env, "tree.png")
}

func (t *searchView) Menus() screen.Menus {
	replay := t.recording()
	if replay == nil {
		return screen.Menus{}
	}
	return screen.Menus{File: []ui.Item{{Label: words.Get("menu.export-tree"), Click: func() { t.exportTree(replay) }}}}
}

func (t *searchView) exportTree(replay *recording) {
	path := replay.Path()
	treePoster{
		board:   t.game.Column().DrawPicture,
		title:   words.Get("search." + string(t.method)),
		note:    t.searchSentence(replay, path[len(path)-1]),
		columns: func(f *ui.Frame) []column { return t.searchColumns(f, replay, path) },
		draw:    func(f *ui.Frame, r paint.Rect) { t.drawPath(f, r, &camera{}, replay) },
	}.save(t.env, "search.png")
}
