package lang

import (
	"reflect"
	"sync"
)

// Tables are tables that compiled code builds, by name. A package variable of that name and size,
// declared without a value, reads from it. Each function returns the cells, built on first use.
type Tables map[string]Table

// Table is one of Tables.
type Table struct {
	size  int
	width int
	cells func() []uint64
}

// Bind makes a Table of an array of integers, or of arrays of them, that build fills.
func Bind[Array any](build func(), array *Array) Table {
	value := reflect.ValueOf(array).Elem()
	scalar := value.Type()
	for scalar.Kind() == reflect.Array {
		scalar = scalar.Elem()
	}
	return Table{int(value.Type().Size() / scalar.Size()), scalar.Bits(), sync.OnceValue(func() []uint64 {
		build()
		return flatten(nil, value)
	})}
}

func (table Table) fits(t *Type) bool {
	return t.IsArray() && t.Cells() == table.size && t.Scalar().Width == table.width
}

func flatten(cells []uint64, value reflect.Value) []uint64 {
	switch {
	case value.CanUint():
		return append(cells, value.Uint())
	case value.CanInt():
		return append(cells, uint64(value.Int())&(^uint64(0)>>(64-value.Type().Bits())))
	}
	for i := range value.Len() {
		cells = flatten(cells, value.Index(i))
	}
	return cells
}

// Bind gives the functions that Func returns from now on some tables to read.
func (p *Program) Bind(tables Tables) { p.bound = tables }
