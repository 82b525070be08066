//go:build !ci

package views

import (
	"bytes"
	"debug/pe"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"bitflip/assets"
	"bitflip/views/internal/shell"
	"bitflip/views/internal/store"
)

// TestTheArchiveUnderWine runs what make package ships for Windows, for make wine.
func TestTheArchiveUnderWine(t *testing.T) {
	if *windowsArchive == "" {
		t.Skip("make wine runs this")
	}
	m := newMachine(t)
	t.Run("headers", func(t *testing.T) { checkHeaders(t, m) })
	for _, part := range []struct {
		name    string
		check   func(wine)
		display []string
	}{
		{name: "commands", check: checkCommands},
		{name: "saving", check: checkSaving},
		{name: "following a file", check: checkFollowing},
		{name: "bad arguments", check: checkBadArguments},
		{name: "no OpenGL", check: checkNoOpenGL, display: []string{"-extension", "GLX"}},
		{name: "tests of files", check: runTestsOfFiles},
	} {
		t.Run(part.name, func(t *testing.T) { part.check(m.boot(t, part.display...)) })
	}
}

func checkHeaders(t *testing.T, m machine) {
	subsystems := map[string]uint16{commandProgram: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, windowProgram: pe.IMAGE_SUBSYSTEM_WINDOWS_GUI}
	for program, want := range subsystems {
		file, err := pe.NewFile(strings.NewReader(readText(filepath.Join(m.programs, program))))
		if err != nil {
			t.Fatal(err)
		}
		if got := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != want {
			t.Errorf("%s is for subsystem %d, want %d", program, got, want)
		}
	}
	// icoutils finds the icon through the resource tree, as Explorer does.
	folder := t.TempDir()
	icon, largest := filepath.Join(folder, "icon.ico"), filepath.Join(folder, "icon_6_128x128x32.png")
	mustRun(t, exec.Command("wrestool", "--extract", "--type=group_icon", "--output="+icon, filepath.Join(m.programs, windowProgram)))
	mustRun(t, exec.Command("icotool", "--extract", "--output="+folder, icon))
	got, want := decodePNG(t, []byte(readText(largest))), decodePNG(t, assets.Icon)
	if pixels := differing(got, want); pixels > 0 {
		t.Errorf("the program's icon differs from icon.png in %d pixels", pixels)
	}
}

func decodePNG(t *testing.T, data []byte) *image.RGBA {
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	return pixels
}

func checkCommands(w wine) {
	w.t.Log(strings.TrimSpace(mustRun(w.t, w.command("--version"))))
	w.start(commandProgram, "solve", "--json").expectEnd(0, `"value":-10`)

	// The first of the French Othello Federation's problems, whose published answer is g8, +18.
	const problem = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
	w.start(commandProgram, "solve", "--json", problem).expectEnd(0, `"value":18`, `"line":["g8"`)

	w.writeFile("right.go", "\ufefffunc LowestDisc(discs uint16) uint16 {\r\n\treturn discs & -discs\r\n}\r\n")
	w.writeFile("wrong.go", "func LowestDisc(discs uint16) uint16 { return discs & 1 }")
	w.start(commandProgram, "check", "--json", "lowest-disc", windowsFolder+`\right.go`).expectEnd(0, `"passed":true`)
	w.start(commandProgram, "check", "--json", "lowest-disc", "wrong.go").expectEnd(1, `"passed":false`)

	// A drive's colon is not the one before a function's name.
	w.writeFile("mask.h", "#define MASK 12\r\n")
	w.writeFile("low.c", "#include \"mask.h\"\r\nunsigned low(unsigned x) { return x & MASK; }\r\n")
	w.start(commandProgram, "trace", windowsFolder+`\low.c:low`, "7").expectEnd(0, "Result: 4")
	w.start(commandProgram, "trace", windowsFolder+`\low.c`, "7").expectEnd(2, windowsFolder)
	w.start(commandProgram, "prove", windowsFolder+`\right.go`, "LowestDisc", windowsFolder+`\wrong.go:LowestDisc`).expectEnd(1)
}

// showWindow starts the window program, and puts its window where its twin's is.
func (w wine) showWindow(args ...string) process {
	p := w.start(windowProgram, args...)
	w.Await("the first picture", func() bool { return w.Screenshot().RGBAAt(shell.Width/2, shell.Height/2).R != 0 })
	w.Still() // the program places its window after showing it
	w.Do("search --onlyvisible --name ^Bitflip$ windowmove 0 0 windowfocus mousemove 1 1")
	return p
}

func (p process) quit() {
	p.t.Helper()
	p.Do("key ctrl+q")
	p.expectEnd(0)
}

// savedWork returns the text of the saved file, which must be under %AppData%.
func (w wine) savedWork() string {
	paths, err := fs.Glob(os.DirFS(w.drive), "users/*/AppData/Roaming/bitflip/work.json")
	if err != nil || len(paths) != 1 {
		return ""
	}
	return readText(filepath.Join(w.drive, paths[0]))
}

func checkSaving(w wine) {
	window, twinsFolder := w.showWindow(), w.t.TempDir()
	p := pair{w.Display, w.t, newTwin()}
	p.twin.Saving.Restore(store.In(twinsFolder))
	p.twin.Greet()
	p.awaitTwin("the welcome")
	p.click("welcome.explore")
	p.click("tab.solve")
	p.awaitTwin("the start")
	p.click("b1")
	p.awaitTwin("the move")
	window.quit()
	if saved := strings.ToLower(w.savedWork()); !strings.Contains(saved, "b[b1]") || !strings.Contains(saved, `"played": 1`) {
		w.t.Fatalf("the move is not saved:\n%s", saved)
	}

	if err := p.twin.Saving.Close(); err != nil {
		w.t.Fatal(err)
	}
	window, p.twin = w.showWindow(), newTwin()
	p.twin.Saving.Restore(store.In(twinsFolder))
	p.twin.Greet()
	p.awaitTwin("the move, after reopening")
	window.quit()
}

func checkFollowing(w wine) {
	awaitDraft := func(text string) {
		w.Await(text+" in the saved draft", func() bool { return strings.Contains(w.savedWork(), text) })
	}
	w.writeFile("mine.go", "func Mine(x uint16) uint16 { return x + 1 }")
	window := w.showWindow(windowsFolder + `\mine.go`)
	awaitDraft("x + 1")
	w.Still()
	w.writeFile("mine.go", "func Mine(x uint16) uint16 { return x + 2 }")
	awaitDraft("x + 2")
	window.quit()
}

func checkBadArguments(w wine) {
	w.writeFile("illegal.txt", "d3 a1")
	for arg, want := range map[string]string{"absent.go": "absent.go", "illegal.txt": "a1", "solve": "bitflip.exe solve"} {
		program := w.start(windowProgram, arg)
		program.dismissBox()
		program.expectEnd(2, want)
	}
}

func checkNoOpenGL(w wine) {
	program := w.start(windowProgram)
	program.dismissBox()
	program.expectEnd(2, "because OpenGL")
	w.start(commandProgram).expectEnd(0, "because OpenGL", "White wins")
}

// runTestsOfFiles runs, as Windows programs, the tests of what differs there. No test that uses
// t.TempDir can be among them, as Wine 8 lacks a call that os.RemoveAll makes.
func runTestsOfFiles(w wine) {
	for name, test := range map[string]string{"rename": "TestAFileThatIsOpen", "chooser": "TestWhatATypedNameMeans"} {
		program := filepath.Join(w.programs, name+".test.exe")
		build := exec.Command("go", "test", "-c", "-o", program, "./internal/"+name)
		build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
		mustRun(w.t, build)
		w.start(program, "-test.v", "-test.run", test).expectEnd(0, "--- PASS: "+test)
	}
}
