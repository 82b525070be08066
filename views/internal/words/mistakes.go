package words

import (
	"errors"

	"bitflip/tutorials/course"
)

// Mistakes puts the error of loading a course into words: a message for each mistake, with its file and line.
func Mistakes(err error) (messages []string) {
	all, isMistakes := errors.AsType[course.Mistakes](err)
	if !isMistakes {
		return []string{Error(err)}
	}
	for _, m := range all {
		messages = append(messages, Get("mistake.at", Plain(m.File, 80), Int(m.Line), Error(m.Cause)))
	}
	return messages
}
