package trace

import "bitflip/bitops/internal/ir"

// statement is a compiled statement.
type statement func(*runner) control

// control is how a compiled statement ends. Past these two, each loop or block has one for its break, and the next for its continue.
type control int

const (
	goesOn control = iota
	returns
)

func (c *compiler) breakOf(s *ir.Stmt) control {
	if c.exits[s] == goesOn {
		c.exits[s] = returns + 1 + control(2*len(c.exits))
	}
	return c.exits[s]
}

func (c *compiler) continueOf(s *ir.Stmt) control { return c.breakOf(s) + 1 }

func (c *compiler) block(list []*ir.Stmt) statement {
	var all []statement
	for _, s := range list {
		if c.compiled[s] == nil {
			top := c.top
			c.compiled[s] = c.stmt(s)
			c.top = top
		}
		all = append(all, c.compiled[s])
	}
	if len(all) == 1 {
		return all[0]
	}
	return func(r *runner) control {
		for _, s := range all {
			if how := s(r); how != goesOn {
				return how
			}
		}
		return goesOn
	}
}

func (c *compiler) stmt(s *ir.Stmt) statement {
	c.weight++
	switch s.Kind {
	case ir.Assign:
		return c.assign(s)
	case ir.If:
		return c.branch(s)
	case ir.Loop:
		return c.loop(s)
	case ir.Block:
		return c.breakable(s)
	case ir.Break:
		return jump(c.breakOf(s.Exit))
	case ir.Continue:
		return jump(c.continueOf(s.Exit))
	case ir.Return:
		return c.giveBack(s)
	}
	return func(r *runner) control { panic(r.fault(Cause(s.Cause), &s.Span)) }
}

func jump(how control) statement { return func(*runner) control { return how } }

func (c *compiler) branch(s *ir.Stmt) statement {
	cond, body, otherwise := c.word(s.Cond), c.block(s.Body), c.block(s.Else)
	return func(r *runner) control {
		if cond(r) != 0 {
			return body(r)
		}
		return otherwise(r)
	}
}

func (c *compiler) breakable(s *ir.Stmt) statement {
	body, leave := c.block(s.Body), c.breakOf(s)
	return func(r *runner) control {
		if how := body(r); how != leave {
			return how
		}
		return goesOn
	}
}

func (c *compiler) loop(s *ir.Stmt) statement {
	outer := c.weight
	c.weight = 1
	cond := constant(1)
	if s.Cond != nil {
		cond = c.word(s.Cond)
	}
	body, post, cost := c.block(s.Body), c.block(s.Post), c.weight
	c.weight = outer
	leave, next := c.breakOf(s), c.continueOf(s)
	return func(r *runner) control {
		for cond(r) != 0 {
			r.spend(cost, &s.Span)
			how := body(r)
			if how == goesOn || how == next {
				how = post(r)
			}
			if how == leave {
				break
			}
			if how != goesOn {
				return how
			}
		}
		return goesOn
	}
}

func (c *compiler) giveBack(s *ir.Stmt) statement {
	results := c.results
	if len(s.Values) == 1 && isWord(s.Values[0]) {
		value := c.word(s.Values[0])
		return func(r *runner) control {
			r.frame[results] = value(r)
			return returns
		}
	}
	fill := c.list(s.Values, results)
	return func(r *runner) control {
		fill(r)
		return returns
	}
}

func (c *compiler) assign(s *ir.Stmt) statement {
	if len(s.Targets) != 1 || len(s.Values) != 1 || s.Targets[0] == nil || s.Targets[0].Type.IsArray() {
		return c.assignAll(s)
	}
	target := s.Targets[0]
	if target.Kind == ir.Load {
		offset, value := c.offsets[target.Var.Slot], c.word(s.Values[0])
		return func(r *runner) control {
			r.frame[offset] = value(r)
			return goesOn
		}
	}
	place, value := c.cells(target), c.word(s.Values[0])
	return func(r *runner) control {
		cell := place(r)
		cell[0] = value(r)
		return goesOn
	}
}

// assignAll finds every place and value before it stores any, as Go does.
func (c *compiler) assignAll(s *ir.Stmt) statement {
	sizes := sizesOf(s.Values)
	first := c.reserve(sum(sizes))
	targets := make([]cellsFunc, len(s.Targets))
	for i, target := range s.Targets {
		if target != nil {
			targets[i] = c.cells(target)
		}
	}
	fill := c.list(s.Values, first)
	return func(r *runner) control {
		var room [4][]uint64
		places := room[:0]
		for _, target := range targets {
			var place []uint64
			if target != nil {
				place = target(r)
			}
			places = append(places, place)
		}
		fill(r)
		values := r.frame[first:]
		for i, place := range places {
			copy(place, values[:sizes[i]])
			values = values[sizes[i]:]
		}
		return goesOn
	}
}
