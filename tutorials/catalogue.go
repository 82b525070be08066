// Package tutorials holds what is taught: the catalogue of kernels, and the
// sentences that explain each of their stages.
package tutorials

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/bitops/magic"
	"bitflip/bitops/shogi"
	"bitflip/internal/players"
	"bitflip/othello"
	"bitflip/othello/eight"
)

//go:embed kernels/*.toml operators.toml
var files embed.FS

// Kernel is a function that can be picked and stepped.
type Kernel struct {
	Name     string
	Group    string
	Title    string
	Summary  string
	Func     *lang.Func
	Inputs   []string // what each parameter is given at first, as ParseInput reads it
	OffBoard bool     // its words are not squares of an Othello board, so only its lab offers it
	A1Low    bool     // a learner's code has a1 at bit 0, not at the top

	practice []string
}

// PracticeInputs returns inputs that differ from one round of practice to the next, given a new position each time.
func (k *Kernel) PracticeInputs(random *rand.Rand) []string {
	if k.practice == nil {
		return k.Inputs
	}
	inputs := slices.Clone(k.practice)
	for i := range inputs {
		for strings.Contains(inputs[i], "?") {
			inputs[i] = strings.Replace(inputs[i], "?", strconv.Itoa(random.IntN(2)), 1)
		}
	}
	return inputs
}

// groupFile is one file of kernels/.
type groupFile struct {
	Group    string
	OffBoard bool
	Shared   map[string]phrase
	Function []*functionNotes
}

// functionNotes is what the catalogue says about one function. docs/architecture.md describes the keys.
type functionNotes struct {
	Name, Title, Summary string
	Inputs, Practice     []string
	Intro                phrase
	Announce, Numbers    bool
	Fields               int
	Toward, From         string
	Like                 string
	Stage                []*stageNotes

	offBoard bool
}

type stageNotes struct {
	Code       string
	Say        phrase
	Same       string
	Pace       phrase
	Inner      Pace
	Fields     int
	Numbers    bool
	Given      bool
	Turn, Show bool
}

// catalogue is the kernels with their notes, found by the place in the source that they describe.
type catalogue struct {
	program   *lang.Program
	kernels   []*Kernel
	functions map[lang.Span]*functionNotes
	stages    map[lang.Span]*stageNotes
}

// CatalogueError is a mismatch between the kernels and their sentences.
type CatalogueError struct{ Function, Code, Fault string }

func (e *CatalogueError) Error() string {
	return fmt.Sprintf("%s: %s: %q", e.Function, e.Fault, e.Code)
}

// must unwraps what is read from embedded files, which the tests have read before.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var shipped = sync.OnceValue(func() *catalogue {
	return must(loadCatalogue(files,
		lang.Package{Path: "bitflip/bitops", Files: bitops.Kernels},
		lang.Package{Path: "bitflip/othello", Files: othello.Kernels},
		lang.Package{Path: "bitflip/internal/players", Files: players.Kernels},
		lang.Package{Path: "bitflip/othello/eight", Files: eight.Kernels},
		lang.Package{Path: "bitflip/bitops/magic", Files: magic.Kernels},
		lang.Package{Path: "bitflip/bitops/shogi", Files: shogi.Kernels}))
})

var tables = sync.OnceValue(func() lang.Tables {
	all := eight.Tables()
	maps.Copy(all, magic.Tables())
	maps.Copy(all, shogi.Tables())
	return all
})

// Parse is lang.Parse for a learner's code, which may read the kernels' big tables.
func Parse(name, text string) (*lang.Program, error) {
	program, err := lang.Parse(name, text)
	if err == nil {
		program.Bind(tables())
	}
	return program, err
}

// SizeFor returns the board that a function's parameters are for.
func SizeFor(fn *lang.Func) othello.Size {
	for _, param := range fn.Params {
		t := param.Type
		isCalledWord := holdsSquares(t, othello.Eight) && wordCalled(param.Name) != ""
		isCells := t.Len == othello.Eight.Cells() || (t.Len == othello.Eight.Side() && t.Elem.Len == t.Len)
		if isWord(t, othello.Eight) || isCalledWord || isCells || t.Len == eight.LineCount {
			return othello.Eight
		}
	}
	return othello.Four
}

func isWord(t *lang.Type, size othello.Size) bool {
	return t.Width == size.Cells() && !t.Signed && !isMachineInt(t)
}

// KernelsFor lists the kernels of one board.
func KernelsFor(size othello.Size) []*Kernel {
	return slices.DeleteFunc(slices.Clone(Kernels()), func(k *Kernel) bool { return k.OffBoard || SizeFor(k.Func) != size })
}

// FindFor returns a board's version of a 4×4 kernel.
func FindFor(size othello.Size, name string) *Kernel { return Find(name + [...]string{"", "64"}[size]) }

// Kernels lists the kernels in teaching order.
func Kernels() []*Kernel { return shipped().kernels }

// Find returns the kernel of that name, in any case, or nil.
func Find(name string) *Kernel {
	for _, kernel := range Kernels() {
		if strings.EqualFold(kernel.Name, name) {
			return kernel
		}
	}
	return nil
}

func loadCatalogue(notes fs.FS, packages ...lang.Package) (*catalogue, error) {
	program, err := lang.Load(packages...)
	if err != nil {
		return nil, err
	}
	program.Bind(tables())
	c := &catalogue{program: program, functions: map[lang.Span]*functionNotes{}, stages: map[lang.Span]*stageNotes{}}
	byName := map[string]*functionNotes{}
	for _, name := range must(fs.Glob(notes, "kernels/*.toml")) {
		var file groupFile
		if err := decodeStrictly(notes, name, &file); err != nil {
			return nil, err
		}
		for _, function := range file.Function {
			if twin := byName[function.Like]; twin != nil {
				function.Intro, function.Stage = twin.Intro, twin.Stage
			}
			for _, stage := range function.Stage {
				if stage.Same != "" && function.Like == "" {
					stage.Say = file.Shared[stage.Same]
				}
			}
			byName[function.Name], function.offBoard = function, file.OffBoard
			if err := c.add(file.Group, function); err != nil {
				return nil, err
			}
		}
	}
	for _, name := range program.Names() {
		if byName[name] == nil {
			return nil, &CatalogueError{name, "", "no sentences"}
		}
	}
	return c, nil
}

// decodeStrictly reads a TOML file, and takes a key that into lacks for a misspelling.
func decodeStrictly[T any](from fs.FS, name string, into *T) error {
	meta, err := toml.DecodeFS(from, name, into)
	if unknown := meta.Undecoded(); err == nil && len(unknown) > 0 {
		return &CatalogueError{name, unknown[0].String(), "unknown key"}
	}
	return err
}

// add pairs a function's stages with its notes, in the order of the source.
func (c *catalogue) add(group string, notes *functionNotes) error {
	fn, err := c.program.Func(notes.Name)
	if err != nil {
		return err
	}
	stages := fn.Stages()
	if notes.Intro.empty() {
		return &CatalogueError{notes.Name, fn.Header.Text(), "no sentence"}
	}
	if len(notes.Stage) > len(stages) {
		return &CatalogueError{notes.Name, notes.Stage[len(stages)].Code, "no such stage"}
	}
	for i, span := range stages {
		if i >= len(notes.Stage) || notes.Stage[i].Say.empty() || !strings.HasPrefix(span.Text(), notes.Stage[i].Code) {
			return &CatalogueError{notes.Name, span.Text(), "no sentence"}
		}
		c.stages[span] = notes.Stage[i]
	}
	c.functions[fn.Header] = notes
	if notes.Title != "" {
		if len(notes.Inputs) != len(fn.Params) || (notes.Practice != nil && len(notes.Practice) != len(fn.Params)) {
			return &CatalogueError{notes.Name, fn.Header.Text(), "inputs do not match"}
		}
		kernel := &Kernel{
			Name: notes.Name, Group: group, Title: notes.Title, Summary: notes.Summary, Func: fn,
			Inputs: notes.Inputs, OffBoard: notes.offBoard, practice: notes.Practice,
		}
		c.kernels = append(c.kernels, kernel)
	}
	return nil
}
