package othello

import "bitflip/bitops"

// Images returns the position under each of the board's eight symmetries, itself first.
func (p Position) Images() [8]Position {
	images := [8]Position{p}
	for i, mirror := range []func(uint16) uint16{bitops.MirrorColumns, bitops.MirrorRows, bitops.Transpose} {
		for j, image := range images[:1<<i] {
			images[1<<i+j] = Position{mirror(image.Black), mirror(image.White), p.Turn}
		}
	}
	return images
}

// Canonical returns the image with the smallest words, which all mirror images share.
func (p Position) Canonical() Position {
	least := Canonical(p.Black, p.White)
	return Position{uint16(least >> 16), uint16(least), p.Turn}
}
