package course

import (
	"context"
	"errors"

	"bitflip/internal/toyspec"
)

// PreparedToy is a page's toy on the page's board.
type PreparedToy struct {
	Model                 *toyspec.Model
	Invitation, Discovery Text // before and after its goal, if it has a part to itself
}

// PrepareToy works out the values of a page that has a toy.
func (p *Page) PrepareToy() (*PreparedToy, error) {
	f := filler{ctx: context.Background(), position: p.Game().End()}
	model, err := toyspec.Load(*p.Toy, f.position)
	toy := &PreparedToy{Model: model, Invitation: Markup(f.fill(p.invitation)), Discovery: Markup(f.fill(p.discovery))}
	return toy, errors.Join(err, f.err)
}
