package ir

// Comparable reports whether two types differ at most in which bool or integer type their cells have.
func (t *Type) Comparable(other *Type) bool {
	if t.IsArray() && other.IsArray() {
		return t.Len == other.Len && t.Elem.Comparable(other.Elem)
	}
	return !t.IsArray() && !other.IsArray()
}

// Common returns the type of the values that two Comparable types both hold. That may be a type of no language,
// such as 31 bits without a sign.
func (t *Type) Common(other *Type) *Type {
	if t.SameShape(other) {
		return t
	}
	if t.IsArray() {
		return &Type{Name: t.Name, Elem: t.Elem.Common(other.Elem), Len: t.Len}
	}
	common := &Type{Name: t.Name, Width: min(t.magnitude(), other.magnitude()), Signed: t.Signed && other.Signed}
	if common.Signed {
		common.Width++
	}
	if common.SameShape(other) {
		return other
	}
	return common
}

// magnitude is the number of bits in the largest value.
func (t *Type) magnitude() int {
	if t.Signed {
		return t.Width - 1
	}
	return t.Width
}

// CommonParams returns parameters with the names of a, for the values that b takes too.
func CommonParams(a, b []*Var) (common []*Var) {
	for i, param := range a {
		common = append(common, &Var{Name: param.Name, Type: param.Type.Common(b[i].Type), Slot: i})
	}
	return common
}

// SignExtend returns the number that so many low bits stand for in two's complement.
func SignExtend(bits uint64, width int) int64 { return int64(bits<<(64-width)) >> (64 - width) }

// Widen returns the bits of a value of type t as 64 bits that stand for the same number.
func Widen(t *Type, bits uint64) uint64 {
	if t.Signed {
		return uint64(SignExtend(bits, t.Width))
	}
	return bits
}
