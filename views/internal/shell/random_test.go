package shell

import (
	"flag"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

var (
	randomKeys = []ui.Key{
		"Left", "Right", "Right", "Right", "Up", "Down", "Home", "End", " ", "Tab", "Enter", "Escape", "Backspace", "PageDown", "Shift+Left", "Ctrl+a", "Ctrl+z", "Ctrl+y",
		"Ctrl+v", "Ctrl+c", "Ctrl+Enter", "Ctrl+PageDown", "a", "b", "c", "d", "f", "1", "2", "3", "4", "5", "v", "u", "r", "s", "o", "p", "z", "[", "]", "}", "é",
	}
	randomTexts = []string{
		"b1c1d3a1", "f5d6c3", "XXXXXXXXXXXXXXXO", "---------------- O", "0xffff", "-1", "65536", "\x1b[0m\x00", "startpos", "9/9/9/9/9/9/9/9/9 b - 1", "black << 1", "",
		"func F(a [3]int8, b bool) ([3]int8, bool) { a[1]++; return a, !b }", "func F(x uint64) uint8 { return uint8(x) / uint8(x>>8) }", "func F() {}",
		"func F(x uint16) uint16 { for x > 9 { x-- }; return x }",
	}
)

// monkey makes gestures at random, while background work runs on goroutines of its own as it does in the window.
type monkey struct {
	*Shell
	random    *rand.Rand
	clipboard clipboard
	done      chan func()
	pending   int
}

func (m *monkey) gesture() {
	regions := m.Surface.Regions()
	region := regions[m.random.IntN(len(regions))]
	for tries := 0; tries < 50 && (region.Click == nil || !region.TabStop) && (region.Drag == nil || tries < 5); tries++ {
		region = regions[m.random.IntN(len(regions))]
	}
	anywhere := paint.Point{X: m.random.Float64() * Width, Y: m.random.Float64() * Height}
	switch at, kind := region.Rect.Centre(), m.random.IntN(40); {
	case kind < 18:
		m.Surface.Move(at)
		m.Surface.Press(at)
		m.Surface.Release(at)
	case kind < 21:
		m.Surface.Move(anywhere)
		m.Surface.Press(anywhere)
		m.Surface.Release(anywhere)
	case kind < 23:
		m.Surface.Press(at)
		if kind == 22 { // a key while the button is held
			m.Surface.Type(randomKeys[m.random.IntN(len(randomKeys))])
		}
		m.Surface.Move(anywhere)
		m.Surface.Release(anywhere)
	case kind < 25:
		m.Surface.Move(anywhere)
		m.Surface.Scroll(0, 200*m.random.NormFloat64())
	case kind < 26:
		m.Surface.Type(ui.Key("Ctrl+" + string(rune('1'+m.random.IntN(len(state.Tabs))))))
	case kind < 27 && m.Tab == state.LessonsTab: // clicks alone would seldom reach the later pages
		m.OpenPage(course.Pages()[m.random.IntN(len(course.Pages()))])
	default:
		m.clipboard.text = randomTexts[m.random.IntN(len(randomTexts))]
		m.Surface.Type(randomKeys[m.random.IntN(len(randomKeys))])
	}
	m.Tick(time.Duration(m.random.IntN(400)) * time.Millisecond)
	m.Keep()
}

// collect applies the work that is done, waiting a moment for what is quick.
func (m *monkey) collect(patience time.Duration) {
	for m.Surface.Invalidate(); m.pending > 0; m.pending-- {
		select {
		case apply := <-m.done:
			apply()
		case <-time.After(patience):
			return
		}
	}
}

// liveMegabytes measures with the same results cached each time, so that only a leak makes a difference.
func (m *monkey) liveMegabytes() int {
	m.Surface.Type("Escape")
	m.SetSize(othello.Four)
	m.SetOpening(othello.Start())
	m.Explore(state.SearchView)
	m.Method = solve.AlphaBeta
	for m.Census() == nil || m.Replay() == nil || m.pending > 0 {
		m.collect(time.Minute)
	}
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 20)
}

var monkeySeed = flag.Uint64("monkey", 1, "the seed of the random gestures")

func TestRandomGestures(t *testing.T) {
	const rounds, gestures, scale = 5, 1000, 0.25 // small pictures keep it quick under the race detector
	m := &monkey{random: rand.New(rand.NewPCG(*monkeySeed, 0)), done: make(chan func())}
	m.Shell = New(state.NewSession(notation.Game{Start: othello.Start()}, func(work func() func()) {
		m.pending++
		go func() { m.done <- work() }()
	}), &m.clipboard)
	m.Files = &sink{}
	m.Restore(store.In(t.TempDir()))
	var live []int
	seen := map[state.Tab]int{}
	for range rounds {
		for range gestures {
			m.Surface.Render(Width*scale, Height*scale, scale)
			m.gesture()
			m.collect(time.Millisecond)
			seen[m.Tab]++
		}
		live = append(live, m.liveMegabytes())
	}
	t.Logf("live MB after each round: %v; gestures by tab: %v", live, seen)
	if len(seen) != len(state.Tabs) || live[rounds-1] > slices.Max(live[:2])+40 {
		t.Error("a tab was missed, or memory keeps growing")
	}
}

// sink takes any file that is saved, and opens as a game.
type sink struct{}

func (sink) Write(p []byte) (int, error) { return len(p), nil }
func (sink) Close() error                { return nil }

func (s sink) Create(name string, then func(string, io.WriteCloser)) { then(name, s) }

func (sink) Open(then func(string, io.ReadCloser)) {
	then("game.txt", io.NopCloser(strings.NewReader("d3 d4 c4")))
}
