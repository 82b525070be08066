// Package rename puts one file in another's place, on Windows too.
package rename

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Over is os.Rename. Windows refuses that while anything has either file open, as a virus scanner or
// a second window does for a moment, so there it tries again for up to a second.
func Over(from, to string) error {
	const tries, pause = 50, 20 * time.Millisecond
	err := os.Rename(from, to)
	for try := 1; try < tries && isInUse(err); try++ {
		time.Sleep(pause)
		err = os.Rename(from, to)
	}
	return err
}

func isInUse(err error) bool {
	const sharingViolation = syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation))
}
