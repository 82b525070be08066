package game

import (
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Bindings implements screen.Board.
func (c *Column) Bindings() []ui.Binding {
	g := c.game
	keys := []ui.Binding{ui.Bind(words.Get("keys.copy"), func() { c.copyAs(notation.BoardString) }, "Ctrl+c")}
	if g.fixed != nil {
		return keys
	}
	if g.OpenRules != nil {
		keys = append(keys, ui.Bind(words.Get("rules.key"), g.OpenRules, "j"))
	} else if c.OnLeave != nil {
		keys = append(keys, ui.Bind(words.Get("rules.key"), c.OnLeave, "j"))
	}
	keys = append(keys,
		ui.Bind(words.Get("keys.pass"), func() { c.OnMove(othello.Pass) }, "p"),
		ui.Bind(words.Get("keys.undo"), c.OnUndo, "u", "Ctrl+z"),
		ui.Bind(words.Get("keys.redo"), g.Redo, "r", "Ctrl+y"),
		ui.Bind(words.Get("keys.new"), c.OnRestart, "n"),
	)
	if g.anchored {
		return keys
	}
	keys = append(keys, ui.Bind(words.Get("keys.edit"), g.toggleEditing, "i"))
	if !c.OneSize {
		keys = append(keys, ui.Bind(words.Get("keys.size"), func() { g.SetSize(g.Size() ^ 1) }, "w"))
	}
	return keys
}

var forms = []notation.Form{notation.BoardString, notation.MoveList, notation.Diagram, notation.GGF, notation.GoWords, notation.CWords}

// Menus implements screen.Board.
func (c *Column) Menus() (menus screen.Menus) {
	g := c.game
	if g.fixed == nil {
		menus.File = []ui.Item{{Label: words.Get("keys.new"), Note: "n", Click: c.OnRestart}}
		menus.Edit = []ui.Item{
			{Label: words.Get("keys.undo"), Note: "Ctrl+z", Disabled: !g.CanUndo(), Click: c.OnUndo},
			{Label: words.Get("keys.redo"), Note: "Ctrl+y", Disabled: !g.CanRedo(), Click: g.Redo},
		}
	}
	editable := g.fixed == nil && !g.anchored
	if editable {
		edit := ui.Item{Label: words.Get("menu.edit-position"), Note: "i", Chosen: g.editing, Click: g.toggleEditing}
		menus.Edit = append(menus.Edit, edit)
	}
	if editable && !c.OneSize {
		for _, size := range []othello.Size{othello.Four, othello.Eight} {
			menus.View = append(menus.View, ui.Item{Label: words.Size(size), Chosen: size == g.Size(), Click: func() { g.SetSize(size) }})
		}
	}
	if g.OpenRules != nil {
		menus.Edit = append(menus.Edit, ui.Item{Label: words.Get("rules.open"), Note: "j", Click: g.OpenRules})
	}
	if g.IsTrial() {
		return menus
	}
	saving, copying := ui.Item{Label: words.Get("menu.save-game")}, ui.Item{Label: words.Get("menu.copy-game"), Ruled: true}
	for _, form := range forms {
		name := words.Get("form." + string(form))
		saving.More = append(saving.More, ui.Item{Label: words.Get("menu.save-as", name), Click: func() { c.saveAs(form) }})
		copying.More = append(copying.More, ui.Item{Label: words.Get("menu.copy-as", name), Click: func() { c.copyAs(form) }})
	}
	menus.File, menus.Edit = append(menus.File, saving), append(menus.Edit, copying)
	return menus
}

// written returns the game, as far as it is on the board, in some form.
func (g *Game) written(form notation.Form) string {
	options := notation.Options{A1Low: g.env.Settings.A1Low && g.Size() == othello.Eight}
	return notation.Write(notation.Game{Start: g.start, Moves: g.moves[:g.played]}, form, options)
}

func (c *Column) copyAs(form notation.Form) {
	if c.game.IsTrial() {
		c.env.Warn(words.Get("rules.unwritten"))
		return
	}
	text := c.game.written(form)
	c.env.Copy(text)
	c.env.Say(words.Get("status.copied", words.Plain(text, 70)))
}

func (c *Column) saveAs(form notation.Form) {
	name := "game.txt"
	if form == notation.GGF {
		name = "game.ggf"
	}
	c.env.Files.SaveBytes(name, []byte(c.game.written(form)))
}
