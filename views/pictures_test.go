//go:build !ci

package views

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"bitflip/views/internal/ui"
)

var pictureFolder = flag.String("pictures", "", "write the manual's pictures to this folder")

// TestPictures takes the manual's pictures from the real window, for make pictures.
func TestPictures(t *testing.T) {
	if *pictureFolder == "" {
		t.Skip("make pictures runs this")
	}
	p := launchPair(t)
	save := func(name string) {
		p.awaitTwin(name)
		var file bytes.Buffer
		if err := png.Encode(&file, p.Still()); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(*pictureFolder, name+".png"), file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p.click("b1")
	save("welcome")
	p.click("welcome.explore")
	p.click("decline")
	p.click("tab.step")
	p.write("xd3d4c4d2a1xb4")
	p.clickOn(ui.ID{Name: "ray", Index: 4})
	save("step")
	p.click("kernel")
	p.click("kernel.CountFields")
	for range 3 {
		p.key("Right")
	}
	save("popcount")
	p.click("tab.solve")
	p.write("nd3")
	save("solve")
	p.click("view.player")
	save("player")
	p.click("tab.lessons")
	p.click("lesson.shifts")
	p.click("page.shifts/wrap")
	p.clickOn(ui.ID{Name: "toy.by", Index: 1})
	save("lesson")
	p.click("tab.step")
	p.click("kernel")
	p.click("kernel.Flips")
	p.click("edit-copy")
	p.awaitTwin("the editor")
	p.key("Down")
	p.key("Down")
	for range len("\tsideways := opp") {
		p.key("Right")
	}
	for range len(" & 0x6666") {
		p.key("Delete")
	}
	save("workbench")
	p.click("tab.solve")
	p.click("view.tree")
	p.click("paste")
	p.write(reviewedGame)
	p.twin.Surface.Type("Enter")
	p.Do("key Return")
	p.awaitTwin("the review")
	p.click("review.first")
	save("review")
}

// reviewedGame is a whole 8×8 game of random moves.
const reviewedGame = "f5d6c6f4e6e7f6c7e8f7c8b7g6d7c4c5d3g7b6b5g8h8a8c3a4e2d8b4" +
	"h7h6g4f3g2b8b3a3g5a5g3h5d2e1h4h1f1h3d1f8a7e3a2b2h2a1g1a6c2b1c1f2"

func (p pair) write(text string) {
	for _, char := range text {
		p.twin.Surface.Type(ui.Key(char))
	}
	p.Do("type --delay 50 " + text)
}
