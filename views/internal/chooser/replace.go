package chooser

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"

	"bitflip/views/internal/rename"
)

// replacement is a new file that takes another's place when it is closed, unless writing it has failed.
type replacement struct {
	file   *os.File
	path   string
	failed error
}

// Replace returns a file that takes the place of the one at path once it is whole.
func Replace(path string) (io.WriteCloser, error) { return replace(path) }

func replace(path string) (*replacement, error) {
	mode := os.FileMode(0o666)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode()
		if !mode.IsRegular() || mode&0o200 == 0 {
			return nil, &os.PathError{Op: "open", Path: path, Err: os.ErrPermission}
		}
	}
	scratch := filepath.Join(filepath.Dir(path), ".bitflip-"+rand.Text()) // no earlier attempt can be in its way
	file, err := os.OpenFile(scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if refused, ok := errors.AsType[*os.PathError](err); ok {
		refused.Path = path // the user has never heard of the other
	}
	return &replacement{file: file, path: path}, err
}

func (r *replacement) Write(data []byte) (int, error) {
	n, err := r.file.Write(data)
	r.failed = cmp.Or(r.failed, err)
	return n, err
}

func (r *replacement) Close() error {
	err := errors.Join(r.failed, r.file.Sync(), r.file.Close())
	if err == nil {
		err = rename.Over(r.file.Name(), r.path)
	}
	if err == nil {
		return nil
	}
	if refused, ok := errors.AsType[*os.LinkError](err); ok {
		err = &os.PathError{Op: refused.Op, Path: r.path, Err: refused.Err}
	} else if refused, ok := errors.AsType[*os.PathError](err); ok {
		refused.Path = r.path
	}
	return errors.Join(err, os.Remove(r.file.Name()))
}
