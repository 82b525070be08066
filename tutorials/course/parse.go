package course

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bitflip/internal/toyspec"
)

var (
	heading   = regexp.MustCompile(`(?s)^(?:# )?([^\n]+?) \{#([a-z0-9-]+)\}\n(.*)$`)
	trailLine = regexp.MustCompile(`(?m)^trail: *(.*)$`)
	tomlBlock = regexp.MustCompile("(?ms)^```(task|toy)\n(.*?)^```$")
	trails    = []string{"eight", "magic", "shogi"}
)

func parseLesson(text string) (*Lesson, error) {
	var lesson *Lesson
	for section := range strings.SplitSeq(text, "\n## ") {
		head := heading.FindStringSubmatch(section)
		if head == nil {
			return nil, fmt.Errorf("a heading needs an {#id}: %.40q", section)
		}
		title, id, body := head[1], head[2], head[3]
		var err error
		if lesson == nil {
			lesson = &Lesson{ID: id, Title: title}
			err = lesson.readSummary(body)
		} else {
			err = lesson.readSection(id, title, body)
		}
		if err != nil {
			return nil, fmt.Errorf("#%s: %w", id, err)
		}
	}
	return lesson, nil
}

func (l *Lesson) readSummary(body string) error {
	l.Summary = strings.TrimSpace(trailLine.ReplaceAllString(body, ""))
	line := trailLine.FindStringSubmatch(body)
	if line == nil {
		return nil
	}
	l.Trail = line[1]
	if !slices.Contains(trails, l.Trail) {
		return fmt.Errorf("no trail is called %q", l.Trail)
	}
	return nil
}

func (l *Lesson) readSection(id, title, body string) error {
	switch {
	case l.Ending != nil:
		return errors.New("nothing may follow the ending")
	case id == "end" && tomlBlock.MatchString(body):
		return errors.New("an ending has no task and no toy")
	case id == "end":
		l.Ending = &Ending{Title: title, text: body}
		return nil
	}
	page := &Page{ID: l.ID + "/" + id, Title: title, Lesson: l}
	l.Pages = append(l.Pages, page)
	return page.read(body)
}

func (p *Page) read(body string) (err error) {
	parts := strings.Split(body, "\n---\n")
	if len(parts) > 2 {
		return errors.New("a page has at most two parts")
	}
	if len(parts) == 2 {
		p.invitation, p.discovery, err = p.readPart(parts[0])
		if err != nil {
			return err
		}
		if p.Toy == nil || p.Task.Do != "" {
			return errors.New("the part before --- needs a toy, and takes no task")
		}
	}
	p.question, p.explanation, err = p.readPart(parts[len(parts)-1])
	if err != nil {
		return err
	}
	return p.checkParts()
}

// readPart decodes a part's blocks, and returns what is said before it is done and afterwards. The last text is the latter.
func (p *Page) readPart(part string) (before, after string, err error) {
	for _, block := range tomlBlock.FindAllStringSubmatch(part, -1) {
		switch {
		case block[1] == "task" && p.Task.Do == "":
			err = decode(block[2], &p.Task)
		case block[1] == "toy" && p.Toy == nil:
			p.Toy = &toyspec.Spec{}
			err = decode(block[2], p.Toy)
		default:
			err = fmt.Errorf("a page has only one %s", block[1])
		}
		if err != nil {
			return "", "", err
		}
	}
	texts := slices.DeleteFunc(tomlBlock.Split(part, -1), func(text string) bool { return strings.TrimSpace(text) == "" })
	if len(texts) < 2 {
		return "", "", errors.New("a task or a toy needs text before it and an explanation after it")
	}
	last := len(texts) - 1
	return strings.Join(texts[:last], "\n"), texts[last], nil
}

// checkParts refuses a toy that the learner would never see, and a page that could never be done.
func (p *Page) checkParts() error {
	do, stays := p.Task.Do, p.Toy != nil && p.Toy.Stays
	switch {
	case do == "":
		return errors.New("a page needs a task")
	case do == Play && (p.Toy == nil || p.ToyFirst()):
		return errors.New(`do = "toy" needs a toy, and no --- part`)
	case stays && (p.Task.Stage != "" || !slices.Contains([]Action{TypeCount, TypeHex, Choose, Play}, do)):
		return errors.New("a toy stays only beside a number, hex or choose task that has no stage")
	case p.Toy != nil && !stays && !p.ToyFirst() && do != Play:
		return errors.New(`a toy needs a --- part after it, stays = true, or do = "toy"`)
	}
	return p.Task.checkChallenge()
}
