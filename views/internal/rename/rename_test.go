package rename

import (
	"errors"
	"os"
	"testing"
	"time"
)

func TestAFileThatIsOpenForAMomentIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("old", []byte("old"), 0o600), os.WriteFile("new", []byte("new"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open("old")
	if err != nil {
		t.Fatal(err)
	}
	closed := make(chan error, 1)
	time.AfterFunc(50*time.Millisecond, func() { closed <- reader.Close() })
	err = errors.Join(Over("new", "old"), <-closed)
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("old")
	if string(text) != "new" {
		t.Errorf("the file holds %q (%v)", text, err)
	}
	if err := os.Remove("old"); err != nil { // the folder's own clean-up cannot do that under Wine 8
		t.Error(err)
	}
}
