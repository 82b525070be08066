package course

import (
	"strings"
	"testing"
)

const (
	lessonHead = "# Lesson {#lesson}\n\nSummary.\n\n## Page {#page}\n\n"
	toyBlock   = "\n\n```toy\nkind = \"switches\"\n```\n\n"
	stayBlock  = "\n\n```toy\nkind = \"switches\"\nstays = true\n```\n\n"
	partBreak  = "\n\n---\n\n"
)

func taskBlock(do Action) string { return "\n\n```task\ndo = \"" + string(do) + "\"\n```\n\n" }

func TestEachTextOfAPageGoesToItsPart(t *testing.T) {
	for _, c := range []struct{ body, want string }{
		{"ask" + taskBlock(Paint) + "tell", "||ask|tell"},
		{"try" + toyBlock + "found" + partBreak + "ask" + taskBlock(Paint) + "tell", "try|found|ask|tell"},
		{"try" + toyBlock + taskBlock(Play) + "found", "||try|found"},
		{"try" + toyBlock + "found" + taskBlock(Play), "||try|found"},
		{"try" + stayBlock + "ask" + taskBlock(TypeCount) + "tell", "||try ask|tell"},
	} {
		lesson, err := parseLesson(lessonHead + c.body)
		if err != nil {
			t.Fatalf("%q: %v", c.body, err)
		}
		page := lesson.Pages[0]
		texts := []string{page.invitation, page.discovery, page.question, page.explanation}
		for i, text := range texts {
			texts[i] = strings.Join(strings.Fields(text), " ")
		}
		if got := strings.Join(texts, "|"); got != c.want || page.ToyFirst() != strings.Contains(c.body, partBreak) {
			t.Errorf("%q: got %s, want %s", c.body, got, c.want)
		}
	}
}

func TestAnEndingIsNoPageAndATrailNoSummary(t *testing.T) {
	head := strings.Replace(lessonHead, "Summary.", "trail: magic\n\nSummary.", 1)
	lesson := must(parseLesson(head + "ask" + taskBlock(Paint) + "tell\n\n## Done {#end}\n\n{{hex black}}\n"))
	if len(lesson.Pages) != 1 || lesson.Trail != "magic" || lesson.Summary != "Summary." || lesson.Ending.Title != "Done" {
		t.Errorf("%+v", lesson)
	}
	if got := must(lesson.Ending.Text())[0].Runs[0].Text; got != "0x0240" {
		t.Errorf("the ending says %q", got)
	}
}

func parseLesson(text string) (*Lesson, error) {
	r := newReader(nil, &Course{})
	r.readLesson(place{"lesson.md", 1, text})
	return r.course.Lessons[0], r.err()
}
