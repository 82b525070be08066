package c

import (
	"path"
	"slices"

	"bitflip/bitops/internal/ir"
)

// The names that a declaration has once it is put into C.
const (
	autoType  = "__auto"
	stdPrefix = "__std_"
)

// translator rewrites the C++ that is C in other words. It is applied to C too, as a fragment does not say which it is.
type translator struct {
	unit    *unit
	in, out []token
	closing map[int]int     // how many more ) follow a token
	local   map[string]bool // the types that the declaration names itself

	inFunction bool
}

func translate(d *declaration) []token {
	t := &translator{unit: d.unit, closing: map[int]int{}, local: map[string]bool{}, inFunction: d.body > 0}
	t.in = moveResultType(d.unit.dropQualifiers(d.tokens))
	for i := 0; i < len(t.in); i++ {
		i = t.token(i)
		for range t.closing[i] {
			t.out = append(t.out, t.in[i].as(")"))
		}
	}
	return t.out
}

// needsCPlusPlus reports whether a unit cannot be C, which the ending .h and pasted text leave open.
func (u *unit) needsCPlusPlus(fileName string) bool {
	saysC := path.Ext(fileName) == ".c"
	return len(u.namespaces) > 0 || slices.ContainsFunc(u.all, func(d *declaration) bool {
		return d.refusal == Template || (!saysC && d.isCPlusPlus())
	})
}

// isCPlusPlus looks for what C does not have. It matters to enums, which C computes with as unsigned, and to overloads.
func (d *declaration) isCPlusPlus() bool {
	u := d.unit
	for i, t := range d.tokens {
		before, beforeName := textAt(d.tokens, i-1), isIdentifier(d.tokens, i+1)
		isBareTag := u.names["enum "+t.text] != nil && u.names[t.text] == nil && before != "enum"
		switch {
		case t.text == "::" && isIdentifier(d.tokens, i-1) && beforeName, t.text == "static_cast", t.text == "class" && before == "enum":
			return true
		case beforeName && (isBareTag || t.text == "constexpr" || (t.text == "using" && i == 0)):
			return true
		}
	}
	return false
}

// dropQualifiers takes a::b to b, where b is known to be in a. It takes std::b to the built-in type or function.
func (u *unit) dropQualifiers(tokens []token) (plain []token) {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.text == "extern" && i+1 < len(tokens) && tokens[i+1].kind == stringLiteral {
			i++
			continue
		}
		for textAt(tokens, i+1) == "::" && isIdentifier(tokens, i+2) && isName(tokens[i]) {
			qualifier, name := tokens[i].text, tokens[i+2].text
			t, i = tokens[i+2], i+2
			t.span, t.qualified = join(tokens[i-2].span, t.span), true
			switch {
			case qualifier == "std" && !builtins().isType(name):
				t.text = stdPrefix + name
			case qualifier == "std" || u.namespaces[name] || u.isMember(name, qualifier):
			case u.names["struct "+qualifier] != nil:
				panic(refuse(Class, t.span))
			default:
				panic(refuse(UnknownName, t.span))
			}
		}
		plain = append(plain, t)
	}
	return plain
}

// isMember reports whether a name is declared in a namespace or an enum, and nowhere else.
func (u *unit) isMember(name, of string) bool {
	all := slices.Concat(u.names[name], u.names[u.tagKeyword(name)+" "+name])
	outside := func(d *declaration) bool {
		return !slices.Contains(d.namespaces, of) && !slices.Contains(u.names["enum "+of], d)
	}
	return all != nil && !slices.ContainsFunc(all, outside)
}

// moveResultType takes `auto f() -> T {` to `T f() {`.
func moveResultType(tokens []token) []token {
	index := func(text string) int { return slices.IndexFunc(tokens, func(t token) bool { return t.text == text }) }
	auto, arrow, body := index("auto"), index("->"), index("{")
	if auto < 0 || arrow < auto || body < arrow || textAt(tokens, arrow-1) != ")" {
		return tokens
	}
	result := slices.Clone(tokens[arrow+1 : body])
	for i := range result {
		result[i].span = tokens[auto].span
	}
	return slices.Concat(tokens[:auto], result, tokens[auto+1:arrow], tokens[body:])
}

func (t *translator) emit(from token, texts ...string) {
	for _, text := range texts {
		t.out = append(t.out, from.as(text))
	}
}

// token rewrites what starts at an index, and returns the last index that it has used.
func (t *translator) token(i int) int {
	in := t.in
	this, before, after := in[i], textAt(in, i-1), textAt(in, i+1)
	switch {
	case this.text == "class" && before == "enum" && t.inFunction: // its members would hide other names
		panic(refuse(Unsupported, join(in[i-1].span, this.span)))
	case this.text == "constexpr" && before == "if", this.text == "class" && before == "enum":
	case this.text == "constexpr":
		t.emit(this, "const")
	case this.text == "auto" && !t.isType(i+1):
		t.emit(this, autoType)
	case this.text == "using" && textAt(in, i+2) == "=":
		return t.alias(i)
	case this.text == "static_cast" && after == "<":
		return t.staticCast(i)
	case this.text == "&" && (t.isType(i-1) || before == "auto" || (before == "const" && t.isType(i-2))):
		star := this.as("*")
		star.reference = true
		t.out = append(t.out, star)
	case t.isType(i) && t.startsValue(i) && (after == "(" || after == "{") && !t.startsDeclarator(i+1):
		t.conversion(i)
	case t.isType(i):
		t.typeName(i)
	case isName(this) && after == "{" && t.isType(i-1):
		t.out = append(t.out, this, in[i+1].as("="))
	default:
		t.out = append(t.out, this)
	}
	return i
}

// isType reports whether a token names a type. In C a tag alone does so only where nothing else could stand.
func (t *translator) isType(i int) bool {
	if !isIdentifier(t.in, i) {
		return false
	}
	name, before := t.in[i].text, textAt(t.in, i-1)
	switch {
	case typeWords[name] || (tagWords[before] && name != "class"):
		return true
	case before == "." || before == "->":
		return false
	case t.local[name] || t.unit.isType(name):
		return true
	}
	certain := t.unit.language == ir.CPlusPlus || isIdentifier(t.in, i+1)
	return certain && t.unit.names[name] == nil && t.unit.tagKeyword(name) != ""
}

// startsValue reports whether a type stands where an expression may start.
func (t *translator) startsValue(i int) bool {
	before := textAt(t.in, i-1)
	isEnumBase := before == ":" && slices.ContainsFunc(t.in[max(i-4, 0):i], func(t token) bool { return t.text == "enum" })
	return i > 0 && !isEnumBase && (t.in[i-1].kind == punctuator || before == "return" || before == "case")
}

// startsDeclarator reports whether the bracket after a type belongs to a declaration, as in void (*visit)(int) or int (x);.
func (t *translator) startsDeclarator(i int) bool {
	before, end := textAt(t.in, i-2), closer(t.in, i)
	after := textAt(t.in, end+1)
	if t.in[i].text == "(" && textAt(t.in, i+1) == "*" && (after == "(" || after == "[") {
		return true
	}
	startsStatement := before == ";" || before == "{" || before == "}"
	return t.in[i].text == "(" && startsStatement && end == i+2 && isName(t.in[i+1]) && (after == ";" || after == "=")
}

func (t *translator) typeName(i int) {
	name := t.in[i].text
	if !typeWords[name] && !tagWords[textAt(t.in, i-1)] && !t.local[name] && !t.unit.isType(name) {
		t.emit(t.in[i], t.unit.tagKeyword(name))
	}
	t.out = append(t.out, t.in[i])
}

// conversion takes T(x) to ((T)(x)), and T{x} to ((T){x}).
func (t *translator) conversion(i int) {
	t.emit(t.in[i], "(", "(")
	t.typeName(i)
	t.emit(t.in[i], ")")
	t.closing[closer(t.in, i+1)]++
}

// staticCast takes static_cast<T>(x) to ((T)(x)).
func (t *translator) staticCast(i int) int {
	t.emit(t.in[i], "(", "(")
	end := i + 2
	for ; end < len(t.in) && t.in[end].text != ">"; end++ {
		if t.isType(end) {
			t.typeName(end)
		} else {
			t.out = append(t.out, t.in[end])
		}
	}
	if textAt(t.in, end+1) != "(" {
		panic(refuse(SyntaxInCpp, t.in[i].span))
	}
	t.emit(t.in[end], ")")
	t.closing[closer(t.in, end+1)]++
	return end
}

// alias takes `using N = T;` to `typedef T N;`.
func (t *translator) alias(i int) int {
	t.emit(t.in[i], "typedef")
	end := i + 3
	for ; end < len(t.in) && t.in[end].text != ";" && t.in[end].text != "["; end++ {
		if t.isType(end) {
			t.typeName(end)
		} else {
			t.out = append(t.out, t.in[end])
		}
	}
	t.out = append(t.out, t.in[i+1])
	t.local[t.in[i+1].text] = true
	return end - 1
}
