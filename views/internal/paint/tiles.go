package paint

import (
	"image"
	"math"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// hash sums up a sequence of numbers, in order.
type hash uint64

func (h hash) word(w uint64) hash {
	const golden = 0x9e3779b97f4a7c15
	for _, term := range [...]uint64{golden, w} { // h is stirred before it meets w, so that their changes do not cancel
		high, low := bits.Mul64(uint64(h)^term, golden)
		h = hash(high ^ low)
	}
	return h
}

func (h hash) pair(a, b int) hash { return h.word(uint64(uint32(a))<<32 | uint64(uint32(b))) }

func (h hash) floats(values ...float64) hash {
	for _, value := range values {
		h = h.word(math.Float64bits(value))
	}
	return h
}

// The size of a tile in pixels, below 256. Long rows are quick to fill, and most changes are to a line of text.
const (
	tileWidth  = 128
	tileHeight = 32
)

// tile is a part of the picture, with what is to be seen there, bottom first.
type tile struct {
	area   image.Rectangle
	wanted []layer
	shown  []layer // when it was last painted
}

// layer is the part of a command that is within a tile.
type layer struct {
	look    hash
	command int32
	part    [4]uint8 // left, top, right and bottom, from the tile's corner
}

func (l layer) same(m layer) bool { return l.look == m.look && l.part == m.part }

func (l layer) area() image.Rectangle {
	return image.Rectangle{image.Pt(int(l.part[0]), int(l.part[1])), image.Pt(int(l.part[2]), int(l.part[3]))}
}

// tiles divides a picture, row by row.
type tiles struct {
	all     []tile
	columns int
}

func newTiles(bounds image.Rectangle) tiles {
	grid := tiles{columns: (bounds.Dx() + tileWidth - 1) / tileWidth}
	for y := 0; y < bounds.Dy(); y += tileHeight {
		for x := 0; x < bounds.Dx(); x += tileWidth {
			grid.all = append(grid.all, tile{area: image.Rect(x, y, x+tileWidth, y+tileHeight).Intersect(bounds)})
		}
	}
	return grid
}

// bin gives each tile the commands that reach it.
func (t *tiles) bin(commands []command) {
	for i := range t.all {
		t.all[i].wanted = t.all[i].wanted[:0]
	}
	for i := range commands {
		cmd := &commands[i]
		look := cmd.hash()
		for row := cmd.area.Min.Y / tileHeight; row*tileHeight < cmd.area.Max.Y; row++ {
			band := cmd.area
			band.Min.Y, band.Max.Y = max(band.Min.Y, row*tileHeight), min(band.Max.Y, (row+1)*tileHeight)
			if cmd.figure != nil {
				band = cmd.figure.narrow(band)
			}
			if band.Empty() {
				continue
			}
			for column := band.Min.X / tileWidth; column*tileWidth < band.Max.X; column++ {
				t.all[row*t.columns+column].add(i, cmd, look)
			}
		}
	}
}

// tilesPerWorker is how many tiles make another thread worth waking.
const tilesPerWorker = 256

// repaint brings a picture that shows the last commands up to date. Workers share a large one, a row of tiles at a time.
func (t *tiles) repaint(picture *image.RGBA, commands []command) {
	var rowsTaken atomic.Int32
	work := func() {
		for {
			first := int(rowsTaken.Add(1)-1) * t.columns
			if first >= len(t.all) {
				return
			}
			for i := range t.columns {
				t.all[first+i].repaint(picture, commands)
			}
		}
	}
	var others sync.WaitGroup
	for range min(len(t.all)/tilesPerWorker, runtime.GOMAXPROCS(0)-1) {
		others.Go(work)
	}
	work()
	others.Wait()
}

func (t *tile) repaint(picture *image.RGBA, commands []command) {
	stale := t.stale()
	if !stale.Empty() {
		t.paint(picture, stale, commands)
	}
	t.shown, t.wanted = t.wanted, t.shown
}

func (t *tile) add(index int, cmd *command, look hash) {
	part := cmd.area.Intersect(t.area)
	if cmd.hides(t.area) {
		t.wanted = t.wanted[:0]
	}
	part = part.Sub(t.area.Min)
	sides := [4]uint8{uint8(part.Min.X), uint8(part.Min.Y), uint8(part.Max.X), uint8(part.Max.Y)}
	t.wanted = append(t.wanted, layer{look, int32(index), sides})
}

// stale returns an area outside which the wanted layers look as the shown ones do.
func (t *tile) stale() (area image.Rectangle) {
	shown, wanted := t.shown, t.wanted
	for len(shown) > 0 && len(wanted) > 0 && shown[len(shown)-1].same(wanted[len(wanted)-1]) {
		shown, wanted = shown[:len(shown)-1], wanted[:len(wanted)-1]
	}
	for i := range max(len(shown), len(wanted)) {
		if i < len(shown) && i < len(wanted) && shown[i].same(wanted[i]) {
			continue
		}
		if i < len(shown) {
			area = area.Union(shown[i].area())
		}
		if i < len(wanted) {
			area = area.Union(wanted[i].area())
		}
	}
	return area.Add(t.area.Min)
}

// paint paints an area of the tile anew, from the topmost layer that hides all below it.
func (t *tile) paint(picture *image.RGBA, area image.Rectangle, commands []command) {
	bottom := len(t.wanted) - 1
	for bottom >= 0 && !commands[t.wanted[bottom].command].hides(area) {
		bottom--
	}
	if bottom < 0 {
		flood(picture, area, 0)
	}
	for _, layer := range t.wanted[max(bottom, 0):] {
		commands[layer.command].paint(picture, area)
	}
}
