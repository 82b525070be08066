// Package lessons is the course: the list of lessons, and each page around a game, stepper or lab of its own.
package lessons

import (
	"maps"
	"slices"
	"time"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/workbench"
)

// Tab is the Lessons tab.
type Tab struct {
	Folder *Folder

	env        screen.Env
	drafts     *workbench.Drafts
	glossary   *Glossary
	done       map[string]bool            // the pages that have ever been finished, by id
	standings  map[string]store.Standing  // of the pages that ask for code, by id
	conditions map[string]store.Condition // of those that ask for a condition, as they were last left
	tasks      map[string]string          // the digest of what a folder's page asked for when it was last finished, by id
	page       *page                      // nil unless one is open
	interlude  screen.Screen              // an ending or a part at work, or nil
	list       list
}

// NewTab returns the tab. Its exercises are drafts like any other.
func NewTab(env screen.Env, drafts *workbench.Drafts, glossary *Glossary) *Tab {
	t := &Tab{env: env, drafts: drafts, glossary: glossary, done: map[string]bool{}, standings: map[string]store.Standing{}}
	t.list, t.conditions = list{tab: t}, map[string]store.Condition{}
	t.Folder, t.tasks = newFolder(t), map[string]string{}
	return t
}

func (t *Tab) content() screen.Screen {
	switch {
	case t.page != nil:
		return t.page
	case t.interlude != nil:
		return t.interlude
	}
	return &t.list
}

// present shows an ending or a part at work. Neither is saved as a place: Bitflip reopens on the list.
func (t *Tab) present(interlude screen.Screen) {
	t.Open(nil)
	t.interlude = interlude
}

// Open brings the tab forward on a page, or with nil on the list of lessons.
func (t *Tab) Open(source *course.Page) {
	t.Leave()
	t.turnTo(source)
	t.env.Hush()
	t.env.Changed()
	t.env.Show(t)
}

func (t *Tab) turnTo(source *course.Page) {
	t.keepCondition()
	t.page, t.interlude, t.Folder.awaited, t.glossary.course = nil, nil, "", nil
	if source != nil {
		t.page, t.glossary.course = newPage(t, source), source.Course()
	}
}

// Page returns the one that is open, or nil.
func (t *Tab) Page() *course.Page {
	if t.page == nil {
		return nil
	}
	return t.page.source
}

// Question returns what the open page asks, on the board that it has come to.
func (t *Tab) Question() *course.Prepared { return t.page.question() }

// Stepper returns the open page's, or nil.
func (t *Tab) Stepper() *step.Stepper {
	if t.page == nil || t.page.stepper == nil {
		return nil
	}
	return t.page.stepper()
}

// Done reports whether a page has ever been finished. In a teacher's course, code must have passed as the page asks for it now.
func (t *Tab) Done(page *course.Page) bool { return t.done[page.ID] && !t.isOutdated(page) }

// isOutdated reports whether a page has come to ask for other code than that which finished it.
func (t *Tab) isOutdated(page *course.Page) bool {
	digest := t.Folder.digests[page]
	return t.done[page.ID] && digest != "" && digest != t.tasks[page.ID]
}

func (t *Tab) finish(page *course.Page) {
	t.done[page.ID] = true
	if digest := t.Folder.digests[page]; digest != "" {
		t.tasks[page.ID] = digest
	}
	t.env.Changed()
}

// firstUndone returns the first of some pages that is not done, or nil.
func (t *Tab) firstUndone(pages []*course.Page) *course.Page {
	if i := slices.IndexFunc(pages, func(p *course.Page) bool { return !t.Done(p) }); i >= 0 {
		return pages[i]
	}
	return nil
}

// Begun reports whether any page is done.
func (t *Tab) Begun() bool { return len(t.done) > 0 }

// Save implements screen.Saver.
func (t *Tab) Save(work *store.Work) {
	t.keepCondition()
	work.Done, work.Standings, work.Conditions = maps.Clone(t.done), maps.Clone(t.standings), maps.Clone(t.conditions)
	work.Tasks, work.Course, work.Place.Page = maps.Clone(t.tasks), t.Folder.path, t.Folder.awaited
	if t.page != nil {
		work.Place.Page = t.page.source.ID
	}
}

// Restore implements screen.Saver.
func (t *Tab) Restore(work store.Work) {
	maps.Copy(t.done, work.Done)
	maps.Copy(t.tasks, work.Tasks)
	maps.Copy(t.conditions, work.Conditions)
	for id, standing := range work.Standings {
		t.standings[id] = screen.Known(standing, store.Solved, store.AtPar, store.Revealed)
	}
	if work.Place.Page != "" { // or else the course need not be read yet
		t.turnTo(course.FindPage(work.Place.Page))
	}
	t.Folder.path = work.Course
	if t.page == nil && work.Course != "" {
		t.Folder.awaited = work.Place.Page
	}
}

// Draw implements screen.Screen.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) { t.content().Draw(f, r) }

// Board implements screen.Screen.
func (t *Tab) Board() screen.Board { return t.content().Board() }

// Held implements screen.Holder.
func (t *Tab) Held() screen.Board { return screen.BoardOf(t.content()) }

// Bindings implements screen.Screen.
func (t *Tab) Bindings() []ui.Binding { return t.content().Bindings() }

// Menus implements screen.Screen.
func (t *Tab) Menus() screen.Menus { return t.content().Menus() }

// Awaited implements screen.Screen.
func (t *Tab) Awaited() ui.ID { return t.content().Awaited() }

// Update implements screen.Screen.
func (t *Tab) Update() {
	t.content().Update()
	if t.page != nil {
		t.noteStanding(t.page)
	}
}

// Moving implements screen.Screen.
func (t *Tab) Moving() bool { return t.content().Moving() }

// Tick implements screen.Screen.
func (t *Tab) Tick(dt time.Duration) { t.content().Tick(dt) }

// Enter implements screen.Screen.
func (t *Tab) Enter() { t.content().Enter() }

// Leave implements screen.Screen.
func (t *Tab) Leave() { t.content().Leave() }
