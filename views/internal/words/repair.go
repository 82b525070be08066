package words

import "bitflip/bitops/prove"

// Repair says what a repair changes, and where.
func Repair(r *prove.Repair) string {
	const longest = 70
	return Get("repair.found", Plain(r.New, longest), Plain(r.Old, longest), Int(r.Line))
}

// ChangeKind says what kind of change a repair is, without giving it away.
func ChangeKind(kind prove.ChangeKind) string { return Get("repair.kind-" + string(kind)) }
