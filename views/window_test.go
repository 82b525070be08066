//go:build !ci

package views

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"bitflip/views/internal/shell"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/xvfb"
)

// pair is the real window and a twin without one, which gets the same gestures.
// The twin says where each control is and what the screen should show.
type pair struct {
	*xvfb.Display
	t    *testing.T
	twin *shell.Shell
}

// launchPair is a first launch, on the welcome.
func launchPair(t *testing.T) pair {
	p := pair{xvfb.Start(t, shell.Width, shell.Height), t, newTwin()}
	p.Launch(t.TempDir(), xvfb.Build(t, "bitflip"))
	p.Do("search --name Bitflip windowmove 0 0 windowfocus mousemove 1 1")
	p.twin.Saving.Restore(store.In(t.TempDir()))
	p.twin.Greet()
	p.awaitTwin("the welcome")
	return p
}

// openPair goes past the welcome, to the Step tab.
func openPair(t *testing.T) pair {
	p := launchPair(t)
	p.twin.Surface.Type("Ctrl+1")
	p.Do("key ctrl+1")
	p.awaitTwin("the start")
	return p
}

func (p pair) click(name string) { p.clickOn(ui.Named(name)) }

func (p pair) clickOn(id ui.ID) {
	at := p.twin.Surface.Find(id).Rect.Centre()
	p.twin.Surface.Press(at)
	p.twin.Surface.Release(at)
	p.twin.Surface.Exit()
	p.Do(fmt.Sprintf("mousemove %.0f %.0f sleep 0.1 click 1 sleep 0.1 mousemove 1 1", at.X, at.Y))
}

func (p pair) key(key string) {
	p.twin.Surface.Type(ui.Key(key))
	p.Do("key " + key)
}

// awaitTwin waits until the screen shows what the twin draws once its motion is over.
func (p pair) awaitTwin(what string) *image.RGBA {
	p.t.Helper()
	p.twin.Tick(time.Minute)
	var want *image.RGBA
	for range 3 { // a frame may ask for an analysis, which the next one shows
		p.twin.Surface.Invalidate()
		want = p.twin.Surface.Render(shell.Width, shell.Height, 1)
	}
	var got *image.RGBA
	p.Await(what, func() bool {
		got = p.Screenshot()
		return differing(want, got) == 0 // the screen may go on below the window
	})
	return got
}

func differing(a, b *image.RGBA) (pixels int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if [3]byte(a.Pix[i:]) != [3]byte(b.Pix[i:]) {
			pixels++
		}
	}
	return pixels
}

func TestTheRealWindowPlaysAndStepsAMove(t *testing.T) {
	p := openPair(t)
	before := p.Screenshot()
	for _, gesture := range []struct {
		name string
		do   func()
	}{
		{"a click on b1", func() { p.click("b1") }},
		{"a click on Next", func() { p.click("next") }},
		{"the right arrow", func() { p.key("Right") }},
		{"a click on the scrub bar", func() { p.click("scrub") }},
		{"the left arrow after it", func() { p.key("Left") }},
		{"the End key", func() { p.key("End") }},
	} {
		gesture.do()
		after := p.awaitTwin("the picture after " + gesture.name)
		if differing(before, after) == 0 {
			t.Fatalf("%s changed nothing on the screen", gesture.name)
		}
		before = after
	}
}

var residentLine = regexp.MustCompile(`VmRSS:\s*(\d+)`)

// BenchmarkStartUp compares the time to the first picture, and the memory after it, with an empty window's.
func BenchmarkStartUp(b *testing.B) {
	const launches = 15
	display, home := xvfb.Start(b, shell.Width, shell.Height), b.TempDir()
	programs := []string{xvfb.Build(b, "bitflip/views/internal/emptywindow"), xvfb.Build(b, "bitflip")}
	var seconds, megabytes [2][]float64
	for i := range 2 * launches {
		began := time.Now()
		process := display.Launch(home, programs[i%2])
		seconds[i%2] = append(seconds[i%2], time.Since(began).Seconds())
		time.Sleep(time.Second)
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
		if err != nil {
			b.Fatal(err)
		}
		kilobytes, err := strconv.ParseFloat(string(residentLine.FindSubmatch(status)[1]), 64)
		if err != nil {
			b.Fatal(err)
		}
		megabytes[i%2] = append(megabytes[i%2], kilobytes/1024)
		xvfb.Stop(process)
	}
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[launches/2] }
	b.ReportMetric(median(seconds[1])*1e9, "ns/op")
	b.ReportMetric(median(seconds[1])/median(seconds[0]), "×empty-window")
	b.ReportMetric(median(megabytes[1])-median(megabytes[0]), "MB-more")
}

// newTwin returns a shell whose background work is done at once.
func newTwin() *shell.Shell {
	return shell.New(shell.Host{Clipboard: noClipboard{}, Background: func(work func() func()) { work()() }})
}

type noClipboard struct{}

func (noClipboard) Content() string   { return "" }
func (noClipboard) SetContent(string) {}
