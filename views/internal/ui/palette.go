package ui

import "bitflip/views/internal/paint"

// Hue is a colour with one meaning, as a fill under OnFill and as ink on a panel.
type Hue struct{ Fill, Ink paint.Color }

// Palette is a theme's colours.
type Palette struct {
	Window, Panel, Cell, Raised, Edge paint.Color
	Text, Muted, OnFill               paint.Color

	Input   Hue // a value as it comes in
	Accent  Hue // what is under way or chosen: moved bits, the best move, the main button
	Mask    Hue // the second operand
	Result  Hue // what the code is producing now
	Loss    Hue // what is lost or wrong
	Pointer Hue // the twins of what is pointed at

	Felt, FeltLine, FeltInk, BlackDisc, WhiteDisc, DiscRim paint.Color
}

func hue(fill, ink uint32) Hue { return Hue{paint.RGB(fill), paint.RGB(ink)} }

// The two themes.
var (
	Dark = withBoard(Palette{
		Window: paint.RGB(0x12161c), Panel: paint.RGB(0x1b2029), Cell: paint.RGB(0x252c37),
		Raised: paint.RGB(0x2b3441), Edge: paint.RGB(0x465163),
		Text: paint.RGB(0xe8ecf1), Muted: paint.RGB(0x9ca8b8),
		Input: hue(0xb9c2d0, 0xe8ecf1), Accent: hue(0x56b4e9, 0x56b4e9), Mask: hue(0xc9a0f0, 0xc9a0f0),
		Result: hue(0xf5b033, 0xf5b033), Loss: hue(0xe8875a, 0xf0956a), Pointer: hue(0xff8cc6, 0xff8cc6),
	})
	Light = withBoard(Palette{
		Window: paint.RGB(0xe4e8ee), Panel: paint.RGB(0xffffff), Cell: paint.RGB(0xeef1f5),
		Raised: paint.RGB(0xe3e8ef), Edge: paint.RGB(0xaeb8c6),
		Text: paint.RGB(0x161b22), Muted: paint.RGB(0x525e6e),
		Input: hue(0xaab5c5, 0x161b22), Accent: hue(0x6cbfee, 0x09629a), Mask: hue(0xcfa9f3, 0x7238ad),
		Result: hue(0xf7b843, 0x875500), Loss: hue(0xf0a07a, 0xa83c0c), Pointer: hue(0xff8cc6, 0xb8186c),
	})
)

func withBoard(p Palette) *Palette {
	p.OnFill = paint.RGB(0x0f1318)
	p.Felt, p.FeltLine, p.FeltInk = paint.RGB(0x1f7054), paint.RGB(0x17523e), paint.RGB(0xc8eede)
	p.BlackDisc, p.WhiteDisc, p.DiscRim = paint.RGB(0x0c0e12), paint.RGB(0xf4f4f0), paint.RGB(0x7d8999)
	return &p
}

// Theme returns Light or Dark.
func Theme(light bool) *Palette {
	if light {
		return Light
	}
	return Dark
}
