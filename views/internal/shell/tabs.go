package shell

import (
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/lessons"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/solved"
	"bitflip/views/internal/step"
	"bitflip/views/internal/welcome"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// tab is a screen with its name in the saved file, and in the catalogue after "tab.".
type tab struct {
	id string
	screen.Screen
}

func (t tab) title() string { return words.Get("tab." + t.id) }

// routes are where the window sends what can come on any tab.
type routes struct {
	game       *game.Game   // the user's
	loader     *game.Loader // takes a pasted or opened position
	takeSource func(path string)
	glossary   *lessons.Glossary
	showCourse func()
	handIn     func()
	course     *lessons.Folder // a teacher's
	welcome    tab             // a screen with no place in the row of tabs
	offer      *welcome.Offer
}

// openTabs makes the screens, and gives each what it needs of the others. front returns the one that is showing.
func openTabs(env screen.Env, front func() screen.Screen) ([]tab, routes) {
	user := game.New(env, notation.Game{Start: othello.Start()})
	drafts, glossary := workbench.NewDrafts(env), &lessons.Glossary{}

	benchTab := workbench.NewTab(env, user, drafts)
	lessonsTab := lessons.NewTab(env, drafts, glossary)
	stepTab := step.NewTab(env, user, benchTab.Shelf(), benchTab.EditCopy)
	solveTab := solved.NewTab(env, user, drafts, stepTab.StepLastMove)
	labsTab := labs.NewTab(env, user, benchTab.EditCopy)
	tabs := []tab{
		{"step", stepTab},
		{"solve", solveTab},
		{"workbench", benchTab},
		{"labs", labsTab},
		{"lessons", lessonsTab},
	}

	showGame := func() {
		shown := user.ShownIn(screen.BoardOf(front()))
		isInput := shown && (front() == benchTab || front() == labsTab) // to the code that is open there
		switch {
		case solveTab.HasReview() && !isInput:
			solveTab.OpenReview()
		case !shown: // or else nothing would be seen to happen
			env.Show(stepTab)
		}
	}
	user.OpenReview = solveTab.OpenReview
	user.Watch(func(change game.Change) {
		// Whoever is watching the last move's code, or walking the tree, is only offered the review.
		playing := (front() == solveTab && solveTab.IsPlaying()) || (front() == stepTab && stepTab.IsPlaying())
		if change == game.Played && user.Position().Over() && playing {
			solveTab.OpenReview()
		}
	})
	ways := welcome.Ways{
		Watch: stepTab.WatchLastMove,
		Learn: func() { lessonsTab.Open(course.Pages()[0]) },
		Explore: func() {
			user.SetSize(othello.Four)
			solveTab.OpenTree()
		},
	}
	first := welcome.New(env, ways)
	wantsOffer := func() bool { return !lessonsTab.Begun() && front() != first && front() != lessonsTab }
	return tabs, routes{
		game: user, loader: game.NewLoader(user, showGame, labsTab.LoadShogi), takeSource: benchTab.TakeSource,
		glossary: glossary, showCourse: func() { lessonsTab.Open(nil) }, course: lessonsTab.Folder,
		welcome: tab{"welcome", first}, offer: welcome.NewOffer(env, wantsOffer, ways.Learn), handIn: drafts.ExportSolutions,
	}
}
