package reason

import (
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// MissedStep picks one bit in which a guess at a step's result is wrong. It says what that should be, and why if the operator has a rule.
func MissedStep(op *trace.Step, guess uint64, isSquares bool) (bit int, verdict, why string) {
	q := Ask(&course.Prepared{Answer: op.Result}, 0, isSquares)
	if isSquares {
		q.Position.Size = othello.SizeOf(op.Result.Type.Width)
	}
	bit = q.markedBit(guess)
	return bit, q.Verdict(bit), q.step(op, bit)
}

func (q Question) step(op *trace.Step, bit int) string {
	operator := op.Op.String()
	switch {
	case op.Kind == trace.Unary:
		return q.opposite(operator, operandOf(op, 0), bit)
	case op.Kind != trace.Binary:
		return ""
	case operator == "<<" || operator == ">>":
		return q.steppedShift(operator, operandOf(op, 0), op.Operands[1].Bits, bit)
	}
	return q.column(operator, operandOf(op, 0), operandOf(op, 1), bit, &Reason{})
}

func (q Question) steppedShift(operator string, x term, count uint64, bit int) string {
	width := q.Answer.Type.Width
	if count >= uint64(width) { // languages differ on what that gives
		return ""
	}
	key, from := "reason.shift-right", bit+int(count)
	if operator == "<<" {
		key, from = "reason.shift-left", bit-int(count)
	}
	moves := words.Count(key, int(count))
	switch {
	case count == 0:
		return words.Get("reason.shift-none", q.place(bit), x.name, digit(x.bits, bit))
	case from >= width && q.Answer.Type.Signed:
		return words.Get("reason.sign", x.name)
	case from < 0 || from >= width:
		return moves + " " + words.Get("reason.shifted-in", q.place(bit))
	}
	return moves + " " + words.Get("reason.moved", q.place(bit), q.place(from), x.name, digit(x.bits, from))
}

// operandOf names an operand as the source spells it, or by its place if that is too long for a sentence.
func operandOf(op *trace.Step, i int) term {
	const longest = 18
	operand := op.Operands[i]
	name := words.Get([]string{"reason.first", "reason.second"}[i])
	if operand.Span.File != nil && operand.Span.Text() != "" && len(operand.Span.Text()) <= longest {
		name = words.Whole(operand.Span.Text())
	}
	return term{name, operand.Bits}
}
