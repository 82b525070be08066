// Package assets holds the bundled files, as bytes. The fonts' licences are beside them.
package assets

import _ "embed"

// The bundled files.
var (
	//go:embed icon.png
	Icon []byte
	//go:embed fonts/NotoSans-Regular.ttf
	Sans []byte
	//go:embed fonts/NotoSans-Bold.ttf
	SansBold []byte
	//go:embed fonts/DejaVuSansMono.ttf
	Mono []byte
	//go:embed fonts/DejaVuSansMono-Bold.ttf
	MonoBold []byte
	//go:embed text/en.toml
	English []byte
	//go:embed fonts/LICENSE-NotoSans.txt
	SansLicence []byte
	//go:embed fonts/LICENSE-DejaVu.txt
	MonoLicence []byte
)
