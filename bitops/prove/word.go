package prove

import "slices"

// word is a bool or an integer, lowest bit first. It never changes once built.
type word []bit

func constant(bits uint64, width int) word {
	w := make(word, width)
	for i := range w {
		w[i] = bit(bits >> i & 1)
	}
	return w
}

// known returns the word's value, if that is the same for all inputs.
func (w word) known() (bits uint64, ok bool) {
	for i, b := range w {
		if b > one {
			return 0, false
		}
		bits |= uint64(b) << i
	}
	return bits, true
}

// sign is set where the word is negative.
func (w word) sign(signed bool) bit {
	if signed {
		return w[len(w)-1]
	}
	return zero
}

func (w word) resized(width int, signed bool) word {
	if width <= len(w) {
		return w[:width]
	}
	return slices.Concat(w, slices.Repeat(word{w.sign(signed)}, width-len(w)))
}

// moved returns w shifted up by places, or down if that is negative.
func (w word) moved(places int, fill bit) word {
	moved := make(word, len(w))
	for i := range moved {
		moved[i] = fill
		if from := i - places; from >= 0 && from < len(w) {
			moved[i] = w[from]
		}
	}
	return moved
}

func (w word) zeros() (count int) {
	for _, b := range w {
		if b == zero {
			count++
		}
	}
	return count
}

// length is the width without the leading bits that are 0 for all inputs.
func (w word) length() int {
	length := len(w)
	for length > 0 && w[length-1] == zero {
		length--
	}
	return length
}

func columns(x, y word, op func(x, y bit) bit) word {
	result := make(word, len(x))
	for i := range result {
		result[i] = op(x[i], y[i])
	}
	return result
}

func (d *diagram) choose(cond bit, yes, no word) word {
	switch {
	case cond == one || slices.Equal(yes, no):
		return yes
	case cond == zero:
		return no
	}
	return columns(yes, no, func(yes, no bit) bit { return d.pick(cond, yes, no) })
}

func (d *diagram) complement(x word) word {
	return columns(x, x, func(x, _ bit) bit { return d.not(x) })
}

func (d *diagram) nonZero(x word) bit {
	set := zero
	for _, b := range x {
		set = d.or(set, b)
	}
	return set
}

// equal returns the inputs of within on which x equals y.
func (d *diagram) equal(within bit, x, y word) bit {
	for i := 0; i < len(x) && within != zero; i++ {
		within = d.andNot(within, d.xor(x[i], y[i]))
	}
	return within
}

func (d *diagram) less(x, y word, signed bool) bit {
	less := zero
	for i := range x {
		if x[i] == y[i] { // as most bits of an index and its bound are
			continue
		}
		decides := y[i]
		if signed && i == len(x)-1 {
			decides = x[i]
		}
		less = d.pick(d.xor(x[i], y[i]), decides, less)
	}
	return less
}

func (d *diagram) add(x, y word) word {
	sum, carry := make(word, len(x)), zero
	for i := range sum {
		differ := d.xor(x[i], y[i])
		sum[i] = d.xor(differ, carry)
		if i < len(sum)-1 { // the last carry would be the largest diagram of all
			carry = d.pick(differ, carry, x[i])
		}
	}
	return sum
}

func (d *diagram) subtract(x, y word) word {
	difference, borrow := make(word, len(x)), zero
	for i := range difference {
		differ := d.xor(x[i], y[i])
		difference[i] = d.xor(differ, borrow)
		if i < len(difference)-1 {
			borrow = d.pick(differ, y[i], borrow)
		}
	}
	return difference
}

// negateIf returns -x where cond holds, and x elsewhere.
func (d *diagram) negateIf(cond bit, x word) word {
	if cond == zero {
		return x
	}
	return d.choose(cond, d.subtract(make(word, len(x)), x), x)
}

func (d *diagram) multiply(x, y word) word {
	if x.zeros() > y.zeros() {
		x, y = y, x
	}
	if _, known := y.known(); known && d.wiring != nil && d.wiring.addsConstants {
		x, y = y, x
	}
	product := make(word, len(x))
	for i, b := range y {
		if b != zero {
			product = d.choose(b, d.add(product, x.moved(i, zero)), product)
		}
	}
	return product
}

// divide is long division. Where y is 0, the results mean nothing.
func (d *diagram) divide(x, y word, signed bool) (quotient, remainder word) {
	xSign, ySign := x.sign(signed), y.sign(signed)
	x, y = d.negateIf(xSign, x), d.negateIf(ySign, y)
	quotient, remainder = make(word, len(x)), make(word, len(x))
	room := y.length() // a remainder is less than y, so it has no more bits
	for i, b := range slices.Backward(x[:x.length()]) {
		remainder = remainder.moved(1, b)
		quotient[i] = d.not(d.less(remainder, y, false))
		taken := d.choose(quotient[i], y, make(word, len(y)))
		remainder = d.subtract(remainder[:room], taken[:room]).resized(len(x), false)
	}
	return d.negateIf(d.xor(xSign, ySign), quotient), d.negateIf(xSign, remainder)
}

// shift is a barrel shifter: up if direction is 1, down if it is -1.
func (d *diagram) shift(x, count word, direction int, fill bit) word {
	if places, ok := count.known(); ok {
		return x.moved(direction*int(min(places, uint64(len(x)))), fill)
	}
	stage := 0
	for ; 1<<stage < len(x); stage++ {
		x = d.choose(count[stage], x.moved(direction<<stage, fill), x)
	}
	return d.choose(d.nonZero(count[stage:]), x.moved(len(x), fill), x)
}
