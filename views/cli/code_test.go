package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/othello/solve/plain"
	"bitflip/tutorials"
	"bitflip/views/internal/folder"
)

func TestEveryExpectedResultOfOtherPeoplesCode(t *testing.T) {
	const shared = "../../../shared/data/code"
	table, err := os.ReadFile(shared + "/expected.tsv")
	if err != nil {
		t.Skip("the shared test data is absent")
	}
	t.Chdir(shared)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		line, want, _ := strings.Cut(row, "\t")
		status, stdout, stderr := run(strings.ReplaceAll(line, " ", "|")+"|--json", "")
		got := "fault"
		if status != badInput || !strings.Contains(stderr, "undefined") {
			var record struct {
				Results []string
				Verdict string
			}
			if err := json.Unmarshal([]byte(stdout), &record); err != nil {
				t.Errorf("%s: status %d: %s", line, status, stderr)
				continue
			}
			got = record.Verdict + strings.Join(record.Results, " ")
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}

const someC = `#include "share.h"
#define LOWEST(x) ((x) & -(x))
bool full(ushort black, ushort white) { return ~(black|white) == 0; }
ushort lowest(ushort x) { return LOWEST(x); }
int larger(int a, int b) { return a > b ? a : b; }
int odd(int x) { return x & 1 ? 1 : 0; }
int top(int x) { return x << 31; }
int pop(uint64_t *b) { int at = __builtin_ctzll(*b); *b &= *b - 1; return at; }
int none(int x) { return share(x); }
` + countInC

const countInC = `ushort count(ushort n) {
	n -= n >> 1 & 0x5555;
	n = (n & 0x3333) + (n >> 2 & 0x3333);
	n = (n + (n >> 4)) & 0x0f0f;
	return (n + (n >> 8)) & 31;
}
`

func TestCIsExplainedInItsOwnWords(t *testing.T) {
	inFolderWith(t, map[string]string{"a.c": someC, "share.h": "\nstatic int share(int x) { return 1 / x; }\n"})
	check(t,
		transcript{line: "trace|a.c:full|0xff00|0xff", want: []string{
			"(int)black  0000 0000 0000 0000 1111 1111 0000 0000", "promotes white from 16 to 32 bits", "0xffff0000", "Result: false",
		}},
		transcript{line: "trace|a.c:lowest|6", want: []string{"LOWEST(x) stands for", "cuts the 32 bits down to the 16", "Result: 2"}},
		transcript{line: "trace|a.c:larger|1|2", want: []string{"the value after the colon, 2."}},
		transcript{line: "trace|a.c:top|1", want: []string{"ISO C leaves that undefined"}},
		transcript{line: "trace|a.c:pop|48", want: []string{"Result: 4, b = 32"}},
		transcript{line: "trace|a.c:pop|48|--json", want: []string{`"results":["4","32"],"outputs":["b"]`}},
		transcript{line: "trace|a.c:count|0", want: []string{"Each pair of bits", "each 16-bit field"}},
		transcript{line: "trace|a.c:none|0", status: badInput, want: []string{"share.h: Line 2"}},
		transcript{line: "trace|--|-:none|1", stdin: someC, status: badInput, want: []string{"share"}},
		transcript{line: "prove|a.c|count|CountLoop", want: []string{"Proved"}},
	)
	if _, stdout, _ := run("trace|a.c:odd|3", ""); !strings.Contains(stdout, "(x & 1) != 0") || strings.Contains(stdout, "stands for") {
		t.Errorf("a test for 0 is no macro:\n%s", stdout)
	}
	for _, function := range []string{"lowest|6", "larger|1|2", "none|1"} {
		if status, _, stderr := run("export|out.gif|--operators|a.c:"+function, ""); status != 0 {
			t.Errorf("export %s: %s", function, stderr)
		}
	}
}

func TestAnAnswerInCReadsNoFile(t *testing.T) {
	inFolderWith(t, map[string]string{
		"alone.c": "ushort LowestDisc(ushort x) { return x & -x; }",
		"reads.c": "#include \"alone.c\"\n",
	})
	check(t,
		transcript{line: "trace|reads.c:LowestDisc|6", want: []string{"Result: 2"}},
		transcript{line: "check|lowest-disc|alone.c|--json", want: []string{`"passed":true`}},
		transcript{line: "check|lowest-disc|reads.c", status: badInput, want: []string{"LowestDisc"}},
	)
}

func reportOpening(b *testing.B, name string, read func() (lang.Source, error)) {
	open := func() {
		source, err := read()
		if err != nil {
			b.Fatal(err)
		}
		code, err := tutorials.Open(context.Background(), source)
		if err == nil {
			_, err = code.Func(name)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		open()
	}
	b.ReportMetric(float64(plain.Best(5, open))/float64(plain.Time()), "plain-solves")
}

func BenchmarkCheckingPastedCAgain(b *testing.B) {
	keystrokes := 0
	reportOpening(b, "count", func() (lang.Source, error) {
		keystrokes++
		return folder.Read("-", strings.NewReader(fmt.Sprint(countInC, "// ", keystrokes)))
	})
}

func BenchmarkOpeningAnEngineInC(b *testing.B) {
	const header = `#ifndef PART%[1]d_H
#define PART%[1]d_H
#include <stdint.h>
#include <stdio.h>
#define MASK%[1]d 0x7e7e7e7e7e7e7e7eULL
#define STEP%[1]d(x, by) ((x) << (by) & MASK%[1]d)
typedef struct { uint64_t me, opp; } Board%[1]d;
static inline uint64_t empty%[1]d(const Board%[1]d *b) { return ~(b->me | b->opp); }
`
	const function = `/* The moves in one direction. */
uint64_t moves%[1]d(const Board%[2]d *b) {
	uint64_t run = b->opp & STEP%[2]d(b->me, 1);
	for (int i = 0; i < 5; i++) run |= b->opp & STEP%[2]d(run, 1);
	return run << 1 & empty%[2]d(b);
}
`
	const headers, prototypes, size = 20, 40, 50 << 10
	files := map[string]string{}
	for i := range headers {
		name := fmt.Sprintf("part%d.h", i)
		files[name] = fmt.Sprintf(header, i)
		for j := range prototypes {
			files[name] += fmt.Sprintf("void show%[1]d_%[2]d(const Board%[1]d *board, FILE *to);\n", i, j)
		}
		files[name] += "#endif\n"
		files["engine.c"] += fmt.Sprintf("#include %q\n", name)
	}
	for i := 0; len(files["engine.c"]) < size; i++ {
		files["engine.c"] += fmt.Sprintf(function, i, i%headers)
	}
	inFolderWith(b, files)
	reportOpening(b, "moves99", func() (lang.Source, error) {
		source, _, err := folder.Open("engine.c")
		return source, err
	})
}
