package shogi

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const peerPath = "/usr/games/fairy-stockfish"

// startPeer returns a function that sends commands to fairy-stockfish and waits for a line of its reply.
func startPeer(b *testing.B) (ask func(commands, reply string) string) {
	if _, err := os.Stat(peerPath); err != nil {
		b.Skipf("%s is absent: apt-get install fairy-stockfish", peerPath)
	}
	ctx, cancel := context.WithTimeout(b.Context(), 25*time.Second)
	b.Cleanup(cancel)
	peer := exec.CommandContext(ctx, peerPath)
	in, err := peer.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	out, err := peer.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := peer.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		err := peer.Wait()
		if err != nil && !errors.As(err, new(*exec.ExitError)) && !errors.Is(err, ctx.Err()) { // the context has killed it
			b.Error(err)
		}
	})
	lines := bufio.NewScanner(out)
	return func(commands, reply string) string {
		if _, err := io.WriteString(in, commands+"\n"); err != nil {
			b.Fatal(err)
		}
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), reply) {
				return lines.Text()
			}
		}
		b.Fatalf("no %q in reply to %q", reply, commands)
		return ""
	}
}

// Both programs generate the last ply's moves and count them without playing them.
func BenchmarkPerft5AgainstFairyStockfish(b *testing.B) {
	const leaves, leastRatio = 19861490, 3
	ask := startPeer(b)
	ask("usi\nsetoption name UCI_Variant value shogi\nposition startpos\nisready", "readyok")
	start := Start()
	var ours, theirs time.Duration
	for b.Loop() {
		began := time.Now()
		if reply := ask("go perft 5", "Nodes searched"); !strings.HasSuffix(reply, " 19861490") {
			b.Fatal(reply)
		}
		theirs += time.Since(began)
		began = time.Now()
		if got := start.Perft(5); got != leaves {
			b.Fatal(got)
		}
		ours += time.Since(began)
	}
	ratio := theirs.Seconds() / ours.Seconds()
	b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(theirs.Nanoseconds())/float64(b.N), "peer-ns/op")
	b.ReportMetric(ratio, "times-peer")
	if ratio < leastRatio {
		b.Errorf("%.1f times as fast as the peer, want %d", ratio, leastRatio)
	}
}

func BenchmarkPerft5(b *testing.B) {
	start := Start()
	for b.Loop() {
		start.Perft(5)
	}
}

// The share of drops is the time that is saved when the hands are empty.
func BenchmarkMatsuri(b *testing.B) {
	const batch = 1000
	full := mustParse(b, matsuriSFEN)
	emptyHanded := full
	clear(emptyHanded.hands[:])
	buffer := make([]Move, 0, MaxMoves)
	generate := func(p *Position) time.Duration {
		began := time.Now()
		for range batch {
			buffer = p.Moves(buffer[:0])
		}
		return time.Since(began)
	}
	var all, withoutDrops time.Duration
	for b.Loop() {
		all += generate(&full)
		withoutDrops += generate(&emptyHanded)
	}
	generations := float64(b.N * batch)
	b.ReportMetric(float64(all.Nanoseconds())/generations, "ns/op")
	b.ReportMetric(generations/all.Seconds(), "generations/s")
	b.ReportMetric(100*(1-withoutDrops.Seconds()/all.Seconds()), "%drops")
}
