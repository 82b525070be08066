package endgame

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// release is the commit of 1.0.0, whose solver is the yardstick.
const release = "0909bce"

func run(b *testing.B, cmd *exec.Cmd) []byte {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, &complaint)
	}
	return output
}

// buildProgram builds the checkout in a folder, without its window.
func buildProgram(b *testing.B, folder string) string {
	program := filepath.Join(b.TempDir(), "bitflip")
	build := exec.Command("go", "build", "-tags", "ci", "-o", program, ".")
	build.Dir, build.Env = folder, append(os.Environ(), "CGO_ENABLED=0")
	run(b, build)
	return program
}

func buildRelease(b *testing.B) string {
	archive, err := exec.Command("git", "-C", "../../..", "archive", release).Output()
	if err != nil {
		b.Skipf("commit %s is not at hand: %v", release, err)
	}
	folder := b.TempDir()
	unpack := exec.Command("tar", "-x", "-C", folder)
	unpack.Stdin = bytes.NewReader(archive)
	run(b, unpack)
	return buildProgram(b, folder)
}

// timeProblems has a program solve problems 40 to 44, each from nothing and with its best line.
func timeProblems(b *testing.B, program string, flags ...string) (seconds float64, nodes int64) {
	problems := readProblems(b, hardProblems)[:5]
	text, err := os.ReadFile(hardProblems)
	if err != nil {
		b.Fatal(err)
	}
	for i, line := range strings.Split(string(text), "\n")[:len(problems)] {
		var answer struct {
			Value   int
			Seconds float64
			Nodes   int64
		}
		output := run(b, exec.Command(program, append([]string{"solve", "--best", "--json", line}, flags...)...))
		if err := json.Unmarshal(output, &answer); err != nil || answer.Value != problems[i].best {
			b.Fatalf("problem %d: %s %v", 40+i, output, err)
		}
		seconds, nodes = seconds+answer.Seconds, nodes+answer.Nodes
	}
	return seconds, nodes
}

// BenchmarkBesideTheRelease takes the best of three rounds, in each of which both programs run.
func BenchmarkBesideTheRelease(b *testing.B) {
	const rounds = 3
	readProblems(b, hardProblems) // skips before anything is built
	before, now := buildRelease(b), buildProgram(b, "../../..")
	for _, test := range []struct {
		threads int
		target  float64
	}{{1, 1.7}, {2, 3}} {
		b.Run(fmt.Sprintf("threads=%d", test.threads), func(b *testing.B) {
			var old, ours []float64
			for range rounds {
				seconds, _ := timeProblems(b, before)
				old = append(old, seconds)
				seconds, nodes := timeProblems(b, now, fmt.Sprint("--threads=", test.threads))
				ours = append(ours, seconds)
				b.ReportMetric(float64(nodes), "nodes")
			}
			ratio := slices.Min(old) / slices.Min(ours)
			b.ReportMetric(ratio, "times-as-fast")
			b.Logf("%.2f times as fast: %.2f s against %.2f s", ratio, ours, old)
			if ratio < test.target {
				b.Errorf("the target is %.1f", test.target)
			}
		})
	}
}
