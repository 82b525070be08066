package state

import (
	"errors"
	"io"

	"bitflip/views/internal/words"
)

// Files lets the user choose a file. Nothing is called if they cancel.
type Files interface {
	Create(suggested string, then func(name string, file io.WriteCloser))
	Open(then func(name string, file io.ReadCloser))
}

// save asks for a file, fills it in the background and says how that went.
func (s *Session) save(suggested string, write func(io.Writer) error) {
	s.Files.Create(suggested, func(name string, file io.WriteCloser) {
		s.Say(words.Get("status.saving", words.Quote(name)))
		s.background(func() func() {
			err := errors.Join(write(file), file.Close())
			return func() {
				if !s.Refuse(err) {
					s.Say(words.Get("status.saved", words.Quote(name)))
				}
			}
		})
	})
}

// read reads a file in the background, up to one byte past a limit.
func (s *Session) read(file io.ReadCloser, limit int, use func([]byte)) {
	s.background(func() func() {
		data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
		err = errors.Join(err, file.Close())
		return func() {
			if !s.Refuse(err) {
				use(data)
			}
		}
	})
}
