package ask

import (
	"testing"

	"bitflip/bitops/lang"
)

func TestASlipComesWithAQuestionThatHasNone(t *testing.T) {
	for text, want := range map[string]string{
		"over && 0 < value <= 4":                "0 < value && value <= 4",
		"own == opp == 0":                       "own == opp && opp == 0",
		"moves > 3":                             "CountFields(moves) > 3",
		"!(1 == winning)":                       "1 == CountFields(winning)",
		"black > white":                         "CountFields(black) > CountFields(white)",
		"CountFields(own)-CountFields(opp) < 0": "int(CountFields(own)) - int(CountFields(opp))",
	} {
		slip, _ := Question{Text: text}.Slip()
		if slip.ProbablyMeant != want {
			t.Errorf("%s: %q, want %q", text, slip.ProbablyMeant, want)
		}
		if again, found := (Question{Text: want}).Slip(); found {
			t.Errorf("%s has the slip %s", want, again.Kind)
		}
	}
}

func TestSoundQuestionsHaveNoSlip(t *testing.T) {
	questions := []Question{{Text: "CountFields(own) - CountFields(opp) < 0", Language: lang.C}}
	for _, text := range []string{"moves > 0", "moves >= 1", "1 > moves", "own == black", "own == 0x0001", "own&1 == 1", "own >"} {
		questions = append(questions, Question{Text: text})
	}
	for _, example := range Examples() {
		questions = append(questions, Question{Text: example.Text})
	}
	for _, q := range questions {
		if slip, found := q.Slip(); found {
			t.Errorf("%s has the slip %s", q.Text, slip.Kind)
		}
	}
}
