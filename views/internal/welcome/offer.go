package welcome

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Offer is the way to the first lesson. It stays until it is dismissed.
type Offer struct {
	env       screen.Env
	wanted    func() bool
	learn     func()
	dismissed bool
}

// NewOffer returns an offer that is drawn while wanted holds.
func NewOffer(env screen.Env, wanted func() bool, learn func()) *Offer {
	return &Offer{env: env, wanted: wanted, learn: learn}
}

// Draw draws the offer at the right end of a row.
func (o *Offer) Draw(f *ui.Frame, row paint.Rect) {
	if o.dismissed || !o.wanted() {
		return
	}
	f.ButtonRight(&row, ui.Button{ID: ui.Named("decline"), Label: words.Get("welcome.dismiss"), Click: o.env.Toggle(&o.dismissed)})
	f.ButtonRight(&row, ui.Button{ID: ui.Named("first-lesson"), Label: words.Get("welcome.learn"), Chosen: true, Click: o.learn})
	f.Label(row.Inset(ui.Snug, 0), words.Get("welcome.offer"), f.Sans(ui.Body).Righted())
}

// Save implements screen.Saver.
func (o *Offer) Save(work *store.Work) { work.Place.OfferDismissed = o.dismissed }

// Restore implements screen.Saver.
func (o *Offer) Restore(work store.Work) { o.dismissed = work.Place.OfferDismissed }
