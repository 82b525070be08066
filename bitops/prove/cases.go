package prove

import (
	"math/big"
	"slices"
)

const (
	maxCases     = 128 // room for a move on any square of a large board
	maxSeparated = 8   // arguments, as every pair is tried
)

// subdomain is some of a claim's inputs, with the bits that they all share filled in.
type subdomain struct {
	args   []word
	domain bit
}

// cases divides a domain. An argument that it leaves few values, such as a
// move, takes each in turn as a constant, and then most of the work falls away.
func (s *symbolicChecker) cases(args []word, domain bit) []subdomain {
	switch domain {
	case zero:
		return nil
	case one:
		return []subdomain{{args, domain}}
	}
	narrowed := slices.Clone(args)
	chosen, choices, fewest := -1, zero, big.NewInt(maxCases+1)
	for i, arg := range args {
		values := s.valuesOf(arg, domain)
		if values == one {
			continue
		}
		narrowed[i] = s.narrow(arg, values)
		count := s.count(values)
		count.Rsh(count, uint(s.variables-len(arg)))
		if count.Cmp(fewest) < 0 && count.Int64() > 1 {
			chosen, choices, fewest = i, values, count
		}
	}
	apart := s.pairsApart(args, domain)
	if chosen < 0 {
		return []subdomain{{s.separate(narrowed, apart), domain}}
	}
	var parts []subdomain
	for choices != zero {
		value := s.lightestValue(args[chosen], choices)
		isValue := s.equal(one, args[chosen], value)
		narrowed[chosen] = value
		parts = append(parts, subdomain{s.separate(narrowed, apart), s.and(domain, isValue)})
		choices = s.andNot(choices, isValue)
	}
	return parts
}

// valuesOf returns the values that an argument takes in domain, whatever the others are.
func (s *symbolicChecker) valuesOf(arg word, domain bit) bit {
	kept := map[int32]bit{}
	for _, v := range arg {
		kept[s.nodeOf(v).level] = v
	}
	done := map[bit]bit{zero: zero, one: one}
	var project func(set bit) bit
	project = func(set bit) bit {
		if _, ok := done[set]; !ok {
			s.checkTime()
			n := s.nodeOf(set)
			if v, ok := kept[n.level]; ok {
				done[set] = s.pick(v, project(n.high), project(n.low))
			} else {
				done[set] = s.or(project(n.high), project(n.low))
			}
		}
		return done[set]
	}
	return project(domain)
}

// narrow makes constants of the bits on which all values agree.
func (d *diagram) narrow(arg word, values bit) word {
	narrowed := slices.Clone(arg)
	for i, v := range arg {
		switch d.and(values, v) {
		case zero:
			narrowed[i] = zero
		case values:
			narrowed[i] = one
		}
	}
	return narrowed
}

// pairsApart lists the arguments that never overlap in domain, as two sides' discs do not.
func (s *symbolicChecker) pairsApart(args []word, domain bit) (pairs [][2]int) {
	for i, a := range args[:min(len(args), maxSeparated)] {
		for j, b := range args[:i] {
			if len(a) == len(b) && s.and(domain, s.nonZero(columns(a, b, s.and))) == zero {
				pairs = append(pairs, [2]int{i, j})
			}
		}
	}
	return pairs
}

// separate takes the overlap out of pairs of arguments, or else the diagrams
// would also hold what happens on impossible boards. A constant is left as it is.
func (s *symbolicChecker) separate(args []word, pairs [][2]int) []word {
	args = slices.Clone(args)
	for _, pair := range pairs {
		yields, stays := pair[0], pair[1]
		if _, known := args[yields].known(); known {
			yields, stays = stays, yields
		}
		args[yields] = columns(args[yields], args[stays], s.andNot)
	}
	return args
}

func (s *symbolicChecker) lightestValue(arg word, values bit) word {
	value := make(word, len(arg))
	for _, level := range s.lightest(values) {
		value[slices.Index(arg, s.variable(level))] = one
	}
	return value
}
