package solve

import "bitflip/othello"

// table maps positions to values by open addressing. Positions that are mirror
// images under one of the standard start's four symmetries share an entry.
type table struct {
	keys   []uint32 // 0 marks a free slot; it is also the empty board, whose value is 0
	values []int8
	shift  uint
	used   int
	images [2][256]uint64 // for each byte of a word, its four images side by side
}

const initialTableBits = 14

func newTable() table {
	t := table{}
	t.allocate(initialTableBits)
	start := othello.Start()
	starts := start.Images()
	for bit := range 16 {
		var packed uint64
		for i, image := range (othello.Position{Black: 1 << bit}).Images() {
			if starts[i] == start {
				packed = packed<<16 | image.Black
			}
		}
		half, top := &t.images[bit/8], 1<<(bit%8)
		for rest := range top {
			half[top|rest] = half[rest] | packed
		}
	}
	return t
}

func (t *table) allocate(bits uint) {
	t.keys, t.values = make([]uint32, 1<<bits), make([]int8, 1<<bits)
	t.shift, t.used = 32-bits, 0
}

// key returns the smallest of the four images, own in the high half.
func (t *table) key(own, opp uint16) uint32 {
	const evenLanes = 0x0000ffff0000ffff
	owns := t.images[0][uint8(own)] | t.images[1][own>>8]
	opps := t.images[0][uint8(opp)] | t.images[1][opp>>8]
	even := (owns&evenLanes)<<16 | opps&evenLanes
	odd := owns&^evenLanes | (opps>>16)&evenLanes
	return min(uint32(even), uint32(even>>32), uint32(odd), uint32(odd>>32))
}

func (t *table) slot(key uint32) int {
	const goldenRatio = 0x9e3779b1
	slot := int(key * goldenRatio >> (t.shift & 31))
	for t.keys[slot] != key && t.keys[slot] != 0 {
		slot = (slot + 1) & (len(t.keys) - 1)
	}
	return slot
}

func (t *table) get(key uint32) (value int, found bool) {
	slot := t.slot(key)
	return int(t.values[slot]), t.keys[slot] == key
}

func (t *table) put(key uint32, value int) {
	slot := t.slot(key)
	t.keys[slot], t.values[slot] = key, int8(value)
	t.used++
	if t.used > len(t.keys)*5/8 {
		t.grow()
	}
}

func (t *table) grow() {
	keys, values := t.keys, t.values
	t.allocate(32 - t.shift + 1)
	for i, key := range keys {
		if key != 0 {
			t.put(key, int(values[i]))
		}
	}
}
