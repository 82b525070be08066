// Package xvfb runs a program on a display of its own, for tests that need a real window.
package xvfb

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Display is a virtual screen that lasts until the test ends.
type Display struct {
	tb     testing.TB
	name   string
	screen string // the file that the server keeps its pixels in
}

// Start starts a display of w by h pixels, with any further options for the server.
func Start(tb testing.TB, w, h int, options ...string) *Display {
	tb.Helper()
	if runtime.GOOS != "linux" {
		tb.Skip("the real window is tested on Linux only")
	}
	folder := tb.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
		"-fbdir", folder, "-screen", "0", fmt.Sprintf("%dx%dx24", w, h))
	server.Args = append(server.Args, options...)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		tb.Fatalf("%v; make test installs it", err)
	}
	tb.Cleanup(func() { Stop(server) })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		tb.Fatalf("Xvfb did not start: %v", err)
	}
	return &Display{tb, ":" + strings.TrimSpace(number), filepath.Join(folder, "Xvfb_screen0")}
}

// Stop ends a process and waits for it.
func Stop(cmd *exec.Cmd) {
	if cmd.ProcessState != nil { // it has been waited for already
		return
	}
	kill := time.AfterFunc(3*time.Second, func() { signal(cmd, os.Kill) })
	defer kill.Stop()
	signal(cmd, syscall.SIGTERM)
	err := cmd.Wait()
	if err != nil && !errors.As(err, new(*exec.ExitError)) { // to die of the signal is no failure
		log.Printf("waiting for %s: %v", cmd.Path, err)
	}
}

func signal(cmd *exec.Cmd, sig os.Signal) {
	err := cmd.Process.Signal(sig)
	if err != nil && !errors.Is(err, os.ErrProcessDone) {
		log.Printf("stopping %s: %v", cmd.Path, err)
	}
}

// Build compiles a main package and returns the program's path.
func Build(tb testing.TB, pkg string) string {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, pkg).CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	return program
}

// Command readies a program to run on the display, with a home folder.
func (d *Display) Command(home, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"DISPLAY=" + d.name, "HOME=" + home, "FYNE_SCALE=1", "FYNE_DISABLE_DPI_DETECTION=1"}
	return cmd
}

// Launch starts a program with a home folder, and returns once it has drawn something.
func (d *Display) Launch(home, program string, args ...string) *exec.Cmd {
	d.tb.Helper()
	d.Await("an empty screen", func() bool { return !d.painted() })
	cmd := d.Command(home, program, args...)
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		d.tb.Fatal(err)
	}
	d.tb.Cleanup(func() { Stop(cmd) })
	d.Await("the first picture", d.painted)
	return cmd
}

// Await waits until a condition holds. Its patience is for slow machines, not a speed target.
func (d *Display) Await(what string, holds func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatalf("never saw %s", what)
		}
	}
}

// Do runs one xdotool command line.
func (d *Display) Do(line string) {
	d.tb.Helper()
	cmd := exec.Command("xdotool", strings.Fields(line)...)
	cmd.Env = []string{"DISPLAY=" + d.name}
	if out, err := cmd.CombinedOutput(); err != nil {
		d.tb.Fatalf("xdotool %s: %v\n%s", line, err, out)
	}
}

// Screenshot returns what is on the screen.
func (d *Display) Screenshot() *image.RGBA {
	pixels, w, h := d.pixels()
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		picture.SetRGBA(i%w, i/w, color.RGBA{pixels[4*i+2], pixels[4*i+1], pixels[4*i], 0xff})
	}
	return picture
}

// Still returns the picture once it has stopped changing.
func (d *Display) Still() (picture *image.RGBA) {
	d.Await("a still picture", func() bool {
		picture = d.Screenshot()
		time.Sleep(400 * time.Millisecond)
		return bytes.Equal(picture.Pix, d.Screenshot().Pix)
	})
	return picture
}

// pixels reads the screen's XWD file: a header, a table of colours, then blue, green, red and a spare byte.
func (d *Display) pixels() (pixels []byte, w, h int) {
	data, err := os.ReadFile(d.screen)
	if err != nil {
		d.tb.Fatal(err)
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	const headerSize, width, height, colours, colourSize = 0, 4, 5, 19, 12
	return data[field(headerSize)+colourSize*field(colours):], field(width), field(height)
}

// painted looks at one pixel a quarter of the way in, which is black until a window covers it.
func (d *Display) painted() bool {
	pixels, w, h := d.pixels()
	return !bytes.Equal(pixels[4*(h/4*w+w/4):][:3], []byte{0, 0, 0})
}
