package shell

import (
	"context"
	"image"
	"strconv"
	"sync/atomic"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/export"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/report"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func item(key, shortcut string, click func()) ui.Item {
	return ui.Item{Label: words.Get(key), Note: shortcut, Click: click}
}

func toggle(key, shortcut string, setting *bool, onWhen bool) ui.Item {
	return ui.Item{Label: words.Get(key), Note: shortcut, Chosen: *setting == onWhen, Click: func() { *setting = !*setting }}
}

var forms = []notation.Form{notation.BoardString, notation.MoveList, notation.Diagram, notation.GGF, notation.GoWords, notation.CWords}

func (s *Shell) drawMenuBar(f *ui.Frame, r paint.Rect) {
	for _, menu := range []struct {
		name  string
		items func() []ui.Item
	}{{"file", s.fileMenu}, {"edit", s.editMenu}, {"view", s.viewMenu}, {"help", s.helpMenu}} {
		f.BarMenu(&r, ui.Named("menu."+menu.name), words.Get("menu."+menu.name), menu.items)
	}
}

func (s *Shell) fileMenu() []ui.Item {
	items := []ui.Item{{Label: words.Get("keys.new"), Note: "n", Disabled: s.GameIsLocked(), Click: s.NewGame}, item("menu.open", "Ctrl+o", s.OpenFile)}
	for i, form := range forms {
		items = append(items, ui.Item{Label: words.Get("menu.save-as", words.Get("form."+string(form))), Ruled: i == 0, Click: func() { s.SaveGame(form) }})
	}
	stepping, tree := s.ShowsStepper(), s.Screen() == state.SolveTab && s.ShowsTree()
	return append(items,
		ui.Item{Label: words.Get("menu.export-step"), Ruled: true, Disabled: !stepping, Click: func() { s.exportPicture("step.png", export.Step(s.Frozen())) }},
		ui.Item{Label: words.Get("menu.export-animation"), Disabled: !stepping, Click: s.exportAnimation},
		ui.Item{Label: words.Get("menu.export-tree"), Disabled: !tree, Click: func() { s.exportPicture("tree.png", export.Picture(s.Session, s.solver.DrawPicture)) }},
		ui.Item{Label: words.Get("menu.quit"), Note: "Ctrl+q", Ruled: true, Click: s.AskToQuit},
	)
}

func (s *Shell) exportPicture(name string, picture *image.RGBA) {
	s.Produce(name, func(context.Context, *atomic.Int64) ([]byte, error) { return export.PNG(picture) })
}

func (s *Shell) exportAnimation() {
	frozen := s.Frozen()
	s.Produce("animation.gif", func(ctx context.Context, percent *atomic.Int64) ([]byte, error) {
		return export.GIF(ctx, frozen, percent)
	})
}

func (s *Shell) editMenu() []ui.Item {
	locked := s.GameIsLocked()
	items := []ui.Item{
		{Label: words.Get("keys.undo"), Note: "Ctrl+z", Disabled: !s.Game.CanUndo() || locked, Click: s.Undo},
		{Label: words.Get("keys.redo"), Note: "Ctrl+y", Disabled: !s.Game.CanRedo() || locked, Click: s.Redo},
		{Label: words.Get("menu.edit-position"), Note: "i", Chosen: s.Editing, Disabled: locked, Click: s.ToggleEditing},
		item("keys.paste", "Ctrl+v", s.paste),
	}
	for i, form := range forms {
		items = append(items, ui.Item{Label: words.Get("menu.copy-as", words.Get("form."+string(form))), Ruled: i == 0, Click: func() { s.copyGame(form) }})
	}
	return append(items, ui.Item{Label: words.Get("menu.copy-trace"), Ruled: true, Disabled: !s.ShowsStepper(), Click: s.copyTrace})
}

func (s *Shell) paste() { s.Load(s.Surface.Clipboard.Content()) }

func (s *Shell) copyGame(form notation.Form) {
	s.Surface.Clipboard.SetContent(s.Written(form))
	s.Say(words.Get("status.copied", words.Plain(s.Written(form), 70)))
}

func (s *Shell) copyTrace() {
	explanation := s.Run.Explanation
	s.Later(func() func() {
		text := report.Trace(explanation)
		return func() {
			s.Surface.Clipboard.SetContent(text)
			s.Say(words.Get("status.copied-trace"))
		}
	})
}

func (s *Shell) viewMenu() (items []ui.Item) {
	for i, tab := range state.Tabs {
		items = append(items, ui.Item{Label: words.Get("tab." + string(tab)), Note: "Ctrl+" + strconv.Itoa(i+1), Chosen: tab == s.Tab, Click: func() { s.Show(tab) }})
	}
	for i, size := range []othello.Size{othello.Four, othello.Eight} {
		items = append(items, ui.Item{Label: words.Size(size), Ruled: i == 0, Chosen: size == s.Size(), Disabled: s.GameIsLocked(), Click: func() { s.SetSize(size) }})
	}
	light := toggle("shell.light", "t", &s.Light, true)
	light.Ruled = true
	return append(items, light, toggle("shell.motion", "m", &s.Still, false), toggle("game.explain", "x", &s.Explain, true))
}

func (s *Shell) helpMenu() []ui.Item {
	return []ui.Item{
		item("menu.keys", "?", func() { s.helping = true }),
		item("lesson.list", "", func() { s.OpenPage(nil) }),
		item("lesson.glossary", "Ctrl+g", s.lessons.ShowGlossary),
		item("menu.about", "", func() { s.about = true }),
	}
}
