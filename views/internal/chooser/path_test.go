package chooser

import (
	"runtime"
	"testing"
)

func TestWhatATypedNameMeans(t *testing.T) {
	t.Setenv("HOME", "/home/me")
	t.Setenv("USERPROFILE", `C:\Users\me`)
	folder, meanings := "/games", map[string]string{
		"": "/games", "a.go": "/games/a.go", "..": "/", "/tmp/a.go": "/tmp/a.go", "~": "/home/me", "~/a.go": "/home/me/a.go",
		"~a": "/games/~a", "D:": "/games/D:", `"a"`: `/games/"a"`,
	}
	if runtime.GOOS == "windows" {
		folder, meanings = `E:\work`, map[string]string{
			"": `E:\work`, "a.go": `E:\work\a.go`, "..": `E:\`, "D:": `D:\`, "D:/code/a.go": `D:\code\a.go`, `\code`: `E:\code`,
			`~\a.go`: `C:\Users\me\a.go`, `"D:\my code\a.go"`: `D:\my code\a.go`, `\\school\class\a.go`: `\\school\class\a.go`,
		}
	}
	for name, want := range meanings {
		if got := pathOf(folder, name); got != want {
			t.Errorf("%s means %s, want %s", name, got, want)
		}
	}
}
