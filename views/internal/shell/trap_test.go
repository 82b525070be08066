package shell

import "testing"

func TestTheCTrapIsSteppedButPassedOnlyByItsAnswer(t *testing.T) {
	u := onPage(t, "full/trap")
	u.squeeze()
	u.click("next")
	u.wait()
	u.sees("C widens a value", "0xffff0000", "The function returns false")
	if u.solved() {
		t.Error("stepping to the end passes the page")
	}
	u.click("choice", 1)
	if !u.solved() {
		t.Errorf("the right choice is not taken:\n%s", u.text())
	}
}
