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

// Markup reads the Markdown of a course. HTML and addresses stay the characters that were typed.
func Markup(markdown string) (blocks Text) {
	source := []byte(markdown)
	add := func(style Run, text []byte) {
		style.Text = strings.ReplaceAll(string(text), "\n", " ")
		last := &blocks[len(blocks)-1]
		last.Runs = append(last.Runs, style)
	}
	var visit func(ast.Node, Run)
	visit = func(node ast.Node, style Run) {
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			blocks = append(blocks, Block{Item: node.Parent().Kind() == ast.KindListItem})
		case *ast.Heading:
			blocks, style.Strong = append(blocks, Block{}), true
		case *ast.HTMLBlock:
			blocks = append(blocks, Block{})
			add(style, node.Lines().Value(source))
			if node.HasClosure() {
				add(style, node.ClosureLine.Value(source))
			}
		case *ast.RawHTML:
			add(style, node.Segments.Value(source))
		case *ast.AutoLink:
			add(style, []byte("<"+string(node.Label(source))+">"))
		case *ast.FencedCodeBlock, *ast.CodeBlock:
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
			words := string(node.Value(source))
			if node.SoftLineBreak() || node.HardLineBreak() {
				words += " "
			}
			add(style, []byte(words))
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child, style)
		}
	}
	visit(goldmark.DefaultParser().Parse(text.NewReader(source)), Run{})
	return blocks
}

// linksIn lists where the links and images of some Markdown lead.
func linksIn(markdown string) (targets []string) {
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		switch node := node.(type) {
		case *ast.Link:
			targets = append(targets, string(node.Destination))
		case *ast.Image:
			targets = append(targets, strings.TrimPrefix(string(node.Destination), "#"))
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child)
		}
	}
	visit(goldmark.DefaultParser().Parse(text.NewReader([]byte(markdown))))
	return targets
}
