//go:build !ci

package views

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

const hasDriver = true

// freeArea returns the main screen less its task bars, in the system's units. Fyne has no call for it, but has
// started GLFW once a window is shown.
func freeArea() (area fyne.Size, known bool) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return area, false
	}
	_, _, width, height := monitor.GetWorkarea()
	return fyne.NewSize(float32(width), float32(height)), width > 0 && height > 0
}
