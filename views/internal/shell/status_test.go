package shell

import (
	"bytes"
	"testing"
)

func TestANoticeOfThreeLinesLeavesTheBoardUncovered(t *testing.T) {
	lastRank := func(text, notice string) (pixels []byte) {
		u := newUser(t)
		u.paste(text)
		u.sees(notice)
		left, right := u.place("a8"), u.place("h8")
		picture := u.settle()
		stride := len(picture) / u.h
		for y := int(left.Y); y <= int(left.Bottom()); y++ {
			pixels = append(pixels, picture[y*stride+4*int(left.X):y*stride+4*int(right.Right())]...)
		}
		return pixels
	}
	short := lastRank("f5d6c3d3c4", "Read as 5 moves")
	long := lastRank("Look at this game of mine from the club\nf5d6c3d3c4\nwhat do you think", "Left out other text")
	if !bytes.Equal(short, long) {
		t.Fatal("the notice is drawn over the last rank")
	}
}
