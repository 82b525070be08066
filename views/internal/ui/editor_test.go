package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/segmenter"

	"bitflip/views/internal/paint"
)

const family = "👨\u200d👩\u200d👧"

func TestKeysInTheEditor(t *testing.T) {
	for _, c := range []struct{ name, text, keys, want string }{
		{"over an emoji", "‸" + family + "x", "Right", family + "‸x"},
		{"an emoji is deleted whole", "a" + family + "‸", "Backspace", "a‸"},
		{"one straight after another", "😀" + family + "‸", "Backspace", "😀‸"},
		{"with a skin tone", "😀👩🏽\u200d💻‸", "Backspace", "😀‸"},
		{"accents go with their letter", "‸e\u0301\u0301x", "Delete", "‸x"},
		{"one flag of two", "🇯🇵🇫🇷‸", "Left", "🇯🇵‸🇫🇷"},
		{"a joiner in code is a character", "a\u200d‸", "Backspace", "a‸"},
		{"a Windows line break", "a‸\r\nb", "Right", "a\r\n‸b"},
		{"back over one", "a\r\n‸b", "Backspace", "a‸b"},
		{"the ends", "‸", "Left Right Up Down Backspace Delete Ctrl+Delete Ctrl+Left Ctrl+b", "‸"},
		{"the column is remembered", "abcd‸e\nx\nabcdef", "Down Down", "abcde\nx\nabcd‸ef"},
		{"until the caret moves", "abcd‸e\nxy\nabcdef", "Down Left Down", "abcde\nxy\na‸bcdef"},
		{"wide characters", "abcd‸\n日本語", "Down", "abcd\n日本‸語"},
		{"a tab", "\t‸x\nabcdef", "Shift+Down", "\t«x\nabcd»ef"},
		{"a word forward", "x‸ own & y", "Ctrl+Delete", "x‸ & y"},
		{"signs are a word", "own &^ ‸y", "Ctrl+Backspace", "own ‸y"},
		{"a word with an accent", "‸cafe\u0301s x", "Ctrl+Right", "cafe\u0301s‸ x"},
		{"a word on the line above", "ab\n\t‸c", "Ctrl+Left", "‸ab\n\tc"},
		{"a comment", "\tx‸y", "Ctrl+/", "\t// x‸y"},
		{"and back", "\t// x‸y", "Ctrl+/", "\tx‸y"},
		{"lines", "«\t\ta\n\n\t// b\n»c", "Ctrl+/", "«\t// \ta\n\n\t// // b»\nc"},
		{"twice", "«\t\ta\n\n\t// b»", "Ctrl+/ Ctrl+/", "«\t\ta\n\n\t// b»"},
		{"undone", "a‸b", "Ctrl+/ Ctrl+z", "a‸b"},
		{"redone", "‸", "a Ctrl+z Ctrl+Shift+z", "a‸"},
		{"refused", "‸", "a § Ctrl+z", "‸"},
		{"an empty clipboard", "«a»", "Ctrl+v", "«a»"},
		{"indenting", "«a\nb»", "Tab", "«\ta\n\tb»"},
		{"outdenting spaces", "      a‸b", "Shift+Tab", "  a‸b"},
		{"a block", "if x {‸", "Enter a Enter }", "if x {\n\ta\n}‸"},
		{"a bracket", "f(‸g(')') /* ) */ )", "Ctrl+b", "f(g(')') /* ) */ )‸"},
		{"and back to it", "{ // }\n}‸", "Ctrl+b", "{‸ // }\n}"},
		{"one with no partner", "(‸()", "Left Ctrl+b", "‸(()"},
		{"finding", "‸x Own own", "Ctrl+f o w", "x «Ow»n own"},
		{"round the end", "‸own own", "Ctrl+f o Enter Enter", "«o»wn own"},
		{"backward", "‸own own", "Ctrl+f o Shift+F3", "own «o»wn"},
		{"the selection", "«ab» a ab", "Ctrl+f Enter Escape z", "ab a z‸"},
		{"again after closing", "‸a a", "Ctrl+f a Escape F3", "a «a»"},
		{"nothing", "‸a", "Ctrl+f q Enter", "‸a"},
		{"the menu by keys", "a‸", "Shift+F10 Down Down Enter x", "x‸"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := editing(t, c.text)
			d.do(strings.Fields(c.keys)...)
			if got := d.marked(); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			d.logged("")
		})
	}
}

func TestClicksInTheEditor(t *testing.T) {
	for _, c := range []struct {
		clicks   int
		shifted  bool
		from, to float64 // columns
		want     string
	}{
		{1, false, 2.2, 2.2, "日‸本 own_2 &^ x\nnext"},
		{1, false, 3.2, 3.2, "日本‸ own_2 &^ x\nnext"},
		{1, false, 8, 2, "日«本 own»_2 &^ x\nnext"},
		{1, true, 4, 4, "«日本» own_2 &^ x\nnext"},
		{2, false, 7, 7, "日本 «own_2» &^ x\nnext"},
		{2, false, 12, 12, "日本 own_2 «&^» x\nnext"},
		{2, false, 30, 30, "日本 own_2 &^ «x»\nnext"},
		{2, false, 7, 2, "«日本 own_2» &^ x\nnext"},
		{3, false, 7, 7, "«日本 own_2 &^ x\n»next"},
	} {
		d := editing(t, "‸日本 own_2 &^ x\nnext")
		from, to := d.point(c.from), d.point(c.to)
		d.PressCounted(from, c.clicks, c.shifted)
		d.Move(to)
		d.Release(to)
		if got := d.marked(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestTheRightClickMenuActsOnTheSelection(t *testing.T) {
	d := editing(t, "«abc» def")
	d.PressRight(d.point(1))
	d.do("@context.item 2")
	d.PressRight(d.point(4))
	d.do("@context.item 4", "t")
	if got := d.marked(); got != " defabct‸" {
		t.Errorf("got %q", got)
	}
	d.do("@field", "7")
	d.PressRight(d.place(fieldID).Centre())
	d.do("@context.item 4", "Enter")
	d.logged("submit 7abc")
}

func TestColumns(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "a\tb": 5, "日本語": 6, "ｱ": 1, "e\u0301": 1, family: 2, "🇯🇵": 2, "❤\ufe0f": 2, "1\ufe0f\u20e3": 2,
		"\u202e": 4, "a\u200b": 5, "a\u200d": 5, "\ufeff": 4, "\x00": 4, "\U000e0041": 5, "a\r": 1,
	} {
		if got := Columns(text); got != want {
			t.Errorf("%q takes %d columns, want %d", text, got, want)
		}
	}
}

func TestClustersAreTheSegmentersInRealCode(t *testing.T) {
	const data = "../../../../shared/data/"
	files, err := filepath.Glob(data + "articles/*.txt")
	if err != nil || files == nil {
		t.Skip("../shared/data is absent")
	}
	for _, file := range append(files, data+"code/faults/japanese.txt") {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(string(text), "\n") {
			line = strings.Replace(line, family, " "+family, 1) // the segmenter splits it straight after another emoji
			var got, want []int
			var segments segmenter.Segmenter
			segments.Init([]rune(line))
			for graphemes := segments.GraphemeIterator(); graphemes.Next(); {
				want = append(want, graphemes.Grapheme().Offset)
			}
			for c := range clusters([]rune(line)) {
				got = append(got, c.from)
				if at := nearest([]rune(line), float64(c.column)); at != c.from {
					t.Errorf("%q: column %d leads to %d, want %d", line, c.column, at, c.from)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%q: clusters start at %v, want %v", line, got, want)
			}
		}
	}
}

func (d *desk) seesCaret() bool {
	d.redraw()
	foot := d.Find(codeID).caret()
	return d.box.Contains(foot) && d.box.Contains(foot.Add(0, -editorLine))
}

func TestTheCaretStaysInView(t *testing.T) {
	d := editing(t, "‸"+strings.Repeat("x\n", 20)+strings.Repeat("日", 90))
	d.do("Ctrl+End")
	for _, size := range []paint.Point{{X: 400, Y: 300}, {X: 400, Y: 120}, {X: 150, Y: 60}, {X: 900, Y: 600}} {
		d.box.W, d.box.H = size.X, size.Y
		if !d.seesCaret() {
			t.Errorf("the caret is hidden in a box of %v", size)
		}
	}
	bar := d.place(codeID.part("scroll.across"))
	d.Press(bar.At(0.01, 0.5))
	d.Release(bar.At(0.01, 0.5))
	if d.seesCaret() {
		t.Error("the horizontal bar did not scroll")
	}
	d.do("t")
	if !d.seesCaret() {
		t.Error("typing did not lead back to the caret")
	}
}

func TestRandomEditsKeepTheCaretInViewAndCanBeUndone(t *testing.T) {
	const start = "f(日本) {\r\n\te\u0301 " + family + " \u202e\r\r\n\n/* ' */ }"
	keys := strings.Fields("Left Right Up Down Shift+Left Shift+Down Ctrl+Left Ctrl+Shift+Right Home End PageDown Backspace Delete " +
		"Ctrl+Delete Ctrl+Backspace Enter Tab Shift+Tab Ctrl+/ Ctrl+b Ctrl+x Ctrl+v Ctrl+z Ctrl+y } ( \" a 語 \u0301 \u200d \r §")
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		d := editing(t, "‸"+start)
		d.box.W, d.box.H = 160, 70
		for range 60 {
			key := keys[random.IntN(len(keys))]
			d.Type(Key(key))
			if !d.seesCaret() {
				t.Fatalf("%s hid the caret in %q", key, d.marked())
			}
		}
		for len(d.editor.buffer.past) > 0 {
			d.Type("Ctrl+z")
		}
		if d.code != start {
			t.Fatalf("undoing everything left %q", d.code)
		}
	}
}
