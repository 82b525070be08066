package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/lessons"
	"bitflip/views/internal/ui"
)

// Our own pages never ask for these, but a teacher's may.
var oddTasks = []string{
	`do='bits';answer='uint8(3)';show=['black','uint64(1)']`,
	`do='bits';answer='uint64(black)<<9';show=['uint8(1)']`,
	`do='paint';answer='uint32(7)';mark='black'`,
	`do='paint';answer='0'`,
	`do='paint';answer='int8(-1)'`,
	`do='paint';answer='LegalMoves(1, 2)'`,
	`do='bits';answer='black>>1';fields=1;show=['uint64(1)','white','own','opp','int(3)']`,
	`do='hex';answer='-int(3)'`,
	`do='number';answer='1';beside='shogi'`,
	`do='number';answer='1';stage='tree'`,
	`do='number';answer='1';stage='search table'`,
	`do='number';answer='1';stage='lab forms'`,
	`do='move'`,
	`do='predict';kernel='Flips'`,
	`do='step';kernel='Play64'`,
	`do='predict';c='int f(void) { return 1; }'`,
	`do='predict';c='int f(int x) { return 1 / (x - x); }'`,
	`do='step';c='int f(int x) { for (;;) x ^= 1; }'`,
	`do='exercise';exercise='pair'`,
	`do='exercise';exercise='set-square';beside='magic'`,
}

const oddExercise = `[[exercise]]
id = "pair"
title = "Two results"
statement = "Return both."
signature = "Pair(on bool, x int64) (int64, bool)"
start = "return x, on"
solution = "return ^x, !on"
reference = "return -x - 1, !on"
`

func TestAPageThatLoadsCanBeOpenedAndAnswered(t *testing.T) {
	opened := 0
	for _, board := range []string{"d3", "XXXXXXXXXXXXXXXX X", "XO-------------- O", "f5 d6"} {
		folder, pages := writeCourse(t, "odd"), ""
		save := func(name, text string) {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		save("exercises.toml", oddExercise)
		var sound []string
		for i, task := range oddTasks {
			keys := strings.NewReplacer("';", "'\n", "];", "]\n", "1;s", "1\ns").Replace(task)
			page := "## P {#p" + string(rune('a'+i)) + "}\nDo.\n```task\nboard='" + board + "'\n" + keys + "\n```\nDone.\n"
			save("lessons/1.md", "# L {#l}\n"+page)
			if _, err := lessons.Load(t.Context(), folder); err == nil {
				pages, sound = pages+page, append(sound, task)
			}
		}
		save("lessons/1.md", "# L {#l}\n"+pages)
		u := newUser(t)
		openCourse(u, folder)
		clickRow(u, "lesson", "l")
		for i, page := range u.page().Lesson.Pages {
			u.openPage(page)
			tryPage(u, board+": "+sound[i])
			opened++
		}
		u.settle()
	}
	if opened < 2*len(oddTasks) {
		t.Errorf("only %d pages loaded", opened)
	}
}

// tryPage gives a wrong answer, and then has the right one shown.
func tryPage(u *user, name string) {
	defer func() {
		if fault := recover(); fault != nil {
			u.t.Errorf("%s: %v", name, fault)
		}
	}()
	u.settle()
	if u.page().Task.Do == course.Step {
		u.press("End")
	} else if u.page().Task.Answer != "" {
		u.write("5")
		u.press("Enter")
	}
	u.settle()
	for _, region := range u.Surface.Regions() {
		if region.ID == ui.Named("answer") {
			u.click("answer")
			break
		}
	}
	if !strings.Contains(u.text(), "Done.") {
		u.t.Errorf("%s is not done on a screen that says:\n%s", name, u.text())
	}
}
