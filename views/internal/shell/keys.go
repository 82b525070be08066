package shell

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Bindings are the keys in force: the tab's, then the window's.
func (s *Shell) Bindings() []ui.Binding {
	return slices.Concat(s.pages[s.Tab].Bindings(), s.gameKeys(), s.windowKeys())
}

func (s *Shell) gameKeys() []ui.Binding {
	if s.GameIsLocked() {
		return nil
	}
	return []ui.Binding{
		ui.Bind(words.Get("keys.pass"), func() { s.Play(othello.Pass) }, "p"),
		ui.Bind(words.Get("keys.undo"), s.Undo, "u", "Ctrl+z"),
		ui.Bind(words.Get("keys.redo"), s.Redo, "r", "Ctrl+y"),
		ui.Bind(words.Get("keys.new"), s.NewGame, "n"),
		ui.Bind(words.Get("keys.edit"), s.ToggleEditing, "i"),
		ui.Bind(words.Get("keys.size"), func() { s.SetSize(s.Size() ^ 1) }, "w"),
		ui.Bind(words.Get("keys.explain"), func() { s.Explain = !s.Explain }, "x"),
	}
}

func (s *Shell) windowKeys() []ui.Binding {
	var tabKeys []ui.Key
	for i := range state.Tabs {
		tabKeys = append(tabKeys, ui.Key("Ctrl+"+strconv.Itoa(i+1)))
	}
	return []ui.Binding{
		{Keys: []ui.Key{"a", "b", "c", "d", "e", "f", "g", "h", "1", "2", "3", "4", "5", "6", "7", "8"}, Shown: words.Get("keys.square-keys"), Help: words.Get("keys.square"), Do: s.typeSquare},
		ui.Bind(words.Get("keys.paste"), s.paste, "Ctrl+v"),
		ui.Bind(words.Get("keys.copy"), func() { s.copyGame(notation.BoardString) }, "Ctrl+c"),
		{Keys: tabKeys, Shown: words.Get("keys.tab-keys", words.Int(len(state.Tabs))), Help: words.Get("keys.tab"), Do: func(key ui.Key) {
			s.Show(state.Tabs[slices.Index(tabKeys, key)])
		}},
		ui.Bind(words.Get("keys.theme"), func() { s.Light = !s.Light }, "t"),
		ui.Bind(words.Get("keys.motion"), func() { s.Still = !s.Still }, "m"),
		ui.Bind(words.Get("menu.open"), s.OpenFile, "Ctrl+o"),
		ui.Bind(words.Get("lesson.glossary"), s.lessons.ShowGlossary, "Ctrl+g"),
		ui.Bind(words.Get("keys.menu"), func() { s.Surface.OpenMenu(ui.Named("menu.file")) }, "F10"),
		ui.Bind(words.Get("menu.quit"), s.AskToQuit, "Ctrl+q"),
		ui.Bind(words.Get("keys.help"), func() { s.helping = true }, "?", "F1"),
	}
}

func (s *Shell) typeSquare(key ui.Key) {
	square, complete := othello.ParseSquare(string(s.column + key))
	if s.column = ""; complete {
		s.Say("")
		s.Click(square)
	} else if key >= "a" && int(key[0]-'a') < s.Size().Side() {
		s.column = key
		s.Say(words.Get("status.column", string(key), words.Int(s.Size().Side())))
	}
}

func (s *Shell) drawHelp(f *ui.Frame) {
	const rowHeight = 27
	columns := [][]ui.Binding{slices.Concat(s.gameKeys(), s.windowKeys()), s.pages[s.Tab].Bindings()}
	titles := []string{words.Get("keys.everywhere"), words.Get("tab." + string(s.Tab))}
	box := f.View().Centre().Box(900, 130+rowHeight*float64(max(len(columns[0]), len(columns[1]))))
	f.PopUp(box, func() { s.helping = false }, func() {
		r := box.Inset(24, 18)
		f.Paragraph(r.CutBottom(40, 8), words.Get("keys.footer"), f.Quiet(13.5))
		for i, bindings := range columns {
			column := r.Column(i, 2, 24)
			f.Label(column.CutTop(30, 6), titles[i], f.Bold(16))
			for _, binding := range bindings {
				row := column.CutTop(rowHeight, 0)
				f.Label(row.CutLeft(118, 8), keyNames(binding), paint.Style{Font: paint.MonoBold, Size: 13, Color: f.Accent.Ink})
				f.Label(row, binding.Help, f.Sans(14))
			}
		}
	})
}

func keyNames(binding ui.Binding) string {
	if binding.Shown != "" {
		return binding.Shown
	}
	names := make([]string, len(binding.Keys))
	for i, key := range binding.Keys {
		names[i] = cmp.Or(map[ui.Key]string{" ": words.Get("keys.space"), "Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}[key], string(key))
	}
	return strings.Join(names, "  ")
}
