package cli

import (
	"context"
	"errors"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

type repairRecord struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// repair looks for one change to the function called name, and says what came of it. It returns nil if there is none.
func (c *console) repair(ctx context.Context, claim prove.Claim, source lang.Source, name string) (*repairRecord, error) {
	say := c.println
	if c.json {
		say = c.note
	}
	if source.Name == "." {
		say(words.Get("repair.folder"))
		return nil, nil
	}
	stop := c.showProgress(func() string { return words.Get("progress.repair") })
	repair, err := prove.FindRepair(ctx, claim, prove.Subject{Text: source.Text, Open: func(text string) (*lang.Func, error) {
		changed := source
		changed.Text = text
		code, err := tutorials.Open(ctx, changed)
		if err != nil {
			return nil, err
		}
		return code.Func(name)
	}})
	stop()
	switch {
	case errors.Is(err, prove.ErrUnfinished) || errors.Is(err, context.DeadlineExceeded):
		say(words.Get("repair.unfinished"))
		return nil, nil
	case err != nil:
		return nil, err
	case repair == nil:
		say(words.Get("repair.none"))
		return nil, nil
	}
	record := &repairRecord{repair.Line, repair.NewLine(source.Text)}
	if !c.json {
		const longest = 400
		c.println(words.Repair(repair))
		c.println("    " + words.Plain(record.Text, longest))
	}
	return record, nil
}
