package screen

import (
	"context"
	"errors"
	"image"
	"io"
	"sync/atomic"

	"bitflip/views/internal/export"
	"bitflip/views/internal/words"
)

// Chooser lets the user choose a file. Nothing is called if they cancel.
type Chooser interface {
	Create(suggested string, then func(name string, file io.WriteCloser))
	// Open gives the path of a file, or of a folder that holds Go.
	Open(then func(path string))
	// OpenFolder gives the path of a folder, from a box with a title whose button says what will be done.
	OpenFolder(title, action string, then func(path string))
}

// Files reads and writes the files that the user chooses, in the background, and says how that went.
type Files struct {
	Chooser
	notices    *Notices
	background Background
	export     *Export
}

// NewFiles returns Files that ask a chooser.
func NewFiles(chooser Chooser, notices *Notices, background Background) *Files {
	return &Files{Chooser: chooser, notices: notices, background: background}
}

// Save asks for a file, and fills it.
func (f *Files) Save(suggested string, write func(io.Writer) error) {
	f.Create(suggested, func(name string, file io.WriteCloser) {
		f.notices.Say(words.Get("status.saving", words.Quote(name)))
		f.background(func() func() {
			err := errors.Join(write(file), file.Close())
			return func() {
				if !f.notices.Refuse(err) {
					f.notices.Say(words.Get("status.saved", words.Quote(name)))
				}
			}
		})
	})
}

// SaveBytes is Save for content that is ready.
func (f *Files) SaveBytes(suggested string, data []byte) {
	f.Save(suggested, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Read reads a file up to one byte past a limit, and closes it.
func (f *Files) Read(file io.ReadCloser, limit int, use func([]byte)) {
	f.background(func() func() {
		data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
		err = errors.Join(err, file.Close())
		return func() {
			if !f.notices.Refuse(err) {
				use(data)
			}
		}
	})
}

// Export is a file that is being made. It holds the window until it is done or cancelled.
type Export struct {
	Percent atomic.Int64
	Cancel  func()
}

// Produce makes a file's content, and then asks where to save it.
func (f *Files) Produce(suggested string, produce func(context.Context, *atomic.Int64) ([]byte, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	task := &Export{Cancel: func() {
		cancel()
		f.export = nil
	}}
	f.export = task
	f.background(func() func() {
		data, err := produce(ctx, &task.Percent)
		return func() {
			if f.export != task {
				return
			}
			task.Cancel()
			if !f.notices.Refuse(err) {
				f.SaveBytes(suggested, data)
			}
		}
	})
}

// SavePicture asks where to save a picture as PNG.
func (f *Files) SavePicture(suggested string, picture *image.RGBA) {
	f.Produce(suggested, func(context.Context, *atomic.Int64) ([]byte, error) { return export.PNG(picture) })
}

// Exporting returns the export under way, or nil.
func (f *Files) Exporting() *Export { return f.export }
