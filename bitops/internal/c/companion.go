package c

import (
	"path"
	"slices"
	"strings"

	"bitflip/bitops/internal/ir"
)

// A header's companion is the source file of the same name beside it, which defines what the header declares.

const maxCompanions = 8

var sourceEndings = map[ir.Language][]string{ir.C: {".c"}, ir.CPlusPlus: {".cpp", ".cc"}}

func (d *declaration) has(word string) bool {
	return slices.ContainsFunc(d.tokens, func(t token) bool { return t.text == word })
}

func (d *declaration) file() *ir.File { return d.tokens[0].span.InSource().File }

// inCompanion returns the declarations of a name in a companion, if the given ones only announce it, or else nil.
// The companion must have read its header's declaration in the same words.
func (p *Program) inCompanion(declared []*declaration, name token) []*declaration {
	if slices.ContainsFunc(declared, func(d *declaration) bool { return !d.announces() }) {
		return nil
	}
	for _, d := range declared {
		companion := p.companion(d.file().Name)
		if companion == nil {
			continue
		}
		all := companion.names[name.text]
		isSame := func(other *declaration) bool {
			return other.file().Name == d.file().Name && slices.EqualFunc(other.tokens, d.tokens, sameText)
		}
		if slices.ContainsFunc(all, isSame) && slices.ContainsFunc(all, func(d *declaration) bool { return !d.announces() }) {
			return all
		}
	}
	return nil
}

// announces reports whether a declaration leaves the definition to any file of the program.
func (d *declaration) announces() bool {
	defines := d.isType || d.has("static") || d.has("=") || d.has("{")
	return !defines && (d.function != "" || d.has("extern"))
}

// companion returns that of a header, or nil. An opened header has none, as it would be read again without its edits.
func (p *Program) companion(header string) *unit {
	opened := path.Clean(p.source.File.Name)
	endings := sourceEndings[p.unit.language]
	if p.source.Folder == nil || !slices.Contains(endings, path.Ext(opened)) {
		return nil
	}
	for _, ending := range endings {
		name := strings.TrimSuffix(header, path.Ext(header)) + ending
		if name == opened {
			return p.unit
		}
		if p.companions[name] == nil && len(p.companions) < maxCompanions {
			p.readCompanion(name)
		}
		if p.companions[name] != nil {
			return p.companions[name]
		}
	}
	return nil
}

// readCompanion passes over a file that cannot be read: the name that was wanted from it is then refused.
func (p *Program) readCompanion(name string) {
	text, err := readAtMost(p.source.Folder, name, p.source.MaxBytes+1)
	if err != nil {
		return
	}
	source := p.source
	source.File = &ir.File{Name: name, Text: text, Language: p.unit.language}
	p.companions[name] = newUnit(preprocess(source), p.unit.language)
}
