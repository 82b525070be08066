package shell

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Bindings are the keys in force: the screen's, then its board's, then the window's.
func (s *Shell) Bindings() []ui.Binding {
	return slices.Concat(s.current.Bindings(), s.frontBoard().Bindings(), s.windowKeys())
}

func (s *Shell) windowKeys() []ui.Binding {
	var tabKeys, squareKeys []ui.Key
	for i := range s.tabs {
		tabKeys = append(tabKeys, ui.Key("Ctrl+"+strconv.Itoa(i+1)))
	}
	for _, char := range "abcdefgh12345678" {
		squareKeys = append(squareKeys, ui.Key(char))
	}
	showTab := func(key ui.Key) { s.show(s.tabs[slices.Index(tabKeys, key)].Screen) }
	var squares []ui.Binding
	if cells := s.frontBoard().Cells(); cells > 0 {
		shown := words.Get("keys.square-keys", othello.SizeOf(cells).AtCell(cells-1).String())
		squares = []ui.Binding{{Keys: squareKeys, Shown: shown, Help: words.Get("keys.square"), Do: s.typeSquare}}
	}
	keys := []ui.Binding{
		ui.Bind(words.Get("keys.paste"), s.paste, "Ctrl+v"),
		{Keys: tabKeys, Shown: words.Get("keys.tab-keys", words.Int(len(s.tabs))), Help: words.Get("keys.tab"), Do: showTab},
		ui.Bind(words.Get("keys.theme"), s.env.Toggle(&s.env.Settings.Light), "t"),
		ui.Bind(words.Get("keys.motion"), s.env.Toggle(&s.env.Settings.Still), "m"),
		ui.Bind(words.Get("menu.open"), s.openFile, "Ctrl+o"),
		ui.Bind(words.Get("lesson.glossary"), s.routes.glossary.Show, "Ctrl+g"),
		ui.Bind(words.Get("keys.menu"), func() { s.Surface.OpenMenu(ui.Named("menu.file")) }, "F10"),
		ui.Bind(words.Get("menu.quit"), s.AskToQuit, "Ctrl+q"),
		ui.Bind(words.Get("keys.help"), func() { s.helping = true }, "?", "F1"),
	}
	return slices.Concat(squares, keys, s.routes.loader.List.Bindings())
}

func (s *Shell) typeSquare(key ui.Key) {
	board := s.frontBoard()
	square, complete := othello.ParseSquare(string(s.column + key))
	s.column = ""
	size := othello.SizeOf(board.Cells())
	switch {
	case complete && size.Bit(square) != 0:
		s.env.Hush()
		board.Click(square)
	case complete:
		s.env.Hush()
	case key >= "a" && int(key[0]-'a') < size.Side():
		s.column = key
		s.env.Say(words.Get("status.column", string(key), words.Int(size.Side())))
	}
}

func (s *Shell) drawHelp(f *ui.Frame) {
	const rowHeight = 27
	taken := map[ui.Key]bool{}
	screens := inForce(s.current.Bindings(), taken)
	columns := [][]ui.Binding{inForce(slices.Concat(s.frontBoard().Bindings(), s.windowKeys()), taken), screens}
	titles := []string{words.Get("keys.everywhere"), s.current.title()}
	box := f.View().Centre().Box(900, 130+rowHeight*float64(max(len(columns[0]), len(columns[1]))))
	f.PopUp(box, func() { s.helping = false }, func() {
		r := box.Inset(ui.Margin, ui.Wide)
		f.Paragraph(r.CutBottom(40, ui.Gap), words.Get("keys.footer"), f.Quiet(ui.Body))
		for i, bindings := range columns {
			column := r.Column(i, 2, ui.Margin)
			f.Label(column.CutTop(30, ui.Snug), titles[i], f.Bold(ui.Large))
			for _, binding := range bindings {
				row := column.CutTop(rowHeight, 0)
				f.Label(row.CutLeft(118, ui.Gap), keyNames(binding), paint.Style{Font: paint.MonoBold, Size: ui.Small, Color: f.Accent.Ink})
				f.Label(row, binding.Help, f.Sans(ui.Body))
			}
		}
	})
}

// inForce leaves out the keys that an earlier binding has taken, and adds the others to those.
func inForce(bindings []ui.Binding, taken map[ui.Key]bool) (kept []ui.Binding) {
	for _, binding := range bindings {
		if binding.Do != nil { // or else it is a box's own
			binding.Keys = slices.DeleteFunc(slices.Clone(binding.Keys), func(key ui.Key) bool { return taken[key] })
			for _, key := range binding.Keys {
				taken[key] = true
			}
		}
		if len(binding.Keys) > 0 {
			kept = append(kept, binding)
		}
	}
	return kept
}

func keyNames(binding ui.Binding) string {
	if binding.Shown != "" {
		return binding.Shown
	}
	signs := map[ui.Key]string{" ": words.Get("keys.space"), "Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
	names := make([]string, len(binding.Keys))
	for i, key := range binding.Keys {
		names[i] = cmp.Or(signs[key], string(key))
	}
	return strings.Join(names, "  ")
}
