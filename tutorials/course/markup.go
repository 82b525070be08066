package course

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// Text is marked-up prose.
type Text []Block

// Block is a paragraph, an item of a list, or one line of a block of code.
type Block struct {
	Runs       []Run
	Item, Code bool
}

// Run is some words in one style.
type Run struct {
	Text         string
	Code, Strong bool
	Term         string // the id of its entry in the glossary
}

// Markup reads the Markdown of our own files.
func Markup(markdown string) (blocks Text) {
	source := []byte(markdown)
	var visit func(ast.Node, Run)
	visit = func(node ast.Node, style Run) {
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			blocks = append(blocks, Block{Item: node.Parent().Kind() == ast.KindListItem})
		case *ast.FencedCodeBlock:
			for line := range strings.Lines(string(node.Lines().Value(source))) {
				blocks = append(blocks, Block{Code: true, Runs: []Run{{Text: strings.TrimRight(line, "\n")}}})
			}
		case *ast.CodeSpan:
			style.Code = true
		case *ast.Emphasis:
			style.Strong = true
		case *ast.Link:
			style.Term = strings.TrimPrefix(string(node.Destination), "#")
		case *ast.Text:
			style.Text = strings.ReplaceAll(string(node.Value(source)), "\n", " ")
			if node.SoftLineBreak() {
				style.Text += " "
			}
			last := &blocks[len(blocks)-1]
			last.Runs = append(last.Runs, style)
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child, style)
		}
	}
	visit(goldmark.DefaultParser().Parse(text.NewReader(source)), Run{})
	return blocks
}
