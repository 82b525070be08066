package rename

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAFileThatIsOpenForAMomentIsReplaced(t *testing.T) {
	old := filepath.Join(os.TempDir(), "bitflip-"+rand.Text()) // Wine 8 cannot remove a t.TempDir
	next := old + ".new"
	t.Cleanup(func() {
		if err := os.Remove(old); err != nil {
			t.Error(err)
		}
	})
	err := errors.Join(os.WriteFile(old, []byte("old"), 0o600), os.WriteFile(next, []byte("new"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(old)
	if err != nil {
		t.Fatal(err)
	}
	closed := make(chan error, 1)
	time.AfterFunc(50*time.Millisecond, func() { closed <- reader.Close() })
	err = errors.Join(Over(next, old), <-closed)
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(old)
	if string(text) != "new" {
		t.Errorf("the file holds %q (%v)", text, err)
	}
}
