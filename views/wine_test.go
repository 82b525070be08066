//go:build !ci

package views

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bitflip/views/internal/shell"
	"bitflip/views/internal/xvfb"
)

var windowsArchive = flag.String("wine", "", "run the programs of this Windows archive under Wine")

const commandProgram, windowProgram = "bitflip.exe", "bitflip-window.exe"

// machine is a throwaway Wine prefix, with the archive unpacked on its drive C.
type machine struct {
	home, drive, programs string
}

// windowsFolder has a space and a letter outside ASCII, as many users' folders do.
const windowsFolder = `C:\Zoë's files\bitflip`

func newMachine(t *testing.T) machine {
	m := machine{home: t.TempDir()}
	m.drive = filepath.Join(m.home, ".wine", "drive_c")
	m.programs = filepath.Join(m.drive, "Zoë's files", "bitflip")
	if err := os.MkdirAll(m.programs, 0o700); err != nil {
		t.Fatal(err)
	}
	mustRun(t, exec.Command("unzip", "-q", *windowsArchive, "-d", filepath.Dir(m.programs)))
	return m
}

func mustRun(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// wine is a machine that runs on a display of its own until the test ends.
type wine struct {
	machine
	*xvfb.Display
	t *testing.T
}

// wineSettings keep Wine from fetching .NET and a browser or adding to the menus, and make it log each message box.
var wineSettings = []string{"LANG=C.UTF-8", "WINEDEBUG=-all,trace+msgbox", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="}

// boot starts Wine's server itself, so that it can end it, and with it only the processes of this prefix.
func (m machine) boot(t *testing.T, displayOptions ...string) wine {
	const roomForTitleBar = 100
	w := wine{m, xvfb.Start(t, shell.Width, shell.Height+roomForTitleBar, displayOptions...), t}
	server := w.Command(m.home, "wineserver", "--foreground", "--persistent")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(server.Process.Signal(os.Interrupt), server.Wait()); err != nil {
			t.Errorf("stopping Wine: %v", err)
		}
	})
	time.Sleep(time.Second) // or else the first program might start a server of its own
	// Wine's services inherit this output and outlive the command, so it must not be a pipe.
	if err := w.command("wineboot").Run(); err != nil {
		t.Fatalf("wineboot: %v", err)
	}
	library := filepath.Join(m.drive, "windows", "system32", "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		mustRun(t, exec.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "testdata/bcryptprimitives.c"))
	}
	return w
}

// command readies a Windows program to run in the unpacked folder.
func (w wine) command(program string, args ...string) *exec.Cmd {
	cmd := w.Command(w.home, "wine", append([]string{program}, args...)...)
	cmd.Env, cmd.Dir = append(cmd.Env, wineSettings...), w.programs
	return cmd
}

// process is a Windows program that has been started.
type process struct {
	wine
	cmd    *exec.Cmd
	output string // the file that it prints to
	ended  chan error
}

func (w wine) start(program string, args ...string) process {
	w.t.Helper()
	file, err := os.Create(filepath.Join(w.t.TempDir(), "output"))
	if err != nil {
		w.t.Fatal(err)
	}
	p := process{w, w.command(program, args...), file.Name(), make(chan error, 1)}
	p.cmd.Stdout, p.cmd.Stderr = file, file
	if err := errors.Join(p.cmd.Start(), file.Close()); err != nil {
		w.t.Fatal(err)
	}
	go func() { p.ended <- p.cmd.Wait() }()
	return p
}

// expectEnd waits for the program, and checks its exit status and what it has printed.
func (p process) expectEnd(status int, texts ...string) {
	p.t.Helper()
	p.Await("the end of "+p.cmd.String(), func() bool { return len(p.ended) > 0 })
	output := readText(p.output)
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.t.Errorf("%s ends with status %d, want %d:\n%s", p.cmd, got, status, output)
	}
	for _, text := range texts {
		if !strings.Contains(output, text) {
			p.t.Errorf("%s does not say %q:\n%s", p.cmd, text, output)
		}
	}
}

// dismissBox waits for a message box and presses its button.
func (p process) dismissBox() {
	p.t.Helper()
	p.Await("a message box", func() bool { return strings.Contains(readText(p.output), "trace:msgbox") })
	p.Do("search --sync --onlyvisible --name ^Bitflip$ windowfocus")
	p.Still()
	p.Do("key Return")
}

// readText returns a file's text, or none if it cannot be read yet.
func readText(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	return string(data)
}

func (w wine) writeFile(name, text string) {
	w.t.Helper()
	if err := os.WriteFile(filepath.Join(w.programs, name), []byte(text), 0o600); err != nil {
		w.t.Fatal(err)
	}
}
