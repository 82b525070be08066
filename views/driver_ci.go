//go:build ci

package views

import "fyne.io/fyne/v2"

// hasDriver is false under the ci tag, with which Fyne opens no window.
const hasDriver = false

func freeArea() (area fyne.Size, known bool) { return area, false }
