package paint

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var (
	sans = Style{Font: Sans, Size: 16, Color: RGB(0xffffff)}
	mono = Style{Font: Mono, Size: 16, Color: RGB(0xffffff)}
)

func newCanvas() *Canvas {
	c := &Canvas{}
	c.Reset(200, 40, 1)
	return c
}

func written(c *Canvas, text string, style Style) []byte {
	c.Reset(200, 40, 1)
	c.Write(text, 10, 20, style)
	return bytes.Clone(c.Picture().Pix)
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

func TestEveryBundledGlyphLoads(t *testing.T) {
	var buffer sfnt.Buffer
	for font, typeface := range typefaces {
		for index := range typeface.outlines().NumGlyphs() {
			_, err := typeface.outlines().LoadGlyph(&buffer, sfnt.GlyphIndex(index), fixed.I(16), nil)
			if err != nil {
				t.Fatalf("font %d, glyph %d: %v", font, index, err)
			}
		}
	}
}

func TestKerningByPairsIsThatOfTheWholeLine(t *testing.T) {
	c := newCanvas()
	if c.Width("AV", sans) >= c.Width("A", sans)+c.Width("V", sans)-0.1 {
		t.Error("AV is not kerned")
	}
	for _, font := range []Font{Sans, Bold} {
		for _, text := range []string{"AVATAR, To Wave. Type “Yes”.", "office fjord waffle", "Té, Vä (f) 4×4 P.", "Te\u0301A"} {
			whole := c.setter.shaper.shape(text, font)
			if got := c.Width(text, Style{Font: font, Size: 16}); !near(got, 16*whole.advance) {
				t.Errorf("%q is %v wide, but %v when shaped whole", text, got, 16*whole.advance)
			}
		}
	}
	if got := len(c.setter.shaper.shape("ffi", Sans).glyphs); got != 3 {
		t.Errorf("ffi has %d glyphs", got)
	}
	if c.setter.shaper.fonts[japanese] != nil {
		t.Error("Latin text loaded the Japanese font")
	}
}

func TestMonospaceKeepsItsGrid(t *testing.T) {
	c := newCanvas()
	columns := map[string]float64{
		"AV fi->": 7, "歩と": 4, "🇯🇵": 2, "ｱ※": 2, "e\u0301\u0301": 1, "か\u3099": 2, "\u3000": 2,
		"👨\u200d👩\u200d👧": 2, "\u202ea": 2, "\t\xff\x00": 3,
	}
	for _, font := range []Font{Mono, MonoBold} {
		style := Style{Font: font, Size: 13}
		for text, want := range columns {
			if got := c.Width(text, style) / c.Width("0", style); !near(got, want) {
				t.Errorf("%q takes %v columns, not %v", text, got, want)
			}
		}
	}
}

func TestMarksJoinTheirLetter(t *testing.T) {
	c := newCanvas()
	for _, style := range []Style{sans, mono} {
		for apart, composed := range map[string]string{"e\u0301": "é", "か\u3099": "が"} {
			if !bytes.Equal(written(c, apart, style), written(c, composed, style)) {
				t.Errorf("%+q does not look like %s", apart, composed)
			}
		}
		marked := written(c, "x\u0301", style)
		if bytes.Equal(marked, written(c, "x", style)) || bytes.Equal(marked, written(c, "\ufffd", style)) {
			t.Error("x does not show its accent")
		}
		if !near(c.Width("x\u0301", style), c.Width("x", style)) {
			t.Error("an accent takes room")
		}
	}
}

func TestASecondAccentStaysInItsColumn(t *testing.T) {
	c := newCanvas()
	const text = "e\u0301\u0301"
	picture := written(c, text, mono)
	edge := 10 + int(c.Width("0", mono)) + 1
	for i := 0; i < len(picture); i += 4 {
		if picture[i] != 0 && i/4%200 > edge {
			t.Fatalf("ink at x = %d, past %d", i/4%200, edge)
		}
	}
	if bytes.Equal(picture, written(c, "é", mono)) || bytes.Equal(picture, written(c, "\ufffd", mono)) {
		t.Error("the second accent is not shown")
	}
	if !bytes.Equal(written(c, "✓\ufe0f", mono), written(c, "✓", mono)) {
		t.Error("a variation selector changes a tick")
	}
}

func TestWhatHasNoShapeIsNotHidden(t *testing.T) {
	c := newCanvas()
	for _, text := range []string{"\x00", "\x7f", "\xff", "\u202e", "\u200b", "\u0301", "😀"} {
		if !bytes.Equal(written(c, text, sans), written(c, "\ufffd", sans)) {
			t.Errorf("%+q is not drawn as the replacement character", text)
		}
	}
}

func TestEachShogiPieceHasItsOwnPicture(t *testing.T) {
	c := newCanvas()
	for font := range japanese {
		seen := map[string]bool{}
		for _, char := range " \ufffd歩香桂銀金角飛玉と杏圭全馬龍" {
			picture := string(written(c, string(char), Style{Font: font, Size: 16, Color: sans.Color}))
			if seen[picture] {
				t.Errorf("%c looks like another character in font %d", char, font)
			}
			seen[picture] = true
		}
	}
}

func TestTheArticlesHaveEveryGlyph(t *testing.T) {
	files, err := filepath.Glob("../../../../shared/data/articles/*.txt")
	if err != nil || len(files) == 0 {
		t.Skip("the shared articles are absent")
	}
	c := newCanvas()
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for font := range japanese {
			for pen := c.setter.pen(string(text), font); pen.next(); {
				if pen.cluster.text == "\ufffd" {
					t.Fatalf("%s has a character without a glyph, %d bytes from its end", file, len(pen.rest))
				}
			}
		}
	}
}

func TestWhereLinesBreak(t *testing.T) {
	c := newCanvas()
	for _, test := range []struct {
		text    string
		columns float64
		want    []string
	}{
		{"", 5, []string{""}},
		{"one two three", 7, []string{"one two", "three"}},
		{"one   two   ", 4, []string{"one", "two"}},
		{"a\n\n b", 9, []string{"a", "", " b"}},
		{"a 64\u00a0bits", 7, []string{"a", "64\u00a0bits"}},
		{"a well-known", 8, []string{"a well-", "known"}},
		{"use --json", 7, []string{"use", "--json"}},
		{"won 3–11", 7, []string{"won", "3–11"}},
		{"x & -x", 5, []string{"x &", "-x"}},
		{"0x12345678", 4, []string{"0x12", "3456", "78"}},
		{"  abcdef", 5, []string{"  abc", "def"}},
		{"e\u0301e\u0301e\u0301", 2, []string{"e\u0301e\u0301", "e\u0301"}},
		{"盤面です。次", 8, []string{"盤面で", "す。次"}},
		{"これは「歩」", 8, []string{"これは", "「歩」"}},
		{"no room", 0, []string{"no room"}},
	} {
		if got := c.Wrap(test.text, test.columns*c.Width("0", mono), mono); !slices.Equal(got, test.want) {
			t.Errorf("%q in %v columns: %q, not %q", test.text, test.columns, got, test.want)
		}
	}
}

func TestWrappingKeepsEveryClusterWholeAndInside(t *testing.T) {
	clusters := []string{"a", "T", " ", " ", "-", "(", ")", "1", ".", "\u00a0", "e\u0301", "歩", "。", "👨\u200d👩", "🇯🇵", "\u1100\u1161"}
	random, c := rand.New(rand.NewPCG(5, 6)), newCanvas()
	for range 500 {
		text, width := "", 20+100*random.Float64()
		ends := map[int]bool{0: true}
		for range 30 {
			text += clusters[random.IntN(len(clusters))]
			ends[len(text)] = true
		}
		rest := text
		for _, line := range c.Wrap(text, width, sans) {
			after, kept := strings.CutPrefix(rest, line)
			if !kept || !ends[len(text)-len(after)] || c.Width(line, sans) > width+1e-6 {
				t.Fatalf("%q in %v has the line %q", text, width, line)
			}
			rest = strings.TrimLeft(after, " ")
		}
		if rest != "" {
			t.Fatalf("%q in %v loses %q", text, width, rest)
		}
	}
}

func TestTextSaysWhenItIsCut(t *testing.T) {
	c := newCanvas()
	var cut bool
	c.OnText = func(_ string, short bool) { cut = short }
	const text = "several words"
	for share, want := range map[float64]bool{1: false, 0.85: false, 0.6: true} {
		box := Rect{0, 0, share * c.Width(text, sans), sans.LineHeight()}
		c.Label(box, text, sans)
		if cut != want {
			t.Errorf("a label in %v of its width: cut is %v", share, cut)
		}
		c.Paragraph(box, text, sans)
		if cut != want {
			t.Errorf("a paragraph in %v of its width: cut is %v", share, cut)
		}
	}
}

func TestALongTextIsReadOnlyAsFarAsItShows(t *testing.T) {
	c := newCanvas()
	text := strings.Repeat("word ", 1000) + "歩"
	c.Label(c.Whole(), text, sans)
	c.Paragraph(c.Whole(), text, sans)
	if c.setter.shaper.fonts[japanese] != nil {
		t.Error("the end of the text was shaped")
	}
}

func TestACacheIsBounded(t *testing.T) {
	var squares cache[int, int]
	for i := range 100 {
		squares.put(i, i*i, cacheLimit/10)
		if len(squares.values) > 10 || squares.values[i] != i*i {
			t.Fatalf("after %d it holds %v", i, squares.values)
		}
	}
}

func BenchmarkAMegabyteOfText(b *testing.B) {
	for name, phrase := range map[string]string{"English": "Shift the board left, then mask it. ", "Japanese": "盤面を左にずらしてから、マスクする。"} {
		c, text := newCanvas(), strings.Repeat(phrase, 1<<20/len(phrase))
		b.Run(name+"/Paragraph", func(b *testing.B) {
			for b.Loop() {
				c.Reset(200, 40, 1)
				c.Paragraph(c.Whole(), text, sans)
			}
		})
		b.Run(name+"/Height", func(b *testing.B) {
			for b.Loop() {
				c.Height(text, 600, sans)
			}
		})
	}
}
