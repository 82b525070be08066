// Package api tests that what a release exported is still there.
package api

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var release = flag.String("release", "", "write testdata/NAME.txt from the checkout in this folder, whose last element is NAME")

func TestReleasedNamesAreStillThere(t *testing.T) {
	if *release != "" {
		listing := strings.Join(list(load(t, *release)), "\n") + "\n"
		if err := os.WriteFile(filepath.Join("testdata", filepath.Base(*release)+".txt"), []byte(listing), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	today := list(load(t, filepath.Join("..", "..")))
	listings, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	if err != nil || len(listings) == 0 {
		t.Fatalf("no listing of a release: %v", err)
	}
	for _, listing := range listings {
		promised, err := os.ReadFile(listing)
		if err != nil {
			t.Fatal(err)
		}
		for entry := range strings.Lines(string(promised)) {
			entry = strings.TrimSpace(entry)
			if strings.Contains(entry, "invalid type") {
				t.Errorf("%s: a type is not known, so nothing is promised: %s", listing, entry)
			}
			if !slices.Contains(today, entry) {
				t.Errorf("%s: gone or changed: %s", listing, entry)
			}
		}
	}
}

func TestTheListingHoldsAllThatACallerCanReach(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{
		"go.mod": "module m\ngo 1.26\n",
		"p/p.go": `package p
			import "m/internal/q"
			type A = q.T
			type I interface{ M(named int) }
			const C = 1
			var V, hidden map[string]<-chan bool
			func F[E comparable](first E, rest ...func(named int)) (err error) { return nil }`,
		"internal/q/q.go": `package q
			type T struct{ Next *U; inner }
			type inner struct{ Promoted [2]uint8 }
			type U int
			type Unreached int
			func (T) ByValue() {}
			func (*U) ByPointer() {}`,
	} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := []string{
		"m/internal/q.T comparable",
		"m/internal/q.T type struct",
		"m/internal/q.T.ByValue method func()",
		"m/internal/q.T.ByValue pointer method func()",
		"m/internal/q.T.Next field *m/internal/q.U",
		"m/internal/q.T.Promoted field [2]uint8",
		"m/internal/q.U comparable",
		"m/internal/q.U type int",
		"m/internal/q.U.ByPointer pointer method func()",
		"m/p.A alias m/internal/q.T",
		"m/p.C const untyped int",
		"m/p.F func[comparable]($0, ...func(int)) (error)",
		"m/p.I comparable",
		"m/p.I type interface{M func(int)}",
		"m/p.I.M method func(int)",
		"m/p.V var map[string]<-chan bool",
	}
	if got := list(load(t, root)); !slices.Equal(got, want) {
		t.Errorf("the listing is\n%s", strings.Join(got, "\n"))
	}
}
