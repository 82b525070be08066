package shell

import "testing"

func TestAKeyDoesNotAnswerTrueOrFalse(t *testing.T) {
	u := onPage(t, "full/words")
	for u.run().Question() == nil || !u.run().Question().Result.Type.IsBool() {
		if u.run().Question() == nil {
			u.click("next")
		} else {
			u.click("reveal")
		}
	}
	asked := u.run().Quiz.Asked
	u.press("Right")
	u.sees("Click one of the two")
	if u.run().Question() == nil || u.run().Quiz.Asked != asked {
		t.Error("the arrow key was taken for an answer")
	}
}
