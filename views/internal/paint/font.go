package paint

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"

	"bitflip/assets"
)

// Font is one of the bundled typefaces.
type Font uint8

// The typefaces.
const (
	Sans Font = iota
	Bold
	Mono
	MonoBold
	japanese // only ever a fallback
)

func (f Font) monospaced() bool { return f == Mono || f == MonoBold }

// fallbacks lists, for each font, the typefaces in which a character is looked for.
var fallbacks = [...][]Font{
	Sans:     {Sans, Mono, japanese},
	Bold:     {Bold, MonoBold, japanese},
	Mono:     {Mono, Sans, japanese},
	MonoBold: {MonoBold, Bold, japanese},
}

// typeface is a font file, parsed when first needed. All canvases share it.
type typeface struct {
	outlines func() *sfnt.Font
	layout   func() *font.Font
}

var typefaces = [...]typeface{
	Sans:     newTypeface(assets.Sans),
	Bold:     newTypeface(assets.SansBold),
	Mono:     newTypeface(assets.Mono),
	MonoBold: newTypeface(assets.MonoBold),
	japanese: newTypeface(assets.Japanese),
}

func newTypeface(file []byte) typeface {
	return typeface{
		outlines: sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(file)) }),
		layout:   sync.OnceValue(func() *font.Font { return parseLayout(file) }),
	}
}

// parseLayout parses only the tables that shaping reads. Given the outlines too, typesetting
// would unpack every one of them at once, where sfnt reads those that are drawn.
func parseLayout(file []byte) *font.Font {
	loader := must(opentype.NewLoader(bytes.NewReader(file)))
	var tables []opentype.Table
	for _, name := range []string{"GDEF", "GPOS", "GSUB", "OS/2", "cmap", "head", "hhea", "hmtx", "maxp"} {
		tag := opentype.MustNewTag(name)
		if loader.HasTable(tag) {
			tables = append(tables, opentype.Table{Tag: tag, Content: must(loader.RawTable(tag))})
		}
	}
	return must(font.ParseTTF(bytes.NewReader(opentype.WriteTTF(tables)))).Font
}

// must is for reading the bundled fonts, of which a test reads every glyph.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
