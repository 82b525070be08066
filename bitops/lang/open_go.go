package lang

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"sync"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// goCode is a Go package that has been parsed, but not checked. Each function is checked with what it reaches.
type goCode struct {
	source Source
	parsed *Program // has the positions
	names  []string

	mutex    sync.Mutex
	chosen   *ast.File // nil for a folder
	complete bool      // the other files have been read
	gaps     []gap
	outside  string // assembly and linker directives, which can name a variable too
	index
	writers
	tables  map[string]*table
	failed  map[string]error // start-ups, by their steps
	kernels map[string]*Func
}

func openGo(source Source) (Code, error) {
	c := &goCode{
		source: source, parsed: newProgram(), index: newIndex(),
		tables: map[string]*table{}, failed: map[string]error{}, kernels: map[string]*Func{},
	}
	open := c.openFile
	if source.Name == "." && source.Folder != nil {
		open = c.openFolder
	}
	if err := open(); err != nil {
		return nil, err
	}
	for _, u := range c.units {
		decl, isFunc := u.node.(*ast.FuncDecl)
		if isFunc && decl.Name.Name != "_" && c.homes[nameOf(decl)][0] == u {
			c.names = append(c.names, nameOf(decl))
		}
	}
	return c, nil
}

func (c *goCode) openFile() (err error) {
	switch size := len(c.source.Text); {
	case c.source.Folder == nil && size > MaxSource:
		return &Error{Problem: TooLong, Detail: strconv.Itoa(MaxSource >> 10)}
	case size > MaxFolderBytes:
		return &Error{Problem: LargePackage}
	}
	c.chosen, err = c.parsed.parseFragment(&ir.File{Name: c.source.Name, Text: c.source.Text}, 0)
	if err != nil {
		return err
	}
	if node := deepType(c.chosen); node != nil { // like that of brackets, this limit holds for the whole file
		return &Error{TooDeep, c.parsed.wordAt(node.Pos()), strconv.Itoa(maxNesting)}
	}
	c.addFile(c.chosen)
	hasPackageLine := c.parsed.sources[c.parsed.fset.File(c.chosen.Package)].prefix == 0
	c.complete = c.source.Folder == nil || !hasPackageLine
	return nil
}

// openFolder fails unless every file can be read, as the list of names would be short.
func (c *goCode) openFolder() error {
	c.readFolder()
	if c.gaps != nil {
		return c.gaps[0].err
	}
	return nil
}

func (c *goCode) Names() []string { return slices.Clone(c.names) }

func (c *goCode) Func(name string) (_ *Func, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	defer unwind.Catch[*Error](&err)
	if !c.complete {
		c.readFolder()
	}
	homes := c.homes[name]
	if homes == nil || homes[0].kind != token.FUNC {
		return nil, &Error{Problem: NoFunction, Detail: name}
	}
	return unwind.Must(c.checked(homes[0])).lower(homes[0].node.(*ast.FuncDecl))
}

func (c *goCode) Answer(name string) (*Func, error) { return c.Func(name) }

func (c *goCode) kernel(name string) (fn *Func, err error) {
	if c.kernels[name] == nil {
		c.kernels[name], err = c.source.Kernels.Func(name)
	}
	return c.kernels[name], err
}
