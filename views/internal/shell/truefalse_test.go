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

func TestTrueAndFalseHaveRoomInTheSmallestWindow(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.click("b1")
	u.click("practise")
	u.click("next")
	u.sees("Click your answer")
	if yes, no := u.place("true"), u.place("false"); no.W < 60 || yes.Right() > no.X {
		t.Errorf("true is at %v, and false at %v", yes, no)
	}
}
