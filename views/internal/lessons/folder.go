package lessons

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

	"bitflip/tutorials/course"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/watch"
	"bitflip/views/internal/words"
)

// Folder is the teacher's course that is open beside ours, if one is. It follows the edits to its files.
type Folder struct {
	tab     *Tab
	path    string                  // "" while none is open
	course  *course.Course          // the last version without a mistake, or nil
	digests map[*course.Page]string // of its pages that ask for code
	awaited string                  // the id of the page to turn to once there is a course

	watcher   *watch.Watcher
	unwatched error
	revision  int // goes up whenever the files may have changed
	asked     look
	loading   screen.Job[look, version]
	latest    *version // nil until the folder has been read

	scroll, troubleScroll float64
}

// look is one reading of a folder.
type look struct {
	path     string
	revision int
}

// version is what a look has found: a course, its mistakes, or no folder.
type version struct {
	course   *course.Course
	mistakes []string
	isGone   bool
}

func newFolder(tab *Tab) *Folder {
	d := &Folder{tab: tab}
	changed := func() { tab.env.Post(func() { d.revision++ }) }
	d.watcher = &watch.Watcher{Changed: changed, Endings: []string{".md", ".toml"}}
	return d
}

// IsOpen reports whether a folder is open, even one that has mistakes or has gone.
func (d *Folder) IsOpen() bool { return d.path != "" }

// Choose asks for the folder to open.
func (d *Folder) Choose() {
	d.tab.env.Files.OpenFolder(words.Get("teacher.choose"), words.Get("chooser.open"), d.Open)
}

// Open shows a folder's course, in the place of any other. One that is open already stays on its page.
func (d *Folder) Open(path string) {
	path, err := filepath.Abs(path)
	if d.tab.env.Refuse(err) {
		return
	}
	if path != d.path {
		d.Close()
		d.path = path
	}
	d.revision++
	d.tab.list.showsEngine = false
	if d.awaited == "" && d.shownLesson() == nil {
		d.tab.Open(nil)
	} else {
		d.tab.env.Show(d.tab)
	}
}

// Close takes the course off the screen. The work that was done in it stays saved.
func (d *Folder) Close() {
	if d.shownLesson() != nil {
		d.tab.Leave()
		d.tab.turnTo(nil)
	}
	d.loading.Forget()
	d.path, d.awaited, d.latest, d.scroll = "", "", nil, 0
	d.use(nil)
	d.watch()
	d.tab.env.Changed()
}

// Update reads the folder if that is due, and takes up what was found.
func (d *Folder) Update() {
	if !d.IsOpen() {
		return
	}
	now := look{d.path, d.revision}
	if now != d.asked {
		d.asked = now
		d.watch()
	}
	found := d.loading.Overtake(d.tab.env.Background, now, now.read)
	if found == nil || found == d.latest {
		return
	}
	d.latest, d.troubleScroll = found, 0
	switch {
	case found.course == nil:
		d.tab.list.showsEngine = false
	case !reflect.DeepEqual(found.course, d.course): // or else a half-done page would start again for nothing
		d.renew(found.course)
	}
}

func (d *Folder) watch() {
	var paths []string
	if d.IsOpen() {
		paths = []string{d.path, filepath.Join(d.path, "lessons")}
	}
	d.unwatched = d.watcher.Watch(paths)
}

func (l look) read(ctx context.Context) *version {
	loaded, err := Load(ctx, l.path)
	if err == nil {
		return &version{course: loaded}
	}
	_, missing := os.Stat(l.path)
	if errors.Is(missing, fs.ErrNotExist) {
		return &version{isGone: true}
	}
	return &version{mistakes: words.Mistakes(err)}
}

// shownLesson returns the course's lesson whose page or ending the tab is on, or nil.
func (d *Folder) shownLesson() *course.Lesson {
	var lesson *course.Lesson
	switch shown := d.tab.content().(type) {
	case *page:
		lesson = shown.source.Lesson
	case *ending:
		lesson = shown.lesson
	}
	if lesson == nil || isOurs(lesson) {
		return nil
	}
	return lesson
}

// renew puts a new version in use, and keeps the learner's place if that still has it.
func (d *Folder) renew(next *course.Course) {
	t, old, lesson := d.tab, d.tab.page, d.shownLesson()
	d.use(next)
	switch {
	case d.awaited != "":
		t.turnTo(next.FindPage(d.awaited))
		t.Enter()
	case lesson == nil:
	case old != nil:
		t.Leave()
		t.turnTo(next.FindPage(old.source.ID))
		if t.page != nil {
			t.page.resume(old)
		}
	default:
		t.turnTo(nil)
		for _, renewed := range next.Lessons {
			if renewed.ID == lesson.ID {
				t.interlude, t.glossary.course = newEnding(t, renewed), next
			}
		}
	}
	t.env.Changed()
}

func (d *Folder) use(next *course.Course) {
	d.course, d.digests = next, map[*course.Page]string{}
	d.tab.drafts.UseCourse(next)
	if next == nil {
		return
	}
	for _, page := range next.Pages() {
		if page.Task.Do.WantsCode() {
			d.digests[page] = digestOf(page)
		}
	}
}

// digestOf stands for all that decides whether, and how well, code passes on a page. Its wording is no part of that.
func digestOf(page *course.Page) string {
	var demands []string
	if e := page.Exercise(); e != nil {
		demands = []string{e.ID, e.Signature, e.Reference, e.Given, e.Allowed, fmt.Sprint(e.NoNOT != "", e.Recursive, e.Par)}
	}
	if spec := page.Task.Challenge; spec != nil {
		demands = []string{spec.Solution, spec.Beats, spec.Worth, fmt.Sprint(spec.Perfect, spec.OrBest)}
		if spec.Worst != nil {
			demands = append(demands, fmt.Sprint(*spec.Worst))
		}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s%q", page.Task.Do, demands))
	return fmt.Sprintf("%x", sum[:8])
}
