//go:build !ci

package views

import (
	"strings"
	"testing"
	"time"

	"bitflip/views/internal/shell"
	"bitflip/views/internal/xvfb"
)

func TestTheKeysWorkAfterADragEndsOutsideTheWindow(t *testing.T) {
	display := xvfb.Start(t, shell.Width+200, shell.Height)
	display.Launch(t.TempDir(), xvfb.Build(t, "bitflip"))
	display.Do("search --name Bitflip windowmove 0 0 windowfocus")
	for _, key := range []string{"t", "ctrl+2", "F1"} {
		display.Do("mousemove 700 8 sleep 0.1 mousedown 1 sleep 0.1 mousemove 1400 8 sleep 0.1 mouseup 1")
		before := display.Still()
		display.Do("key " + key)
		display.Await("an answer to "+key, func() bool { return differing(before, display.Screenshot()) > 10_000 })
	}
}

func TestWithoutOpenGLItSaysSoAndSolvesInText(t *testing.T) {
	display := xvfb.Start(t, shell.Width, shell.Height, "-extension", "GLX")
	program := display.Command(t.TempDir(), xvfb.Build(t, "bitflip"))
	var out, messages strings.Builder
	program.Stdout, program.Stderr = &out, &messages
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { t.Log("killed:", program.Process.Kill()) }).Stop()
	if err := program.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, &messages)
	}
	said := messages.String()
	if !strings.Contains(said, "because OpenGL") || !strings.Contains(said, "Fyne error") || strings.Contains(said, "locale") {
		t.Errorf("it says:\n%s", said)
	}
	if !strings.Contains(out.String(), "White wins") {
		t.Errorf("it prints:\n%s", &out)
	}
}

func TestTheWindowFitsALaptopAt150Percent(t *testing.T) {
	const width, height = 1920 / 1.5, 1080 / 1.5
	display := xvfb.Start(t, width, height)
	display.Launch(t.TempDir(), xvfb.Build(t, "bitflip"))
	display.Do("search --name Bitflip windowmove 0 0")
	display.Await("a window that ends above the screen's last rows", func() bool {
		picture := display.Screenshot()
		bare, inside := picture.RGBAAt(width/2, height-10), picture.RGBAAt(width/2, height-100)
		return bare.R == 0 && inside.R != 0
	})
}
