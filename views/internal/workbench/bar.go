package workbench

import (
	"path/filepath"

	"bitflip/bitops/lang"
	"bitflip/tutorials"
	"bitflip/views/internal/dialect"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawBar draws the row above the editor. The ways to start are buttons beside One line, and a menu beside a function.
func (t *Tab) drawBar(f *ui.Frame, r paint.Rect, b *build) {
	title := ui.Fitted(f, t.drafts.title(t.id), 160, f.Bold(ui.Body))
	f.MenuLeft(&r, ui.Named("drafts"), title, t.draftItems)
	f.MenuRight(&r, ui.Named("source"), words.Get("bench.file"), t.sourceItems)
	if button := t.mainButton(b); button.Click != nil {
		f.ButtonRight(&r, button)
	}
	if t.id.IsLine() {
		t.drawLanguages(f, &r)
		f.ButtonRight(&r, ui.Button{ID: ui.Named("blank"), Label: words.Get("bench.blank"), Click: t.openBlank})
		f.MenuRight(&r, ui.Named("copy"), words.Get("step.edit"), t.copyItems)
		return
	}
	f.MenuRight(&r, ui.Named("new"), words.Get("bench.new"), t.newItems)
	if b == nil {
		return
	}
	if len(b.Functions) > 1 {
		f.Label(r.CutLeft(ui.Pad, ui.Tight), "›", f.Quiet(ui.Large).Centred())
		t.choices.drawButton(f, &r, "function", b.Function, func() { t.choices.functions(b) })
	}
	r = r.Inset(ui.Tight, 0)
	f.Label(r, ui.Fitted(f, t.status(b), r.W, f.Quiet(ui.Small)), f.Quiet(ui.Small))
}

// mainButton is the one thing that the bar offers to do with the text, if there is one.
func (t *Tab) mainButton(b *build) ui.Button {
	switch draft := t.Draft(); {
	case t.id.isFolder() && b != nil && b.place().File != nil:
		edit := func() { t.openFunction(filepath.Join(draft.Path, b.place().File.Name), b.Function) }
		return ui.Button{ID: ui.Named("edit-file"), Label: words.Get("file.edit"), Click: edit}
	case t.drafts.files.isEdited(draft):
		return ui.Button{ID: ui.Named("save"), Label: words.Get("file.save"), Click: t.save}
	case draft.Path == "" && t.formats():
		return ui.Button{ID: ui.Named("format"), Label: words.Get("bench.format"), Click: t.format}
	}
	return ui.Button{}
}

// status names the language, and says how the draft stands to its file.
func (t *Tab) status(b *build) string {
	draft, language := t.Draft(), dialect.Of(b.Language).Name
	switch file := t.drafts.files.disk[draft.Path]; {
	case draft.Path == "" && draft.Wrapv && b.Language != lang.Go:
		return words.Get("file.wraps", language)
	case draft.Path == "":
		return language
	case file.isGone():
		return words.Get("file.gone", language)
	case file.err != nil:
		return words.Get("file.unreadable", language)
	case t.id.isFolder() && b.place().File != nil:
		return words.Get("file.in-folder", language, words.Plain(b.place().File.Name, 40))
	case t.drafts.files.isEdited(draft):
		return words.Get("file.edited", language)
	}
	return words.Get("file.follows", language)
}

func (t *Tab) drawLanguages(f *ui.Frame, r *paint.Rect) {
	r.CutLeft(ui.Tight, 0)
	for _, language := range []lang.Language{lang.Go, lang.C} {
		key := languageKeys[language]
		f.Button(r.CutLeft(44, ui.Tight), ui.Button{
			ID: ui.Named("language." + key), Label: dialect.Of(language).Name, Chosen: t.language() == language,
			Click: func() { t.revise(func(d *store.Draft) { d.Language = key }) },
		})
	}
}

func (t *Tab) draftItems() (items []ui.Item) {
	for _, id := range t.drafts.list(t.id) {
		item := ui.Item{Label: t.drafts.title(id), Note: t.drafts.courseNote(id), Chosen: id == t.id, Click: func() { t.open(id) }}
		if path := t.drafts.saved[string(id)].Path; path != "" {
			item.Note = words.Plain(filepath.Base(filepath.Dir(path)), 20)
		}
		items = append(items, item)
	}
	return items
}

func (t *Tab) copyItems() (items []ui.Item) {
	for _, kernel := range tutorials.KernelsFor(t.game.Size()) {
		items = append(items, ui.Item{Label: kernel.Title, Click: func() { t.EditCopy(kernel) }})
	}
	return items
}

func (t *Tab) newItems() []ui.Item {
	items := []ui.Item{
		{Label: t.drafts.title(oneLine), Click: func() { t.open(oneLine) }},
		{Label: words.Get("bench.blank"), Click: t.openBlank},
		{Label: words.Get("bench.copies"), Disabled: true, Ruled: true},
	}
	return append(items, t.copyItems()...)
}

func (t *Tab) sourceItems() []ui.Item {
	draft := t.Draft()
	items := []ui.Item{{Label: words.Get("bench.open"), Click: func() { t.env.Files.Open(t.TakeSource) }}}
	if !t.id.isFolder() {
		items = append(items, ui.Item{Label: words.Get("bench.save-as"), Click: t.saveAs})
	}
	switch {
	case draft.Path == "":
		items = append(items, ui.Item{Label: words.Get("bench.start-over"), Note: words.Get("bench.undoable"), Click: t.startOver})
	case t.drafts.files.isEdited(draft):
		items = append(items, ui.Item{Label: words.Get("file.revert"), Note: words.Get("bench.undoable"), Click: t.revert})
	}
	if draft.Path != "" && t.formats() {
		items = append(items, ui.Item{Label: words.Get("bench.format"), Click: t.format})
	}
	if t.language() != lang.Go {
		toggle := func() { t.revise(func(d *store.Draft) { d.Wrapv = !d.Wrapv }) }
		items = append(items, ui.Item{Label: words.Get("bench.wrapv"), Chosen: draft.Wrapv, Click: toggle})
	}
	remove := ui.Item{Label: words.Get("bench.delete"), Note: words.Get("bench.final"), Click: t.deleteDraft}
	if draft.Path != "" {
		remove.Note = words.Get("file.stays")
	}
	return append(items, remove)
}

// revert gives up the draft's changes for the text of its file.
func (t *Tab) revert() {
	t.replace(t.drafts.files.disk[t.Draft().Path].text)
	t.drafts.files.catchUp(t.id)
}

// drawConflict asks which text is to stand, if the draft and its file have both changed.
func (t *Tab) drawConflict(f *ui.Frame, r *paint.Rect) {
	files := t.drafts.files
	if !files.hasMovedOn(t.Draft()) {
		return
	}
	row := f.Card(r.CutTop(62, ui.Gap), ui.Gap, ui.Gap)
	buttons := row.Centre().Box(row.W, 30)
	take, keep := func() { files.settle(t.id, true) }, func() { files.settle(t.id, false) }
	f.ButtonRight(&buttons, ui.Button{ID: ui.Named("keep-mine"), Label: words.Get("file.keep-mine"), Click: keep})
	f.ButtonRight(&buttons, ui.Button{ID: ui.Named("take-file"), Label: words.Get("file.take"), Click: take})
	f.Callout(row.CutLeft(buttons.W-ui.Tight, 0), words.Get("file.conflict"), f.Loss, ui.Body)
}
