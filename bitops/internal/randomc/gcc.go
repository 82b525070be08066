package randomc

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// Run is one call of a program.
type Run struct {
	Program int // its index
	A, B    uint64
}

// Outcome is what a run gives. The numbers mean nothing if it trapped.
type Outcome struct {
	Trapped     bool
	Result, Out uint64 // the result is extended to 64 bits by its sign
}

// preamble declares what gcc lacks, each in the slow and obvious way.
const preamble = `
#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
typedef unsigned short ushort;
#define V(...) ({ volatile __auto_type sealed = (__VA_ARGS__); sealed; })
#define assert(x) ((x) ? (void)0 : __builtin_trap())
static unsigned long long _pext_u64(uint64_t x, uint64_t mask) {
	uint64_t r = 0;
	for (int i = 63; i >= 0; i--) if (mask >> i & 1) r = r << 1 | (x >> i & 1);
	return r;
}
static unsigned long long _pdep_u64(uint64_t x, uint64_t mask) {
	uint64_t r = 0;
	for (int i = 0; i < 64; i++) if (mask >> i & 1) r |= (x & 1) << i, x >>= 1;
	return r;
}
static unsigned _pext_u32(unsigned x, unsigned mask) { return _pext_u64(x, mask); }
static unsigned _pdep_u32(unsigned x, unsigned mask) { return _pdep_u64(x, mask); }
static unsigned short __popcnt16(unsigned short x) { return __builtin_popcount(x); }
static unsigned __popcnt(unsigned x) { return __builtin_popcount(x); }
static unsigned long long __popcnt64(unsigned long long x) { return __builtin_popcountll(x); }
`

// driver reads a run from each line, and prints its outcome.
const driver = `
static sigjmp_buf trapped;
static void trap(int number) { siglongjmp(trapped, 1); }
int main(void) {
	static uint64_t program, a, b, out, result;
	signal(SIGILL, trap);
	signal(SIGFPE, trap);
	while (scanf("%lu %lu %lu", &program, &a, &b) == 3) {
		out = 0;
		if (sigsetjmp(trapped, 1)) { puts("true 0 0"); continue; }
		result = call(program, a, b, &out);
		printf("false %lu %lu\n", result, out);
	}
}
`

// Sanitized runs programs under gcc's undefined-behaviour sanitizer, with a scratch folder.
// A signed << may wrap, as gcc documents.
func Sanitized(ctx context.Context, folder string, programs []Program, runs []Run) ([]Outcome, error) {
	flags := []string{"-fsanitize=undefined,bounds-strict,builtin", "-fno-sanitize=shift-base", "-fsanitize-undefined-trap-on-error"}
	return execute(ctx, filepath.Join(folder, "sanitized"), opaque(unit(programs)), flags, runs)
}

// Wrapping runs programs as they are written, with -fwrapv. No run may do anything else that is undefined.
func Wrapping(ctx context.Context, folder string, programs []Program, runs []Run) ([]Outcome, error) {
	return execute(ctx, filepath.Join(folder, "wrapping"), plain(unit(programs)), []string{"-fwrapv"}, runs)
}

func unit(programs []Program) string {
	var functions, cases strings.Builder
	for i, p := range programs {
		functions.WriteString(p.text)
		fmt.Fprintf(&cases, "case %d: return %s(a, b, out);\n", i, p.Name)
	}
	call := "static uint64_t call(int program, uint64_t a, uint64_t b, uint64_t *out) { switch (program) {\n" + cases.String() + "} }\n"
	return preamble + shared + functions.String() + call + driver
}

func execute(ctx context.Context, binary, source string, flags []string, runs []Run) ([]Outcome, error) {
	gcc := exec.CommandContext(ctx, "gcc", append(flags, "-std=gnu17", "-O0", "-w", "-pipe", "-o", binary, "-x", "c", "-")...)
	gcc.Stdin = strings.NewReader(source)
	if said, err := gcc.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("gcc: %w\n%s", err, said)
	}
	var lines bytes.Buffer
	for _, run := range runs {
		fmt.Fprintln(&lines, run.Program, run.A, run.B)
	}
	program := exec.CommandContext(ctx, binary)
	program.Stdin = &lines
	printed, err := program.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", binary, err)
	}
	outcomes, reader := make([]Outcome, len(runs)), bytes.NewReader(printed)
	for i := range outcomes {
		if _, err := fmt.Fscanln(reader, &outcomes[i].Trapped, &outcomes[i].Result, &outcomes[i].Out); err != nil {
			return nil, fmt.Errorf("outcome %d: %w", i, err)
		}
	}
	return outcomes, nil
}
