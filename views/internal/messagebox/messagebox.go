// Package messagebox speaks where there is neither a console nor a window of ours: the system's own box needs no OpenGL.
package messagebox

// Show shows a text until the user has dismissed it. Only Windows has programs without a console, so elsewhere it prints.
func Show(title, text string) { show(title, text) }
