package chooser

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// pathOf returns the path that a name means when it is typed in a folder.
func pathOf(folder, name string) string {
	if runtime.GOOS == "windows" {
		name = strings.Trim(name, `"`) // Explorer's "Copy as path" adds them, and no name can hold one
	}
	first, rest, hasSeparator := strings.Cut(filepath.ToSlash(name), "/")
	home, noHome := os.UserHomeDir()
	drive := filepath.VolumeName(name)
	switch {
	case first == "~" && noHome == nil:
		return filepath.Join(home, rest)
	case drive != "": // D: alone is how one gets to another drive
		return filepath.Join(drive+string(filepath.Separator), name[len(drive):])
	case first == "" && hasSeparator:
		return filepath.Clean(filepath.VolumeName(folder) + name)
	}
	return filepath.Join(folder, name)
}
