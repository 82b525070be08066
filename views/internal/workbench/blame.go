package workbench

import (
	"bitflip/bitops/prove"
	"bitflip/views/internal/dialect"
	"bitflip/views/internal/gloss"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// provedRepair returns the one change that is known to mend the draft as it reads now, or nil.
func (v *verdict) provedRepair() *prove.Repair {
	if !v.isCurrent() || v.failure.build.Source != v.bench.Draft().Source {
		return nil
	}
	if answer := v.repair.searches.Known(v.failure); answer != nil {
		return answer.Repair
	}
	return nil
}

// blamedLine returns the line of that repair, or 0. An exercise keeps it back until it is asked for.
func (v *verdict) blamedLine() int {
	repair := v.provedRepair()
	if repair == nil || (v.failure.build.Exercise != nil && v.repair.hinted < hintedLine) {
		return 0
	}
	return repair.Line
}

// groupingRemark says how the language reads an expression, if other brackets are all that it needs.
func (v *verdict) groupingRemark(f *ui.Frame) (r remark, ok bool) {
	repair := v.provedRepair()
	if repair == nil || repair.Kind != prove.OtherBrackets {
		return remark{}, false
	}
	b := v.failure.build
	if b.Exercise != nil && v.repair.hinted < hintedKind { // it would give the hints away
		return remark{}, false
	}
	term, found := gloss.Regrouped(b.Kernel.Func, b.Source, gloss.Range{Start: repair.Start, End: repair.End})
	if !found {
		return remark{}, false
	}
	text := words.Get("editor.regroup", dialect.Of(b.Language).Name, words.Plain(gloss.Grouped(term), 110))
	return remark{text: text, span: term.Span, hue: f.Loss}, true
}
