package cli

import (
	"cmp"
	"errors"
	"runtime"
	"strconv"

	"bitflip/views/internal/words"
)

// threadsFlag reads --threads. Its zero value is all cores.
type threadsFlag int

func (*threadsFlag) Type() string     { return "int" }
func (f *threadsFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *threadsFlag) Set(text string) error {
	const most = 128 // each takes nearly 2 MB
	threads, err := strconv.Atoi(text)
	if err != nil || threads < 1 || threads > most {
		return errors.New(words.Get("cli.bad-threads", words.Int(most)))
	}
	*f = threadsFlag(threads)
	return nil
}

func (f *threadsFlag) count() int { return cmp.Or(int(*f), runtime.GOMAXPROCS(0)) }
