package shell

import (
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

var (
	randomKeys = []ui.Key{
		"Left", "Right", "Right", "Right", "Up", "Down", "Home", "End", " ", "Tab", "Enter", "Escape", "Backspace",
		"PageDown", "Shift+Left", "Ctrl+f", "Ctrl+/", "Ctrl+Delete", "Shift+F10", "Ctrl+a", "Ctrl+z", "Ctrl+y",
		"Ctrl+v", "Ctrl+c", "Ctrl+Enter", "Ctrl+PageDown", "Ctrl+l",
		"a", "b", "c", "d", "f", "1", "2", "3", "4", "5", "v", "u", "r", "s", "o", "p", "z", "[", "]", "}", "é", "語",
	}
	randomGames = []string{narrowGame, ending(12)}
	randomTexts = []string{
		"b1c1d3a1", "f5d6c3", "XXXXXXXXXXXXXXXO", "---------------- O", "0xffff", "-1", "65536", "\x1b[0m\x00",
		"b1c1d3\nd3d4\nd3b4\n", tournament,
		"startpos", "9/9/9/9/9/9/9/9/9 b - 1", "black << 1", "own/moves > 1", "",
		"func F(a [3]int8, b bool) ([3]int8, bool) { a[1]++; return a, !b }",
		"func F(x uint64) uint8 { return uint8(x) / uint8(x>>8) }", "func F() {}",
		"int f(int x) { return x << 4; }\nint g(unsigned short x) { return ~x; }",
		"func Pick(own, opp uint16) uint16 { return LegalMoves(own, opp) }",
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
		m.Surface.Type(ui.Key("Ctrl+" + string(rune('1'+m.random.IntN(len(m.tabs))))))
	case kind < 27 && m.current.id == "solve": // clicks alone would seldom finish a game
		m.clipboard.text = randomGames[m.random.IntN(len(randomGames))]
		m.Surface.Type("Ctrl+v")
	case kind < 27 && m.current.id == "lessons": // clicks alone would seldom reach the later pages
		m.openPage(course.Pages()[m.random.IntN(len(course.Pages()))])
	default:
		m.clipboard.text = randomTexts[m.random.IntN(len(randomTexts))]
		m.Surface.Type(randomKeys[m.random.IntN(len(randomKeys))])
	}
	m.Tick(time.Duration(m.random.IntN(400)) * time.Millisecond)
	m.Saving.Flush()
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
	m.Surface.Type("Escape")
	m.game().SetSize(othello.Four)
	m.game().SetOpening(othello.Start())
	m.openPage(nil)
	for _, name := range []string{"tab.solve", "view.player", "view.ask", "view.search", "method.alpha-beta"} {
		m.finishWork()
		m.Surface.Find(ui.Named(name)).Click()
	}
	m.finishWork()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 20)
}

var monkeySeed = flag.Uint64("monkey", 1, "the seed of the random gestures")

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{random: rand.New(rand.NewPCG(seed, 0)), done: make(chan func())}
	background := func(work func() func()) {
		m.pending++
		go func() { m.done <- work() }()
	}
	m.Shell = New(Host{
		Clipboard: &m.clipboard, Background: background, Random: rand.New(rand.NewPCG(seed, 1)), Quit: func() {},
		Post: func(func()) {}, // only the monkey changes its file
	})
	game := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(game, []byte("d3 d4 c4"), 0o600); err != nil {
		t.Fatal(err)
	}
	m.env.Files.Chooser = sink{game, writeCourse(t, "week")}
	t.Cleanup(m.routes.course.Close)
	m.Saving.Restore(store.In(t.TempDir()))
	return m
}

// finishWork draws frames until none starts any work.
func (m *monkey) finishWork() {
	for {
		m.Surface.Invalidate()
		m.Surface.Regions()
		if m.pending == 0 {
			return
		}
		m.collect(time.Minute)
	}
}

// small pictures keep the gestures quick under the race detector.
const smallScale = 0.25

func (m *monkey) draw() {
	m.Surface.Render(Width*smallScale, Height*smallScale, smallScale)
}

func TestRandomGestures(t *testing.T) {
	const rounds, gestures = 5, 1000
	m := newMonkey(t, *monkeySeed)
	var live []int
	seen := map[string]int{}
	for range rounds {
		for range gestures {
			m.draw()
			m.gesture()
			m.collect(time.Millisecond)
			seen[m.current.id]++
			if !m.Saving.dirty && !reflect.DeepEqual(m.Saving.snapshot(), m.Saving.written) {
				t.Fatalf("something changed on the %s tab, and did not say so", m.current.id)
			}
		}
		live = append(live, m.liveMegabytes())
	}
	t.Logf("live MB after each round: %v; gestures by tab: %v", live, seen)
	if slices.ContainsFunc(m.tabs, func(t tab) bool { return seen[t.id] == 0 }) || live[rounds-1] > slices.Max(live[:2])+40 {
		t.Error("a tab was missed, or memory keeps growing")
	}
}

// Gestures soon leave a review, so here they are led back to one.
func TestRandomGesturesOnAReview(t *testing.T) {
	const rounds, gestures = 60, 15
	m, seen := newMonkey(t, *monkeySeed), map[othello.Size]int{}
	for round := range rounds {
		m.Surface.Type("Escape")
		m.Surface.Type("Escape")
		m.Surface.Type("Ctrl+2")
		m.routes.loader.Load(randomGames[round%len(randomGames)])
		for range gestures {
			m.draw()
			if m.Surface.Find(ui.Named("review.graph")) != nil {
				seen[m.game().Size()]++
			}
			m.gesture()
			m.collect(time.Millisecond)
			if !m.Saving.dirty && !reflect.DeepEqual(m.Saving.snapshot(), m.Saving.written) {
				t.Fatalf("something changed in round %d, and did not say so", round)
			}
		}
	}
	m.game().SetSize(othello.Four) // this ends any long solve
	m.finishWork()
	if seen[othello.Four] < rounds || seen[othello.Eight] < rounds {
		t.Errorf("too few gestures on a review, by size: %v", seen)
	}
}

// Gestures soon close a course, so here they are led back to one, whose files meanwhile change and break.
func TestRandomGesturesOnACourse(t *testing.T) {
	const rounds, gestures = 40, 15
	m, folder, onPages := newMonkey(t, *monkeySeed), writeCourse(t, "week"), 0
	file := filepath.Join(folder, "exercises.toml")
	versions := []string{courseExercises, harderExercises, courseExercises + "[[", ""}
	m.openPage(course.Pages()[slices.IndexFunc(course.Pages(), func(p *course.Page) bool { return p.Exercise() != nil })])
	m.finishWork()
	m.Surface.Type("1") // so that there is something to export
	for round := range rounds {
		err := os.WriteFile(file, []byte(versions[round%len(versions)]), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		m.Surface.Type("Escape")
		m.Surface.Type("Escape")
		m.OpenCourse(folder)
		if round%2 == 0 { // in the others, the new version arrives among the gestures
			m.finishWork()
			m.clickInCourse()
		}
		for range gestures {
			m.draw()
			if m.current.id == "lessons" && m.page() != nil && m.page().Course() != course.Ours() {
				onPages++
			}
			m.gesture()
			m.collect(time.Millisecond)
			if !m.Saving.dirty && !reflect.DeepEqual(m.Saving.snapshot(), m.Saving.written) {
				t.Fatalf("something changed in round %d, and did not say so", round)
			}
		}
		m.routes.handIn() // which clicks alone would seldom reach
	}
	m.game().SetSize(othello.Four) // this ends any long solve
	m.finishWork()
	if onPages < rounds {
		t.Errorf("only %d gestures were on the course's pages", onPages)
	}
	exported, err := filepath.Glob(filepath.Join(m.env.Files.Chooser.(sink).course, "solutions*", "*"))
	if err != nil || exported == nil {
		t.Errorf("no solution was exported: %v", err)
	}
}

// clickInCourse clicks one of the rows of a teacher's course, if they are on screen.
func (m *monkey) clickInCourse() {
	var rows []func()
	for _, region := range m.Surface.Regions() {
		kind, id, _ := strings.Cut(region.ID.Name, ".")
		if (kind == "lesson" || kind == "exercise") && strings.Contains(id, ":") {
			rows = append(rows, region.Click)
		}
	}
	if rows != nil {
		rows[m.random.IntN(len(rows))]()
	}
}

func TestASeedRepeatsWhatIsRandom(t *testing.T) {
	play := func() (seen []string) {
		u := newUser(t)
		for _, name := range strings.Fields("practise practise tab.solve view.match puzzle tab.labs lab.magic step.magic practise") {
			u.click(name)
			seen = append(seen, u.text())
		}
		return seen
	}
	if !slices.Equal(play(), play()) {
		t.Error("the same seed gives other positions")
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	u := newUser(t)
	check := func(where string) {
		picture := u.picture()
		u.Saving.dirty, u.Surface.Update = false, nil
		if len(u.holdJobs()) > 0 || u.Saving.dirty || u.picture() != picture {
			t.Errorf("drawing %s starts work, or changes something", where)
		}
		u.Surface.Update = u.update
	}
	for _, name := range []string{"tab.step", "tab.workbench", "tab.solve", "view.ask", "view.match", "view.search", "tab.labs"} {
		u.click(name)
		check(name)
	}
	for _, lab := range labs.IDs() {
		u.click("lab." + lab)
		check(lab)
	}
	for _, lesson := range course.Lessons() {
		u.openPage(lesson.Pages[1])
		check(lesson.ID)
	}
}

func TestAMouseMoveSavesNothing(t *testing.T) {
	u := newUser(t)
	u.Saving.Restore(store.In(t.TempDir()))
	u.point("b1")
	u.settle()
	if allocations := testing.AllocsPerRun(10, u.Saving.Flush); allocations > 0 || len(u.jobs) > 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}

// sink takes any file that is saved, and opens as a game.
type sink struct{ game, course string }

func (sink) Write(p []byte) (int, error) { return len(p), nil }
func (sink) Close() error                { return nil }

func (s sink) Create(name string, then func(string, io.WriteCloser)) { then(name, s) }

func (s sink) Open(then func(string)) { then(s.game) }

func (s sink) OpenFolder(_, _ string, then func(string)) { then(s.course) }
