// Emptywindow is the least that a Fyne program can be. The start-up benchmark measures Bitflip against it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	_ "bitflip/views/internal/quiet"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1280, 800))
	window.ShowAndRun()
}
