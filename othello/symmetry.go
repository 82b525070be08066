package othello

import "bitflip/bitops"

// Images returns a 4×4 position under each of the board's eight symmetries, itself first.
func (p Position) Images() [8]Position {
	images := [8]Position{p}
	for i, mirror := range []func(uint16) uint16{bitops.MirrorColumns, bitops.MirrorRows, bitops.Transpose} {
		for j, image := range images[:1<<i] {
			images[1<<i+j] = Position{Black: uint64(mirror(uint16(image.Black))), White: uint64(mirror(uint16(image.White))), Turn: p.Turn}
		}
	}
	return images
}

// Canonical returns the image of a 4×4 position that all its mirror images share. An 8×8 one stays as it is.
func (p Position) Canonical() Position {
	if p.Size == Four {
		least := uint64(Canonical(uint16(p.Black), uint16(p.White)))
		p.Black, p.White = least>>16, least&0xffff
	}
	return p
}
