package lang

import (
	"io/fs"

	"bitflip/bitops/internal/ir"
)

// Language is what source is written in.
type Language = ir.Language

// The languages. Of C++, only what is C in other words is understood.
const (
	Go        = ir.Go
	C         = ir.C
	CPlusPlus = ir.CPlusPlus
)

// The limits on code that is read from a folder: a file with its headers, or a package.
const (
	MaxFolderBytes = 4 << 20
	MaxFolderFiles = 200
)

// Source is someone's code, and what it may draw on.
type Source struct {
	Name     string // the file's within Folder, or "." for the Go package in it
	Text     string // takes the place of what the file holds
	Language Language
	Folder   fs.FS // gives headers or the package's other files, as UTF-8; nil for text that reads no file
	Wrapv    bool  // signed overflow in C wraps

	// Kernels may be called by name wherever the source has no such name of its own. It may be nil.
	Kernels *Program
	// Supplied returns another function that may be called so, or nil. It takes and returns bools and integers, and wins
	// over a kernel. The field may be nil.
	Supplied func(name string) *Func
	// Tabulate runs a function without parameters, and returns the cells of each result. It builds the tables that the
	// source builds at start-up. The function may assign to the cells of a Table. If it is nil, such tables are refused.
	Tabulate func(*Func) ([][]uint64, error)
}

// Code is source that has been read. Only what a function reaches has to be understood.
type Code interface {
	// Names lists the functions in the order of the source, a method as Type.Method.
	Names() []string
	// Func returns the function called name. The error is an *Error, or what Tabulate returned.
	Func(name string) (*Func, error)
	// Answer is Func for a file that is handed in, which may not be an excerpt of C with its declarations in any order.
	Answer(name string) (*Func, error)
}

// Open reads source. The error is an *Error.
func Open(source Source) (Code, error) {
	if source.Language == Go {
		return openGo(source)
	}
	return openC(source)
}
