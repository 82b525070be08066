// Package assets holds the bundled files, as bytes. The fonts' licences are beside them.
package assets

import (
	"embed"
	"io/fs"
)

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
	//go:embed fonts/BIZUDGothic-Regular.ttf
	Japanese []byte
	//go:embed fonts/LICENSE-NotoSans.txt
	SansLicence []byte
	//go:embed fonts/LICENSE-DejaVu.txt
	MonoLicence []byte
	//go:embed fonts/LICENSE-BIZUDGothic.txt
	JapaneseLicence []byte
	//go:embed fonts/NOTICE-Fyne.txt
	FyneFontsNotice []byte
)

//go:embed text/en
var text embed.FS

// English is the catalogue of what users read, as one TOML document.
var English = catalogue("text/en")

// catalogue joins the files of one language, which hold a topic each.
func catalogue(folder string) (joined []byte) {
	err := fs.WalkDir(text, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		topic, err := text.ReadFile(name)
		joined = append(joined, topic...)
		return err
	})
	if err != nil {
		panic(err) // bundled, and read by every test
	}
	return joined
}
