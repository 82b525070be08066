package workbench

import (
	"testing"

	"bitflip/bitops/prove"
	"bitflip/views/internal/store"
)

func TestARunOfAllInputsCanBeCancelledAndStartedAgain(t *testing.T) {
	var jobs []func() func()
	c := checker{background: func(work func() func()) { jobs = append(jobs, work) }}
	source := "func f(x uint16) uint16 { return x / 3 }\nfunc g(x uint16) uint16 { return uint16(uint32(x) * 43691 >> 17) }"
	update := func() {
		q := buildQuestion{id: newDraft + ":1", draft: store.Draft{Source: source, Against: "g"}}
		c.startProof(q)
	}
	settle := func() {
		for update(); len(jobs) > 0; update() {
			jobs[0]()()
			jobs = jobs[1:]
		}
	}
	settle()
	b, first := c.build(), c.proof(c.build())

	c.startSweep(b)
	update()
	if !c.isSweeping(b) || c.proof(b) != nil {
		t.Fatalf("a run under way has the answer %+v", c.proof(b))
	}
	c.cancelSweep()
	settle()
	if c.isSweeping(b) || c.proof(b) != first {
		t.Fatalf("a cancelled run has the answer %+v", c.proof(b))
	}
	c.startSweep(b)
	settle()
	if swept := c.proof(b); swept == first || swept.Verdict != prove.Equal || swept.Covered.Int64() != 1<<16 {
		t.Errorf("the run has the answer %+v", swept)
	}
}
