package course

import (
	"math/bits"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

var (
	boardWord  = regexp.MustCompile(`\b(black|white|own|opp)\b`)
	squareName = regexp.MustCompile(`\b[a-h][1-8]\b`)
	bitPattern = regexp.MustCompile(`\b[01]{2,}\b`)
)

// likeness is how closely a generated board follows the page's own.
type likeness struct {
	moreDiscs int  // the most that a side may gain
	sameCount bool // the answer has as many 1s
}

// likenesses are tried in turn. A text may well count its discs, or the squares to click.
var likenesses = []likeness{{0, true}, {3, true}, {2, false}}

// Fresh returns the page's question on another board, or nil if it has none. Its answer is not one of those seen, the first of
// which is the page's own. Once the boards run out, they come round again.
func (p *Page) Fresh(random *rand.Rand, seen []*Prepared) *Prepared {
	if p.Task.Tied || (p.Task.Do != ClickBits && p.Task.Do != Paint) {
		return nil
	}
	search := freshSearch{page: p, first: seen[0], random: random, named: p.namedSquares(seen[0].Position.Size), seen: seen}
	fresh := search.find()
	if fresh == nil && len(seen) > 1 {
		search.seen = seen[len(seen)-1:]
		return search.find()
	}
	return fresh
}

// namedSquares returns the squares that a page speaks of whatever its board.
func (p *Page) namedSquares(size othello.Size) uint64 {
	texts := slices.Concat([]string{p.question, p.explanation, p.Task.Why, p.Task.Answer, p.Task.Mark}, p.Task.Show)
	return squaresIn(strings.Join(texts, "\n"), size)
}

func squaresIn(text string, size othello.Size) (squares uint64) {
	for _, name := range squareName.FindAllString(hole.ReplaceAllString(text, ""), -1) {
		square, _ := othello.ParseSquare(name)
		squares |= size.Bit(square)
	}
	return squares
}

type freshSearch struct {
	page   *Page
	first  *Prepared
	seen   []*Prepared
	named  uint64
	random *rand.Rand
}

func (s *freshSearch) find() *Prepared {
	const tries = 150
	task := s.page.Task
	switch {
	case task.Boards != nil:
		return s.listed()
	case task.Vary != "":
		for range tries {
			if fresh := s.varied(); fresh != nil {
				return fresh
			}
		}
	case boardWord.MatchString(task.Answer):
		for _, like := range likenesses {
			for range tries {
				if fresh := s.generated(like); fresh != nil {
					return fresh
				}
			}
		}
	}
	return nil
}

func (s *freshSearch) listed() *Prepared {
	for _, board := range append(slices.Clone(s.page.Task.Boards), s.page.Task.Board) {
		page := s.draft()
		page.Task.Board = board
		if fresh := must(page.Prepare()); s.isNew(fresh.Answer.Bits) {
			return fresh
		}
	}
	return nil
}

func (s *freshSearch) generated(like likeness) *Prepared {
	position, first := s.scatter(like.moreDiscs), s.first.Answer.Bits
	answer, err := tutorials.Evaluate(s.first.Expression, position)
	switch {
	case err != nil || !s.isNew(answer.Bits) || (answer.Bits^first)&s.named != 0:
		return nil
	case like.sameCount && bits.OnesCount64(answer.Bits) != bits.OnesCount64(first):
		return nil
	}
	page := s.draft()
	page.Task.Board = position.String()
	return s.ifWorthAsking(page)
}

// scatter returns the page's board with its discs laid anew, but for those on the squares that the text names.
func (s *freshSearch) scatter(moreDiscs int) othello.Position {
	position := s.first.Position
	free := slices.Collect(position.Size.Squares(position.Size.All() &^ s.named &^ s.closedEdges()))
	s.random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	for _, discs := range []*uint64{&position.Black, &position.White} {
		if *discs == 0 {
			continue
		}
		count := min(bits.OnesCount64(*discs&^s.named)+s.random.IntN(moreDiscs+1), len(free))
		*discs &= s.named
		for _, square := range free[:count] {
			*discs |= position.Size.Bit(square)
		}
		free = free[count:]
	}
	return position
}

// closedEdges returns the side columns that hold no disc, if the answer shifts squares: a page without a wrap must not gain one.
func (s *freshSearch) closedEdges() (closed uint64) {
	position, task := s.first.Position, s.page.Task
	if task.Fields > 0 || !strings.ContainsAny(task.Answer, "<>") {
		return 0
	}
	for _, col := range []int{0, position.Size.Side() - 1} {
		var column uint64
		for row := range position.Size.Side() {
			column |= position.Size.Bit(othello.At(row, col))
		}
		if column&(position.Black|position.White) == 0 {
			closed |= column
		}
	}
	return closed
}

// varied returns the page with another constant, of as many 1s.
func (s *freshSearch) varied() *Prepared {
	page, old := s.draft(), s.page.Task.Vary
	constant := trace.Value{Type: s.first.Answer.Type}
	ones := bits.OnesCount64(must(tutorials.Evaluate(old, s.first.Position)).Bits & constant.Type.Mask())
	for _, bit := range s.random.Perm(constant.Type.Width)[:ones] {
		constant.Bits |= 1 << bit
	}
	task := &page.Task
	task.Show = slices.Clone(task.Show)
	task.Hints = slices.DeleteFunc(task.Hints, func(hint string) bool {
		return strings.ContainsAny(hole.ReplaceAllString(strings.ReplaceAll(hint, old, ""), ""), "23456789")
	})
	texts := []*string{&page.question, &page.explanation, &task.Answer, &task.Why}
	for _, list := range [][]string{task.Show, task.Hints} {
		for i := range list {
			texts = append(texts, &list[i])
		}
	}
	for i := range task.Slips {
		texts = append(texts, &task.Slips[i].Gives, &task.Slips[i].Say)
	}
	for _, text := range texts {
		*text = strings.ReplaceAll(*text, old, constant.Hex())
	}
	return s.ifWorthAsking(page)
}

// draft returns a copy of the page without the hints and slips that hold only for its own board.
func (s *freshSearch) draft() *Page {
	page, vary := *s.page, s.page.Task.Vary
	isLoose := func(text string) bool { return squaresIn(text, s.first.Position.Size)&^s.named != 0 }
	page.Task.Hints = slices.DeleteFunc(slices.Clone(page.Task.Hints), func(hint string) bool {
		return isLoose(hint) || bitPattern.MatchString(hole.ReplaceAllString(hint, ""))
	})
	page.Task.Slips = nil
	for _, slip := range s.page.Task.Slips {
		follows := boardWord.MatchString(slip.Gives) || (vary != "" && strings.Contains(slip.Gives, vary))
		if follows && !isLoose(slip.Say) {
			page.Task.Slips = append(page.Task.Slips, slip)
		}
	}
	return &page
}

func (s *freshSearch) isNew(answer uint64) bool {
	return answer != 0 && !slices.ContainsFunc(s.seen, func(seen *Prepared) bool { return seen.Answer.Bits == answer })
}

// ifWorthAsking prepares a page, unless copying a row or making one of its slips would pass it.
func (s *freshSearch) ifWorthAsking(page *Page) *Prepared {
	fresh, err := page.Prepare()
	if err != nil || !s.isNew(fresh.Answer.Bits) || fresh.confusions() < s.first.confusions() {
		return nil
	}
	copied := slices.ContainsFunc(fresh.Rows, func(row Row) bool { return row.Value.Bits == fresh.Answer.Bits })
	slipped := slices.ContainsFunc(fresh.Slips, func(slip Slip) bool { return slip.Bits == fresh.Answer.Bits })
	if copied || slipped {
		return nil
	}
	return fresh
}

// confusions counts the operators that would give another answer in place of the right one.
func (p *Prepared) confusions() (count int) {
	for _, slip := range p.Slips {
		if slip.Did != "" {
			count++
		}
	}
	return count
}
