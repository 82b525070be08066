package lang

func openGo(source Source) (Code, error) {
	program, err := Parse(source.Name, source.Text)
	if err != nil {
		return nil, err
	}
	if source.Kernels != nil {
		program.Bind(source.Kernels.bound)
	}
	return program, nil
}
