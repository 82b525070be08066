package shell

import (
	"strconv"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const menuBarHeight = 24

func item(key, shortcut string, click func()) ui.Item {
	return ui.Item{Label: words.Get(key), Note: shortcut, Click: click}
}

func (s *Shell) drawMenuBar(f *ui.Frame, r paint.Rect) {
	for _, menu := range []struct {
		name  string
		items func() []ui.Item
	}{{"file", s.fileMenu}, {"edit", s.editMenu}, {"view", s.viewMenu}, {"help", s.helpMenu}} {
		f.BarMenu(&r, ui.Named("menu."+menu.name), words.Get("menu."+menu.name), menu.items)
	}
	s.routes.offer.Draw(f, r.Inset(0, 1).Moved(0, 1))
}

// grouped joins the groups of a menu, with a rule above each but the first.
func grouped(groups ...[]ui.Item) (items []ui.Item) {
	for _, group := range groups {
		first := len(items)
		items = append(items, group...)
		if len(group) > 0 {
			items[first].Ruled = first > 0
		}
	}
	return items
}

func (s *Shell) fileMenu() []ui.Item {
	open, quit := []ui.Item{item("menu.open", "Ctrl+o", s.openFile)}, item("menu.quit", "Ctrl+q", s.AskToQuit)
	if list := s.routes.loader.List; list.HasGames() {
		open = append(open, item("games.return-menu", "Ctrl+l", list.Show))
	}
	open = append(open, item("menu.open-course", "", s.routes.course.Choose))
	if s.routes.course.IsOpen() {
		open = append(open, item("menu.close-course", "", s.routes.course.Close))
	}
	open = append(open, item("handin.menu", "", s.routes.handIn))
	exports := append([]ui.Item{item("menu.export-screen", "", s.exportScreen)}, s.current.Menus().File...)
	return grouped(open, s.frontBoard().Menus().File, exports, []ui.Item{quit})
}

func (s *Shell) openFile() { s.env.Files.Open(s.TakePath) }

func (s *Shell) editMenu() []ui.Item {
	paste := item("keys.paste", "Ctrl+v", s.paste)
	return grouped(s.frontBoard().Menus().Edit, []ui.Item{paste}, s.current.Menus().Edit)
}

func (s *Shell) paste() { s.routes.loader.Load(s.Surface.Clipboard.Content()) }

func (s *Shell) viewMenu() []ui.Item {
	var tabs []ui.Item
	for i, tab := range s.tabs {
		shortcut := "Ctrl+" + strconv.Itoa(i+1)
		tabs = append(tabs, ui.Item{Label: tab.title(), Note: shortcut, Chosen: tab == s.current, Click: func() { s.show(tab.Screen) }})
	}
	settings := s.env.Settings
	switches := []ui.Item{
		{Label: words.Get("shell.light"), Note: "t", Chosen: settings.Light, Click: s.env.Toggle(&settings.Light)},
		{Label: words.Get("shell.motion"), Note: "m", Chosen: !settings.Still, Click: s.env.Toggle(&settings.Still)},
		{Label: words.Get("game.explain"), Chosen: settings.Explain, Click: s.env.Toggle(&settings.Explain)},
	}
	return grouped(tabs, s.frontBoard().Menus().View, s.current.Menus().View, switches)
}

func (s *Shell) helpMenu() []ui.Item {
	return []ui.Item{
		item("menu.keys", "F1", func() { s.helping = true }),
		item("tab.welcome", "", func() { s.show(s.routes.welcome.Screen) }),
		item("lesson.list", "", s.routes.showCourse),
		item("lesson.glossary", "Ctrl+g", s.routes.glossary.Show),
		item("menu.about", "", func() { s.about.open = true }),
	}
}
