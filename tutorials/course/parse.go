package course

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bitflip/internal/toyspec"
)

var (
	heading   = regexp.MustCompile(`^(##?) +([^\n]+?) *\{#([^}\n]*)\}(?:\n|$)`)
	trailLine = regexp.MustCompile(`(?m)^trail: *(.*)$`)
	tomlBlock = regexp.MustCompile("(?ms)^```(task|toy)\n(.*?)^```$")
	trails    = []string{"eight", "magic", "shogi"}
)

// cutAtLines splits Markdown in front of the lines that start with a prefix, outside its blocks of code.
func cutAtLines(markdown place, prefix string) []place {
	var starts []int
	offset, fenced := 0, false
	for line := range strings.Lines(markdown.text) {
		if strings.HasPrefix(line, "```") {
			fenced = !fenced || line != "```\n" // a block that was left open must not swallow the pages after it
		}
		if !fenced && offset > 0 && strings.HasPrefix(line, prefix) {
			starts = append(starts, offset)
		}
		offset += len(line)
	}
	return markdown.cut(starts)
}

// section is what stands under a heading.
type section struct {
	id, title   string
	whole, body place
}

func (r *reader) readHeading(whole place, level, kind string) (s section, ok bool) {
	head := heading.FindStringSubmatch(whole.text)
	switch {
	case head == nil || head[1] != level:
		r.note(whole, "heading", level)
	case len(whole.text) > mostSection:
		r.note(whole, "long-section", strconv.Itoa(mostSection>>10))
	default:
		return section{head[3], head[2], whole, whole.from(len(head[0]))}, r.claimID(whole, kind, head[3])
	}
	return s, false
}

func (r *reader) readLesson(file place) {
	sections := cutAtLines(file.from(len(file.text)-len(strings.TrimLeft(file.text, "\n"))), "## ")
	head, ok := r.readHeading(sections[0], "#", "lesson")
	if !ok {
		return
	}
	lesson := &Lesson{ID: r.course.qualified(head.id), Title: head.title, Course: r.course}
	r.course.Lessons, r.places.lessons[lesson] = append(r.course.Lessons, lesson), head.whole
	r.readSummary(lesson, head.body)
	sound := r.passes(func() {
		for _, whole := range sections[1:] {
			if s, ok := r.readHeading(whole, "##", lesson.ID+"/"); ok {
				r.readSection(lesson, s)
			}
		}
	})
	if sound && lesson.Pages == nil {
		r.note(head.whole, "no-pages", "")
	}
}

func (r *reader) readSummary(lesson *Lesson, body place) {
	lesson.Summary = strings.TrimSpace(trailLine.ReplaceAllString(body.text, ""))
	if block := tomlBlock.FindString(body.text); block != "" {
		r.note(body.find(block), "no-page-here", "")
	}
	line := trailLine.FindStringSubmatch(body.text)
	if line == nil {
		return
	}
	lesson.Trail = line[1]
	if !slices.Contains(trails, lesson.Trail) {
		r.note(body.find(line[0]), "trail", lesson.Trail)
	}
}

func (r *reader) readSection(lesson *Lesson, s section) {
	switch {
	case lesson.Ending != nil:
		r.note(s.whole, "after-ending", "")
	case s.id == "end" && tomlBlock.MatchString(s.body.text):
		r.note(s.whole, "no-page-here", "")
	case s.id == "end":
		lesson.Ending = &Ending{Title: s.title, text: s.body.text}
		r.places.endings[lesson.Ending] = s.whole
	default:
		page, at := &Page{ID: lesson.ID + "/" + s.id, Title: s.title, Lesson: lesson}, pagePlaces{whole: s.whole}
		if r.passes(func() { r.readPage(page, s.body, &at) }) {
			lesson.Pages, r.places.pages[page] = append(lesson.Pages, page), at
		}
	}
}

func (r *reader) readPage(p *Page, body place, at *pagePlaces) {
	const partBreak = "---\n"
	parts := cutAtLines(body, partBreak)
	if len(parts) > 2 {
		r.note(parts[2], "three-parts", "")
		return
	}
	last := parts[0]
	if len(parts) == 2 {
		last = parts[1].from(len(partBreak))
		if !r.passes(func() { p.invitation, p.discovery = r.readPart(p, parts[0], at) }) {
			return
		}
		if p.Toy == nil || at.task.line > 0 {
			r.note(parts[1], "first-part", "")
			return
		}
	}
	if r.passes(func() { p.question, p.explanation = r.readPart(p, last, at) }) {
		r.checkParts(p, *at)
		r.setExercise(p, at.task)
	}
}

// readPart decodes a part's blocks, and returns what is said before it is done and afterwards. The last text is the latter.
func (r *reader) readPart(p *Page, part place, at *pagePlaces) (before, after string) {
	blocks := tomlBlock.FindAllStringSubmatchIndex(part.text, -1)
	for _, match := range blocks {
		kind, block := part.text[match[2]:match[3]], part.slice(match[4], match[5])
		switch {
		case kind == "task" && at.task.line == 0:
			at.task = block
			decode(&r.log, block, &p.Task)
		case kind == "toy" && p.Toy == nil:
			p.Toy, at.toy = &toyspec.Spec{}, block
			decode(&r.log, block, p.Toy)
		default:
			r.note(part.from(match[0]), "second-block", kind)
		}
	}
	texts := slices.DeleteFunc(tomlBlock.Split(part.text, -1), func(text string) bool { return strings.TrimSpace(text) == "" })
	switch last := len(texts) - 1; {
	case blocks == nil:
		r.note(at.whole, "no-task", "")
	case last < 1:
		r.note(part.from(blocks[0][0]), "no-text", "")
	default:
		return strings.Join(texts[:last], "\n"), texts[last]
	}
	return "", ""
}

// checkParts refuses a toy that the learner would never see, and a page that could never be done.
func (r *reader) checkParts(p *Page, at pagePlaces) {
	do, stays := p.Task.Do, p.Toy != nil && p.Toy.Stays
	switch {
	case at.task.line == 0:
		r.note(at.whole, "no-task", "")
	case do == "":
		r.note(at.task, "missing", "do")
	case do == Play && (p.Toy == nil || p.ToyFirst()):
		r.note(at.task.key("do"), "no-toy", "")
	case stays && (p.Task.Stage != "" || !slices.Contains([]Action{TypeCount, TypeHex, Choose, Play}, do)):
		r.note(at.toy.key("stays"), "toy-stays", "")
	case p.Toy != nil && !stays && !p.ToyFirst() && do != Play:
		r.note(at.toy, "toy-unseen", "")
	}
}

func (r *reader) setExercise(p *Page, task place) {
	if p.Task.Exercise == "" {
		return
	}
	p.exercise = r.course.FindExercise(p.Task.Exercise)
	if p.exercise != nil {
		p.Task.Exercise = p.exercise.ID
	} else if !slices.ContainsFunc(r.mistakes, func(m *Mistake) bool { return m.File == "exercises.toml" }) { // where it may well be
		r.note(task.key("exercise"), "no-exercise", p.Task.Exercise)
	}
}
