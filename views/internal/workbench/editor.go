package workbench

import (
	"strings"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// remarkHeight is the room for a message under the code.
const remarkHeight = 46

// codeView is what a bench remembers of its editor's picture.
type codeView struct {
	drawn   string // the text of the last frame
	seeking bool   // the chosen function is yet to be brought into view
	atEnd   bool   // its end has been

	inspector inspector
}

// shownText returns the editor's text, and whose it is. A folder shows the file of its chosen function.
func (t *bench) shownText(b *build) (draftID, string) {
	if t.id.isFolder() && b != nil && b.place().File != nil {
		return t.id + draftID("/"+b.place().File.Name), b.place().File.Text
	}
	return t.id, t.Draft().Source
}

// seekFunction brings the chosen function into view, once the editor has its text.
func (t *bench) seekFunction(b *build) {
	if !t.view.seeking {
		return
	}
	owner, text := t.shownText(b)
	if text != t.view.drawn {
		t.env.Pulse()
		return
	}
	place := b.place()
	editor, _ := t.drafts.editor(owner)
	switch {
	case place.File == nil || place.File.Text != text:
	case t.view.atEnd:
		editor.Show(place.Start)
	default: // the editor scrolls no further than it must, so going by way of the end shows the most
		editor.Show(place.End)
		t.view.atEnd = true
		t.env.Pulse()
		return
	}
	t.view.seeking, t.view.atEnd = false, false
}

func (t *bench) drawEditor(f *ui.Frame, r paint.Rect, b *build, remarks []remark) {
	id, source := t.shownText(b)
	editor, isNew := t.drafts.editor(id)
	editor.Language, t.view.drawn = t.language(), source
	editor.Roomy, editor.Blamed = !id.IsLine(), t.verdict.blamedLine()
	if b != nil && b.Err == nil {
		editor.Wide, editor.A1Low = tutorials.SizeFor(b.Kernel.Func) == othello.Eight, b.Kernel.A1Low
	}
	var squiggles []ui.Squiggle
	for _, remark := range remarks {
		if span := remark.span.InSource(); span.File != nil && span.File.Text == source {
			squiggles = append(squiggles, ui.Squiggle{Start: span.Start, End: span.End, Hue: remark.hue})
		}
	}
	switch {
	case remarks != nil:
		note := r.CutBottom(remarkHeight, ui.Snug)
		if fix := remarks[0].fix; fix != nil {
			room := note.CutRight(f.ButtonWidth(fix.label), ui.Gap)
			apply := func() { t.replace(fix.apply(source)) }
			f.Button(room.Centre().Box(room.W, 30), ui.Button{ID: ui.Named("retype"), Label: fix.label, Main: true, Click: apply})
		}
		f.Callout(note, remarks[0].text, remarks[0].hue, ui.Body)
		f.Add(ui.Region{ID: ui.Named("remark"), Rect: note, Click: func() {
			if span := remarks[0].span.InSource(); span.File != nil && span.File.Text == source {
				editor.Show(span.Start)
			}
			f.Focus(editorID)
		}})
	case id.IsLine():
		help := words.Get("bench.line-help-" + languageKeys[editor.Language])
		f.Paragraph(r.CutBottom(remarkHeight, ui.Snug).Inset(ui.Snug, ui.Tight), help, f.Quiet(ui.Body))
	}
	page := f.Editor(r, editorID, editor, source, squiggles, t.edit)
	t.view.inspector.draw(f, page, source, !id.IsLine())
	if isNew && id.isExercise() { // where a beginner has to type
		header, body, _ := strings.Cut(source, "\n")
		editor.Show(len(header) + 1 + strings.IndexByte(body+"\n", '\n'))
	}
	if isNew && id.isPlayer() && source == t.drafts.fresh(id).Source {
		editor.Show(strings.Index(source, "\n\treturn"))
	}
}
