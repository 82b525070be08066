package trace

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
)

// unit is the declarations of one package, without its package line and imports.
type unit struct {
	origin string
	source string
	funcs  []*lang.Func
}

// oracleMain reads calls as "unit function outputs cell…". It prints the results of each, then the parameters that are
// outputs or have changed.
const oracleMain = `package main

import ("bufio"; "fmt"; "os"; "reflect"; "strconv"; "strings"
%s)

var units = [][]any{%s}

// part is one field of a value, within any arrays and structs.
type part struct { value reflect.Value; path []int }

func paths(t reflect.Type) (all [][]int) {
	switch t.Kind() {
	case reflect.Array, reflect.Slice, reflect.Pointer:
		return paths(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			for _, rest := range paths(t.Field(i).Type) { all = append(all, append([]int{i}, rest...)) }
		}
		return all
	}
	return [][]int{nil}
}

func partsOf(v reflect.Value) (parts []part) {
	for _, path := range paths(v.Type()) { parts = append(parts, part{v, path}) }
	return parts
}

// walk prints a part, after it has given each cell to set.
func walk(v reflect.Value, path []int, set func(reflect.Value)) string {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() { v.Set(reflect.New(v.Type().Elem())) }
		return walk(v.Elem(), path, set)
	case reflect.Struct:
		return walk(v.Field(path[0]), path[1:], set)
	case reflect.Array, reflect.Slice:
		var elements []string
		for i := range v.Len() { elements = append(elements, walk(v.Index(i), path, set)) }
		return "[" + strings.Join(elements, " ") + "]"
	}
	if set != nil { set(reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()) }
	switch {
	case v.CanUint(): return fmt.Sprint(v.Uint())
	case v.CanInt(): return fmt.Sprint(v.Int())
	}
	return fmt.Sprint(v.Bool())
}

func call(fields []string) (ending string) {
	defer func() { if recover() != nil { ending = "fault" } }()
	u, _ := strconv.Atoi(fields[0])
	f, _ := strconv.Atoi(fields[1])
	fn, outputs, cells := reflect.ValueOf(units[u][f]), fields[2][1:], fields[3:]
	fill := func(v reflect.Value) {
		n, _ := strconv.ParseUint(cells[0], 10, 64)
		cells = cells[1:]
		switch {
		case v.CanUint(): v.SetUint(n)
		case v.CanInt(): v.SetInt(int64(n))
		default: v.SetBool(n != 0)
		}
	}
	var args []reflect.Value
	var params []part
	var before, results []string
	for i := range fn.Type().NumIn() {
		args = append(args, reflect.New(fn.Type().In(i)).Elem())
		params = append(params, partsOf(args[i])...)
	}
	for _, p := range params { before = append(before, walk(p.value, p.path, fill)) }
	for _, result := range fn.Call(args) {
		for _, p := range partsOf(result) { results = append(results, walk(p.value, p.path, nil)) }
	}
	for i, p := range params {
		after := walk(p.value, p.path, nil)
		if outputs[i] == '1' || after != before[i] { results = append(results, after) }
	}
	return fmt.Sprint(results)
}

func main() {
	in, out := bufio.NewScanner(os.Stdin), bufio.NewWriter(os.Stdout)
	in.Buffer(nil, 1<<26)
	for in.Scan() { fmt.Fprintln(out, call(strings.Fields(in.Text()))) }
	out.Flush()
}
`

// compile builds the units with the Go compiler, and returns the program's path.
func compile(t *testing.T, units []unit, flags string) string {
	t.Helper()
	folder := t.TempDir()
	files := map[string]string{"go.mod": "module oracle\ngo 1.26\n"}
	var imports, lists string
	for i, u := range units {
		names := ""
		for _, fn := range u.funcs {
			names += goName(fn) + ",\n"
		}
		const layout = "package u%d\nimport (\"math\"; \"math/bits\")\nconst _ = bits.UintSize + math.MaxInt8\n" +
			"%s\nvar OracleFuncs = []interface{}{\n%s}\n"
		files[fmt.Sprintf("u%d/u.go", i)] = fmt.Sprintf(layout, i, u.source, names)
		imports += fmt.Sprintf("\"oracle/u%d\"\n", i)
		lists += fmt.Sprintf("u%d.OracleFuncs, ", i)
	}
	files["main.go"] = fmt.Sprintf(oracleMain, imports, lists)
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=oracle/...="+flags, "-o", "oracle.exe", ".")
	build.Dir = folder
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.2000s", err, output)
	}
	return filepath.Join(folder, "oracle.exe")
}

// tally is what a comparison with the compiler covered.
type tally struct{ funcs, runs, faults int }

// traced is a call, and how the tracer ends it.
type traced struct {
	origin string
	fn     *lang.Func
	args   []Value
	ending string
}

// holdToCompiler runs each function on some inputs, traced and compiled. It leaves out runs that the tracer does not see to an end.
func holdToCompiler(t *testing.T, units []unit, inputs int) (count tally) {
	t.Helper()
	var calls []traced
	var script strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for i, u := range units {
		for j, fn := range u.funcs {
			before, compiled := len(calls), Compile(fn)
			for range min(inputs, 1+inputs*len(fn.Params)) {
				args := randomArgs(random, fn)
				run := Run(fn, 1<<17, args...)
				if run.Fault != nil && (run.Fault.IsLimit() || run.Fault.Cause == Endless || run.Fault.Cause == badCarry) {
					continue
				}
				holdCompiledTo(t, run, compiled, args)
				calls = append(calls, traced{u.origin, fn, args, ending(run)})
				fmt.Fprintln(&script, i, j, outputsOf(fn), cellsOf(args))
			}
			count.funcs += min(len(calls)-before, 1)
		}
	}
	run := func(flags string) []string {
		oracle := exec.CommandContext(t.Context(), compile(t, units, flags))
		oracle.Stdin = strings.NewReader(script.String())
		output, err := oracle.CombinedOutput()
		endings := strings.Split(strings.TrimSpace(string(output)), "\n")
		if err != nil || len(endings) != len(calls) {
			t.Fatalf("%v\n%.2000s", err, output)
		}
		return endings
	}
	// The optimiser has bugs of its own, which programs like these do find. The compiler without it decides then.
	endings, unoptimised := run(""), sync.OnceValue(func() []string { return run("-N -l") })
	for i, call := range calls {
		switch call.ending {
		case endings[i]:
		case unoptimised()[i]:
			t.Logf("%s%v: only the optimised build gives %.200s, not %.200s", call.fn.Name, call.args, endings[i], call.ending)
		default:
			t.Fatalf("%s: %v compiles to %.200s, but traces to %.200s\n%s",
				call.origin, call.args, endings[i], call.ending, call.fn.Span.Text())
		}
		if call.ending == "fault" {
			count.faults++
		}
	}
	count.runs = len(calls)
	return count
}

func cellsOf(args []Value) string {
	var cells []uint64
	for _, arg := range args {
		if arg.Type.IsArray() {
			cells = append(cells, arg.Cells...)
		} else {
			cells = append(cells, arg.Bits)
		}
	}
	return strings.Trim(fmt.Sprint(cells), "[]")
}

// goName spells a method so that either kind of receiver fits.
func goName(fn *lang.Func) string {
	if receiver, method, isMethod := strings.Cut(fn.Name, "."); isMethod {
		return "(*" + receiver + ")." + method
	}
	return fn.Name
}

// outputsOf has a digit for each parameter, which is 1 if the function gives it back.
func outputsOf(fn *lang.Func) string {
	digits := "#"
	for _, param := range fn.Params {
		digit := "0"
		if slices.ContainsFunc(fn.Results, func(result *ir.Var) bool { return result.Output != "" && result.Output == param.Name }) {
			digit = "1"
		}
		digits += digit
	}
	return digits
}
