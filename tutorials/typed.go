package tutorials

import (
	"context"

	"bitflip/bitops/lang"
)

// TypedExpression checks an expression about a 4×4 board that may call the kernels. Each name to which typeOf gives a type,
// as the language spells it, becomes a parameter.
func TypedExpression(ctx context.Context, text string, language lang.Language, typeOf func(name string) string) (*lang.Func, error) {
	if language == lang.Go {
		return ExpressionOver(text, "uint16", typeOf)
	}
	return lang.TypedCExpression(equipped(ctx, lang.Source{Text: text, Language: language}), typeOf)
}

// ExpressionOver is TypedExpression for Go, where a constant that fits the type word has that type.
func ExpressionOver(text, word string, typeOf func(name string) string) (*lang.Func, error) {
	return lang.TypedExpression(text, word, Called(text), tables(), typeOf)
}
