package solved

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/views/internal/dialect"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

var questionBox = ui.Named("question")

func (v *Ask) drawQuestion(f *ui.Frame, r paint.Rect) {
	v.drawTools(f, r.CutTop(28, ui.Snug))
	box := r.CutTop(34, ui.Snug)
	f.Field(box, ui.Field{
		ID: questionBox, Value: v.saved.Source, Placeholder: words.Get("ask.placeholder"), Size: ui.Large,
		Change: v.write, Submit: func(string) bool { return true },
	})
	if reply := v.reply(); reply != nil && reply.err != nil {
		v.underline(f, box, ask.Place(reply.err))
	}
	v.drawNote(f, r)
}

func (v *Ask) drawTools(f *ui.Frame, r paint.Rect) {
	setLanguage := func(key string) func() {
		return func() {
			v.saved.Language = key
			v.analysis.env.Changed()
		}
	}
	for _, language := range []lang.Language{lang.C, lang.Go} {
		name := dialect.Of(language).Name
		key := strings.ToLower(name)
		f.Button(r.CutRight(40, ui.Tight), ui.Button{
			ID: ui.Named("language." + key), Label: name, Chosen: v.saved.Language == key, Click: setLanguage(key),
		})
	}
	r.CutRight(ui.Gap, 0)
	f.MenuRight(&r, ui.Named("names"), words.Get("ask.names"), v.nameItems)
	togglePainting := func() {
		leaveQuestion(f)
		v.togglePainting()
	}
	if !v.isTask {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("paint"), Label: words.Get("ask.paint"), Chosen: v.painter != nil, Click: togglePainting})
	}
	if v.whole != nil {
		f.MenuRight(&r, ui.Named("examples"), words.Get("ask.examples"), v.exampleItems)
		showWhole := func() {
			v.painter = nil
			v.replace("")
		}
		chosen := v.question().IsBlank() && !v.browser.perfect
		f.ButtonRight(&r, ui.Button{ID: ui.Named("whole"), Label: words.Get("ask.whole"), Chosen: chosen, Click: showWhole})
	}
	f.Label(r.Inset(ui.Tight, 0), words.Get("ask.title"), f.Bold(ui.Large))
}

// nameItems explain the names. A click adds one to the question.
func (v *Ask) nameItems() (items []ui.Item) {
	for _, name := range ask.Names() {
		items = append(items, ui.Item{Label: name, Note: words.Get("meaning." + name), Click: func() {
			v.write(strings.TrimSpace(strings.TrimSpace(v.saved.Source) + " " + name))
		}})
	}
	return items
}

func (v *Ask) exampleItems() (items []ui.Item) {
	for _, example := range ask.Examples() {
		items = append(items, ui.Item{
			Label: words.Get("question." + example.ID), Note: example.Text, Chosen: example.Text == v.saved.Source,
			Click: func() { v.replace(example.Text) },
		})
	}
	items = append(items, ui.Item{Label: words.Get("question.perfect"), Chosen: v.browser.perfect, Click: v.listPerfectGames})
	if typed := v.saved.Typed; typed != "" && typed != v.saved.Source {
		items = append(items, ui.Item{Label: words.Get("ask.typed"), Note: words.Plain(typed, 50), Ruled: true,
			Click: func() { v.write(typed) }})
	}
	return items
}

// underline marks a place in the question, unless the text is so long that the field scrolls or shrinks it.
func (v *Ask) underline(f *ui.Frame, box paint.Rect, place lang.Span) {
	text := v.saved.Source
	if place.File == nil || f.Width(text, f.Mono(ui.Large)) > box.W-2*ui.Margin {
		return
	}
	first := utf8.RuneCountInString(text[:place.Start])
	last := max(utf8.RuneCountInString(text[:place.End])-1, first)
	line := f.FieldChar(box, ui.Large, first).Union(f.FieldChar(box, ui.Large, last))
	f.Fill(line.CutBottom(2, 0).Moved(0, -ui.Tight), f.Loss.Ink)
}

// drawNote says what is wrong with the question, how far its answer has come, or else what it means.
func (v *Ask) drawNote(f *ui.Frame, r paint.Rect) {
	reply := v.reply()
	if v.isSlow() {
		percent := int(v.percent.Load())
		f.Label(r.CutLeft(220, ui.Gap).Inset(ui.Tight, 0), words.Get("ask.checking", words.Int(percent)), f.Sans(ui.Body))
		f.Progress(r.Centre().Box(r.W, ui.Gap), percent)
		return
	}
	if reply == nil { // what was said a key ago stays, so that the line does not flicker
		reply = v.replies.Latest()
	}
	switch {
	case reply == nil || reply.message == "":
		f.Paragraph(r.Inset(ui.Tight, 0), v.about(), f.Quiet(ui.Small))
	case reply.err == nil:
		f.Callout(r, reply.message, f.Result, ui.Small)
	default:
		if fault, ok := errors.AsType[*ask.FaultError](reply.err); ok && reply.positions == v.inquiry().positions {
			f.ButtonRight(&r, ui.Button{ID: ui.Named("fault"), Label: words.Get("ask.show-fault"), Click: func() { v.visit(fault.Node) }})
		}
		f.Callout(r, reply.message, f.Loss, ui.Small)
	}
}

// isSlow reports whether an answer is taking long enough for the wait to be shown.
func (v *Ask) isSlow() bool {
	const patience = 300 * time.Millisecond
	return v.inquiry().positions != nil && v.reply() == nil && time.Since(v.began) > patience
}

func (v *Ask) about() string {
	if v.isTask {
		return words.Get("challenge.ask-hint")
	}
	examples := ask.Examples()
	if i := slices.IndexFunc(examples, func(e ask.Example) bool { return e.Text == v.saved.Source }); i >= 0 {
		return words.Get("found." + examples[i].ID)
	}
	return words.Get("ask.hint")
}
