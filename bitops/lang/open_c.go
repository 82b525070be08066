package lang

func openC(source Source) (Code, error) { return openGo(source) }

// CExpression is Expression for C, with words of so many bits. It ignores the source's Name and Folder.
func CExpression(source Source, width int, isWord func(name string) bool) (*Func, error) {
	return nil, &Error{Problem: Unsupported, Detail: source.Text}
}
