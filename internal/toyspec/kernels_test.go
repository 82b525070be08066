package toyspec

import (
	"math/bits"
	"math/rand/v2"
	"strings"
	"testing"

	"bitflip/othello"
)

func randomPosition(random *rand.Rand) othello.Position {
	discs, colours := (random.Uint64()|random.Uint64())&0xffff&^(1<<random.IntN(16)), random.Uint64()
	return othello.Position{Black: discs & colours, White: discs &^ colours, Turn: othello.Side(random.IntN(2))}
}

func TestACaptureAndItsRaysFlipWhatWalkingFlips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		p := randomPosition(random)
		own, opp := p.Words()
		capture, err := Load(Spec{Kind: Capture}, p)
		if err != nil {
			t.Fatal(err)
		}
		for square := range p.Size.Squares(p.Size.All() &^ (own | opp)) {
			want := uint64(othello.FlipsByWalking(uint16(own), uint16(opp), uint16(p.Size.Bit(square))))
			if got := capture.Values(Setting{"square": uint64(p.Size.Cell(square))})["flips"].Bits; got != want {
				t.Errorf("%v, %v: the capture flips %#x, want %#x", p, square, got, want)
			}
			if got := foundInAllDirections(t, Spec{Kind: Ray, Move: square.String()}, p); got != want {
				t.Errorf("%v, %v: the rays flip %#x, want %#x", p, square, got, want)
			}
		}
		if got := foundInAllDirections(t, Spec{Kind: Ray}, p); got != p.Legal() {
			t.Errorf("%v: the rays find %#x, want %#x", p, got, p.Legal())
		}
	}
}

func foundInAllDirections(t *testing.T, spec Spec, p othello.Position) (found uint64) {
	t.Helper()
	m, err := Load(spec, p)
	if err != nil {
		t.Fatal(err)
	}
	for _, direction := range m.Handle("direction").Choices {
		found |= m.Values(m.Start.With("stage", LastStage).With("direction", uint64(direction)))["found"].Bits
	}
	return found
}

func TestARunGrowsOneSquareAStage(t *testing.T) {
	p := othello.Position{Black: othello.D1, White: othello.B1 | othello.C1}
	m, err := Load(Spec{Kind: Ray, Move: "a1"}, p)
	if err != nil {
		t.Fatal(err)
	}
	for stage, want := range []uint64{0, othello.B1, p.White, p.White} {
		if got := m.Values(m.Start.With("stage", uint64(stage)))["run"].Bits; got != want {
			t.Errorf("stage %d: the run is %#x, want %#x", stage, got, want)
		}
	}
	for _, growth := range m.Growths(m.Start) {
		want := map[int]uint64{1: 0x6666, 4: 0x0ff0, 3: 0x0660, 5: 0x0660}[max(growth.Shift, -growth.Shift)]
		if growth.Mask != want {
			t.Errorf("%s: the mask is %#x, want %#x", growth.Compass, growth.Mask, want)
		}
	}
}

func TestABorrowReachesTheLowestOne(t *testing.T) {
	m := mustLoad(t, `kind='borrow';bits=8`)
	for x := range uint64(256) {
		values, borrows := m.Values(Setting{"x": x}), uint64(uint8(2<<bits.TrailingZeros8(uint8(x))-2))
		if values["result"].Bits != (x+255)%256 || values["borrows"].Bits != borrows {
			t.Errorf("%d: got %v", x, values)
		}
	}
}

func TestEachFieldCountsItsOwnBits(t *testing.T) {
	m, random := mustLoad(t, `kind='fields'`), rand.New(rand.NewPCG(1, 2))
	for range 50 {
		x := random.Uint64N(1 << 16)
		for _, size := range m.Handle("size").Choices {
			want := uint64(0)
			for bit := range 16 {
				want += x >> bit & 1 << (bit / size * size)
			}
			if got := m.Values(Setting{"x": x, "size": uint64(size)})["counts"].Bits; got != want {
				t.Errorf("%#x in fields of %d: got %#x, want %#x", x, size, got, want)
			}
		}
	}
}

func TestTheKindsOfKernelsNameWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		`kind='ray';move='b2'`:        "move: not-empty",
		`kind='ray';move='e5'`:        "move: not-empty",
		`kind='ray';toward='up'`:      "toward: one-of",
		`kind='borrow';bits=64`:       "bits: one-of",
		`kind='borrow';word='1<<16'`:  "word: ",
		`kind='fields';upto=3`:        "upto: one-of",
		`kind='fields';upto=4;size=8`: "size: one-of",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	for kind, p := range map[Kind]othello.Position{Capture: {Black: 0xffff}, Ray: othello.Eight.Start(), Fields: othello.Eight.Start()} {
		if _, err := Load(Spec{Kind: kind}, p); err == nil || !strings.Contains(err.Error(), "kind: ") {
			t.Errorf("%s on %v: got %v", kind, p, err)
		}
	}
}
