package c

import (
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"bitflip/bitops/internal/ir"
)

// No header in <…> is read. This file has what an #if may ask about them and about the compiler, as gcc 12 answers it.

const cMacros = "#define __STDC_VERSION__ 201710L\n"

const cPlusPlusMacros = `#define __cplusplus 202002L
#define __GNUG__ 12
#define __GXX_EXPERIMENTAL_CXX0X__ 1
#define __cpp_attributes 200809L
#define __cpp_binary_literals 201304L
#define __cpp_concepts 202002L
#define __cpp_consteval 201811L
#define __cpp_constexpr 202002L
#define __cpp_digit_separators 201309L
#define __cpp_exceptions 199711L
#define __cpp_if_constexpr 201606L
#define __cpp_inline_variables 201606L
#define __cpp_static_assert 201411L
`

// operatorWords are how C++ may spell an operator.
var operatorWords = map[string]string{
	"and": "&&", "or": "||", "not": "!", "xor": "^", "bitand": "&", "bitor": "|", "compl": "~",
	"and_eq": "&=", "or_eq": "|=", "xor_eq": "^=", "not_eq": "!=",
}

var (
	cHeaders = strings.Fields(`assert.h byteswap.h cpuid.h ctype.h endian.h errno.h fcntl.h features.h float.h inttypes.h iso646.h limits.h
		math.h pthread.h signal.h stdalign.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h
		unistd.h arpa/inet.h netinet/in.h sys/mman.h sys/param.h sys/stat.h sys/time.h sys/types.h
		emmintrin.h immintrin.h nmmintrin.h x86intrin.h xmmintrin.h`)
	cPlusPlusHeaders = strings.Fields(`algorithm array bit bitset cassert cctype climits cmath compare concepts cstddef cstdint cstdio
		cstdlib cstring ctime iostream limits map memory numeric optional span string string_view type_traits utility vector version`)
)

// supply is some macros that only certain headers define.
type supply struct {
	headers map[string]bool
	macros  []string // each a name and its value
	implied string   // a name that is of no use without them, so a fragment that has it needs no include
}

const endianHeaders = `endian.h stdlib.h sys/types.h sys/param.h arpa/inet.h netinet/in.h
	emmintrin.h immintrin.h nmmintrin.h x86intrin.h xmmintrin.h algorithm bitset cmath cstdlib iostream memory string `

var supplies = []supply{
	{wordSet(endianHeaders), []string{"BYTE_ORDER 1234", "LITTLE_ENDIAN 1234", "BIG_ENDIAN 4321"}, "BYTE_ORDER"},
	{
		wordSet(endianHeaders + "ctype.h fcntl.h pthread.h signal.h time.h sys/time.h sys/stat.h cctype ctime"),
		[]string{"__BYTE_ORDER 1234", "__LITTLE_ENDIAN 1234", "__BIG_ENDIAN 4321"}, "__BYTE_ORDER",
	},
	{wordSet("bit memory numeric version"), []string{"__cpp_lib_bitops 201907L", "__cpp_lib_int_pow2 202002L"}, ""},
}

// directives defines the macros, unless the supply of that index has done so before.
func (s supply) directives(index int) []string {
	guard := "__supplied_" + strconv.Itoa(index)
	lines := []string{"#ifndef " + guard, "#define " + guard}
	for _, macro := range s.macros {
		lines = append(lines, "#define "+macro)
	}
	return append(lines, "#endif")
}

// systemInclude returns the directives that stand for an #include <…>.
func systemInclude(header string) (lines []string) {
	if header == "assert.h" || header == "cassert" {
		lines = []string{"#undef assert", "#ifdef NDEBUG", "#define assert(x) ((void)0)", "#endif"}
	}
	for i, s := range supplies {
		if s.headers[header] {
			lines = append(lines, s.directives(i)...)
		}
	}
	return lines
}

// dialectMacros returns the directives that come before the source, apart from predefined.h.txt.
func dialectMacros(language ir.Language, mentioned map[string]bool) string {
	text := cMacros
	if language == ir.CPlusPlus {
		text = cPlusPlusMacros
	}
	for i, s := range supplies {
		if mentioned[s.implied] {
			text += strings.Join(s.directives(i), "\n") + "\n"
		}
	}
	return text
}

// The folders in which __has_include looks. Their files are empty.
const (
	quotedFolder = "quoted"
	systemFolder = "system"
)

// headerStubs returns a file for each header that __has_include is to find.
func headerStubs(language ir.Language, inputs []*input) fstest.MapFS {
	system, stubs := cHeaders, fstest.MapFS{}
	if language == ir.CPlusPlus {
		system = slices.Concat(system, cPlusPlusHeaders)
	}
	for _, name := range system {
		stubs[systemFolder+"/"+name] = &fstest.MapFile{}
	}
	for _, in := range inputs {
		for name := range in.found {
			stubs[quotedFolder+"/"+name] = &fstest.MapFile{}
		}
	}
	return stubs
}

// foreignBuiltins are the beginnings of the names that only clang or a later gcc has.
var foreignBuiltins = strings.Fields(`bitreverse rotateleft rotateright popcountg clzg ctzg clzs ctzs ffsg parityg stdc_ addc subc
	debugtrap unpredictable elementwise_`)

// hasBuiltin errs towards yes: a branch that calls a built-in which Bitflip lacks is then refused, and not passed over.
func hasBuiltin(name string) bool {
	rest, isBuiltin := strings.CutPrefix(name, "__builtin_")
	if !isBuiltin {
		return strings.HasPrefix(name, "__sync_") || strings.HasPrefix(name, "__atomic_")
	}
	return rest != "assume" && !slices.ContainsFunc(foreignBuiltins, func(start string) bool { return strings.HasPrefix(rest, start) })
}
