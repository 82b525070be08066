package api

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// lister writes one entry for each thing that a caller can rely on, so that an addition changes no entry.
type lister struct {
	module  string
	entries []string
	seen    map[*types.Named]bool
}

// list returns the exported names of packages, with the members of every type of their module that those lead to.
func list(packages []*types.Package) []string {
	l := lister{module: moduleOf(packages[0]), seen: map[*types.Named]bool{}}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				l.addObject(object)
			}
		}
	}
	slices.Sort(l.entries)
	return slices.Compact(l.entries)
}

func moduleOf(pkg *types.Package) string {
	module, _, _ := strings.Cut(pkg.Path(), "/")
	return module
}

func nameOf(object types.Object) string {
	if object.Pkg() == nil {
		return object.Name()
	}
	return object.Pkg().Path() + "." + object.Name()
}

func (l *lister) add(parts ...string) { l.entries = append(l.entries, strings.Join(parts, " ")) }

func (l *lister) addObject(object types.Object) {
	name, spelled := nameOf(object), l.spell(object.Type())
	switch object := object.(type) {
	case *types.Const:
		l.add(name, "const", spelled)
	case *types.Var:
		l.add(name, "var", spelled)
	case *types.Func:
		l.add(name, spelled)
	case *types.TypeName:
		if object.IsAlias() {
			l.add(name, "alias", spelled)
		}
	}
}

func (l *lister) addType(t *types.Named) {
	if l.seen[t] || t.Obj().Pkg() == nil || moduleOf(t.Obj().Pkg()) != l.module {
		return
	}
	l.seen[t] = true
	name, kind := nameOf(t.Obj()), "type"+l.spellTypeParams(t.TypeParams())
	if _, isStruct := t.Underlying().(*types.Struct); isStruct {
		l.add(name, kind, "struct")
		l.addFields(t, t, map[types.Type]bool{})
	} else {
		l.add(name, kind, l.spell(t.Underlying()))
	}
	if types.Comparable(t) {
		l.add(name, "comparable")
	}
	for kind, receiver := range map[string]types.Type{"method": t, "pointer method": types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				l.add(name+"."+method.Obj().Name(), kind, l.spell(method.Type()))
			}
		}
	}
}

// addFields adds the fields that owner has from part, which is owner itself or is embedded in it.
func (l *lister) addFields(owner *types.Named, part types.Type, visited map[types.Type]bool) {
	if pointer, isPointer := part.(*types.Pointer); isPointer {
		part = pointer.Elem()
	}
	fields, isStruct := part.Underlying().(*types.Struct)
	if !isStruct || visited[part] {
		return
	}
	visited[part] = true
	for field := range fields.Fields() {
		selected, _, _ := types.LookupFieldOrMethod(owner, true, nil, field.Name())
		if field.Exported() && selected == field {
			l.add(nameOf(owner.Obj())+"."+field.Name(), "field", l.spell(field.Type()))
		}
		if field.Embedded() {
			l.addFields(owner, field.Type(), visited)
		}
	}
}

// spell writes a type without the names of parameters, which may change, and adds the named types in it.
func (l *lister) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		l.addType(t.Origin())
		return nameOf(t.Obj()) + enclose("[", l.spellAll(slices.Collect(t.TypeArgs().Types())), "]")
	case *types.TypeParam:
		return fmt.Sprintf("$%d", t.Index())
	case *types.Pointer:
		return "*" + l.spell(t.Elem())
	case *types.Slice:
		return "[]" + l.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.spell(t.Elem()))
	case *types.Map:
		return "map[" + l.spell(t.Key()) + "]" + l.spell(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + l.spell(t.Elem())
	case *types.Signature:
		return l.spellSignature(t)
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+l.spell(field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		return l.spellInterface(t)
	default:
		return t.String()
	}
}

// spellInterface writes every method, as one more would break those who implement it. Nobody else can implement a sealed one.
func (l *lister) spellInterface(t *types.Interface) string {
	if !t.IsMethodSet() {
		return t.String()
	}
	var methods []string
	for method := range t.Methods() {
		if !method.Exported() {
			return "sealed interface"
		}
		methods = append(methods, method.Name()+" "+l.spell(method.Type()))
	}
	return "interface{" + strings.Join(methods, "; ") + "}"
}

func (l *lister) spellSignature(t *types.Signature) string {
	params := l.spellTuple(t.Params())
	if t.Variadic() {
		last := len(params) - 1
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	results := enclose(" (", l.spellTuple(t.Results()), ")")
	return "func" + l.spellTypeParams(t.TypeParams()) + "(" + strings.Join(params, ", ") + ")" + results
}

func (l *lister) spellTuple(tuple *types.Tuple) (spelled []string) {
	for variable := range tuple.Variables() {
		spelled = append(spelled, l.spell(variable.Type()))
	}
	return spelled
}

func (l *lister) spellTypeParams(params *types.TypeParamList) string {
	var constraints []types.Type
	for param := range params.TypeParams() {
		constraints = append(constraints, param.Constraint())
	}
	return enclose("[", l.spellAll(constraints), "]")
}

func (l *lister) spellAll(all []types.Type) (spelled []string) {
	for _, t := range all {
		spelled = append(spelled, l.spell(t))
	}
	return spelled
}

// enclose writes a list in brackets, or nothing if it is empty.
func enclose(opening string, items []string, closing string) string {
	if len(items) == 0 {
		return ""
	}
	return opening + strings.Join(items, ", ") + closing
}
